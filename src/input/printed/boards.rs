//! Puts rows, squares and numbers together into boards, and finds the size that fits them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::discriminant;

use itertools::Itertools;

use super::pieces::{NO_SIZE, pieces};
use super::shapes::{Piece, Row, Style, counts_up, has_odd_one};
use crate::checker::{Square, Value, placements};

/// Rules are drawn with these, and so are some empty squares.
const RULE_SYMBOLS: &str = "-_*#~+─━═";
/// The smallest solution after that of n = 1 has this many.
const FEWEST_COLUMNS: usize = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Form {
    /// With the symbols that it uses.
    Grid(BTreeSet<char>, Style),
    Columns(Option<Style>),
    Squares,
    Unreadable,
}

/// One board of a text.
pub struct Shown {
    pub form: Form,
    /// As it was printed, in a form that `placements` knows.
    pub printed: Value,
    /// In reading order. `None` where the board cannot be read.
    pub queens: Option<Vec<Square>>,
}

/// `text` has been made plain.
pub fn boards(text: &str, n: usize) -> Vec<Shown> {
    let mut pieces = pieces(text, n);
    blank_out_rules(&mut pieces, n);
    blank_out_column_labels(&mut pieces);
    // Each form counts from 0 or from 1 throughout.
    let mut first_indices = HashMap::new();
    let with_queens = |(form, printed): (Form, Value)| {
        let own_index = placements::first_index(n, &printed);
        let first_index = *first_indices.entry(form.clone()).or_insert(own_index);
        let queens = placements::queens_of(n, &printed, first_index);
        Shown { form, printed, queens: queens.map(|queens| queens.into_iter().sorted().collect()) }
    };
    groups(&pieces, n).iter().filter_map(|group| of_group(group)).map(with_queens).collect()
}

/// `----` is as wide as a row for n = 4. It is one only if a whole board is drawn so.
fn blank_out_rules(pieces: &mut [Piece], n: usize) {
    let may_be_rule = |piece: &Piece| {
        let Piece::Row(Row { cells, .. }) = piece else { return false };
        cells.chars().all(|cell| RULE_SYMBOLS.contains(cell)) && !has_odd_one(cells)
    };
    for streak in pieces.chunk_by_mut(|a, b| may_be_rule(a) && may_be_rule(b)) {
        if streak.len() < n && may_be_rule(&streak[0]) {
            streak.fill(Piece::Gap);
        }
    }
}

/// `0 1 2 3` is a wrong board, unless it stands above a grid or below one with row labels.
fn blank_out_column_labels(pieces: &mut [Piece]) {
    for index in 0..pieces.len() {
        if !matches!(&pieces[index], Piece::Columns(columns, _) if counts_up(columns)) {
            continue;
        }
        let is_no_gap = |piece: &&Piece| !matches!(piece, Piece::Gap);
        let above = pieces[..index].iter().rev().take(2).find(is_no_gap);
        let below = pieces[index + 1..].iter().take(2).find(is_no_gap);
        let is_labelled = matches!(above, Some(Piece::Row(Row { label: Some(_), .. })));
        if is_labelled || matches!(below, Some(Piece::Row(_))) {
            pieces[index] = Piece::Gap;
        }
    }
}

/// The pieces of each board. They are of one kind.
fn groups(pieces: &[Piece], n: usize) -> Vec<Vec<&Piece>> {
    let are_alike = |one: &Piece, other: &Piece| discriminant(one) == discriminant(other);
    let blocks = pieces.chunk_by(are_alike).filter(|block| !matches!(block[0], Piece::Gap));
    let mut groups = Vec::new();
    for alike in blocks.collect_vec().chunk_by(|one, next| are_alike(&one[0], &next[0])) {
        let count: usize = alike.iter().map(|block| block.len()).sum();
        // Gaps part the boards, unless there is one after every row.
        for stretch in alike.chunk_by(|one, next| one.len() == 1 && next.len() == 1) {
            let pieces: Vec<&Piece> = stretch.iter().copied().flatten().collect();
            let height = match pieces[0] {
                // An echo of n, a total or a timing stands alone, and a list of columns does not.
                Piece::Number(_) if n > 1 && count < FEWEST_COLUMNS => continue,
                Piece::Columns(..) | Piece::Unreadable { .. } => 1,
                // With one row too many it is still one board.
                _ if pieces.len() < 2 * n => pieces.len(),
                _ => n,
            };
            groups.extend(pieces.chunks(height).map(<[_]>::to_vec));
        }
    }
    groups
}

