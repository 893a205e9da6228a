//! The search for a fix: first until the file builds, then from the closest answers outwards.

mod branches;
mod choosing;
mod mending;
mod proof;
mod pruning;

use std::collections::HashSet;

use anyhow::Result;

use super::budget::Budget;
use super::draft::{Draft, Step};
use super::score::{is_right, score, steps};
use super::screening::{Batch, Screened, can_be_batched};
use crate::checker::diagnose::Diagnosis;
use crate::edit::Edit;
use crate::judge::{Judgement, Options, Verdict};
use crate::runner::Source;
use crate::watch::WrongStep;
pub use proof::PROVEN_UP_TO;

/// The likeliest edits get a build to themselves, since the fix is usually among them.
const FIRST_BATCH: usize = 110;
const LATER_BATCH: usize = 450;
/// Each edit of a signature or a field needs a build of its own, so only a few likely ones are tried.
const MOST_UNBATCHED: usize = 3;
const RAREST_UNBATCHED: u8 = 2;
const MOST_MISTAKES: usize = 5;
const USUAL_SIZES: [usize; 2] = [4, 5];
/// What is added to a draft's score for its rarer edits. One rare edit is likelier than two others.
const PROMISE_OF_RARER_EDITS: [f64; 2] = [0.25, -0.1];

pub struct Search<'a> {
    pub original: &'a Judgement,
    pub diagnosis: &'a Diagnosis,
    pub wrong_step: Option<&'a WrongStep>,
    options: &'a Options,
    progress: &'a dyn Fn(usize),
    pub budget: Budget,
    tried: usize,
    /// The file once it builds, or as near as the search came to that.
    pub mended: Draft,
    /// What the mended file does on the small boards.
    pub behaviour: Screened,
    /// Edits that helped, each with how much, though no fix may have come of them.
    pub leads: Vec<(f64, Step)>,
    /// A draft that the judge accepts, but that is too slow to be held to a larger board.
    pub unproven: Option<Draft>,
    /// Edits that pass the small boards as well as the fix does.
    pub alternatives: Vec<Step>,
    /// Whether the file does not build once it has its counters, so that no edit can be tried.
    pub cannot_count: bool,
    behaviours_seen: HashSet<u64>,
    queue: Vec<Pending>,
}

/// A draft whose edits are still to be tried.
struct Pending {
    draft: Draft,
    /// The highest goes first.
    promise: f64,
    /// What it did on the small boards, if it has run there.
    screened: Screened,
    /// The rest of its edits, once the first have been tried.
    rarer_edits: Option<Vec<Edit>>,
}

impl<'a> Search<'a> {
    pub fn new(
        original: &'a Judgement,
        diagnosis: &'a Diagnosis,
        wrong_step: Option<&'a WrongStep>,
        options: &'a Options,
        progress: &'a dyn Fn(usize),
    ) -> Self {
        Self {
            original,
            diagnosis,
            wrong_step,
            options,
            progress,
            budget: Budget::new(original.language),
            tried: 0,
            mended: Draft::of(original),
            behaviour: Vec::new(),
            leads: Vec::new(),
            unproven: None,
            alternatives: Vec::new(),
            cannot_count: false,
            behaviours_seen: HashSet::new(),
            queue: Vec::new(),
        }
    }

    /// Gives a draft that the whole judge accepts, if it finds one.
    pub fn run(&mut self) -> Result<Option<Draft>> {
        self.mend_until_it_builds()?;
        match self.mended.failure.verdict {
            Verdict::Accepted => return Ok(Some(self.mended.clone())),
            Verdict::CompileError => return Ok(None),
            _ => self.enqueue(self.mended.clone(), 0.0, Vec::new()),
        }
        while !self.is_over() {
            // The sort is stable, so of two equals the newer one is taken.
            self.queue.sort_by(|one, other| one.promise.total_cmp(&other.promise));
            let Some(best) = self.queue.pop() else { break };
            if let Some(fix) = self.try_next_batch(best)? {
                return self.without_needless_edits(fix).map(Some);
            }
        }
        Ok(None)
    }

    fn try_next_batch(&mut self, pending: Pending) -> Result<Option<Draft>> {
        let Pending { draft, screened, rarer_edits, .. } = pending;
        let (mut edits, most) = match rarer_edits {
            Some(edits) => (edits, LATER_BATCH),
            None => (self.ranked_edits(&draft, &screened)?, FIRST_BATCH),
        };
        let later = edits.split_off(edits.len().min(most));
        let source = self.source(&draft);
        let Some(batch) =
            Batch::build(source, &draft.exercise, draft.build, &edits, &mut self.budget)?
        else {
            self.cannot_count |= self.depth(&draft) == 0;
            return Ok(None);
        };
        let (boards, own) = self.choose_boards(&draft, &batch)?;
        let results = batch.run(&batch.numbers, &boards, self.options, &mut self.budget)?;
        self.count_tried(results.len());
        let (task, sizes, depth) = (draft.exercise.task, boards.sizes.len(), self.depth(&draft));
        if depth == 0 {
            self.behaviour.clone_from(&own);
        }

        // A file that is only slow needs an edit that saves most of the work.
        let is_only_slow = is_right(task, &own, sizes);
        let passes = |screened: &Screened| {
            is_right(task, screened, sizes) && (!is_only_slow || 3 * steps(screened) < steps(&own))
        };
        let passing: Vec<usize> = results
            .iter()
            .filter(|(_, screened)| passes(screened))
            .map(|(number, _)| *number)
            .collect();
        let finalists = self.finalists(&draft, &batch, &passing, boards.allowance)?;
        let mut candidates: Vec<&Edit> =
            finalists.iter().map(|&number| &edits[number - 1]).collect();
        candidates.sort_by_key(|edit| edit.rarity);
        if let Some(fix) = self.prove_first(&draft, &candidates)? {
            return Ok(Some(fix));
        }
        if is_only_slow {
            return Ok(None);
        }
        let unbatched = edits
            .iter()
            .filter(|edit| edit.rarity <= RAREST_UNBATCHED && !can_be_batched(source, edit));
        for edit in unbatched.take(MOST_UNBATCHED) {
            if let Some(fix) = self.prove_first(&draft, &[edit])? {
                return Ok(Some(fix));
            }
        }

        if !later.is_empty() {
            let promise = score(task, &own, sizes) + PROMISE_OF_RARER_EDITS[depth.min(1)];
            self.queue.push(Pending {
                draft: draft.clone(),
                promise,
                screened,
                rarer_edits: Some(later),
            });
        }
        if depth + 1 < MOST_MISTAKES {
            let tried =
                results.into_iter().map(|(number, screened)| (&edits[number - 1], screened));
            self.branch(&draft, &own, tried.collect(), sizes);
        }
        Ok(None)
    }

    fn enqueue(&mut self, draft: Draft, promise: f64, screened: Screened) {
        self.queue.push(Pending { draft, promise, screened, rarer_edits: None });
    }

    fn is_over(&self) -> bool {
        self.budget.is_spent() || self.unproven.is_some()
    }

    /// How many edits a draft has had since the file built.
    fn depth(&self, draft: &Draft) -> usize {
        draft.steps.len() - self.mended.steps.len()
    }

    fn source<'d>(&self, draft: &'d Draft) -> Source<'d>
    where
        'a: 'd,
    {
        Source { tree: &draft.tree, ..self.original.source(self.options) }
    }

    fn count_tried(&mut self, edits: usize) {
        self.tried += edits;
        (self.progress)(self.tried);
    }
}
