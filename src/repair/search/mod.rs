//! The search for a fix: first until the file builds, then from the closest draft outwards.

mod boards;
mod choosing;
mod mending;
mod proof;
mod round;

use super::budget::Budget;
use super::draft::{Draft, Step};
use super::trial::Trial;
use crate::edit::Edit;
use crate::judge::{Judgement, Verdict};
use crate::prelude::*;
use crate::runner::Source;
use crate::watch::WrongStep;
pub use proof::PROVEN_UP_TO;

/// The draft that a part of the search has led to, if any.
type Found<'a> = Result<Option<Draft<'a>>>;

pub struct Repair<'a> {
    pub original: &'a Judgement,
    pub diagnosis: Diagnosis,
    /// Once it is known.
    pub wrong_step: Option<&'a WrongStep>,
    pub budget: Budget,
    /// The file once it builds, or as near as the search came to that.
    pub mended: Draft<'a>,
    pub fix: Option<Draft<'a>>,
    /// A draft that the judge accepts, but that is too slow to be held to a larger board.
    pub unproven: Option<Draft<'a>>,
    /// Whether the file does not build once it has its counters, so that no edit can be tried.
    pub cannot_count: bool,
    behaviours_seen: HashSet<u64>,
    queue: Vec<Pending<'a>>,
}

/// A draft whose edits are still to be tried.
struct Pending<'a> {
    draft: Draft<'a>,
    /// The highest goes first.
    promise: f64,
    /// What it did on the small boards, if it has run there.
    trial: Option<Trial>,
    /// Which of the ever larger rounds is next, and the edits that the earlier ones left over.
    round: usize,
    rarer_edits: Option<Vec<Edit>>,
}

impl<'a> Repair<'a> {
    pub fn new(original: &'a Judgement, diagnosis: Diagnosis) -> Self {
        Self {
            original,
            diagnosis,
            wrong_step: None,
            budget: Budget::for_search(original),
            mended: Draft::of(original),
            fix: None,
            unproven: None,
            cannot_count: false,
            behaviours_seen: HashSet::new(),
            queue: Vec::new(),
        }
    }

    /// What needs no wrong step: mends the errors, and tries the likeliest edits.
    pub fn begin(&mut self) -> Result<()> {
        self.mend_until_it_builds()?;
        let draft = self.mended.clone();
        match draft.failure.verdict {
            Verdict::Accepted => self.fix = Some(draft),
            Verdict::CompileError => {}
            _ => self.enqueue(draft, 0.0, None),
        }
        self.queue.pop().map_or(Ok(()), |first| self.play_round(first))
    }

    /// Goes on until there is a fix, nothing is left to try, or the budget is spent.
    pub fn finish(&mut self, wrong_step: Option<&'a WrongStep>) -> Result<()> {
        self.wrong_step = wrong_step;
        let is_ruled_out = |cause| wrong_step.is_some_and(|step| step.rules_out(cause));
        self.diagnosis.guesses.retain(|guess| !is_ruled_out(guess.cause));
        while self.fix.is_none() && !self.is_over() && self.budget.covers_a_build() {
            // The sort is stable, so of two equals the newer one is taken.
            self.queue.sort_by(|one, other| one.promise.total_cmp(&other.promise));
            let Some(best) = self.queue.pop() else { break };
            self.play_round(best)?;
        }
        self.drop_needless_edits()
    }

    fn enqueue(&mut self, draft: Draft<'a>, promise: f64, trial: Option<Trial>) {
        self.queue.push(Pending { draft, promise, trial, round: 0, rarer_edits: None });
    }

    fn is_over(&self) -> bool {
        self.budget.is_spent() || self.unproven.is_some()
    }

    /// The steps that a draft has taken since the file built.
    fn searched_steps<'d>(&self, draft: &'d Draft) -> &'d [Step] {
        &draft.steps[self.mended.steps.len()..]
    }

    fn source<'d>(&self, draft: &'d Draft<'a>) -> Source<'d> {
        Source { tree: &draft.tree, ..self.original.source() }
    }
}
