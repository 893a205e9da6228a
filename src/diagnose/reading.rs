//! Reads the queens out of an answer in any common form, so that a wrong form hides no second fault.

use crate::board::{self, Board, LARGEST, Square};
use crate::verify::value::Value;

/// The first of these on a board is taken for its queens. `T` and `t` start a boolean.
const QUEEN_SYMBOLS: &str = "Qq♛♕1TtXx*#";
const SEPARATORS: &str = " ,;|\t\n[]'\"";

pub struct Reading {
    pub n: usize,
    pub boards: Vec<Board>,
    /// How many rows each board came with.
    pub heights: Vec<usize>,
    pub solutions: Vec<Board>,
}

impl Reading {
    pub fn has_right_queens(&self) -> bool {
        self.boards.len() == self.solutions.len() && self.missing().is_empty()
    }

    pub fn missing(&self) -> Vec<Board> {
        let mut sorted = self.boards.clone();
        sorted.sort();
        let absent = |solution: &Board| sorted.binary_search(solution).is_err();
        self.solutions.iter().copied().filter(absent).collect()
    }
}

/// The boards, if they can be made out, and how their form is off, if it is.
pub fn read(n: usize, answer: &Value) -> (Option<Reading>, Option<&'static str>) {
    let mut reader = Reader { n, form: None };
    let reading = reader.answer(answer).map(|boards| {
        let (boards, heights) = boards.into_iter().unzip();
        Reading { n, boards, heights, solutions: board::solutions(n).collect() }
    });
    (reading, reader.form)
}

struct Reader {
    n: usize,
    form: Option<&'static str>,
}

impl Reader {
    fn note(&mut self, form: &'static str) {
        self.form.get_or_insert(form);
    }

    fn answer(&mut self, answer: &Value) -> Option<Vec<(Board, usize)>> {
        let n = self.n;
        let is_row = |item: &Value| matches!(item, Value::Text(text) if text.chars().count() == n);
        match answer {
            Value::List(rows) if !rows.is_empty() && rows.iter().all(is_row) => {
                self.note("the rows are not grouped into boards");
                rows.chunks(n).map(|rows| self.rows(rows)).collect()
            }
            Value::List(boards) => boards.iter().map(|board| self.board(board)).collect(),
            _ if answer.is_nothing() => None,
            _ => {
                self.note("the answer is not a list");
                None
            }
        }
    }

    fn board(&mut self, board: &Value) -> Option<(Board, usize)> {
        match board {
            Value::List(rows) => self.rows(rows),
            Value::Text(text) => {
                self.note("a board is one string");
                let rows: Vec<_> = text.lines().map(|row| Value::Text(row.into())).collect();
                self.rows(&rows)
            }
            Value::Other(_) => {
                self.note("a board is not a list");
                None
            }
        }
    }

    fn rows(&mut self, rows: &[Value]) -> Option<(Board, usize)> {
        let n = self.n;
        let one_based = rows.contains(&Value::Other(n.to_string()));
        let grid = rows.iter().take(LARGEST).map(|row| self.cells(row, one_based));
        let grid: Vec<Vec<char>> = grid.collect::<Option<_>>()?;
        if grid.iter().flatten().any(|cell| !['Q', '.'].contains(cell)) {
            self.note("the cells are not all `Q` and `.`");
        }
        let queen =
            QUEEN_SYMBOLS.chars().find(|symbol| grid.iter().any(|row| row.contains(symbol)));
        let symbols_known =
            queen.is_some() || grid.iter().flatten().all(|cell| ".0Ff".contains(*cell));
        let holds_queen =
            |at: &Square| grid.get(at.row).is_some_and(|row| Some(row[at.col]) == queen);
        symbols_known.then(|| (Board::new(n, board::squares(n).filter(holds_queen)), rows.len()))
    }

    fn cells(&mut self, row: &Value, one_based: bool) -> Option<Vec<char>> {
        let cells: Vec<char> = match row {
            Value::Text(text) if text.chars().count() == self.n => text.chars().collect(),
            Value::Text(text) => {
                let cells: Vec<_> =
                    text.chars().filter(|&cell| !SEPARATORS.contains(cell)).collect();
                let separated = cells.len() == self.n;
                self.note(if separated {
                    "a row has separators"
                } else {
                    "a row has the wrong length"
                });
                cells
            }
            Value::List(cells) => {
                self.note("a row is a list of cells");
                let symbol = |cell: &Value| match cell {
                    Value::Text(text) | Value::Other(text) => text.chars().next(),
                    Value::List(_) => None,
                };
                cells.iter().map(symbol).collect::<Option<_>>()?
            }
            Value::Other(number) => {
                self.note("a row is not a string");
                let queen: i64 = number.parse().ok()?;
                let cell = |col| if col + i64::from(one_based) == queen { 'Q' } else { '.' };
                (0..self.n as i64).map(cell).collect()
            }
        };
        (cells.len() == self.n).then_some(cells)
    }
}
