//! Chooses the small boards on which a draft's edits are tried.

use super::Repair;
use crate::edit::Edit;
use crate::judge::Verdict;
use crate::prelude::*;
use crate::repair::batch::{Batch, Boards};
use crate::repair::draft::Draft;
use crate::repair::trial::Trial;
use crate::runner::Outcome;

const USUAL_SIZES: [usize; 2] = [4, 5];
/// What one call may cost, in units of the budget, if the search is wasteful but ends.
const PATIENCE: u32 = 200;
/// A larger answer costs far more to read than it tells.
const MOST_VALUES: usize = 2_500;

/// A draft and its edits, with a smaller size written into them. All offsets stay as they are.
pub struct Shrunk<'a> {
    pub draft: Draft<'a>,
    pub edits: Vec<Edit>,
}

impl<'a> Shrunk<'a> {
    pub fn of(draft: &Draft<'a>, edits: &[Edit]) -> Self {
        let (tree, mut edits) = (&draft.tree, edits.to_vec());
        // The first board of n = 5 is found without ever going back.
        let wants_one = draft.exercise.task == &ONE || draft.exercise.task_is_assumed;
        let small_size = if wants_one { 6 } else { 5 };
        // These would have to shrink with the size.
        let depends_on = |n: usize, node: Node| {
            let is_list = node.is(Kind::List) && node.children().count() == n;
            let is_derived = |value: usize| [n - 1, n + 1, n * n].contains(&value);
            is_list || node.text().parse().is_ok_and(is_derived)
        };
        let written =
            |n: usize| tree.all(Kind::Number).filter(move |one| one.text().parse() == Ok(n));
        let can_shrink = |&n: &usize| {
            n > small_size && written(n).count() > 0 && !tree.nodes().any(|one| depends_on(n, one))
        };
        let Some(n) = draft.exercise.fixed_size.filter(can_shrink) else {
            return Self { draft: draft.clone(), edits };
        };

        let small = format!("{small_size:<width$}", width = n.to_string().len());
        for change in edits.iter_mut().flat_map(|edit| &mut edit.changes) {
            change.text = regex(&format!(r"\b{n}\b")).replace_all(&change.text, &small).into();
        }
        let changes = written(n).map(|number| number.becomes(&small));
        let mut draft = draft.with_text(apply(tree.text(), changes));
        draft.exercise.fixed_size = Some(small_size);
        Self { draft, edits }
    }
}

pub fn is_only_slow(draft: &Draft, trial: &Trial) -> bool {
    trial.is_right && draft.failure.verdict == Verdict::TimeLimit
}

impl Repair<'_> {
    /// Small boards on which the draft goes wrong, and what it does there.
    pub(super) fn boards_for(&mut self, draft: &Draft, batch: &Batch) -> Result<(Boards, Trial)> {
        let sizes = draft.exercise.fixed_size.map_or(USUAL_SIZES.to_vec(), |n| vec![n]);
        let mut boards = Boards { sizes, least_steps: 0 };
        let mut trial = batch.run_original(&boards, &mut self.budget)?;

        if trial.ran_away() {
            let least_steps = u64::from(PATIENCE * self.budget.costs.steps_in_a_unit);
            let patient = Boards { least_steps, sizes: boards.sizes[..1].to_vec() };
            let patiently = batch.run_original(&patient, &mut self.budget)?;
            if !patiently.ran_away() {
                (boards, trial) = (patient, patiently);
            }
        }
        if trial.outcomes().any(is_huge) {
            boards.sizes.truncate(1);
            trial.calls.truncate(1);
        }
        let is_slow = is_only_slow(draft, &trial) && draft.failure.n > Some(USUAL_SIZES[1]);
        let fails_elsewhere = trial.is_right && !is_slow && draft.exercise.fixed_size.is_none();
        if let Some(n) = draft.failure.n.filter(|_| fails_elsewhere) {
            boards.sizes =
                if n < USUAL_SIZES[0] { draft.exercise.taken_of(1..=4) } else { vec![n] };
            trial = batch.run_original(&boards, &mut self.budget)?;
        }
        Ok((boards, trial))
    }
}

fn is_huge(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::AnswerTooLarge)
        || outcome.answer().is_some_and(|answer| answer.size() > MOST_VALUES)
}
