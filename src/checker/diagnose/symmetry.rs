//! The eight symmetries of the board.

use crate::checker::board::Square;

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
