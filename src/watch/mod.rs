//! Watches a file's own search, and finds the step at which it goes wrong.
//!
//! `outline` finds the search, `probes` and `wiring` make it report, `log` runs it, `reader` turns
//! the reports into a tree, and `step` holds that tree against the wrong answer. `leads` says which
//! code the step depends on, and `closeup` adds the lines and values for the page.

mod axes;
mod closeup;
mod flow;
mod leads;
mod log;
mod misreading;
mod outline;
mod probes;
mod reader;
mod recording;
mod step;
mod story;
mod watched;
mod wiring;

use crate::anatomy::Anatomy;
use crate::judge::{Judgement, Verdict};
use crate::prelude::*;
pub use closeup::{Closeup, Phase, Reading};
pub use log::is_opaque;
use log::{Orders, Wired};
pub use misreading::{ensure_understood, shows_one_queen_unread};
use outline::{Outline, outlines};
pub use step::{Lead, StepKind, WrongStep, listed, name_of_line, with_queens};
pub use story::{Action, Story, Told};
use watched::Watched;

/// The largest board on which a search that is only slow still ends at once.
const QUICK_N: usize = 5;
/// A wrong search may be right by luck on one board, but hardly on each up to this size.
const LAST_LUCKY_N: usize = 6;

/// What was found, or else the rest of a sentence that says why nothing was.
pub type Followed<T> = Result<T, String>;

/// That reason on its way out. Any other error is the machine's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unfollowed(String);

/// The file that is watched.
#[derive(Clone, Copy)]
struct Subject<'t> {
    judgement: &'t Judgement,
    anatomy: &'t Anatomy<'t>,
    outlines: &'t [Outline<'t>],
}

/// For a file that builds and is wrong.
pub fn wrong_step(judgement: &Judgement) -> Result<Followed<WrongStep>> {
    followed(with_probes(judgement, first_step))
}

/// The whole search of a right or a wrong file.
pub fn story(
    judgement: &Judgement,
    n: Option<usize>,
    wants_closeup: bool,
) -> Result<Followed<Story>> {
    followed(with_probes(judgement, |wired| {
        let n = match n.or(judgement.exercise.fixed_size) {
            Some(n) => n,
            None if judgement.is_accepted() => FIRST_REAL_BOARD,
            None => followed(first_step(wired))?.map_or(FIRST_REAL_BOARD, |step| step.n),
        };
        Story::of(&Watched::run(wired, &Orders::long(n))?, wants_closeup)
    }))
}

fn with_probes<T>(judgement: &Judgement, watch: impl FnOnce(&Wired) -> Result<T>) -> Result<T> {
    let builds = judgement.verdict != Verdict::CompileError;
    ensure!(builds, unfollowed("the file does not build, or has nothing to call"));
    ensure!(judgement.tree.is_of_usual_size(), unfollowed("the file is too large"));
    let anatomy = &Anatomy::of_file(judgement);
    let subject = Subject { judgement, anatomy, outlines: &outlines(anatomy) };
    // A compiler may refuse to let a variable be read at a probe. The step can do without values.
    for reads_values in [true, false] {
        if let Some(wired) = Wired::build(subject, probes::for_steps(subject, reads_values))? {
            return watch(&wired);
        }
    }
    Err(unfollowed("the file does not build once it is watched"))
}

fn first_step(wired: &Wired) -> Result<WrongStep> {
    let step_at = |n| step::find(&Watched::run(wired, &Orders::plain(n))?);
    let mut reason = format!("it goes wrong only on a board larger than {LARGEST_LISTED}");
    for n in sizes_to_watch(wired.subject.judgement) {
        match followed(step_at(n))? {
            Ok(step) => return Ok(step),
            Err(why) => reason = why,
        }
    }
    Err(unfollowed(reason))
}

/// A tiny board shows little of a search, and one that is too slow shows as much on a small board.
fn sizes_to_watch(judgement: &Judgement) -> Vec<usize> {
    let failed = judgement.n.unwrap_or(FIRST_REAL_BOARD);
    let mut sizes = match judgement.exercise.fixed_size {
        Some(n) => vec![n],
        None if failed < FIRST_REAL_BOARD && !judgement.hit_limit() => {
            (FIRST_REAL_BOARD..=LAST_LUCKY_N).chain([failed]).collect()
        }
        None if failed > QUICK_N && judgement.hit_limit() => vec![QUICK_N, failed],
        None => vec![failed],
    };
    sizes.retain(|&n| n <= LARGEST_LISTED);
    sizes
}

fn unfollowed(reason: impl Into<String>) -> anyhow::Error {
    Unfollowed(reason.into()).into()
}

fn followed<T>(result: Result<T>) -> Result<Followed<T>> {
    result.map(Ok).or_else(|error| Ok(Err(error.downcast::<Unfollowed>()?.0)))
}
