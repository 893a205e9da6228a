//! Puts rows, squares and numbers together into boards.

use std::mem::discriminant;

use super::cells::{alphabet, counts_up, has_odd_one};
use super::shapes::{Piece, Row, Style};
use crate::checker::value::Value;

/// Rules are drawn with these, and so are some empty squares.
const RULE_SYMBOLS: &str = "-_*#~+─━═";
/// The smallest solution after that of n = 1 has this many.
const FEWEST_COLUMNS: usize = 4;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// With the symbols that it uses.
    Grid(String, Style),
    Columns(Option<Style>),
    Squares,
    Unreadable,
}

/// One board as it was printed, in a form that `placements` knows.
pub type Shown = (Form, Value);

pub fn boards(mut pieces: Vec<Piece>, n: usize) -> Vec<Shown> {
    blank_out_rules(&mut pieces, n);
    blank_out_column_labels(&mut pieces);
    let mut boards = Vec::new();
    let mut rest = &pieces[..];
    while let Some(first) = rest.first() {
        let goes_on = |piece: &&Piece| {
            discriminant(*piece) == discriminant(first) || matches!(piece, Piece::Gap)
        };
        let (alike, later) = rest.split_at(rest.iter().take_while(goes_on).count());
        // An echo of n, a total or a timing stands alone, and a list of columns does not.
        let numbers = alike.iter().filter(|piece| matches!(piece, Piece::Number(_))).count();
        let is_remark = n > 1 && (1..FEWEST_COLUMNS).contains(&numbers);
        for group in groups(alike, n).into_iter().filter(|_| !is_remark) {
            boards.extend(of_group(&group));
        }
        rest = later;
    }
    boards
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
        if matches!(
            (above, below),
            (_, Some(Piece::Row(_))) | (Some(Piece::Row(Row { label: Some(_), .. })), _)
        ) {
            pieces[index] = Piece::Gap;
        }
    }
}

/// Gaps part the boards, unless there is one after every row.
fn groups(alike: &[Piece], n: usize) -> Vec<Vec<&Piece>> {
    let blocks = alike.split(|piece| matches!(piece, Piece::Gap)).filter(|block| !block.is_empty());
    let blocks: Vec<&[Piece]> = blocks.collect();
    let mut groups = Vec::new();
    for stretch in blocks.chunk_by(|a, b| a.len() == 1 && b.len() == 1) {
        let pieces: Vec<&Piece> = stretch.iter().copied().flatten().collect();
        // With one row too many it is still one board.
        let height = if pieces.len() < 2 * n { pieces.len() } else { n };
        groups.extend(pieces.chunks(height).map(<[_]>::to_vec));
    }
    groups
}

/// The group has pieces of one kind.
fn of_group(group: &[&Piece]) -> Vec<Shown> {
    let (mut boards, mut rows, mut squares, mut numbers) = (vec![], vec![], vec![], vec![]);
    for piece in group {
        match piece {
            Piece::Row(row) => rows.push(row),
            Piece::Square(square) => squares.push(list(square)),
            Piece::Number(number) => numbers.push(*number),
            Piece::Columns(columns, style) => {
                boards.push((Form::Columns(Some(*style)), list(columns)))
            }
            Piece::Unreadable { text, .. } => {
                boards.push((Form::Unreadable, Value::Other(text.clone())))
            }
            Piece::Gap | Piece::End => {}
        }
    }
    if !rows.is_empty() {
        boards.push(grid(&rows));
    } else if !squares.is_empty() {
        boards.push((Form::Squares, Value::List(squares)));
    } else if !numbers.is_empty() {
        boards.push((Form::Columns(None), list(&numbers)));
    }
    boards
}

fn grid(rows: &[&Row]) -> Shown {
    let labels: Vec<i64> = rows.iter().filter_map(|row| row.label).collect();
    let reversed: Vec<i64> = labels.iter().rev().copied().collect();
    let is_numbered = labels.len() == rows.len() && (counts_up(&labels) || counts_up(&reversed));
    if !is_numbered && let Some(row) = rows.iter().find(|row| row.label.is_some()) {
        return (Form::Unreadable, Value::Other(format!("a row with a cell beyond {}", row.cells)));
    }
    let symbols = alphabet(rows.iter().flat_map(|row| row.cells.chars()));
    let texts = rows.iter().map(|row| Value::Text(row.cells.clone()));
    (Form::Grid(symbols, rows[0].style), Value::List(texts.collect()))
}

fn list(numbers: &[i64]) -> Value {
    Value::List(numbers.iter().map(|number| Value::Other(number.to_string())).collect())
}
