//! `nqueens review` and its subcommands for scripts and trainers.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::render::text::{PLAIN, Text};
use super::{Exit, language_parser, number_in, quiz};
use crate::checker::counted;
use crate::folder;
use crate::language::Language;
use crate::review::{self, Answer, BREAKS, DRILLS, Drill, pack};

/// Train code review: find the one faulty line, or say that there is none
#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "Example:\n  nqueens review --lang python --count 3"
)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    filter: Filter,
    /// How many drills the quiz asks
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = number_in(1..=1_000))]
    count: usize,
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
    /// List the drills
    #[command(after_help = "Example:\n  nqueens review list --level 1")]
    List {
        #[command(flatten)]
        filter: Filter,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Show a drill's code
    #[command(after_help = "Example:\n  nqueens review show d336 --raw > drill.py")]
    Show {
        /// An id from `review list`
        id: String,
        /// Print the source alone, to repair and judge
        #[arg(long)]
        raw: bool,
    },
    /// Answer a drill
    #[command(after_help = "Example:\n  nqueens review answer d336 --line 3 --breaks soundness")]
    #[command(group = clap::ArgGroup::new("claim").required(true))]
    Answer {
        /// An id from `review list`
        id: String,
        /// The faulty line. For a missing line, one beside the gap
        #[arg(long, value_name = "L", group = "claim")]
        line: Option<usize>,
        /// The program has no mistake
        #[arg(long, group = "claim")]
        correct: bool,
        /// What the mistake breaks
        #[arg(long, value_name = "OBLIGATION", value_parser = BREAKS.map(|(name, _)| name), conflicts_with = "correct")]
        breaks: Option<String>,
    },
    /// Show a drill's answer
    #[command(after_help = "Example:\n  nqueens review key d336 --json")]
    Key {
        /// An id from `review list`
        id: String,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write drills for a class, with a worksheet and an answer key
    #[command(after_help = "Example:\n  nqueens review pack week-1 --seed 7 --count 6 --lang rust")]
    Pack {
        /// A new or empty folder
        dir: PathBuf,
        /// The same seed gives the same drills
        #[arg(long, value_name = "S")]
        seed: u64,
        /// How many drills
        #[arg(long, value_name = "K", value_parser = number_in(1..=1_000))]
        count: usize,
        #[command(flatten)]
        filter: Filter,
    },
}

impl Filter {
    fn drills(&self) -> Result<Vec<&'static Drill>> {
        let fits = |drill: &&Drill| {
            self.lang.is_none_or(|lang| lang.id == drill.language().id)
                && self.level.is_none_or(|level| level == drill.level)
        };
        let drills: Vec<_> = DRILLS.iter().filter(fits).collect();
        ensure!(!drills.is_empty(), "there are no such drills: they come in rust and python");
        Ok(drills)
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut text = Text::default();
    let mut exit = Exit::Done;
    match &args.command {
        None => quiz::run(args.filter.drills()?, args.count)?,
        Some(Command::List { filter, json }) => list(&mut text, &filter.drills()?, *json),
        Some(Command::Show { id, raw: true }) => drop(text.push(PLAIN, review::find(id)?.source())),
        Some(Command::Show { id, raw: false }) => quiz::write_drill(&mut text, review::find(id)?),
        Some(Command::Key { id, json: true }) => drop(text.json(&key_json(review::find(id)?))),
        Some(Command::Key { id, json: false }) => quiz::write_key(&mut text, review::find(id)?),
        Some(Command::Answer { id, line, breaks, .. }) => {
            let drill = review::find(id)?;
            let length = drill.source().lines().count();
            ensure!(
                line.is_none_or(|line| (1..=length).contains(&line)),
                "{id} has lines 1 to {length}"
            );
            let answer = Answer { line: *line, breaks: breaks.clone() };
            exit = Exit::right_if(drill.accepts(&answer));
            quiz::mark(&mut text, drill, &answer);
        }
        Some(Command::Pack { dir, seed, count, filter }) => {
            write_pack(&mut text, dir, filter.drills()?, *seed, *count)?
        }
    }
    text.print_verdict()?;
    Ok(exit)
}

fn list(text: &mut Text, drills: &[&Drill], as_json: bool) {
    if as_json {
        text.json(&drills.iter().map(|drill| json!({ "id": drill.id, "lang": drill.language().id, "level": drill.level })).collect());
    } else {
        let rows = drills
            .iter()
            .map(|drill| [drill.id.clone(), drill.language().id.into(), drill.level.to_string()]);
        super::render::table::Table {
            heading: &["id", "lang", "level"],
            rows: rows.map(Vec::from).collect(),
        }
        .write(text);
    }
}

fn key_json(drill: &Drill) -> Value {
    let fault = drill.fault.as_ref();
    json!({
        "lines": drill.lines(),
        "cause": fault.map(|fault| &fault.cause),
        "broken": fault.map(|fault| fault.broken()).unwrap_or_default(),
        "n": fault.map(|fault| fault.n),
        "explanation": drill.why,
        "fix": drill.fix(),
    })
}

fn write_pack(
    text: &mut Text,
    dir: &Path,
    drills: Vec<&Drill>,
    seed: u64,
    count: usize,
) -> Result<()> {
    ensure!(
        count <= drills.len(),
        "there are only {} such drills, and --count asks for {count}",
        drills.len()
    );
    folder::fill_new(dir, &pack::files(drills, seed, count))
        .with_context(|| format!("cannot make {}", dir.display()))?;
    text.line(format!("Wrote {} and a worksheet to {}.", counted(count, "drill"), dir.display()));
    text.line(format!("Take out {} before you hand the folder round.", pack::KEY_FILE));
    Ok(())
}
