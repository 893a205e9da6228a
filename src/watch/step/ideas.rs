//! The idea behind each kind of wrong step, as a hint gives it.

use super::{StepKind, WrongStep};
use crate::checker::Part;

impl WrongStep {
    pub fn idea(&self) -> &'static str {
        match (self.kind, self.part) {
            (StepKind::TakesAttacked, Some(Part::Undoing)) => {
                "An undo must give back the state from before the queen, and not a clean one. Two queens can \
                 attack one square, so count the attacks on it, or mark lines and not squares."
            }
            (_, Some(Part::Undoing)) => {
                "Each square of a level must meet the state that the first one met. So take back all that was \
                 changed before the recursive call, or give the call a copy that shares nothing."
            }
            (StepKind::TakesAttacked, _) => {
                "A square is safe only if no earlier queen, however far away, shares its column, its row - col \
                 or its row + col. Decide after all of them have been looked at."
            }
            (StepKind::RefusesSafe, _) => {
                "A test may turn a square down only for a queen on one of its own lines. Each line needs a key \
                 or a cell that no other line has, and a square that nothing attacks must pass."
            }
            (_, Some(Part::BaseCase)) => {
                "The board is full when n queens stand on it, and at no other time. Work out what your numbers \
                 are at that moment. Then record the board, and go no deeper."
            }
            (StepKind::NeverTries, _) => {
                "Any safe square may be the one that leads to a solution. Each level tries all of its n squares, \
                 whatever came of the earlier ones, and each call goes exactly one level down."
            }
            (StepKind::Repeats, _) => {
                "A board must have just one way that leads to it. Let the first queen take row 0, the second \
                 row 1 and so on, and the same queens cannot come in another order."
            }
            (StepKind::LosesBoard, _) => {
                "The search is done when the board is full, but the answer is not. Make a new board of n strings \
                 there, or add 1, in a place that the caller sees too, and hand that place back."
            }
            (StepKind::NeverStarts, _) => {
                "A search needs a first call on the empty board, and a call of itself after each queen."
            }
            (StepKind::Dies, _) => {
                "Hold these values against what the line expects. Rows and columns go from 0 to n - 1, there \
                 are 2n - 1 diagonals each way, and every loop must move on in every round."
            }
        }
    }
}
