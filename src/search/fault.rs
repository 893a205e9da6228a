//! The ways in which a search can be made to go wrong.

use crate::board::Line;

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
    AdjacentOnly,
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
    StaleCell,
    /// The caller gets the working board, which every undo has emptied by then.
    LiveBoard,
    /// A write to one row is a write to all.
    SharedRows,
    /// The base case is `row == n - 1`.
    StopsEarly,
    /// The search ends at its first solution.
    FirstOnly,
    /// The loop starts at column 1.
    SkipsColumn,
    /// The search recurses on `row + 2`.
    SkipsRow,
    /// The search recurses on `col + 1`.
    RecursesOnColumn,
    /// With `Halves`: boards that start in the middle are mirrored too.
    DoubledMiddle,
    /// A style, harmless alone: the check reads the rows above in place of the markers.
    Scans,
    /// A style: the first row is halved, and boards are mirrored.
    Halves,
    /// A style: columns are tried from the right, with the same keys.
    FromRight,
}
