//! `nqueens review` and its subcommands for scripts and trainers.

mod make;
mod mark;
mod pack;
mod quiz;

use super::render::{PLAIN, Table, Text, drill};
use super::{Exit, language_parser, number_in, store};
use crate::language::Language;
use crate::prelude::*;
use crate::progress::Logged;
use crate::review::{Answer, BREAKS, Drill, course};
use crate::sandbox;

/// Train code review in a quiz: find the faulty lines, or say that there are none
#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "Example:\n  nqueens review --lang python --count 3"
)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    quiz: quiz::Args,
}

#[derive(clap::Args)]
struct Filter {
    /// Only drills in this language
    #[arg(long, value_parser = language_parser())]
    lang: Option<&'static Language>,
    /// Only drills of this level, from 1 (plain) to 3 (subtle)
    #[arg(long, value_name = "N", value_parser = number_in(1..=3))]
    level: Option<usize>,
}

#[derive(clap::Subcommand)]
enum Command {
    Make(make::Args),
    /// List the fixed drills, which need no toolchain
    #[command(after_help = "Example:\n  nqueens review list --level 1")]
    List {
        #[command(flatten)]
        filter: Filter,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Show a drill's code
    #[command(after_help = "Example:\n  nqueens review show py-file-7 --raw > drill.py")]
    Show {
        /// An id from `review make` or `review list`
        id: String,
        /// Print the source alone, to repair and judge
        #[arg(long)]
        raw: bool,
    },
    /// Answer a drill
    #[command(
        after_help = "Example:\n  nqueens review answer py-file-7 --line 3 --breaks soundness"
    )]
    #[command(group = clap::ArgGroup::new("claim").required(true))]
    Answer {
        /// An id from `review make` or `review list`
        id: String,
        /// A faulty line; repeat it for each mistake. For a missing line, one beside the gap
        #[arg(long, value_name = "L", group = "claim")]
        line: Vec<usize>,
        /// The program has no mistake
        #[arg(long, group = "claim")]
        correct: bool,
        /// What a mistake breaks
        #[arg(long, value_name = "OBLIGATION", conflicts_with = "correct")]
        #[arg(value_parser = BREAKS.map(|(name, _)| name))]
        breaks: Vec<String>,
    },
    /// Show a drill's answer
    #[command(after_help = "Example:\n  nqueens review key py-file-7 --json")]
    Key {
        /// An id from `review make` or `review list`
        id: String,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    Pack(pack::Args),
    Mark(mark::Args),
}

pub fn run(args: &Args) -> Result<Exit> {
    sandbox::catch_interrupts()?;
    let mut text = Text::default();
    let mut exit = Exit::Done;
    match &args.command {
        None => quiz::run(&args.quiz)?,
        Some(Command::Make(args)) => make::run(&mut text, args)?,
        Some(Command::Pack(args)) => pack::run(&mut text, args)?,
        Some(Command::Mark(args)) => mark::run(&mut text, args)?,
        Some(Command::List { filter, json }) => list(&mut text, filter, *json)?,
        Some(Command::Show { id, raw: true }) => _ = text.push(PLAIN, make::find(id)?.source),
        Some(Command::Show { id, raw: false }) => drill::write(&mut text, &make::find(id)?),
        Some(Command::Key { id, json: true }) => _ = text.json(&drill::key_json(&make::find(id)?)),
        Some(Command::Key { id, json: false }) => drill::write_key(&mut text, &make::find(id)?),
        Some(Command::Answer { id, line, breaks, .. }) => {
            let given = Answer { breaks: breaks.clone(), ..Answer::at_lines(line) };
            exit = answer(&mut text, &make::find(id)?, &given)?;
        }
    }
    text.print_verdict()?;
    Ok(exit)
}

fn list(text: &mut Text, filter: &Filter, as_json: bool) -> Result<()> {
    let drills = course::drills(filter.lang, filter.level);
    let advice = "`nqueens review make` gives others";
    ensure!(!drills.is_empty(), "the fixed drills come in rust and python: {advice}");
    if as_json {
        let object =
            |one: &&Drill| json!({ "id": one.id, "lang": one.language.id, "level": one.level });
        text.json(&drills.iter().map(object).collect());
    } else {
        let row =
            |one: &&Drill| vec![one.id.clone(), one.language.id.into(), one.level.to_string()];
        let rows = drills.iter().map(row).collect();
        Table { heading: &["id", "lang", "level"], rows }.write(text);
    }
    Ok(())
}

fn answer(text: &mut Text, drill: &Drill, answer: &Answer) -> Result<Exit> {
    let length = drill.line_count();
    let is_in_drill = answer.lines().iter().all(|line| (1..=length).contains(line));
    ensure!(is_in_drill, "{} has lines 1 to {length}", drill.id);
    let mark = drill.mark(answer);
    drill::write_mark(text, drill, &mark);
    store::append(&Logged::now(mark.event()));
    Ok(Exit::right_if(mark.is_right()))
}
