//! What an interviewer would say of an accepted file, from its counted work and its anatomy.
//!
//! Work is counted in steps and not in time, so the notes are the same on every machine.

mod habits;
mod steps;

use anyhow::Result;

use crate::anatomy::Anatomy;
use crate::checker::ONE;
use crate::judge::{Judgement, Note};
pub use habits::{copies, no_pruning, scans, why_slow};
use steps::{COUNTED_N, References};

/// The search for every board places 2,056 queens at n = 8. Reading a table takes fewer steps.
const PLACEMENTS: u64 = 2_056;
/// A walk through whole placements meets at least every order of the 8 columns.
const ORDERS: u64 = 40_320;
/// Helpers for the test, the placing and the undo make a good search this many times as long.
const LEEWAY: u64 = 3;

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

/// Where speed is wanted, a file that is not fast gets no praise.
pub fn assess(judgement: &Judgement, wants_speed: bool) -> Result<Assessment> {
    if !judgement.tree.is_of_usual_size() {
        let message =
            "The file is too large to assess: the limit is 64 KiB, and 12,000 parts of code.";
        let note = Note::new("too-large", message);
        // Only a table of answers makes a solution this large.
        return Ok(Assessment { notes: vec![note], steps: None, goal: None, is_table: true });
    }
    let anatomy = Anatomy::of(&judgement.tree, judgement.exercise.entry.as_ref());
    let steps = steps::of_file(judgement)?;
    let finds_every_board = judgement.exercise.task != &ONE;

    let table = table(&anatomy, steps, finds_every_board);
    let is_table = table.is_some();
    let may_walk_all = !finds_every_board || steps.is_none_or(|steps| steps >= ORDERS);
    let no_pruning = habits::no_pruning(&anatomy).filter(|_| may_walk_all);
    // Beside either of those, the cost of one test or one call is not worth a word.
    let mut notes = match table.or(no_pruning) {
        Some(note) => vec![note],
        None => habits::scans(&anatomy).into_iter().chain(habits::copies(&anatomy)).collect(),
    };

    let is_comparable = steps.is_some() && finds_every_board && !is_table;
    let references = if is_comparable { steps::of_references(judgement)? } else { None };
    let goal = references.map(|references| 2 * references.sets / 3);
    let misses_goal = wants_speed && goal.is_some() && steps > goal;
    if !is_table {
        notes.extend(summary(&anatomy, notes.is_empty() && !misses_goal, steps, references));
    }
    Ok(Assessment { notes, steps, goal, is_table })
}

/// Data in a file is a table of answers only if no search does the work.
fn table(anatomy: &Anatomy, steps: Option<u64>, finds_every_board: bool) -> Option<Note> {
    let does_no_work = finds_every_board && steps.is_some_and(|steps| steps < PLACEMENTS);
    let has_no_search = anatomy.search.is_none();
    let of_counts = habits::table_of_counts(anatomy).filter(|_| does_no_work);
    let of_boards = habits::table_of_boards(anatomy).filter(|_| does_no_work || has_no_search);
    let message = "the answers are written out, and not found. \
                   An interviewer wants the search that makes this table";
    Some(Note::new("table", message).at(of_counts.or(of_boards)?.line()))
}

/// The last note: the steps beside those of the references, with praise if it is earned.
fn summary(
    anatomy: &Anatomy,
    may_be_praised: bool,
    steps: Option<u64>,
    references: Option<References>,
) -> Option<Note> {
    let is_wasteful = steps.zip(references).is_some_and(|(own, other)| own > LEEWAY * other.sets);
    let is_good = may_be_praised && !is_wasteful;
    let comparison = references.map_or(String::new(), |References { scanning, sets, masks }| {
        let others = format!("{sets} with sets and {masks} with bitmasks");
        format!("; the references take {scanning} by scanning, {others}")
    });
    let work = steps.map(|steps| format!("It takes {steps} steps at n = {COUNTED_N}{comparison}."));
    let (id, message) = match (is_good, work) {
        (true, Some(work)) => ("good", format!("No wasteful habit was found. {work}")),
        (true, None) => ("good", "No wasteful habit was found.".into()),
        (false, work) => ("steps", work?),
    };
    let function = anatomy.search.as_ref().map(|search| search.function).or(anatomy.entry);
    Some(Note { id, message, line: function.map(|function| function.line()) })
}
