//! Compares a faulty search with the right one, step by step.

use std::ops::ControlFlow::{Break, Continue};

use super::Trace;
use crate::checker::search::{Search, Step};
use crate::prelude::*;

/// A step at which a faulty search decides otherwise than the right one.
pub struct WrongStep {
    /// Counted from 1. If the faulty search stops too early, this is the step that it never takes.
    pub number: usize,
    pub explanation: Vec<String>,
}

impl Trace {
    /// `None` if there is no mistake, or if the answer is right all the same.
    pub fn first_wrong_step(&self) -> Option<WrongStep> {
        self.cause?;
        let right = self.right_steps(is_result);
        let own = steps_of(self.search(), is_result, right.len() + 1);
        if own.len() == right.len() && right.iter().all(|board| own.contains(board)) {
            return None;
        }
        WrongStep::first(self.search(), &self.right_steps(|_| true))
    }

    /// How many boards the search records without its mistake.
    pub fn right_count(&self) -> usize {
        self.right_steps(is_result).len()
    }

    fn right_steps(&self, is_kept: fn(&Step) -> bool) -> Vec<Step> {
        steps_of(Search::new(self.n, &self.prefix, &[]), is_kept, usize::MAX)
    }
}

impl WrongStep {
    fn first(faulty: Search, right_steps: &[Step]) -> Option<Self> {
        let (mut own_steps, mut agreed, mut wrong) = (Vec::new(), 0, None);
        faulty.run(&mut |step, search| {
            let expected = right_steps.get(agreed).filter(|right| same_decision(right, &step));
            let is_fine = match step {
                // A search may record a solution early, as the mirror image of another.
                Step::Solution(board) => board.is_solution() && !own_steps.contains(&step),
                _ => expected.is_some(),
            };
            if !is_fine {
                wrong = Some((step, search.path.clone()));
                return Break(());
            }
            agreed += usize::from(expected.is_some());
            own_steps.push(step);
            Continue(())
        });

        let instead = right_steps.get(agreed).map_or("has finished".into(), super::action);
        let contrast = |action: &str| format!("This search {action}. The right one {instead}.");
        let explanation = match wrong {
            Some((step @ Step::Solution(_), _)) if own_steps.contains(&step) => {
                let (action, first) = (super::action(&step), number_among(&own_steps, &step));
                vec![format!("This search {action} a second time. The first was at step {first}.")]
            }
            Some((step, path)) => {
                let mut lines = vec![contrast(&super::action(&step))];
                lines.extend(leaked_marker(&step, &path, &own_steps).into_iter().flatten());
                lines
            }
            None if agreed < right_steps.len() => vec![contrast("stops here")],
            None => return None,
        };
        Some(Self { number: own_steps.len() + 1, explanation })
    }
}

fn is_result(step: &Step) -> bool {
    matches!(step, Step::Solution(_) | Step::Crash(_))
}

fn steps_of(search: Search, is_kept: fn(&Step) -> bool, most: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    search.run(&mut |step, _| {
        steps.extend(Some(step).filter(is_kept));
        if steps.len() < most { Continue(()) } else { Break(()) }
    });
    steps
}

fn number_among(steps: &[Step], wanted: &Step) -> usize {
    steps.iter().rposition(|step| step == wanted).map_or(0, |index| index + 1)
}

/// Two searches that reject the same square still agree, even if their reasons differ.
fn same_decision(right: &Step, other: &Step) -> bool {
    match (right, other) {
        (Step::Reject(a, _), Step::Reject(b, _)) | (Step::Undo(a), Step::Undo(b)) => a == b,
        _ => right == other,
    }
}

/// The three questions to ask when a queen that has left the board still blocks a square.
fn leaked_marker(step: &Step, path: &[Square], earlier: &[Step]) -> Option<[String; 3]> {
    let Step::Reject(square, blockers) = step else { return None };
    let leaked = blockers.iter().find(|blocker| !path.contains(&blocker.queen))?;
    let (marker, queen) = (format!("{} {}", leaked.line.name(), leaked.key), leaked.queen);
    let placed = number_among(earlier, &Step::Place(queen));
    let undone = number_among(earlier, &Step::Undo(queen));
    let branch =
        if path.is_empty() { "top row".into() } else { format!("branch {}", super::path(path)) };
    Some([
        format!("Which marker was added? {marker}, by {queen} at step {placed}."),
        format!(
            "Which should have been removed? That one, by the undo of {queen} at step {undone}."
        ),
        format!("Which sibling branch saw it? the {branch}, when it tried {square}."),
    ])
}
