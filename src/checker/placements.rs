//! Reads the queens out of a board in any common form: rows, cell lists, flat cells, columns or pairs.

use std::collections::BTreeMap;

use super::board::{Board, Square};
use super::value::Value;

const QUEENS: [&str; 9] = ["Q", "q", "♛", "♕", "👑", "👸", "True", "true", "T"];
const EMPTY: [&str; 19] = [
    ".",
    "-",
    "_",
    "0",
    " ",
    "",
    "·",
    "•",
    "□",
    "■",
    "⬜",
    "⬛",
    "False",
    "false",
    "F",
    "None",
    "null",
    "\0",
    "undefined",
];
const SEPARATORS: [char; 9] = [' ', ',', ';', '|', '\t', '[', ']', '\'', '"'];

/// The queens of one board.
pub struct Placement {
    pub queens: Vec<Square>,
    /// How many rows the board came with. Queens in rows past n are left out.
    pub height: usize,
    /// How its form differs from LeetCode's, if it does.
    pub form: Option<&'static str>,
}

/// Every board that can be read is rewritten in LeetCode's form. The others stay, to be reported.
pub fn as_leetcode(n: usize, answer: &Value) -> Value {
    let Value::List(boards) = answer else { return answer.clone() };
    let first = first_index(n, answer);
    let rewritten = |board: &Value| match read(n, board, first) {
        Some(placement) if placement.height == n => {
            let rows = Board::new(n, placement.queens).strings();
            Value::List(rows.into_iter().map(Value::Text).collect())
        }
        _ => board.clone(),
    };
    Value::List(boards.iter().map(rewritten).collect())
}

/// The queens of an answer that is one board. There are none in an answer that says "no solution".
pub fn single(n: usize, answer: &Value) -> Option<Vec<Square>> {
    let is_empty = matches!(answer, Value::List(items) if items.is_empty());
    if is_empty || answer.is_nothing() {
        return Some(Vec::new());
    }
    let placement = read(n, answer, first_index(n, answer))?;
    (placement.height == n).then_some(placement.queens)
}

/// Whether the answer counts from 0 or from 1. One choice holds for all of its boards.
pub fn first_index(n: usize, answer: &Value) -> usize {
    fn holds(value: &Value, number: usize) -> bool {
        value.number() == Some(number as i64)
            || value.items().iter().any(|item| holds(item, number))
    }
    usize::from(holds(answer, n) && !holds(answer, 0))
}

/// `None` where the board cannot be made out.
pub fn read(n: usize, board: &Value, first_index: usize) -> Option<Placement> {
    let items = match board {
        Value::List(items) => items,
        Value::Text(text) => {
            let rows: Vec<Value> = text.lines().map(|row| Value::Text(row.into())).collect();
            return Some(from_rows(n, &rows)?.in_form("a board is one string"));
        }
        Value::Other(_) => return None,
    };
    let index = |value: &Value| {
        let index = usize::try_from(value.number()?).ok()?.checked_sub(first_index)?;
        (index < n).then_some(index)
    };
    let is_pair = |item: &Value| matches!(item.items(), [row, _] if row.number().is_some());

    if items.is_empty() {
        Some(Placement { queens: Vec::new(), height: 0, form: None })
    } else if n > 1 && items.len() == n * n && items.iter().all(is_cell) {
        let rows: Vec<Value> = items.chunks(n).map(|cells| Value::List(cells.into())).collect();
        Some(from_rows(n, &rows)?.in_form("a board is a flat list of cells"))
    } else if items.iter().all(|item| item.number().is_some()) {
        let queen = |(row, col)| Some(Square::new(row, index(col)?));
        let queens = items.iter().take(n).enumerate().map(queen).collect::<Option<_>>()?;
        Some(Placement { queens, height: items.len(), form: Some("a board is a list of columns") })
    } else if n != 2 && items.iter().all(is_pair) {
        let queen =
            |pair: &Value| Some(Square::new(index(&pair.items()[0])?, index(&pair.items()[1])?));
        let queens = items.iter().map(queen).collect::<Option<_>>()?;
        Some(Placement { queens, height: items.len(), form: Some("a board is a list of squares") })
    } else {
        from_rows(n, items)
    }
}

impl Placement {
    fn in_form(self, form: &'static str) -> Self {
        Self { form: Some(form), ..self }
    }
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.chars().count() == 1,
        Value::Other(_) => true,
        Value::List(_) => false,
    }
}

fn from_rows(n: usize, rows: &[Value]) -> Option<Placement> {
    let mut form = None;
    // For each symbol, how often it comes and the first squares that hold it.
    let mut symbols: BTreeMap<&str, (usize, Vec<Square>)> = BTreeMap::new();
    for (row, value) in rows.iter().take(n).enumerate() {
        let (cells, row_form) = cells_of(n, value)?;
        form = form.or(row_form);
        for (col, cell) in cells.into_iter().enumerate() {
            let (count, squares) = symbols.entry(cell).or_default();
            *count += 1;
            if !EMPTY.contains(&cell) {
                squares.push(Square::new(row, col));
            }
        }
    }
    if symbols.keys().any(|symbol| !["Q", "."].contains(symbol)) {
        form = form.or(Some("the cells are not all `Q` and `.`"));
    }
    symbols.retain(|symbol, _| !EMPTY.contains(symbol));
    let mut queens = squares_of_queens(n, symbols)?;
    queens.sort();
    Some(Placement { queens, height: rows.len(), form })
}

/// Picks the queens among the symbols that are not known to mean an empty square.
fn squares_of_queens(
    n: usize,
    symbols: BTreeMap<&str, (usize, Vec<Square>)>,
) -> Option<Vec<Square>> {
    // Some programs write each queen's own number.
    let all_are_numbers = symbols.keys().all(|symbol| symbol.parse::<usize>().is_ok());
    let cells: usize = symbols.values().map(|(count, _)| count).sum();
    if symbols.len() <= 1 || (all_are_numbers && cells < n * n) {
        return Some(symbols.into_values().flat_map(|(_, squares)| squares).collect());
    }
    // With two unknown symbols and no third, one of them is the empty square.
    if symbols.len() > 2 || cells != n * n {
        return None;
    }
    let queen =
        symbols.into_iter().min_by_key(|(symbol, (count, _))| (!QUEENS.contains(symbol), *count));
    queen.map(|(_, (_, squares))| squares)
}

/// The n cells of a row, and how its form differs from LeetCode's.
fn cells_of(n: usize, row: &Value) -> Option<(Vec<&str>, Option<&'static str>)> {
    let (cells, form) = match row {
        Value::Text(text) if text.chars().count() == n => (characters(text).collect(), None),
        Value::Text(text) => {
            let cells = characters(text).filter(|cell| !cell.contains(SEPARATORS));
            (cells.collect(), Some("a row has separators"))
        }
        Value::List(items) if n > 1 && items.len() == 1 => {
            (cells_of(n, &items[0])?.0, Some("a row is wrapped in a list"))
        }
        Value::List(items) => {
            let cells = items.iter().map(|item| match item {
                Value::Text(text) | Value::Other(text) => Some(text.trim()),
                Value::List(_) => None,
            });
            (cells.collect::<Option<Vec<_>>>()?, Some("a row is a list of cells"))
        }
        Value::Other(_) => return None,
    };
    (cells.len() == n).then_some((cells, form))
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}
