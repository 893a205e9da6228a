//! An answer with its queens read out, so that neither its form nor its direction hides a fault.

use crate::checker::board::{self, Board, Square};
use crate::checker::placements::{self, Placement};
use crate::checker::value::Value;

pub struct Reading {
    pub n: usize,
    /// Sorted, as the solutions are.
    pub boards: Vec<Board>,
    /// How many rows each board came with.
    pub heights: Vec<usize>,
    pub solutions: &'static [Board],
}

/// The boards, if they can be made out, and how their form is off, if it is.
pub fn read(n: usize, answer: &Value) -> (Option<Reading>, Option<&'static str>) {
    let Value::List(items) = answer else {
        return (None, (!answer.is_nothing()).then_some("the answer is not a list"));
    };
    let is_row = |item: &Value| matches!(item, Value::Text(text) if text.chars().count() == n);
    if !items.is_empty() && items.iter().all(is_row) {
        let grouped = items.chunks(n).map(|rows| Value::List(rows.into())).collect();
        return (read(n, &Value::List(grouped)).0, Some("the rows are not grouped into boards"));
    }

    let first_index = placements::first_index(n, answer);
    let read_board = |board| placements::read(n, board, first_index);
    let Some(placements) = items.iter().map(read_board).collect::<Option<Vec<Placement>>>() else {
        return (None, Some("a board is not n rows of n cells"));
    };
    // Boards without a single row say nothing about the search.
    if placements.iter().any(|placement| placement.height == 0) {
        return (None, None);
    }
    let form = placements.iter().find_map(|placement| placement.form);
    let heights = placements.iter().map(|placement| placement.height).collect();
    let mut boards = Vec::from_iter(placements.into_iter().map(|one| Board::new(n, one.queens)));
    boards.sort();
    (Some(Reading { n, boards, heights, solutions: board::sorted_solutions(n) }), form)
}

/// People search by column, from the right and from the bottom too.
#[derive(Clone, Copy)]
pub struct Symmetry {
    transposed: bool,
    upside_down: bool,
    mirrored: bool,
}

impl Symmetry {
    pub fn all() -> Vec<Self> {
        let numbered = |bits| Self {
            transposed: bits & 1 != 0,
            mirrored: bits & 2 != 0,
            upside_down: bits & 4 != 0,
        };
        (0..8).map(numbered).collect()
    }

    pub fn apply(self, square: Square, n: usize) -> Square {
        let Square { row, col } = if self.transposed { square.transposed() } else { square };
        let flip = |flipped, index| if flipped { n - 1 - index } else { index };
        Square::new(flip(self.upside_down, row), flip(self.mirrored, col))
    }

    pub fn swaps_diagonals(self) -> bool {
        self.mirrored != self.upside_down
    }
}
