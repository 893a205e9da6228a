//! `nqueens check`

use std::fs::File;
use std::io::IsTerminal;

use super::render::{BAD, GOOD, PLAIN, STRONG, Text, complain, json, on_one_line, verdict};
use super::{Exit, number_in, task_parser};
use crate::input::printed::{self, Printed};
use crate::input::{pasted, read_text};
use crate::judge::{Note, Verdict, headline};
use crate::prelude::*;

const MOST_MIB: u64 = 64;

/// Check boards that you paste or pipe in: JSON, lists, grids, or a program's whole output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  python3 mine.py | nqueens check --n 6")]
pub struct Args {
    /// The boards [default: standard input]
    file: Option<PathBuf>,
    /// The size of the board: up to 12 for boards, 16 for count, 10000 for one
    /// [default: as the boards show]
    #[arg(long, value_parser = number_in(1..=ONE.largest_n), allow_negative_numbers = true)]
    n: Option<usize>,
    /// Whether the input should be every board, their number, or any one
    #[arg(long, default_value = "boards", value_parser = task_parser())]
    task: &'static Task,
    /// Accept a nested list in any form, such as columns or lists of cells
    #[arg(long)]
    any_form: bool,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let file = args.file.as_deref().filter(|&file| file != Path::new("-"));
    let name = file.map_or("standard input".into(), |file| file.display().to_string());
    let mut text = Text::default();
    let read = read(file, args);
    if let (Err(error), true) = (&read, args.json) {
        text.json(&json::of_error(&name, error)).print_verdict()?;
    }
    let (n, printed, is_only_a_count) = read.context(on_one_line(&name))?;

    let warnings = Vec::from_iter(Note::of_total(n, &printed));
    let findings = (args.task.check)(n, &printed.answer);
    let mut diagnosis =
        diagnose(args.task, &[Observation { n, outcome: Ok(printed.answer) }], None);
    if is_only_a_count {
        diagnosis.guesses.clear();
    }
    if args.json {
        text.json(&json::of_answer(&name, args.task, &findings, &diagnosis.guesses, &warnings));
    } else {
        let (style, headline) = match findings.is_accepted() {
            true => (GOOD, headline(Verdict::Accepted, None)),
            false => (BAD, headline(Verdict::WrongAnswer, Some(n))),
        };
        text.push(STRONG, format!("{}: ", on_one_line(&name))).styled_line(style, headline);
        let is_single = findings.returned() == Some(1) && findings.expected() > 1;
        let other_task = match () {
            _ if is_only_a_count => "; pass --task count if their number is enough",
            _ if is_single && *args.task == BOARDS => "; pass --task one if one is enough",
            _ => "",
        };
        text.line(format!("Judged as {}{other_task}.", args.task.asks_for));
        verdict::write_findings(&mut text, &findings, &diagnosis);
        verdict::write_form_advice(&mut text, &diagnosis);
        verdict::write_warnings(text.push(PLAIN, &diagnosis), &warnings);
    }
    text.print_verdict()?;
    Ok(Exit::right_if(findings.is_accepted()))
}

/// The size, the answer, and whether the text has only a count where boards are due.
fn read(file: Option<&Path>, args: &Args) -> Result<(usize, Printed, bool)> {
    let Task { id, largest_n, .. } = args.task;
    ensure!(args.n <= Some(*largest_n), "for the task {id}, --n must be in 1..={largest_n}");
    if file.is_none() && io::stdin().is_terminal() {
        complain("note", "paste the boards, then end the input with Ctrl-D (Ctrl-Z on Windows)");
    }
    let text = match file {
        Some(file) => read_text(File::open(file)?, MOST_MIB)?,
        None => read_text(io::stdin(), MOST_MIB)?,
    };
    let (n, printed) = pasted::read(&text, args.n, args.task, args.any_form)?;
    let lacks_boards =
        *args.task != COUNT && printed.answer.items().is_empty() && n >= FIRST_REAL_BOARD;
    Ok((n, printed, lacks_boards && printed::task_of(&text, n) == Some(&COUNT)))
}
