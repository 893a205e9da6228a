//! Watches a file's own search, and finds the step at which it goes wrong.
//!
//! `outline` finds the search, `probes` and `wiring` make it report, `log` runs it, `recording`
//! turns the reports into a tree, and `step` holds that tree against the wrong answer. `leads`
//! says which code the step depends on, and `closeup` adds the lines and values for the page.

mod axes;
mod closeup;
mod facing;
mod flow;
mod leads;
mod log;
mod misreading;
mod outline;
mod probes;
mod recording;
mod step;
mod story;
mod watched;
mod wiring;

use anyhow::Result;

use crate::checker::board::LARGEST_LISTED;
use crate::checker::diagnose::FIRST_REAL_BOARD;
use crate::judge::{Judgement, Options, Verdict};
pub use closeup::{Closeup, Phase, Reading};
pub use leads::Lead;
pub use log::is_opaque;
use log::{Orders, Wired};
pub use misreading::{ensure_understood, shows_one_queen_unread};
pub use step::{StepKind, WrongStep, listed, name_of_line, with_queens};
pub use story::{Action, Story, Told};
use watched::Watched;

/// A trace is asked for, so it may be longer than what a report waits for.
const MOST_TRACED_LINES: usize = 1_500_000;
/// The largest board on which a search that is only slow still ends at once.
const QUICK_N: usize = 5;

/// A wrong search may be right by luck on one board, but hardly on each up to this size.
const LAST_LUCKY_N: usize = 6;

/// What was found, or else the rest of a sentence that says why nothing was.
pub type Followed<T> = Result<T, String>;

/// For a file that builds and is wrong.
pub fn wrong_step(judgement: &Judgement, options: &Options) -> Result<Followed<WrongStep>> {
    match wire(judgement, options)? {
        Ok(wired) => first_step(&wired),
        Err(reason) => Ok(Err(reason)),
    }
}

/// The whole search of a right or a wrong file.
pub fn story(
    judgement: &Judgement,
    options: &Options,
    n: Option<usize>,
    wants_closeup: bool,
) -> Result<Followed<Story>> {
    let wired = match wire(judgement, options)? {
        Ok(wired) => wired,
        Err(reason) => return Ok(Err(reason)),
    };
    let n = match n.or(judgement.exercise.fixed_size) {
        Some(n) => n,
        None if judgement.is_accepted() => FIRST_REAL_BOARD,
        None => first_step(&wired)?.map_or(FIRST_REAL_BOARD, |step| step.n),
    };
    let orders = Orders { most_lines: MOST_TRACED_LINES, ..Orders::plain(n) };
    match Watched::run(&wired, &orders)? {
        Ok(watched) => Story::of(&watched, wants_closeup),
        Err(reason) => Ok(Err(reason)),
    }
}

fn wire<'t>(judgement: &'t Judgement, options: &'t Options) -> Result<Followed<Wired<'t>>> {
    if judgement.verdict == Verdict::CompileError {
        return Ok(Err("the file does not build, or has nothing to call".into()));
    }
    if !judgement.tree.is_of_usual_size() {
        return Ok(Err("the file is too large".into()));
    }
    // A compiler may refuse to let a variable be read at a probe. The step can do without values.
    for reads_values in [true, false] {
        let wired = Wired::build(judgement, options, |anatomy, outlines| {
            let mut probes = probes::probes(anatomy, outlines, judgement.language, judgement.line);
            let silenced = probes.iter_mut().filter(|probe| !reads_values && probe.has_values());
            silenced.for_each(|probe| probe.shown.clear());
            probes
        })?;
        if let Some(wired) = wired {
            return Ok(Ok(wired));
        }
    }
    Ok(Err("the file does not build once it is watched".into()))
}

fn first_step(wired: &Wired) -> Result<Followed<WrongStep>> {
    let mut reason = format!("it goes wrong only on a board larger than {LARGEST_LISTED}");
    for n in sizes_to_watch(wired.judgement) {
        let watched = Watched::run(wired, &Orders::plain(n))?;
        match watched.map(|watched| step::find(&watched)) {
            Ok(Err(error)) => return Err(error),
            Ok(Ok(Ok(step))) => return Ok(Ok(step)),
            Ok(Ok(Err(why))) | Err(why) => reason = why,
        }
    }
    Ok(Err(reason))
}

/// A tiny board shows little of a search, and a search that is too slow shows as much on a small one.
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
