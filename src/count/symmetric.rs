//! Solutions that a turn of the board leaves as they are. They are few, so a plain search will do.

use crate::checker::board::Square;

/// The number of solutions up to symmetry, from the number of all of them.
///
/// By Burnside's lemma it is the mean, over the eight symmetries, of the solutions that each fixes.
pub fn classes(n: usize, total: u64) -> u64 {
    // A mirror pairs each queen off its axis with one that attacks her, and the axis holds one at most.
    let by_a_mirror = u64::from(n == 1);
    let (by_half_turn, by_quarter_turn) = (fixed_by(n, 2, [0; 4]), fixed_by(n, 1, [0; 4]));
    (total + by_half_turn + 2 * by_quarter_turn + 4 * by_a_mirror) / 8
}

/// `taken` has the rows, columns and two diagonals of the queens so far.
fn fixed_by(n: usize, quarter_turns: usize, taken: [u64; 4]) -> u64 {
    let row = taken[0].trailing_ones() as usize;
    if row == n {
        return 1;
    }
    let with_orbit = |col| {
        let (first, mut taken) = (Square::new(row, col), taken);
        let mut queen = first;
        loop {
            let lines = [queen.row, queen.col, queen.row + queen.col, n + queen.row - queen.col];
            for (mask, line) in taken.iter_mut().zip(lines) {
                *mask = Some(*mask | 1 << line).filter(|with| with != mask)?;
            }
            queen = (0..quarter_turns).fold(queen, |at, _| Square::new(at.col, n - 1 - at.row));
            if queen == first {
                return Some(taken);
            }
        }
    };
    (0..n).filter_map(with_orbit).map(|taken| fixed_by(n, quarter_turns, taken)).sum()
}
