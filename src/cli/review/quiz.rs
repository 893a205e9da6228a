//! The review quiz. Each drill is made while the user reads the one before.

use std::io::IsTerminal;
use std::panic;
use std::thread::JoinHandle;

use super::Filter;
use super::make::{Supply, fresh_seed, keep};
use crate::cli::render::{FAINT, STRONG, Text, complain, drill, reply_to};
use crate::cli::{number_in, store};
use crate::prelude::*;
use crate::progress::{Journal, Logged};
use crate::review::make::make;
use crate::review::{
    Answer, BREAKS, Drill, DrillKind, Mistake, Recipe, Scores, course, pick, sheet,
};
use crate::sandbox;

const MIXED_KINDS: [DrillKind; 3] = [DrillKind::File, DrillKind::File, DrillKind::Diff];

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
    /// Only drills of this kind
    #[arg(long)]
    kind: Option<DrillKind>,
    /// Make the drills from your own accepted solution
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many drills the quiz asks
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = number_in(1..=1_000))]
    count: usize,
}

/// Where the drills come from.
enum Deck {
    Fresh(Supply, Option<DrillKind>),
    Fixed(Vec<&'static Drill>),
}

/// A drill in the making. Dropping it ends the work, so that no process or scratch file is left.
struct Upcoming(Option<JoinHandle<Result<Drill>>>);

pub fn run(args: &Args) -> Result<()> {
    let advice = "scripts can use `review make`, `list`, `show`, `answer` and `key`";
    ensure!(io::stdin().is_terminal(), "the quiz needs a terminal; {advice}");
    // The quiz works without a history. A store that cannot be written warns at the first answer.
    let history = Journal::of_user().and_then(|store| store.read()).unwrap_or_default();
    store::report_skipped(&history);
    let mut scores = Scores::of(&history.events);
    let mut deck = Deck::new(args)?;
    let count =
        if let Deck::Fixed(drills) = &deck { args.count.min(drills.len()) } else { args.count };
    let rules = "Each program has one mistake, two, or none. Odd code may be right.";
    Text::default().styled_line(FAINT, rules).print()?;

    let (mut answered, mut right, mut missed, mut false_alarms) = (0, 0, 0, 0);
    let mut upcoming = deck.prepare(&scores, &[]);
    while let Some(drill) = upcoming.wait()? {
        if answered + 1 < count {
            upcoming = deck.prepare(&scores, &drill.mistakes);
        }
        let mut text = Text::default();
        drill::write(text.push(STRONG, format!("\n{} of {count}: ", answered + 1)), &drill);
        text.print()?;
        keep(&drill);
        let Some(answer) = answer(&drill)? else { break };

        let (mark, mut text) = (drill.mark(&answer), Text::default());
        drill::write_mark(text.line(""), &drill, &mark);
        text.print()?;
        scores.add(&mark.event());
        store::append(&Logged::now(mark.event()));
        answered += 1;
        right += usize::from(mark.is_right());
        missed += mark.missed.len();
        false_alarms += usize::from(!mark.false_alarms.is_empty());
        if answered == count || go_on()?.is_none() {
            break;
        }
    }
    let mut text = Text::default();
    text.styled_line(STRONG, format!("\nScore: {right} of {answered}"));
    let false_alarms = counted(false_alarms, "false alarm");
    text.line(format!("{} missed, {false_alarms}", counted(missed, "mistake")));
    text.line("`nqueens progress` keeps your scores by kind of mistake.");
    Ok(text.print()?)
}

impl Deck {
    /// Without a toolchain, the fixed drills stand in where they can.
    fn new(args: &Args) -> Result<Self> {
        let kind = args.kind.or(args.from.as_ref().map(|_| DrillKind::File));
        let mut fixed = course::drills(args.filter.lang, args.filter.level);
        let can_stand_in = !fixed.is_empty() && args.from.is_none();
        match Supply::new(&args.filter, kind, args.from.as_deref()) {
            Ok(supply) => Ok(Self::Fresh(supply, kind)),
            Err(error) if !can_stand_in || kind == Some(DrillKind::Diff) => Err(error),
            Err(error) => {
                complain("note", &format!("{error:#}\nThis quiz takes the fixed drills."));
                fastrand::shuffle(&mut fixed);
                Ok(Self::Fixed(fixed))
            }
        }
    }

    /// Leaning to the `present` mistakes would ask the same thing again and again.
    fn prepare(&mut self, scores: &Scores, present: &[Mistake]) -> Upcoming {
        Upcoming(match self {
            Self::Fixed(drills) => {
                scores.take_next(drills).map(|drill| thread::spawn(|| Ok(drill.clone())))
            }
            Self::Fresh(supply, kind) => {
                let mut random = Rng::new();
                let kind = kind.unwrap_or(*pick(&mut random, &MIXED_KINDS));
                let is_new = |cause: &String| present.iter().all(|one| one.cause != *cause);
                let favourite = scores.favourite(&mut random).filter(is_new);
                let recipe =
                    Recipe { favourite, is_secret: true, ..supply.recipe(fresh_seed(), kind) };
                Some(thread::spawn(move || make(&recipe)))
            }
        })
    }
}

impl Upcoming {
    fn wait(&mut self) -> Result<Option<Drill>> {
        let Some(work) = self.0.take() else { return Ok(None) };
        work.join().unwrap_or_else(|reason| panic::resume_unwind(reason)).map(Some)
    }
}

impl Drop for Upcoming {
    fn drop(&mut self) {
        if let Some(work) = self.0.take() {
            sandbox::set_cancelled(true);
            let _ = work.join();
        }
    }
}

pub fn answer(drill: &Drill) -> Result<Option<Answer>> {
    let length = drill.line_count();
    let question = "Which line is faulty? (one number for each mistake, c if correct, q to stop): ";
    let gap = "For a missing line, name one beside the gap.";
    let help = format!("Type a line from 1 to {length}, or two, or c or q. {gap}");
    let read = |reply: &str| {
        sheet::places(reply).ok().filter(|places| places.iter().all(|one| *one.end() <= length))
    };
    let Some(places) = ask(question, &help, read)? else { return Ok(None) };
    let breaks = if places.is_empty() { Some(Vec::new()) } else { breaks()? };
    Ok(breaks.map(|breaks| Answer { places, breaks }))
}

fn breaks() -> Result<Option<Vec<String>>> {
    let mut menu = Text::default();
    for (number, (name, meaning)) in (1..).zip(BREAKS) {
        menu.line(format!("  {number}. {name:<14} {meaning}"));
    }
    menu.print()?;
    let read = |reply: &str| match reply.parse::<usize>() {
        Ok(number) => Some(vec![BREAKS.get(number.checked_sub(1)?)?.0.to_owned()]),
        Err(_) => sheet::breaks_in(reply),
    };
    ask("What does it break? (Enter to skip): ", "Type one of those numbers or names.", read)
}

fn go_on() -> Result<Option<()>> {
    ask("Enter for the next drill, or q to stop: ", "", |_| Some(()))
}

/// Asks until `read` understands the reply.
fn ask<T>(question: &str, help: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    loop {
        let Some(reply) = reply_to(Text::default().line("").push(STRONG, question))? else {
            return Ok(None);
        };
        if let Some(value) = read(&reply) {
            return Ok(Some(value));
        }
        Text::default().line(help).print()?;
    }
}
