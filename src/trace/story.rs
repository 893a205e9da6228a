//! Steps in words.

use itertools::Itertools;

use crate::checker::search::{Blocker, Search, Step};
use crate::checker::{Square, counted};

pub const NO_WRONG_STEP: &str = "Here the answer is right in spite of this mistake. Try another n.";

/// "(0, 1) (1, 3)".
pub fn path(queens: &[Square]) -> String {
    queens.iter().join(" ")
}

/// What a search does in this step, as the rest of a sentence.
pub fn action(step: &Step) -> String {
    match step {
        Step::Reject(square, blockers) => format!("rejects {square}: {}", reasons(blockers)),
        Step::Place(square) => format!("places {square}"),
        Step::Undo(square, _) => format!("undoes {square}"),
        Step::Solution(board) => format!("records {}", board.strings().join(" ")),
        Step::Crash(square) => {
            format!("crashes at {square}: index {} is out of range", square.row + square.col)
        }
    }
}

pub fn reason(blocker: &Blocker) -> String {
    format!("{} {} is taken by {}", blocker.line.name(), blocker.key, blocker.queen)
}

fn reasons(blockers: &[Blocker]) -> String {
    blockers.iter().map(reason).join(", ")
}

/// The three sets, each like `{-1, 0}`.
pub fn sets(search: &Search) -> [String; 3] {
    search.markers.each_ref().map(|markers| format!("{{{}}}", markers.keys().join(", ")))
}

/// One line of the story, indented by the depth of the call that takes the step.
pub fn line(step: &Step, search: &Search) -> String {
    let state = || {
        let [columns, diagonals, anti_diagonals] = sets(search);
        format!("columns {columns}  diagonals {diagonals}  anti-diagonals {anti_diagonals}")
    };
    let text = match step {
        Step::Reject(square, blockers) => format!("reject {square}  {}", reasons(blockers)),
        Step::Place(square) => format!("place  {square}  {}", state()),
        Step::Undo(square, _) => format!("undo   {square}  {}", state()),
        Step::Solution(board) => format!("solution  {}", board.strings().join(" ")),
        Step::Crash(_) => format!("the search {}", action(step)),
    };
    let depth = search.path.len() - usize::from(matches!(step, Step::Place(_)));
    "  ".repeat(depth) + &text
}

#[derive(Default)]
pub struct Totals {
    tried: usize,
    placed: usize,
    recorded: usize,
}

impl Totals {
    pub fn add(&mut self, step: &Step) {
        self.tried += usize::from(!matches!(step, Step::Undo(..) | Step::Solution(_)));
        self.placed += usize::from(matches!(step, Step::Place(_)));
        self.recorded += usize::from(matches!(step, Step::Solution(_)));
    }

    pub fn sentence(&self) -> String {
        let (tried, placed) = (counted(self.tried, "square"), counted(self.placed, "queen"));
        format!("Tried {tried}, placed {placed}, recorded {}.", counted(self.recorded, "board"))
    }
}
