//! `nqueens check`

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::output::{Text, complain};
use super::{Exit, json, number_in, verdict};
use crate::checker::board::LARGEST_LISTED as LARGEST_N;
use crate::input::{boards, read_text};
use crate::judge::{Report, Verdict};

const MOST_MIB: u64 = 64;

/// Check a list of boards: JSON, a list printed by Python or Rust, or plain grids
#[derive(clap::Args)]
#[command(after_help = "Example:\n  python3 mine.py | nqueens check --n 6")]
pub struct Args {
    /// The boards [default: standard input]
    file: Option<PathBuf>,
    /// The size of the board, 1 to 12 [default: what the boards show]
    #[arg(long, value_parser = number_in(1..=LARGEST_N), allow_negative_numbers = true)]
    n: Option<usize>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let file = args.file.as_deref().filter(|&file| file != Path::new("-"));
    let name = file.map_or("standard input".into(), |file| file.display().to_string());
    let report = check(file, args.n);

    let mut text = Text::default();
    match &report {
        _ if args.json => drop(text.json(&json::result(&name, &report, false))),
        Ok(report) => verdict::write(&mut text, &name, report),
        Err(_) => {}
    }
    text.print_verdict()?;
    Ok(Exit::right_if(report.context(name)?.verdict == Verdict::Accepted))
}

fn check(file: Option<&Path>, n: Option<usize>) -> Result<Report> {
    if file.is_none() && io::stdin().is_terminal() {
        complain("note", "paste the boards, then end the input with Ctrl-D (Ctrl-Z on Windows)");
    }
    let text = match file {
        Some(file) => read_text(File::open(file)?, MOST_MIB)?,
        None => read_text(io::stdin(), MOST_MIB)?,
    };
    let answer = boards::parse(&text)?;
    let n = n.or_else(|| boards::likely_n(&answer).filter(|&n| n > 0));
    let n = n.context("it has no boards. If that is the answer, say for which size with --n")?;
    ensure!(
        n <= LARGEST_N,
        "its boards look like n = {n}, and n must be in 1..={LARGEST_N}; --n sets it"
    );
    Ok(Report::of_boards(n, answer))
}
