//! Where no edit is a fix, those that help are built upon. That is how a second mistake is found.

use super::Search;
use crate::edit::Edit;
use crate::repair::draft::{Draft, Step};
use crate::repair::score::{behaviour, score};
use crate::repair::screening::Screened;
use crate::runner::Outcome;

const MOST_BRANCHES: usize = 3;
/// A smaller gain in the score is luck.
const SMALLEST_GAIN: f64 = 0.005;
/// What an edit is worth beyond its gain when the code itself calls for it, and how much it may lose.
const BONUS_IF_CALLED_FOR: f64 = 0.4;
const LARGEST_LOSS: f64 = 0.2;
const COST_OF_RARITY: f64 = 0.015;
/// Each further edit makes a draft less promising, and what it seems to show less sure.
const COST_OF_DEPTH: f64 = 0.05;
const DOUBT_OF_DEPTH: f64 = 0.15;

struct Branch<'e> {
    edit: &'e Edit,
    screened: Screened,
    merit: f64,
    explains_crash: bool,
}

impl Search<'_> {
    /// Queues the edits that bring the answers closer, or that the code calls for. No two behave alike.
    pub(super) fn branch(
        &mut self,
        draft: &Draft,
        own: &Screened,
        tried: Vec<(&Edit, Screened)>,
        sizes: usize,
    ) {
        let own_score = score(draft.exercise.task, own, sizes);
        let weigh = |(edit, screened): (_, Screened)| {
            let gain = score(draft.exercise.task, &screened, sizes) - own_score;
            Branch::if_it_helps(edit, screened, own, gain)
        };
        let mut branches: Vec<Branch> = tried.into_iter().filter_map(weigh).collect();
        // Other edits that end such a crash only keep the program from getting there.
        if branches.iter().any(|branch| branch.explains_crash) {
            branches.retain(|branch| branch.edit.is_evident());
        }
        branches.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        branches.retain(|branch| self.behaviours_seen.insert(behaviour(&branch.screened)));
        branches.truncate(MOST_BRANCHES);

        let depth = self.depth(draft) as f64;
        for Branch { edit, screened, merit, .. } in branches.into_iter().rev() {
            let next = draft.with(edit, &self.original.tree);
            // A second edit of one line says something about the first edit, not about the user's code.
            let is_untouched = |step: &&Step| {
                draft.steps.iter().all(|earlier| !earlier.changed_lines.contains(&step.line))
            };
            let lead = next.steps.last().filter(is_untouched);
            self.leads.extend(lead.map(|step| (merit - DOUBT_OF_DEPTH * depth, step.clone())));
            self.enqueue(next, own_score + merit - COST_OF_DEPTH * depth, screened);
        }
    }
}

impl<'e> Branch<'e> {
    fn if_it_helps(edit: &'e Edit, screened: Screened, own: &Screened, gain: f64) -> Option<Self> {
        let ends_crash = match (crash_of(own), crash_of(&screened)) {
            (Some((message, steps)), Some((next_message, next_steps))) => {
                message != next_message && next_steps >= steps
            }
            (own_crash, _) => own_crash.is_some(),
        };
        let differs = behaviour(&screened) != behaviour(own);
        let is_called_for = edit.is_evident()
            && differs
            && (ends_crash
                || (gain > -LARGEST_LOSS && crash_of(&screened).is_none())
                || gain > 0.0);
        let may_uncover_more = ends_crash && gain >= 0.0 && edit.rarity <= 2;
        let bonus = if is_called_for {
            BONUS_IF_CALLED_FOR
        } else {
            -COST_OF_RARITY * f64::from(edit.rarity)
        };
        let helps = gain > SMALLEST_GAIN || is_called_for || may_uncover_more;
        helps.then_some(Self {
            edit,
            screened,
            merit: gain + bonus,
            explains_crash: is_called_for && ends_crash,
        })
    }
}

/// The message of the crash that ended a screening, and the calls and steps that led up to it.
fn crash_of(screened: &Screened) -> Option<(&str, (usize, u64))> {
    match screened.last()? {
        (_, Outcome::Crashed { message, steps, .. }) => Some((message, (screened.len(), *steps))),
        _ => None,
    }
}
