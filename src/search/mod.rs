//! The set-based search as a stream of steps, optionally with faults.

mod fault;

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Board, Line, Square};
pub use fault::{Fault, Phase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Reject(Square, Vec<Blocker>),
    Place(Square),
    /// With the first key that the undo looked for in its set and did not find.
    Undo(Square, Option<i32>),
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
    pub board: Board,
    /// The queens that the open calls placed, outermost first.
    pub path: Vec<Square>,
    /// For each of [`Line::MARKED`], the keys and the queen that added each.
    pub markers: [BTreeMap<i32, Square>; 3],
}

impl<'a> Search<'a> {
    /// A search below queens in the `prefix` columns of the top rows.
    pub fn new(n: usize, prefix: &[usize], faults: &'a [Fault]) -> Self {
        let board = Board::new(n, []);
        let mut search = Self { faults, board, path: Vec::new(), markers: Default::default() };
        for (row, &col) in prefix.iter().enumerate() {
            search.place(Square::new(row, col));
        }
        search
    }

    pub fn run(mut self, observer: &mut Observer) {
        let _ = self.fill(self.path.len(), observer);
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn fill(&mut self, row: usize, observer: &mut Observer) -> ControlFlow<()> {
        let n = self.board.n();
        if row + usize::from(self.has(Fault::StopsEarly)) >= n {
            return self.record(observer);
        }
        // Faults can combine into a recursion that never ends.
        if self.path.len() > 2 * n {
            return Break(());
        }
        let first = usize::from(self.has(Fault::SkipsColumn));
        let end = if row == 0 && self.has(Fault::Halves) { n.div_ceil(2) } else { n };
        let on_entry = self.has(Fault::KeptForSiblings).then(|| self.markers.clone());
        let from_right = self.has(Fault::FromRight);

        for square in
            (first..end).map(|col| Square::new(row, if from_right { n - 1 - col } else { col }))
        {
            if self.has(Fault::ShortArray) && row + square.col >= n {
                observer(Step::Crash(square), self)?;
                return Break(());
            }
            let blockers = self.blockers(square);
            if !blockers.is_empty() {
                observer(Step::Reject(square, blockers), self)?;
                continue;
            }
            self.place(square);
            observer(Step::Place(square), self)?;
            self.fill(self.row_after(square), observer)?;
            let absent = self.undo(square);
            observer(Step::Undo(square, absent), self)?;
        }

        if let Some(markers) = on_entry {
            self.markers = markers;
        }
        Continue(())
    }

    /// What the check says of `square` now.
    pub fn blockers(&self, square: Square) -> Vec<Blocker> {
        let blocker = |line: Line| {
            let key = self.key(Phase::Check, line, square);
            let queen = if self.has(Fault::AdjacentOnly) && line != Line::Column {
                *self.path.last().filter(|&&previous| line.key(previous) == key)?
            } else if self.has(Fault::Scans) {
                let row = self.swapped(Fault::SwappedKey(Phase::Check, line), square).row;
                self.board.queens().find(|&queen| queen.row < row && line.key(queen) == key)?
            } else {
                *self.markers[line as usize].get(&key)?
            };
            let ignored = self.has(Fault::Unchecked(line))
                || (self.has(Fault::DroppedKeys(line))
                    && !(0..self.board.n() as i32).contains(&key));
            (!ignored).then_some(Blocker { line, key, queen })
        };
        Line::MARKED.into_iter().filter_map(blocker).collect()
    }

    fn place(&mut self, square: Square) {
        self.path.push(square);
        self.write_cell(Phase::Place, square, Board::put);
        for line in Line::MARKED {
            let key = self.key(Phase::Place, line, square);
            self.markers[line as usize].insert(key, square);
        }
    }

    fn undo(&mut self, square: Square) -> Option<i32> {
        self.path.pop();
        if !self.has(Fault::StaleCell) {
            self.write_cell(Phase::Undo, square, Board::clear);
        }
        let keeps_all = self.has(Fault::KeptForSiblings)
            || (self.has(Fault::KeptLastQueen) && square.row + 1 == self.board.n());
        let mut absent = None;
        for line in Line::MARKED {
            let key = self.key(Phase::Undo, line, square);
            let kept = keeps_all || self.has(Fault::KeptMarker(line));
            if !kept && self.markers[line as usize].remove(&key).is_none() {
                absent = absent.or(Some(key));
            }
        }
        absent
    }

    fn record(&self, observer: &mut Observer) -> ControlFlow<()> {
        let n = self.board.n();
        let board = if self.has(Fault::LiveBoard) { Board::new(n, []) } else { self.board };
        observer(Step::Solution(board), self)?;
        let starts_in_middle = self.path.first().is_some_and(|first| 2 * first.col + 1 == n);
        if self.has(Fault::Halves) && (!starts_in_middle || self.has(Fault::DoubledMiddle)) {
            let mirrored = board.queens().map(|queen| Square::new(queen.row, n - 1 - queen.col));
            observer(Step::Solution(Board::new(n, mirrored)), self)?;
        }
        if self.has(Fault::FirstOnly) { Break(()) } else { Continue(()) }
    }

    fn row_after(&self, square: Square) -> usize {
        let row = self.swapped(Fault::RecursesOnColumn, square).row;
        row + 1 + usize::from(self.has(Fault::SkipsRow))
    }

    fn key(&self, phase: Phase, line: Line, square: Square) -> i32 {
        let key = line.key(self.swapped(Fault::SwappedKey(phase, line), square));
        match line {
            Line::Diagonal if self.has(Fault::AbsKey) => key.abs(),
            Line::Diagonal if self.has(Fault::WrappedKey) => key.rem_euclid(self.board.n() as i32),
            _ => key,
        }
    }

    fn write_cell(&mut self, phase: Phase, square: Square, write: fn(&mut Board, Square)) {
        let Square { row, col } = self.swapped(Fault::SwappedCell(phase), square);
        let rows = if self.has(Fault::SharedRows) { 0..self.board.n() } else { row..row + 1 };
        rows.for_each(|row| write(&mut self.board, Square::new(row, col)));
    }

    fn swapped(&self, fault: Fault, square: Square) -> Square {
        if self.has(fault) { square.transposed() } else { square }
    }
}
