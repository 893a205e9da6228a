//! Solutions that a turn of the board leaves as they are. They are few, so a plain search will do.

use crate::checker::Square;

/// Gives the square that a queen moves to when a board of size n is turned.
type Turn = fn(Square, usize) -> Square;

/// The number of solutions up to symmetry, from the number of all of them.
///
/// By Burnside's lemma it is the mean, over the eight symmetries, of the number of solutions that
/// each leaves unchanged.
pub fn classes(n: usize, total: u64) -> u64 {
    // A queen attacks her own mirror image. So a mirror leaves a solution unchanged only if all
    // queens stand on its axis, and there is room for just one.
    let by_a_mirror = u64::from(n == 1);
    let by_half_turn = unchanged_by(half_turn, n, Taken::default());
    let by_quarter_turn = unchanged_by(quarter_turn, n, Taken::default());
    (total + by_half_turn + 2 * by_quarter_turn + 4 * by_a_mirror) / 8
}

fn quarter_turn(square: Square, n: usize) -> Square {
    Square::new(square.col, n - 1 - square.row)
}

fn half_turn(square: Square, n: usize) -> Square {
    Square::new(n - 1 - square.row, n - 1 - square.col)
}

/// The number of ways to finish the board so that `turn` leaves it unchanged.
fn unchanged_by(turn: Turn, n: usize, taken: Taken) -> u64 {
    let first_empty_row = taken.rows.trailing_ones() as usize;
    if first_empty_row == n {
        return 1;
    }
    let squares = (0..n).map(|col| Square::new(first_empty_row, col));
    let safe_choices = squares.filter_map(|square| taken.with_all_images(square, turn, n));
    safe_choices.map(|taken| unchanged_by(turn, n, taken)).sum()
}

/// The lines that hold a queen, one bit for each.
#[derive(Clone, Copy, Default)]
struct Taken {
    rows: u64,
    columns: u64,
    diagonals: u64,
    anti_diagonals: u64,
}

impl Taken {
    /// Adds a queen on `first`, and one on each square that repeated turns move her to.
    fn with_all_images(self, first: Square, turn: Turn, n: usize) -> Option<Self> {
        let mut taken = self.with_queen(first, n)?;
        let mut image = turn(first, n);
        while image != first {
            taken = taken.with_queen(image, n)?;
            image = turn(image, n);
        }
        Some(taken)
    }

    /// `None` if the square is attacked.
    fn with_queen(self, Square { row, col }: Square, n: usize) -> Option<Self> {
        let take = |lines: u64, line: usize| {
            let bit = 1 << line;
            (lines & bit == 0).then_some(lines | bit)
        };
        Some(Self {
            rows: take(self.rows, row)?,
            columns: take(self.columns, col)?,
            diagonals: take(self.diagonals, n + row - col)?,
            anti_diagonals: take(self.anti_diagonals, row + col)?,
        })
    }
}
