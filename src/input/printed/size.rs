//! Finds n from the boards alone, by trying the few sizes that the text suggests.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::boards::{Form, boards};
use super::pieces::pieces;
use super::resemblance::NO_SIZE;
use super::shapes::Piece;
use crate::checker::Square;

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
