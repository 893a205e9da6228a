//! `nqueens solve`

use std::io::BufWriter;

use super::number_in;
use crate::prelude::*;

/// Print every board for N, as it is found
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens solve 8 --json")]
pub struct Args {
    /// The size of the board, 1 to 16
    #[arg(value_parser = number_in(1..=board::LARGEST), allow_negative_numbers = true)]
    n: usize,
    /// Print LeetCode's array in place of grids
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let [open, between, close] = if args.json { ["[", ",", "]\n"] } else { ["", "\n", ""] };
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{open}")?;
    for (index, board) in board::solutions(args.n).enumerate() {
        let rows = board.strings();
        let text = if args.json { serde_json::to_string(&rows)? } else { rows.join("\n") + "\n" };
        write!(out, "{}{text}", if index == 0 { "" } else { between })?;
    }
    write!(out, "{close}")?;
    Ok(out.flush()?)
}
