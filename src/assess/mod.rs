//! What an interviewer would say of an accepted file, from its counted work and its anatomy.
//!
//! A step is one call of a function or one round of a loop, so the counts are the same on every machine.

mod habits;

use anyhow::Result;

use crate::anatomy::Anatomy;
use crate::checker::task::{BOARDS, ONE};
use crate::judge::{self, Judgement, Options};
use crate::language::{Entry, Mode};
use crate::repair::step_counters;
use crate::runner::{Build, Call, Outcome, Source};
pub use habits::why_slow;

const COUNTED_N: usize = 8;
const MOST_STEPS: u64 = 50_000_000;
/// The search that tests squares before it goes on places 2,056 queens at n = 8.
const PLACEMENTS: u64 = 2_056;
/// A walk through whole placements meets at least every order of the 8 columns.
const ORDERS: u64 = 40_320;

#[derive(serde::Serialize)]
pub struct Note {
    pub id: &'static str,
    pub message: String,
    pub line: Option<usize>,
}

pub struct Assessment {
    pub notes: Vec<Note>,
    /// At n = 8.
    pub steps: Option<u64>,
    /// The most steps that count as fast: two thirds of what the reference with three sets takes.
    pub goal: Option<u64>,
    is_table: bool,
}

impl Note {
    pub fn is_criticism(&self) -> bool {
        !["steps", "good"].contains(&self.id)
    }
}

impl Assessment {
    /// Where the steps cannot be counted, the learner gets the benefit of the doubt.
    pub fn is_fast(&self) -> bool {
        !self.is_table && self.steps.zip(self.goal).is_none_or(|(steps, goal)| steps <= goal)
    }
}

pub fn assess(judgement: &Judgement, options: &Options) -> Result<Assessment> {
    let (exercise, source) = (&judgement.exercise, judgement.source(options));
    let anatomy = Anatomy::of(&judgement.tree, exercise.entry.as_ref());
    let can_count = exercise.fixed_size.map_or(options.max_n >= COUNTED_N, |n| n == COUNTED_N);
    let entry = exercise.entry.as_ref().filter(|_| can_count);
    let steps = entry
        .map(|entry| count_steps(source, entry, judgement.build, options))
        .transpose()?
        .flatten();

    let is_search = exercise.task != &ONE;
    // Drawing 92 boards takes steps too, but fewer than even the halved search that finds them.
    let table = habits::table(&anatomy)
        .filter(|_| steps.is_none_or(|steps| steps < PLACEMENTS) || anatomy.search.is_none());
    let no_pruning = habits::no_pruning(&anatomy)
        .filter(|_| steps.is_none_or(|steps| steps >= ORDERS || !is_search));
    let is_table = table.is_some();
    let mut notes = Vec::from_iter(table.or(no_pruning));
    if notes.is_empty() {
        notes.extend(habits::scans(&anatomy).into_iter().chain(habits::copies(&anatomy)));
    }

    let mut goal = None;
    let mut comparison =
        steps.map_or(String::new(), |steps| format!("It takes {steps} steps at n = {COUNTED_N}"));
    if steps.is_some() && is_search && !is_table {
        let [scan, sets, masks] = reference_steps(judgement, options)?;
        goal = Some(2 * sets / 3);
        comparison += &format!(
            "; the references take {scan} by scanning, {sets} with sets and {masks} with bitmasks"
        );
    }
    let line = anatomy
        .search
        .as_ref()
        .map(|search| search.function)
        .or(anatomy.entry)
        .map(|function| function.line());
    let is_good = notes.is_empty();
    if (steps.is_some() && !is_table) || is_good {
        let praise = if is_good { "Nothing to criticise. " } else { "" };
        let message = format!("{praise}{comparison}{}", if steps.is_some() { "." } else { "" });
        notes.push(Note {
            id: if is_good { "good" } else { "steps" },
            message: message.trim().into(),
            line,
        });
    }
    Ok(Assessment { notes, steps, goal, is_table })
}

fn count_steps(
    source: Source,
    entry: &Entry,
    build: Build,
    options: &Options,
) -> Result<Option<u64>> {
    let build = Build { mode: Mode::Trial, has_long_calls: false, ..build };
    let Ok(program) = source.build_variants(
        Some(entry),
        build,
        &[step_counters(source.tree, source.language)],
    )?
    else {
        return Ok(None);
    };
    let call = Call { variant: 0, n: COUNTED_N, budget: MOST_STEPS };
    Ok(match program.calls([call], options.limits()).next()? {
        Some((_, Outcome::Answered { steps, .. })) => Some(steps),
        _ => None,
    })
}

/// The steps of the language's own solutions, counted in the same way, once for each run of the command.
fn reference_steps(judgement: &Judgement, options: &Options) -> Result<[u64; 3]> {
    static COUNTED: std::sync::Mutex<Vec<(&str, [u64; 3])>> = std::sync::Mutex::new(Vec::new());
    let language = judgement.language;
    let mut counted = COUNTED.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    if let Some((_, steps)) = counted.iter().find(|(id, _)| *id == language.id) {
        return Ok(*steps);
    }
    let options =
        Options { task: Some(&BOARDS), folder: options.folder.clone(), ..Options::default() };
    let steps_of = |name: &str| -> Result<u64> {
        let tree = language.parse(language.programs.named(name));
        let entry = Entry::Function(judge::solutions_in(&tree, &options).remove(0));
        let source = Source { language, tree: &tree, name, folder: &options.folder };
        Ok(count_steps(source, &entry, judgement.build, &options)?.unwrap_or(0))
    };
    let results = std::thread::scope(|scope| {
        ["helper", "sets", "masks"]
            .map(|name| scope.spawn(move || steps_of(name)))
            .map(|counter| counter.join())
    });
    let [scan, sets, masks] = results.map(|result| result.unwrap_or(Ok(0)));
    let steps = [scan?, sets?, masks?];
    counted.push((language.id, steps));
    Ok(steps)
}
