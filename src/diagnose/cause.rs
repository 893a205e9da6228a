//! The mistakes that can be named, and what to tell their author.

use std::fmt;

/// One line a cause: its id, the mistake, and what to look for.
macro_rules! causes {
    ($($name:ident $id:literal $mistake:literal $look_for:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Cause { $($name,)* }

        impl Cause {
            pub const ALL: &[Cause] = &[$(Cause::$name,)*];

            pub fn id(self) -> &'static str {
                match self { $(Cause::$name => $id,)* }
            }

            pub fn mistake(self) -> &'static str {
                match self { $(Cause::$name => $mistake,)* }
            }

            pub fn look_for(self) -> &'static str {
                match self { $(Cause::$name => $look_for,)* }
            }
        }
    };
}

causes! {
    NoColumnCheck "no-column-check"
        "columns are not tested (rows, in a search by column)"
        "Does your safety test ask about the straight line, and is that line ever marked?",
    NoDiagonalCheck "no-diagonal-check"
        "the \\ diagonals are not tested"
        "Is the \\ line marked, tested, and followed right to the edge of the board?",
    NoAntiDiagonalCheck "no-anti-diagonal-check"
        "the / diagonals are not tested"
        "Is the / line marked, tested, and followed right to the edge of the board?",
    AdjacentOnly "adjacent-only"
        "diagonals are tested against the previous queen only"
        "How far does your diagonal test reach? A queen attacks at any distance.",
    AbsDiagonal "abs-diagonal"
        "an absolute value gives two diagonals one key"
        "Work out your diagonal key for (0, 1) and (1, 0). Do they lie on one \\ line?",
    MissingUndo "missing-undo"
        "a marker is not removed, or is removed under another key"
        "Pair each change before the recursive call with one after it, key for key, on every path.",
    StaleCell "stale-cell"
        "the board cell is not cleared"
        "After the recursive call returns, is the queen still on the board?",
    LiveBoard "live-board"
        "the working board is stored without a copy"
        "Is the queen really written? Then, does what you store share anything with the working board?",
    SharedRows "shared-rows"
        "all rows of the board are one list"
        "How is the board built: n rows, or one row n times?",
    BaseCase "base-case"
        "the search stops a row early or late"
        "How many queens stand on the board when your base case fires? Try n = 1 by hand.",
    FirstOnly "first-only"
        "the search ends at its first solution"
        "Look for a return, a break or a flag that ends the loop after a success.",
    NoBoards "no-boards"
        "no branch ever records a board"
        "A loop that skips a column or leaves early, a base case that is never met, or a search that is never started.",
    RowStep "row-step"
        "a row is skipped, or gets two queens"
        "Does each level decide exactly one row, from the first, and hand on the very next?",
    RowColMixup "row-col-mixup"
        "row and column are swapped in one place"
        "Which of the two does a level decide? Hold every index, key, argument and scan to that.",
    MirrorMiddle "mirror-middle"
        "halving by symmetry drops or doubles the middle column"
        "Where does the mirror image of a board that starts in the middle start?",
    KeptState "kept-state"
        "global or static state survives between calls"
        "Look for a global, a static or class-level field, or a mutable default argument.",
    IndexRange "index-range"
        "an array is too small for its keys"
        "Work out the smallest and largest value of each index, and compare with the array's size.",
    OutputForm "output-form"
        "the boards are in another form"
        "The answer is a list of boards, a board is n strings, and a string is n of `Q` and `.`.",
    MissingEntry "missing-entry"
        "there is no function to call"
        "Name it solve_n_queens or solveNQueens, or name yours with --entry.",
}

impl Cause {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cause| cause.id() == id)
    }

    pub fn because(self, evidence: impl Into<String>) -> Guess {
        Guess { cause: self, evidence: evidence.into() }
    }
}

/// A likely cause, and the fact that points to it.
#[derive(Clone, Debug)]
pub struct Guess {
    pub cause: Cause,
    pub evidence: String,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Likely {}: {}.", self.cause.id(), self.cause.mistake())?;
        writeln!(f, "  Evidence: {}.", self.evidence)?;
        write!(f, "  Your code: {}", self.cause.look_for())
    }
}

/// Several causes that one fact cannot tell apart.
pub fn any_of(causes: &[Cause], evidence: &str) -> Vec<Guess> {
    causes.iter().map(|cause| cause.because(evidence)).collect()
}
