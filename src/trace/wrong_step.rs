//! Compares a faulty search with the right one, step by step.

use std::ops::ControlFlow::{Break, Continue};

use super::story;
use crate::checker::board::{Board, Square};
use crate::checker::search::{Search, Step};

/// A step at which a faulty search decides otherwise than the right one.
pub struct WrongStep {
    /// Counted from 1. If the faulty search stops too early, this is the step that it never takes.
    pub number: usize,
    pub explanation: Vec<String>,
}

impl WrongStep {
    pub fn first(faulty: Search, right: Search) -> Option<Self> {
        let right_steps = all_steps(right);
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

        let instead = right_steps.get(agreed).map_or("has finished".into(), story::action);
        let contrast = |action: &str| format!("This search {action}. The right one {instead}.");
        let explanation = match wrong {
            Some((step @ Step::Solution(_), _)) if own_steps.contains(&step) => {
                let (action, first) = (story::action(&step), number_among(&own_steps, &step));
                vec![format!("This search {action} a second time. The first was at step {first}.")]
            }
            Some((step, path)) => {
                let mut lines = vec![contrast(&story::action(&step))];
                lines.extend(leaked_marker(&step, &path, &own_steps));
                lines
            }
            None if agreed < right_steps.len() => vec![contrast("stops here")],
            None => return None,
        };
        Some(Self { number: own_steps.len() + 1, explanation })
    }
}

/// The first boards that a search records, in sorted order. A crash counts as `None`.
pub fn boards_of(search: Search, most: usize) -> Vec<Option<Board>> {
    let mut boards = Vec::new();
    search.run(&mut |step, _| {
        match step {
            Step::Solution(board) => boards.push(Some(board)),
            Step::Crash(_) => boards.push(None),
            _ => {}
        }
        if boards.len() < most { Continue(()) } else { Break(()) }
    });
    boards.sort();
    boards
}

fn number_among(steps: &[Step], wanted: &Step) -> usize {
    steps.iter().rposition(|step| step == wanted).map_or(0, |index| index + 1)
}

fn all_steps(search: Search) -> Vec<Step> {
    let mut steps = Vec::new();
    search.run(&mut |step, _| {
        steps.push(step);
        Continue(())
    });
    steps
}

/// Two searches that reject the same square still agree, even if their reasons differ.
fn same_decision(right: &Step, other: &Step) -> bool {
    match (right, other) {
        (Step::Reject(a, _), Step::Reject(b, _)) | (Step::Undo(a, _), Step::Undo(b, _)) => a == b,
        _ => right == other,
    }
}

/// The three questions to ask when a queen that has left the board still blocks a square.
fn leaked_marker(step: &Step, path: &[Square], earlier: &[Step]) -> Vec<String> {
    let Step::Reject(square, blockers) = step else { return Vec::new() };
    let Some(leaked) = blockers.iter().find(|blocker| !path.contains(&blocker.queen)) else {
        return Vec::new();
    };
    let number = |wanted: Step| number_among(earlier, &wanted);
    let (marker, queen) = (format!("{} {}", leaked.line.name(), leaked.key), leaked.queen);
    let branch = if path.is_empty() {
        "the top row".to_owned()
    } else {
        format!("the branch {}", story::path(path))
    };
    vec![
        format!(
            "Which marker was added? {marker}, by {queen} at step {}.",
            number(Step::Place(queen))
        ),
        format!(
            "Which should have been removed? That one, by the undo of {queen} at step {}.",
            number(Step::Undo(queen, None))
        ),
        format!("Which sibling branch saw it? {branch}, when it tried {square}."),
    ]
}
