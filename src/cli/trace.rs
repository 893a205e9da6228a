//! `nqueens trace`

use std::fs;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::render::json;
use super::render::text::{Text, complain};
use super::trace_file::{self, Request};
use super::{Exit, language_parser, number_in};
use crate::checker::Cause;
use crate::checker::board::LEETCODE_N;
use crate::checker::search::{Search, Step};
use crate::folder;
use crate::language::Language;
use crate::trace::story::{self, Totals};
use crate::trace::{Trace, WrongStep, page, parse_prefix};

/// Show a search step by step: the model, with or without a mistake in it, or your own
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens trace 4 --prefix 0,2
  nqueens trace 5 --fault missing-undo --html search.html
  nqueens trace mine.py")]
pub struct Args {
    /// The size of the model's board, 1 to 9, or else a file or a practice folder of your own
    #[arg(value_name = "N|FILE", value_parser = subject, allow_negative_numbers = true)]
    subject: Subject,
    /// Start below queens in these columns of the top rows
    #[arg(long, value_name = "C,C")]
    prefix: Option<String>,
    /// Make this mistake, and point at the first step that goes wrong
    #[arg(long, value_name = "CAUSE", value_parser = fault_parser())]
    fault: Option<Cause>,
    /// Print one JSON object a step
    #[arg(long)]
    json: bool,
    /// Write a page that replays the search
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,

    /// The size of the board [default: that of the wrong step, or 4]
    #[arg(long, value_parser = number_in(1..=LEETCODE_N), help_heading = "For a file")]
    n: Option<usize>,
    /// The language, whatever the file's ending
    #[arg(long, value_parser = language_parser(), help_heading = "For a file")]
    lang: Option<&'static Language>,
    /// The function, class or line to call, in a file with several solutions
    #[arg(long, value_name = "NAME", help_heading = "For a file")]
    entry: Option<String>,
}

#[derive(Clone)]
enum Subject {
    Model(usize),
    File(PathBuf),
}

fn subject(text: &str) -> Result<Subject, String> {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => number_in(1..=LEETCODE_N)(text).map(Subject::Model),
        _ => Ok(Subject::File(text.into())),
    }
}

fn fault_parser() -> impl TypedValueParser<Value = Cause> {
    let in_search = Cause::ALL.iter().filter(|&&cause| cause.entry().shown.is_some());
    PossibleValuesParser::new(in_search.map(|cause| cause.id()))
        .try_map(|id| Cause::from_id(&id).ok_or("unknown"))
}

pub fn run(args: &Args) -> Result<Exit> {
    let n = match &args.subject {
        Subject::Model(n) => *n,
        Subject::File(path) => {
            let has_model_flags =
                args.prefix.is_some() || args.fault.is_some() || args.html.is_some();
            ensure!(
                !has_model_flags,
                "--prefix, --fault and --html are for the model search, as in `nqueens trace 4`"
            );
            let (language, entry) = (args.lang, args.entry.clone());
            trace_file::run(Request { path, n: args.n, language, entry, json: args.json })?;
            return Ok(Exit::Done);
        }
    };
    let has_file_flags = args.n.is_some() || args.lang.is_some() || args.entry.is_some();
    ensure!(
        !has_file_flags,
        "--n, --lang and --entry are for a file, as in `nqueens trace mine.py --n 5`"
    );
    let prefix = parse_prefix(args.prefix.as_deref().unwrap_or_default(), n)?;
    let trace = Trace { n, prefix, cause: args.fault };
    match &args.html {
        Some(path) => write_page(&trace, path)?,
        None if args.json => print_events(&trace)?,
        None => print_story(&trace)?,
    }
    Ok(Exit::Done)
}

fn write_page(trace: &Trace, path: &Path) -> Result<()> {
    let page = page::render(trace);
    // All trace pages are the same up to the end of their `<title>`.
    folder::ensure_replaceable(path, page.split_inclusive("</title>").next().unwrap_or_default())?;
    fs::write(path, page).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(Text::default().line(format!("Wrote {}. Open it in a browser.", path.display())).print()?)
}

/// Streams the steps, numbered from 1, until they end or a write fails. Returns how many there were.
fn each_step(
    trace: &Trace,
    mut write: impl FnMut(usize, &Step, &Search) -> io::Result<()>,
) -> io::Result<usize> {
    let (mut count, mut result) = (0, Ok(()));
    trace.search().run(&mut |step, search| {
        count += 1;
        result = write(count, &step, search);
        if result.is_ok() { Continue(()) } else { Break(()) }
    });
    result.map(|()| count)
}

fn print_story(trace: &Trace) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let first_wrong = trace.first_wrong_step();
    let mut totals = Totals::default();
    writeln!(out, "{}\n", trace.title())?;
    each_step(trace, |number, step, search| {
        totals.add(step);
        let is_wrong = first_wrong.as_ref().is_some_and(|wrong| wrong.number == number);
        let pointer = if is_wrong { "  <== first wrong step" } else { "" };
        writeln!(out, "{number:>5}  {}{pointer}", story::line(step, search))
    })?;

    writeln!(out, "\n{}", totals.sentence())?;
    match first_wrong {
        Some(WrongStep { number, explanation }) => {
            writeln!(out, "\nThe first wrong step is step {number}.")?;
            writeln!(out, "{}", explanation.join("\n"))?;
        }
        None if trace.cause.is_some() => {
            writeln!(out, "\nHere this mistake changes no step. Try another n.")?
        }
        None => {}
    }
    out.flush()
}

fn print_events(trace: &Trace) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let first_wrong = trace.first_wrong_step();
    let count = each_step(trace, |number, step, _| {
        let Some(mut event) = event(step) else {
            complain("note", &format!("the search {}", story::action(step)));
            return Ok(());
        };
        if let Some(wrong) = first_wrong.as_ref().filter(|wrong| wrong.number == number) {
            event["first_wrong"] = wrong.explanation.join(" ").into();
        }
        writeln!(out, "{event}")
    })?;
    // A search that stops too early has no event to carry the explanation.
    if let Some(wrong) = first_wrong.filter(|wrong| wrong.number > count) {
        complain("note", &wrong.explanation.join(" "));
    }
    out.flush()
}

/// There is no event for a crash, so the events just end there.
fn event(step: &Step) -> Option<Value> {
    Some(match step {
        Step::Place(at) => json!({ "event": "place", "row": at.row, "col": at.col }),
        Step::Undo(at, _) => json!({ "event": "undo", "row": at.row, "col": at.col }),
        Step::Reject(at, blockers) => {
            let by = blockers
                .iter()
                .map(|by| json!({ "line": by.line.name(), "queen": json::square(by.queen) }));
            json!({ "event": "reject", "row": at.row, "col": at.col, "by": by.collect::<Vec<_>>() })
        }
        Step::Solution(board) => json!({ "event": "solution", "board": board.strings() }),
        Step::Crash(_) => return None,
    })
}
