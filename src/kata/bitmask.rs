//! The search of `sets` with each set as an integer, and half of it done by a mirror.

/// Every way to place `n` queens on an `n` by `n` board so that none attacks another.
///
/// # Panics
///
/// If `n` is over 31: a row must fit in an integer.
pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    assert!(n < 32, "a row of {n} squares does not fit in a u32");
    let Ok(n) = usize::try_from(n) else {
        return Vec::new();
    };
    let row_with_queen_at = |col| ".".repeat(col) + "Q" + &".".repeat(n - 1 - col);
    let mut search = Search {
        n,
        rows: (0..n).map(row_with_queen_at).collect(),
        queens: vec![0; n],
        solutions: Vec::new(),
    };
    // The first queen stays in the left half, the middle column included.
    search.fill(0, (1 << n.div_ceil(2)) - 1, 0, 0, 0);
    search.solutions
}

struct Search {
    n: usize,
    rows: Vec<String>,
    queens: Vec<usize>,
    solutions: Vec<Vec<String>>,
}

impl Search {
    // Invariant: bit `col` of a mask is set when a queen above attacks (`row`, `col`)
    // along that kind of line, and `open` holds the safe squares still to try.
    fn fill(&mut self, row: usize, mut open: u32, columns: u32, diagonals: u32, anti: u32) {
        if row == self.n {
            return self.record();
        }
        while open != 0 {
            let col = open.trailing_zeros();
            let queen = 1 << col;
            open ^= queen;

            // Place. One row down, a diagonal is one column further right or left.
            self.queens[row] = col as usize;
            let columns = columns | queen;
            let diagonals = (diagonals | queen) << 1;
            let anti = (anti | queen) >> 1;

            // Check the whole next row at once, and recurse.
            let safe = !(columns | diagonals | anti) & ((1 << self.n) - 1);
            self.fill(row + 1, safe, columns, diagonals, anti);

            // Nothing to undo: the masks above were copies.
        }
    }

    fn record(&mut self) {
        let cols = self.queens.iter();
        let board = cols.clone().map(|&col| self.rows[col].clone());
        self.solutions.push(board.collect());

        // A board that starts in the middle has its mirror image found by the search itself.
        if self.queens.first().is_some_and(|&col| col < self.n / 2) {
            let mirrored = cols.map(|&col| self.rows[self.n - 1 - col].clone());
            self.solutions.push(mirrored.collect());
        }
    }
}
