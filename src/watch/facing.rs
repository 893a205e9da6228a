//! Which way the search lies on the program's own board.

use std::collections::BTreeSet;

use super::outline::Choice;
use super::recording::Recording;
use crate::checker::{Board, Square};
use crate::syntax::{Kind, Node, regex};

#[derive(Clone, Copy, Default)]
pub struct Facing {
    /// Each level fills a column.
    pub by_columns: bool,
    /// The loop's first square is drawn last, as the lowest bit often is.
    is_mirrored: bool,
}

impl Facing {
    /// The code suggests a way. It gives way only to one under which all boards are in the answer.
    pub fn of(recording: &Recording, answered: &[Board]) -> Self {
        let Some(first) = recording.positions.first() else { return Self::default() };
        let (choice, recorded) = (&first.outline.choice, || recording.recorded());
        let suggested = goes_by_columns(choice);
        let ways = [(suggested, false), (!suggested, false), (suggested, true), (!suggested, true)];
        let ways = ways.map(|(by_columns, is_mirrored)| Self { by_columns, is_mirrored });
        let in_answer: BTreeSet<&Board> = answered.iter().collect();
        let has_all = |way: &Self| recorded().all(|one| in_answer.contains(&way.board(one.board)));
        // All solutions are their own mirror image, so only their order shows where bit 0 is drawn.
        let in_order =
            |way: &Self| recorded().map(|one| way.board(one.board)).eq(answered.to_vec());
        let by_order = [ways[0], ways[2]].into_iter().find(in_order).filter(|_| choice.is_bit);
        by_order.or(ways.into_iter().find(has_all)).unwrap_or(ways[0])
    }

    pub fn square(self, square: Square, n: usize) -> Square {
        let square =
            if self.is_mirrored { Square::new(square.row, n - 1 - square.col) } else { square };
        if self.by_columns { square.transposed() } else { square }
    }

    pub fn board(self, board: Board) -> Board {
        Board::new(board.n(), board.queens().map(|queen| self.square(queen, board.n())))
    }

    /// What one level of the search fills.
    pub fn level(self) -> &'static str {
        if self.by_columns { "column" } else { "row" }
    }
}

/// A grid is indexed by row first. Without one, the counter's name may tell.
fn goes_by_columns(choice: &Choice) -> bool {
    let counts_rows = |cell: Node| {
        let (row, col) = cell.array_and_index()?;
        let (_, row) = row.array_and_index()?;
        let [in_row, in_col] = [row, col].map(|index| index.text() == choice.counter);
        (in_row != in_col).then_some(in_row)
    };
    let written = choice.looping.all(Kind::Assignment).filter_map(Node::target);
    let is_named_row = regex("^(?i:r|row|rows?_?(idx|index))$").is_match(&choice.counter);
    written.into_iter().find_map(counts_rows).unwrap_or(is_named_row)
}
