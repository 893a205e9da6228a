//! Where no edit is a fix, those that help are built upon. That is how a second mistake is found.

use std::cmp::Reverse;

use super::Repair;
use super::round::{Round, Tried};

const MOST_MISTAKES: usize = 5;
const MOST_BRANCHES: usize = 3;
/// A smaller gain is luck.
const SMALLEST_GAIN: f64 = 0.005;
/// Mending one mistake can lay another bare, and so make the answers worse.
const LARGEST_LOSS: f64 = 0.2;
const BONUS_IF_EVIDENT: f64 = 0.4;
const COST_OF_RARITY: f64 = 0.04;
/// Each further edit makes a draft less promising.
const COST_OF_DEPTH: f64 = 0.05;

impl<'a> Repair<'a> {
    /// Queues a new draft for each of the best few edits. No two of them behave alike.
    pub(super) fn build_upon(&mut self, round: &Round<'_, 'a>, mut tried: Vec<Tried>) {
        let depth = self.searched_steps(round.draft).len();
        // Where an evident edit ends a crash, the others only keep the program from getting there.
        if tried.iter().any(|one| one.edit.is_evident() && round.ends_crash(one)) {
            tried.retain(|one| one.edit.is_evident());
        }
        let mut helpful: Vec<(f64, Tried)> =
            tried.into_iter().filter_map(|one| Some((round.merit(&one)?, one))).collect();
        // Of equally good edits that still crash, the one that gets furthest has broken least.
        helpful.sort_by_key(|(_, one)| Reverse(one.trial.crash().map(|_| one.trial.steps())));
        helpful.sort_by(|one, other| other.0.total_cmp(&one.0));
        helpful.retain(|(_, one)| self.behaviours_seen.insert(one.trial.behaviour()));
        helpful.truncate(if depth + 1 < MOST_MISTAKES { MOST_BRANCHES } else { 0 });
        if depth == 0 && helpful.first().is_some_and(|(_, best)| best.edit.is_evident()) {
            self.budget.extend();
        }

        let start = round.yardstick.progress(&round.before) - COST_OF_DEPTH * depth as f64;
        for (merit, Tried { edit, trial, .. }) in helpful.into_iter().rev() {
            self.enqueue(round.draft.with(edit), start + merit, Some(trial));
        }
    }
}

impl Round<'_, '_> {
    /// How much an edit helps, if it does.
    fn merit(&self, tried: &Tried) -> Option<f64> {
        let Tried { edit, trial, .. } = tried;
        let gain = self.yardstick.progress(trial) - self.yardstick.progress(&self.before);
        let has_effect = trial.behaviour() != self.before.behaviour();
        let does_no_harm = self.ends_crash(tried)
            || gain > 0.0
            || (gain > -LARGEST_LOSS && trial.crash().is_none());
        if edit.is_evident() {
            return (has_effect && does_no_harm).then_some(gain + BONUS_IF_EVIDENT);
        }
        let gain = if self.revives_a_loop(tried) { gain + BONUS_IF_EVIDENT } else { gain };
        let may_uncover_more = self.ends_crash(tried) && gain >= 0.0 && edit.rarity <= 2;
        let helps = gain > SMALLEST_GAIN || may_uncover_more;
        helps.then_some(gain - COST_OF_RARITY * f64::from(edit.rarity))
    }

    /// Whether the draft's crash is gone. Another one counts only if it comes later.
    fn ends_crash(&self, Tried { trial, .. }: &Tried) -> bool {
        let comes_later = trial.crash().is_none() || trial.steps() >= self.before.steps();
        self.before.crash().is_some() && trial.crash() != self.before.crash() && comes_later
    }

    /// A loop that never ran is a mistake for sure, though its body may hold another.
    fn revives_a_loop(&self, Tried { edit, trial, .. }: &Tried) -> bool {
        self.batch.counters.unreached(&self.before, &edit.changes).any(|counter| {
            let test = counter.node.condition().filter(|_| counter.node.is_loop());
            let is_edited = test.is_some_and(|test| test.span().contains(&edit.spot.start));
            is_edited && trial.hits(counter.number) > Some(0)
        })
    }
}
