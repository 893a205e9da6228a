//! The model search: the set-based search as a stream of steps, optionally with faults.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::board::{Board, Line, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Reject(Square, Vec<Blocker>),
    Place(Square),
    Undo(Square),
    Solution(Board),
    /// The square's anti-diagonal key lies outside its array.
    Crash(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocker {
    pub line: Line,
    pub key: i32,
    pub queen: Square,
}

/// Sees each step with the state after it, and may end the search.
pub type Observer<'a> = dyn FnMut(Step, &Search) -> ControlFlow<()> + 'a;

pub struct Search<'a> {
    faults: &'a [Fault],
    /// The check reads the rows above, and not the markers. That changes what a fault does.
    pub scans: bool,
    pub board: Board,
    /// The queens that the open calls placed, outermost first.
    pub path: Vec<Square>,
    /// For each of [`Line::MARKED`], the keys and the queen that added each.
    pub markers: [BTreeMap<i32, Square>; 3],
}

impl<'a> Search<'a> {
    /// A search below queens in the `prefix` columns of the top rows.
    pub fn new(n: usize, prefix: &[usize], faults: &'a [Fault]) -> Self {
        let (board, markers) = (Board::new(n, []), Default::default());
        let mut search = Self { faults, scans: false, board, path: Vec::new(), markers };
        for (row, &col) in prefix.iter().enumerate() {
            search.place(Square::new(row, col));
        }
        search
    }

    pub fn run(mut self, observer: &mut Observer) {
        let _ = self.fill(self.path.len(), observer);
    }

    fn fill(&mut self, row: usize, observer: &mut Observer) -> ControlFlow<()> {
        if self.is_base_case(row) {
            return self.record(observer);
        }
        // Faults can combine into a recursion that never ends.
        if self.path.len() > 2 * self.n() {
            return Break(());
        }
        for col in self.columns_to_try(row) {
            self.try_square(Square::new(row, col), observer)?;
        }
        Continue(())
    }

    /// Check, place, recurse, undo.
    fn try_square(&mut self, square: Square, observer: &mut Observer) -> ControlFlow<()> {
        if self.has(Fault::ShortArray) && square.row + square.col >= self.n() {
            observer(Step::Crash(square), self)?;
            return Break(());
        }
        let blockers = self.blockers(square);
        if !blockers.is_empty() {
            return observer(Step::Reject(square, blockers), self);
        }
        self.place(square);
        observer(Step::Place(square), self)?;
        self.fill(self.row_after(square), observer)?;
        self.undo(square);
        observer(Step::Undo(square), self)
    }

    fn is_base_case(&self, row: usize) -> bool {
        let rows_to_fill = if self.has(Fault::StopsEarly) { self.n() - 1 } else { self.n() };
        row >= rows_to_fill
    }

    fn columns_to_try(&self, row: usize) -> Range<usize> {
        let first = if self.has(Fault::SkipsColumn) { 1 } else { 0 };
        let is_halved = row == 0 && self.has(Fault::MirrorsMiddle);
        first..if is_halved { self.n().div_ceil(2) } else { self.n() }
    }

    fn row_after(&self, square: Square) -> usize {
        let level = if self.has(Fault::RecursesOnColumn) { square.col } else { square.row };
        if self.has(Fault::SkipsRow) { level + 2 } else { level + 1 }
    }

    /// What the check says of `square` now.
    pub fn blockers(&self, square: Square) -> Vec<Blocker> {
        Line::MARKED.into_iter().filter_map(|line| self.blocker(line, square)).collect()
    }

    fn blocker(&self, line: Line, square: Square) -> Option<Blocker> {
        if self.has(Fault::Unchecked(line)) {
            return None;
        }
        let key = self.key(line, square);
        let queen = if self.has(Fault::PreviousQueenOnly) && line != Line::Column {
            self.path.last().copied().filter(|&previous| line.key(previous) == key)
        } else if self.scans {
            let mut above = self.board.queens().take_while(|queen| queen.row < square.row);
            above.find(|&queen| line.key(queen) == key)
        } else {
            self.markers[line as usize].get(&key).copied()
        };
        Some(Blocker { line, key, queen: queen? })
    }

    fn place(&mut self, square: Square) {
        self.path.push(square);
        self.write_cell(square, Board::put);
        for line in Line::MARKED {
            let key = self.key(line, square);
            self.markers[line as usize].insert(key, square);
        }
    }

    fn undo(&mut self, square: Square) {
        self.path.pop();
        if !self.has(Fault::KeptCell) {
            self.write_cell(square, Board::clear);
        }
        for line in Line::MARKED {
            if !self.has(Fault::KeptMarker(line)) {
                let key = self.key(line, square);
                self.markers[line as usize].remove(&key);
            }
        }
    }

    fn record(&self, observer: &mut Observer) -> ControlFlow<()> {
        let board = if self.has(Fault::NoCopy) { Board::new(self.n(), []) } else { self.board };
        observer(Step::Solution(board), self)?;

        if self.has(Fault::MirrorsMiddle) {
            observer(Step::Solution(board.mirrored()), self)?;
        }
        if self.has(Fault::StopsAtFirstSolution) { Break(()) } else { Continue(()) }
    }

    fn key(&self, line: Line, square: Square) -> i32 {
        if self.has(Fault::AbsKey) { line.key(square).abs() } else { line.key(square) }
    }

    fn write_cell(&mut self, Square { row, col }: Square, write: fn(&mut Board, Square)) {
        let rows = if self.has(Fault::OneRowForAll) { 0..self.n() } else { row..row + 1 };
        rows.for_each(|row| write(&mut self.board, Square::new(row, col)));
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn n(&self) -> usize {
        self.board.n()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The check ignores this kind of line.
    Unchecked(Line),
    /// Diagonals count only when their queen is in the row above.
    PreviousQueenOnly,
    /// The diagonal key is `abs(row - col)`.
    AbsKey,
    /// The anti-diagonal array has n slots, and a larger key is a crash.
    ShortArray,
    /// The undo forgets this marker.
    KeptMarker(Line),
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
