//! Reads a board's queens out of any common form: rows, cell lists, flat cells, columns or pairs.

use std::cmp;
use std::collections::{BTreeMap, BTreeSet};

use super::board::{Board, Square};
use super::value::Value;

/// These never stand for an empty square.
pub const QUEENS: [&str; 8] = ["Q", "q", "♛", "♕", "👑", "👸", "True", "true"];
const EMPTY_MARKS: [&str; 13] =
    [".", "-", "_", "0", " ", "·", "•", "□", "■", "⬜", "⬛", "F", "\0"];
const EMPTY_WORDS: [&str; 6] = ["", "False", "false", "None", "null", "undefined"];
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
    let rewritten = |board: &Value| match queens_of(n, board, first) {
        Some(queens) => Value::from_rows(Board::new(n, queens).strings()),
        None => board.clone(),
    };
    Value::List(boards.iter().map(rewritten).collect())
}

/// The queens of an answer that is one board. There are none in an answer that says "no solution".
pub fn single(n: usize, answer: &Value) -> Option<Vec<Square>> {
    let is_empty = matches!(answer, Value::List(items) if items.is_empty());
    if is_empty || answer.is_nothing() {
        return Some(Vec::new());
    }
    queens_of(n, answer, first_index(n, answer))
}

/// The queens of a board that has n rows.
pub fn queens_of(n: usize, board: &Value, first_index: usize) -> Option<Vec<Square>> {
    let placement = read(n, board, first_index)?;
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
            return from_rows(n, &rows, Some("a board is one string"));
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
        from_rows(n, &rows, Some("a board is a flat list of cells"))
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
        from_rows(n, items, None)
    }
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.chars().count() == 1,
        Value::Other(_) => true,
        Value::List(_) => false,
    }
}

/// The rows are split twice, since the cells of a large board take too much memory to keep.
fn from_rows(n: usize, rows: &[Value], mut form: Option<&'static str>) -> Option<Placement> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for row in rows.iter().take(n) {
        let (cells, row_form) = cells_of(n, row)?;
        form = form.or(row_form);
        cells.into_iter().for_each(|cell| *counts.entry(cell).or_default() += 1);
    }
    if counts.keys().any(|symbol| !["Q", "."].contains(symbol)) {
        form = form.or(Some("the cells are not all `Q` and `.`"));
    }
    let symbols = queen_symbols(counts)?;
    let mut queens = Vec::new();
    for (row, value) in rows.iter().take(n).enumerate() {
        let cells = cells_of(n, value)?.0.into_iter().enumerate();
        let held = cells.filter(|(_, cell)| symbols.contains(cell));
        queens.extend(held.map(|(col, _)| Square::new(row, col)));
    }
    Some(Placement { queens, height: rows.len(), form })
}

/// Picks the symbols that mean a queen, given how often each symbol comes.
fn queen_symbols(mut counts: BTreeMap<&str, usize>) -> Option<BTreeSet<&str>> {
    let is_empty = |symbol: &str| EMPTY_MARKS.contains(&symbol) || EMPTY_WORDS.contains(&symbol);
    let has_empty = counts.keys().any(|symbol| is_empty(symbol));
    counts.retain(|symbol, _| !is_empty(symbol));
    let is_queen = |symbol: &str| QUEENS.contains(&symbol);
    // Some programs write each queen's own number.
    let is_numbered = |symbol: &str| symbol.parse::<usize>().is_ok_and(|number| number > 0);
    // A longer text, such as `QQ` or `NaN`, may hide a second queen or a fault.
    let is_mark = |symbol: &str| {
        symbol.chars().count() == 1 || symbol.parse::<f64>().is_ok_and(f64::is_normal)
    };
    let symbols: Vec<&str> = counts.keys().copied().collect();
    let queens = match symbols[..] {
        _ if symbols.iter().all(|symbol| is_queen(symbol)) => symbols,
        _ if has_empty && symbols.iter().all(|symbol| is_numbered(symbol)) => symbols,
        [_] => symbols,
        // With two unknown symbols and no third, one of them is the empty square.
        [first, second] if !has_empty => {
            vec![cmp::min_by_key(first, second, |symbol| (!is_queen(symbol), counts[symbol]))]
        }
        _ => return None,
    };
    let are_plain = queens.iter().all(|symbol| is_queen(symbol) || is_mark(symbol));
    are_plain.then(|| queens.into_iter().collect())
}

/// The n cells of a row, and how its form differs from LeetCode's.
fn cells_of(n: usize, row: &Value) -> Option<(Vec<&str>, Option<&'static str>)> {
    let (cells, form) = match row {
        Value::Text(text) if text.chars().count() == n => (characters(text).collect(), None),
        Value::Text(text) => (separated(text)?, Some("a row has separators")),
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

/// Separators stand between all cells or none. In `. Q..` the space may be one cell too many.
fn separated(row: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = row.split(SEPARATORS).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [cells] => Some(characters(cells).collect()),
        _ => parts.iter().all(|part| part.chars().count() == 1).then_some(parts),
    }
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}