fn of_group(group: &[&Piece]) -> Option<(Form, Value)> {
    let (mut rows, mut squares, mut numbers) = (vec![], vec![], vec![]);
    for piece in group {
        match piece {
            Piece::Row(row) => rows.push(row),
            Piece::Square(square) => squares.push(list(square)),
            Piece::Number(number) => numbers.push(*number),
            _ => {}
        }
    }
    Some(match group[0] {
        Piece::Row(_) => grid(&rows),
        Piece::Square(_) => (Form::Squares, Value::List(squares)),
        Piece::Number(_) => (Form::Columns(None), list(&numbers)),
        Piece::Columns(columns, style) => (Form::Columns(Some(*style)), list(columns)),
        Piece::Unreadable { text, .. } => (Form::Unreadable, Value::Other(text.clone())),
        Piece::Gap | Piece::End => return None,
    })
}

fn grid(rows: &[&Row]) -> (Form, Value) {
    let labels: Vec<i64> = rows.iter().filter_map(|row| row.label).collect();
    let reversed: Vec<i64> = labels.iter().rev().copied().collect();
    let is_numbered = labels.len() == rows.len() && (counts_up(&labels) || counts_up(&reversed));
    if !is_numbered && let Some(row) = rows.iter().find(|row| row.label.is_some()) {
        return (Form::Unreadable, Value::Other(format!("a row with a cell beyond {}", row.cells)));
    }
    let symbols = rows.iter().flat_map(|row| row.cells.chars()).collect();
    (Form::Grid(symbols, rows[0].style), Value::from_rows(rows.iter().map(|row| row.cells.clone())))
}

fn list(numbers: &[i64]) -> Value {
    Value::List(numbers.iter().copied().map(Value::from_number).collect())
}

pub fn of_boards(text: &str) -> Option<usize> {
    let (width, largest_index) = measure(text);
    // A row may have a label at each end, a board may be flat, and squares count from 0 or 1.
    let by_width = [width, width.saturating_sub(1), width.saturating_sub(2), width.isqrt()];
    let others = [1, largest_index, largest_index + 1, text.lines().count()];
    let sizes: BTreeSet<usize> = by_width.into_iter().chain(others).collect();
    let scored = sizes.into_iter().filter(|&n| n > 0).rev().map(|n| (n, score(text, n)));
    let best = scored.filter(|&(_, score)| score > 0).max_by_key(|&(_, score)| score);
    best.map(|(n, _)| n).or(Some(width).filter(|&width| width > 0))
}

/// The width that most cells agree on, and the largest coordinate.
fn measure(text: &str) -> (usize, usize) {
    let mut votes = BTreeMap::<usize, usize>::new();
    let mut largest_index = 0;
    for piece in pieces(text, NO_SIZE) {
        match piece {
            Piece::Unreadable { width, .. } => *votes.entry(width).or_default() += width,
            Piece::Square([row, col]) => largest_index = largest_index.max(row).max(col),
            Piece::Number(column) => largest_index = largest_index.max(column),
            _ => {}
        }
    }
    let width = votes.into_iter().max_by_key(|&(_, cells)| cells).map_or(0, |(width, _)| width);
    (width, (largest_index as usize).min(text.len()))
}

/// A point for each line that fits, and twice as many where a board has a queen in each column.
fn score(text: &str, n: usize) -> usize {
    let fills_columns =
        |queens: &[Square]| queens.len() == n && queens.iter().map(|queen| queen.col).all_unique();
    let points = boards(text, n).into_iter().map(|board| match (&board.form, &board.queens) {
        (Form::Columns(None), _) if n == 1 => 0,
        (_, Some(queens)) if fills_columns(queens) => 2 * n,
        (Form::Grid(..), _) => board.printed.items().len(),
        (Form::Columns(Some(_)), Some(_)) => 1,
        _ => 0,
    });
    points.sum()
}
