//! `nqueens trace`

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::reading::Reading;
use super::render::json;
use super::render::text::{Text, complain, save};
use super::report::name_of;
use super::{Exit, number_in, trace_file};
use crate::checker::Cause;
use crate::checker::board::LEETCODE_N;
use crate::checker::search::{Search, Step};
use crate::folder::Output;
use crate::practice::Folder;
use crate::trace::story::{self, Totals};
use crate::trace::{Trace, WrongStep, page, parse_prefix};

/// Show a search step by step: the model, with or without a mistake in it, or your own
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens trace 4 --prefix 0,2
  nqueens trace 5 --fault missing-undo --html search.html
  nqueens trace mine.py --html search.html")]
pub struct Args {
    /// The size of the model's board, 1 to 9, or else a file or a practice folder of your own
    /// [default: the practice folder that you are in]
    #[arg(value_name = "N|FILE", value_parser = subject, allow_negative_numbers = true)]
    subject: Option<Subject>,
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
    #[command(flatten, next_help_heading = "For a file")]
    reading: Reading,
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
    let page = match args.subject.clone().or(Folder::around_here().map(Subject::File)) {
        Some(Subject::Model(n)) => trace_model(n, args)?,
        Some(Subject::File(path)) => trace_own(&path, args)?,
        None => bail!("this is no practice folder: name a size or a file, as in `nqueens trace 4`"),
    };
    if let Some((page, path)) = page.zip(args.html.as_ref()) {
        write_page(&page, path)?;
    }
    Ok(Exit::Done)
}

/// Prints the steps, or else returns the page.
fn trace_model(n: usize, args: &Args) -> Result<Option<String>> {
    ensure!(
        args.n.is_none() && args.reading.words().is_empty(),
        "{} is for a file, as in `nqueens trace mine.py --n 5`",
        args.reading.words().first().unwrap_or(&"--n")
    );
    let prefix = parse_prefix(args.prefix.as_deref().unwrap_or_default(), n)?;
    let trace = Trace { n, prefix, cause: args.fault };
    match args.html {
        Some(_) => return Ok(Some(page::of_model(&trace))),
        None if args.json => print_events(&trace)?,
        None => print_story(&trace)?,
    }
    Ok(None)
}

fn trace_own(path: &Path, args: &Args) -> Result<Option<String>> {
    ensure!(
        args.prefix.is_none() && args.fault.is_none(),
        "--prefix and --fault are for the model search, as in `nqueens trace 4`"
    );
    let followed = trace_file::follow(path, &args.reading, args.n, args.html.is_some());
    let (judgement, story) = followed.with_context(|| name_of(path))?;
    match args.html {
        Some(_) => return Ok(Some(page::of_file(&judgement, &story))),
        None if args.json => trace_file::print_events(&story)?,
        None => trace_file::print_story(&story, &judgement)?,
    }
    Ok(None)
}

fn write_page(page: &str, path: &Path) -> Result<()> {
    // All trace pages are the same up to the end of their `<title>`.
    let own_start = page.split_inclusive("</title>").next().unwrap_or_default();
    save(Output { path, own_start }, page.as_bytes())?;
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
        None if trace.cause.is_some() => writeln!(out, "\n{}", story::NO_WRONG_STEP)?,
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
