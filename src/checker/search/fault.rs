//! The ways in which the model search can be varied: faults, and harmless styles.

use crate::checker::board::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Check,
    Place,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The check ignores this kind of line.
    Unchecked(Line),
    /// Diagonals count only when their queen is in the row above.
    PreviousQueenOnly,
    /// The diagonal key is `abs(row - col)`.
    AbsKey,
    /// The diagonal array has n slots and negative keys wrap around, as in Python.
    WrappedKey,
    /// The anti-diagonal array has n slots, and a larger key is a crash.
    ShortArray,
    /// This array has n slots and drops other keys, like a JavaScript typed array.
    DroppedKeys(Line),
    /// The undo forgets this marker.
    KeptMarker(Line),
    /// The queen that completes a board is never undone.
    KeptLastQueen,
    /// Markers last until their row is finished, like masks changed inside the loop.
    KeptForSiblings,
    /// This phase works out this key from (col, row).
    SwappedKey(Phase, Line),
    /// This phase writes to `board[col][row]`.
    SwappedCell(Phase),
    /// The undo leaves the queen on the board.
    KeptCell,
    /// The caller gets the working board, which every undo has emptied by then.
    NoCopy,
    /// A write to one row is a write to all.
    OneRowForAll,
    /// The base case is `row == n - 1`.
    StopsEarly,
    /// The search ends at its first solution.
    StopsAtFirstSolution,
    /// The loop starts at column 1.
    SkipsColumn,
    /// The search recurses on `row + 2`.
    SkipsRow,
    /// The search recurses on `col + 1`.
    RecursesOnColumn,
    /// The first row is halved, and boards that start in the middle are mirrored too.
    MirrorsMiddle,
}

/// Ways to write a right search. They matter because they change what a fault does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// The check reads the rows above in place of the markers.
    pub scans: bool,
    /// Only half of the first row is tried, and the boards are mirrored.
    pub halves: bool,
    /// Columns are tried from the right.
    pub from_right: bool,
}
