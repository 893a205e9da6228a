//! One round of the search: a draft's likeliest edits are built together, and run on small boards.

use super::boards::{Shrunk, is_only_slow};
use super::{Found, Pending, Repair};
use crate::edit::Edit;
use crate::judge::Verdict;
use crate::prelude::*;
use crate::repair::batch::{Batch, Boards, can_be_batched};
use crate::repair::draft::Draft;
use crate::repair::trial::{Trial, Yardstick};

/// How many edits each round takes. The fix is mostly among the first few, which build quickly.
const ROUNDS: [usize; 3] = [30, 130, 400];
/// After an edit has passed, so many more are run, in case one is nearer to what the author meant.
const RIVALS: usize = 12;
const FEW_RIVALS: usize = 3;
/// Each edit of a signature or a field needs a build of its own, so only a few are tried.
const MOST_UNBATCHED: usize = 3;
/// Added to a draft's progress for its next round. One rare edit is likelier than two others.
const PROMISE_OF_ROUND: [f64; 3] = [0.8, 0.1, -0.1];

pub struct Round<'r, 'a> {
    pub draft: &'r Draft<'a>,
    pub edits: &'r [Edit],
    number: usize,
    pub batch: Batch<'r>,
    pub boards: Boards,
    /// What the draft does without any of the edits.
    pub before: Trial,
    pub yardstick: Yardstick,
}

/// An edit, and what the draft does with it.
pub struct Tried<'r> {
    pub variant: usize,
    pub edit: &'r Edit,
    pub trial: Trial,
}

impl<'a> Repair<'a> {
    pub(super) fn play_round(&mut self, mut pending: Pending<'a>) -> Result<()> {
        let mut edits = self.ranked_edits(&mut pending)?;
        let Pending { draft, round: number, .. } = pending;
        // Where the code itself shows just one mistake, that is mostly the fix, and saves a batch.
        // With a fixed size there is no small board on which a wrong edit would fail quickly.
        let evident = || edits.iter().take_while(|edit| edit.is_evident());
        let is_first = number == 0 && self.searched_steps(&draft).is_empty();
        let is_one_mistake = evident().map(|edit| &edit.rule.id).all_equal();
        if is_first && is_one_mistake && draft.exercise.fixed_size.is_none() {
            self.fix = self.first_accepted(&draft, &evident().take(1).collect_vec())?;
        }
        if self.fix.is_some() || self.is_over() {
            return Ok(());
        }
        let rarer = edits.split_off(edits.len().min(ROUNDS[number.min(2)]));

        let shrunk = Shrunk::of(&draft, &edits);
        let small = &shrunk.draft;
        let (source, budget) = (self.source(small), &mut self.budget);
        let built = Batch::build(source, &small.exercise, small.build, &shrunk.edits, budget)?;
        let Some(batch) = built else {
            self.cannot_count |= self.searched_steps(&draft).is_empty();
            return Ok(());
        };
        let (boards, before) = self.boards_for(small, &batch)?;
        let search = draft.anatomy().search;
        let recursion = search.and_then(|search| batch.counters.number_of(search.function));
        let yardstick = Yardstick::new(small.exercise.task, &boards.sizes, recursion);
        let round =
            Round { draft: &draft, edits: &edits, number, batch, boards, before, yardstick };
        self.try_all(&round, rarer)
    }

    /// If no edit is a fix, this queues the `rarer` ones, and builds upon those that helped.
    fn try_all(&mut self, round: &Round<'_, 'a>, mut rarer: Vec<Edit>) -> Result<()> {
        let (draft, number, mut failed) = (round.draft, round.number, Vec::new());
        self.fix = self.run(round, &mut failed)?;
        if self.fix.is_none() && number < 2 {
            self.fix = self.prove_unbatched(round)?;
        }
        if self.fix.is_some() {
            return Ok(());
        }

        let is_only_slow = is_only_slow(draft, &round.before);
        rarer.retain(|edit| round.batch.counters.can_matter(edit, &round.before));
        if !rarer.is_empty() && (number == 0 || !is_only_slow) {
            let effort = number + self.searched_steps(draft).len();
            let promise = round.yardstick.progress(&round.before) + PROMISE_OF_ROUND[effort.min(2)];
            let (draft, trial) = (draft.clone(), Some(round.before.clone()));
            let (round, rarer_edits) = (number + 1, Some(rarer));
            self.queue.push(Pending { draft, promise, trial, round, rarer_edits });
        }
        if !is_only_slow {
            self.build_upon(round, failed);
        }
        Ok(())
    }

