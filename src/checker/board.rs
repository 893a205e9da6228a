//! Squares, the lines that queens attack along, and boards.

use std::fmt;
use std::sync::OnceLock;

/// The side of the largest [`Board`].
pub const LARGEST: usize = 16;
/// The side of the largest board whose solutions the checker lists.
pub const LARGEST_LISTED: usize = 12;
/// The side of LeetCode's largest board, and of the largest that can be traced.
pub const LEETCODE_N: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: usize,
    pub col: usize,
}

impl Square {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Column,
    Diagonal,
    AntiDiagonal,
    Row,
}

impl Line {
    /// The lines that a search by rows has to test.
    pub const MARKED: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];
    pub const ALL: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal];

    /// The number that all squares of one such line share.
    pub fn key(self, square: Square) -> i32 {
        let (row, col) = (square.row as i32, square.col as i32);
        match self {
            Line::Column => col,
            Line::Diagonal => row - col,
            Line::AntiDiagonal => row + col,
            Line::Row => row,
        }
    }

    pub fn name(self) -> &'static str {
        ["column", "diagonal", "anti-diagonal", "row"][self as usize]
    }

    pub fn formula(self) -> &'static str {
        ["col", "row - col", "row + col", "row"][self as usize]
    }

    pub fn stroke(self) -> &'static str {
        [" | ", " \\ ", " / ", "---"][self as usize]
    }
}

/// Two queens on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub queens: [Square; 2],
    pub line: Line,
}

impl Attack {
    pub fn between(first: Square, second: Square) -> Option<Self> {
        let shared = |line: &Line| line.key(first) == line.key(second);
        let queens = [first, second];
        Line::ALL.into_iter().find(shared).map(|line| Self { queens, line })
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.queens;
        let (name, formula, key) = (self.line.name(), self.line.formula(), self.line.key(first));
        write!(f, "the queens at {first} and {second} share one {name}, {formula} = {key}")
    }
}

/// Any set of queens on an n by n board, safe or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    n: usize,
    rows: [u16; LARGEST],
}

impl Board {
    pub fn new(n: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut board = Self { n, rows: [0; LARGEST] };
        queens.into_iter().for_each(|queen| board.put(queen));
        board
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn put(&mut self, square: Square) {
        self.rows[square.row] |= 1 << square.col;
    }

    pub fn clear(&mut self, square: Square) {
        self.rows[square.row] &= !(1 << square.col);
    }

    pub fn has(&self, square: Square) -> bool {
        self.rows[square.row] & (1 << square.col) != 0
    }

    /// In reading order.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let (mut row, mut left) = (0, self.rows);
        std::iter::from_fn(move || {
            while *left.get(row)? == 0 {
                row += 1;
            }
            let col = left[row].trailing_zeros() as usize;
            left[row] ^= 1 << col;
            Some(Square::new(row, col))
        })
    }

    pub fn queen_count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// How many lines of this kind hold a queen. It is for rows and columns.
    pub fn lines_held(&self, line: Line) -> usize {
        let held = self.queens().fold(0_u32, |held, queen| held | 1 << line.key(queen));
        held.count_ones() as usize
    }

    pub fn mirrored(&self) -> Self {
        Self::new(self.n, self.queens().map(|queen| Square::new(queen.row, self.n - 1 - queen.col)))
    }

    pub fn is_solution(&self) -> bool {
        self.queen_count() == self.n && self.attacks().next().is_none()
    }

    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        self.queens().flat_map(|second| {
            let earlier = self.queens().take_while(move |&first| first < second);
            earlier.filter_map(move |first| Attack::between(first, second))
        })
    }

    /// The board as LeetCode wants it.
    pub fn strings(&self) -> Vec<String> {
        let cell = |row, col| if self.has(Square::new(row, col)) { 'Q' } else { '.' };
        let text = |row| (0..self.n).map(|col| cell(row, col)).collect();
        (0..self.n).map(text).collect()
    }

    /// The board with coordinates. The queens and the line of `attack` are marked, as is `asked`.
    pub fn drawing_with(&self, attack: Option<Attack>, asked: Option<Square>) -> String {
        let cell = |square: Square| match attack {
            _ if asked == Some(square) => "[?]",
            Some(Attack { queens, .. }) if queens.contains(&square) => "[Q]",
            _ if self.has(square) => " Q ",
            Some(Attack { queens, line }) if line.key(queens[0]) == line.key(square) => {
                line.stroke()
            }
            _ => " . ",
        };
        let header: String = (0..self.n).map(|col| format!("{col:>2} ")).collect();
        let mut lines = vec![format!("       {}", header.trim_end())];
        for row in 0..self.n {
            let cells: String = (0..self.n).map(|col| cell(Square::new(row, col))).collect();
            lines.push(format!("{row:>6} {}", cells.trim_end()));
        }
        lines.join("\n")
    }
}

/// In reading order.
pub fn squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n).flat_map(move |row| (0..n).map(move |col| Square::new(row, col)))
}

/// Every solution, lazily, ordered by the queens' columns from the top row down.
pub fn solutions(n: usize) -> impl Iterator<Item = Board> {
    let mut unfinished = vec![(Board::new(n, []), 0, [0_u32; 3])];
    std::iter::from_fn(move || {
        loop {
            let (board, row, [columns, falling, rising]) = unfinished.pop()?;
            if row == n {
                return Some(board);
            }
            let mut safe = !(columns | falling | rising) & ((1 << n) - 1);
            // Right to left, so that the stack gives them back left to right.
            while let Some(col) = safe.checked_ilog2() {
                let bit = 1 << col;
                safe -= bit;
                let mut child = board;
                child.put(Square::new(row, col as usize));
                let attacked = [columns + bit, (falling + bit) << 1, (rising + bit) >> 1];
                unfinished.push((child, row + 1, attacked));
            }
        }
    })
}

/// The [`solutions`] for an n up to [`LARGEST_LISTED`], which come sorted. They are listed once.
pub fn sorted_solutions(n: usize) -> &'static [Board] {
    static KEPT: [OnceLock<Vec<Board>>; LARGEST_LISTED + 1] = [const { OnceLock::new() }; _];
    KEPT[n].get_or_init(|| solutions(n).collect())
}

/// The number of solutions for an n up to [`LARGEST`]. It is counted once and kept.
pub fn solution_count(n: usize) -> usize {
    fn below(full: u32, columns: u32, falling: u32, rising: u32) -> usize {
        let mut found = usize::from(columns == full);
        let mut safe = full & !(columns | falling | rising);
        while safe != 0 {
            let bit = 1 << safe.trailing_zeros();
            safe -= bit;
            found += below(full, columns | bit, (falling | bit) << 1, (rising | bit) >> 1);
        }
        found
    }

    static KEPT: [OnceLock<usize>; LARGEST + 1] = [const { OnceLock::new() }; _];
    *KEPT[n].get_or_init(|| below((1 << n) - 1, 0, 0, 0))
}
