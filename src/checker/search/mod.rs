//! The model search: the set-based search as a stream of steps, optionally with faults.

mod fault;

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, Line, Square};
pub use fault::{Fault, Phase, Style};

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
    style: Style,
    pub board: Board,
    /// The queens that the open calls placed, outermost first.
    pub path: Vec<Square>,
    /// For each of [`Line::MARKED`], the keys and the queen that added each.
    pub markers: [BTreeMap<i32, Square>; 3],
}

impl<'a> Search<'a> {
    /// A search below queens in the `prefix` columns of the top rows.
    pub fn new(n: usize, prefix: &[usize], faults: &'a [Fault]) -> Self {
        let mut search = Self {
            faults,
            style: Style::default(),
            board: Board::new(n, []),
            path: Vec::new(),
            markers: Default::default(),
        };
        for (row, &col) in prefix.iter().enumerate() {
            search.place(Square::new(row, col));
        }
        search
    }

    pub fn in_style(self, style: Style) -> Self {
        Self { style, ..self }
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
        let markers_on_entry = self.has(Fault::KeptForSiblings).then(|| self.markers.clone());
        for col in self.columns_to_try(row) {
            self.try_square(Square::new(row, col), observer)?;
        }
        if let Some(markers) = markers_on_entry {
            self.markers = markers;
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
        let absent_key = self.undo(square);
        observer(Step::Undo(square, absent_key), self)
    }

    fn is_base_case(&self, row: usize) -> bool {
        let rows_to_fill = if self.has(Fault::StopsEarly) { self.n() - 1 } else { self.n() };
        row >= rows_to_fill
    }

    fn columns_to_try(&self, row: usize) -> impl Iterator<Item = usize> + use<> {
        let (n, from_right) = (self.n(), self.style.from_right);
        let first = if self.has(Fault::SkipsColumn) { 1 } else { 0 };
        let end = if row == 0 && self.halves() { n.div_ceil(2) } else { n };
        (first..end).map(move |col| if from_right { n - 1 - col } else { col })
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
        let key = self.key(Phase::Check, line, square);
        let fits_array = (0..self.n() as i32).contains(&key);
        if self.has(Fault::Unchecked(line)) || (self.has(Fault::DroppedKeys(line)) && !fits_array) {
            return None;
        }
        let queen = if self.has(Fault::PreviousQueenOnly) && line != Line::Column {
            self.path.last().copied().filter(|&previous| line.key(previous) == key)
        } else if self.style.scans {
            let row = self.swapped_if(Fault::SwappedKey(Phase::Check, line), square).row;
            self.board
                .queens()
                .take_while(|queen| queen.row < row)
                .find(|&queen| line.key(queen) == key)
        } else {
            self.markers[line as usize].get(&key).copied()
        };
        Some(Blocker { line, key, queen: queen? })
    }

    fn place(&mut self, square: Square) {
        self.path.push(square);
        self.write_cell(Phase::Place, square, Board::put);
        for line in Line::MARKED {
            let key = self.key(Phase::Place, line, square);
            self.markers[line as usize].insert(key, square);
        }
    }

    /// Returns the first key that was not in its set.
    fn undo(&mut self, square: Square) -> Option<i32> {
        self.path.pop();
        if !self.has(Fault::KeptCell) {
            self.write_cell(Phase::Undo, square, Board::clear);
        }
        let is_last_queen = square.row + 1 == self.n();
        if self.has(Fault::KeptForSiblings) || (self.has(Fault::KeptLastQueen) && is_last_queen) {
            return None;
        }
        let mut absent_key = None;
        for line in Line::MARKED {
            if self.has(Fault::KeptMarker(line)) {
                continue;
            }
            let key = self.key(Phase::Undo, line, square);
            if self.markers[line as usize].remove(&key).is_none() {
                absent_key.get_or_insert(key);
            }
        }
        absent_key
    }

    fn record(&self, observer: &mut Observer) -> ControlFlow<()> {
        let n = self.n();
        let board = if self.has(Fault::NoCopy) { Board::new(n, []) } else { self.board };
        observer(Step::Solution(board), self)?;

        let starts_in_middle = self.path.first().is_some_and(|first| 2 * first.col + 1 == n);
        if self.halves() && (!starts_in_middle || self.has(Fault::MirrorsMiddle)) {
            let mirrored = board.queens().map(|queen| Square::new(queen.row, n - 1 - queen.col));
            observer(Step::Solution(Board::new(n, mirrored)), self)?;
        }
        if self.has(Fault::StopsAtFirstSolution) { Break(()) } else { Continue(()) }
    }

    fn key(&self, phase: Phase, line: Line, square: Square) -> i32 {
        let key = line.key(self.swapped_if(Fault::SwappedKey(phase, line), square));
        match line {
            Line::Diagonal if self.has(Fault::AbsKey) => key.abs(),
            Line::Diagonal if self.has(Fault::WrappedKey) => key.rem_euclid(self.n() as i32),
            _ => key,
        }
    }

    fn write_cell(&mut self, phase: Phase, square: Square, write: fn(&mut Board, Square)) {
        let Square { row, col } = self.swapped_if(Fault::SwappedCell(phase), square);
        let rows = if self.has(Fault::OneRowForAll) { 0..self.n() } else { row..row + 1 };
        rows.for_each(|row| write(&mut self.board, Square::new(row, col)));
    }

    fn swapped_if(&self, fault: Fault, square: Square) -> Square {
        if self.has(fault) { square.transposed() } else { square }
    }

    fn halves(&self) -> bool {
        self.style.halves || self.has(Fault::MirrorsMiddle)
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn n(&self) -> usize {
        self.board.n()
    }
}