    /// Runs the edits in their order, and goes to the judge soon after one has passed.
    fn run<'r>(&mut self, round: &Round<'r, 'a>, failed: &mut Vec<Tried<'r>>) -> Found<'a> {
        let Round { batch, edits, boards, before, .. } = round;
        let mut waiting = batch.variants.clone();
        waiting.retain(|variant| batch.counters.can_matter(&edits[variant - 1], before));
        while !waiting.is_empty() && !self.is_over() {
            let mut rivals_left = usize::MAX;
            let goes_on = |variant: usize, trial: &Trial| {
                if round.is_passed_by(trial) {
                    let is_evident = edits[variant - 1].is_evident();
                    rivals_left = rivals_left.min(if is_evident { FEW_RIVALS } else { RIVALS });
                }
                rivals_left -= 1;
                rivals_left > 0
            };
            let trials = batch.run(&waiting, boards, &mut self.budget, goes_on)?;
            waiting.drain(..trials.len());

            let mut passed = Vec::new();
            for (variant, trial) in trials {
                let tried = Tried { variant, edit: &edits[variant - 1], trial };
                match round.is_passed_by(&tried.trial) {
                    _ if batch.counters.is_evasion(tried.edit, before, &tried.trial) => {}
                    true if round.may_be_luck(&tried) => {}
                    true => passed.push(tried),
                    false => failed.push(tried),
                }
            }
            passed.sort_by_cached_key(|one| round.distance_from_intent(one));
            // An edit that acts just like one that the judge has refused is likely to fail too.
            passed.sort_by_key(|one| self.behaviours_seen.contains(&one.trial.behaviour()));
            if let Some(fix) = self.prove_best(round, passed)? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    fn prove_unbatched(&mut self, round: &Round<'_, 'a>) -> Found<'a> {
        let source = self.source(round.draft);
        let has_crashed = round.draft.failure.verdict == Verdict::RuntimeError;
        let is_likely = |edit: &&Edit| match edit.rule.cause {
            Cause::IndexRange | Cause::UnsignedCountdown => has_crashed && edit.rarity <= 2,
            _ => edit.rarity <= 1,
        };
        let left_out = round.edits.iter().filter(|edit| !can_be_batched(source, edit));
        let likeliest = left_out.filter(is_likely).take(MOST_UNBATCHED).collect_vec();
        self.first_accepted(round.draft, &likeliest)
    }
}

impl Round<'_, '_> {
    /// Orders the edits that pass. The author meant all code to run, and the search to keep to the
    /// rules. After that a common slip is likelier, and mending a line beats adding one.
    fn distance_from_intent(&self, Tried { edit, trial, .. }: &Tried) -> (usize, bool, u8, bool) {
        let dead_code = self.batch.counters.unreached(trial, &edit.changes).count();
        let only_adds = edit.changes.iter().all(|change| change.span.is_empty());
        (dead_code, !self.yardstick.agrees_exactly(trial), edit.rarity, only_adds)
    }

    /// One board of one size proves little, so a rare edit needs more in its favour there.
    fn may_be_luck(&self, Tried { edit, trial, .. }: &Tried) -> bool {
        let is_weak = trial.task == &ONE && self.draft.exercise.fixed_size.is_some();
        is_weak && edit.rarity > 1 && !self.yardstick.agrees_exactly(trial)
    }

    /// A file that is only slow needs an edit that saves most of the work.
    fn is_passed_by(&self, trial: &Trial) -> bool {
        trial.is_right
            && (!is_only_slow(self.draft, &self.before) || 3 * trial.steps() < self.before.steps())
    }
}
