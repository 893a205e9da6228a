//! What the tokens of a run spell on a board of size n: a row, a whole board or some squares.

use super::cells::{counts_up, has_queen, is_digits, letter, number, symbol};
use crate::checker::placements::characters;

/// With fewer queens than this, a flat board cannot be told from a row of a larger one.
const FEWEST_FLAT_QUEENS: usize = 3;

#[derive(Clone)]
pub enum Piece {
    Row(Row),
    Columns(Vec<i64>, Style),
    Square([i64; 2]),
    /// A number that stands alone.
    Number(i64),
    /// It looks like part of a board with `width` cells in a row.
    Unreadable {
        text: String,
        width: usize,
    },
    /// A blank line or a rule. Some programs put one after each row.
    Gap,
    /// No board goes on past this.
    End,
}

#[derive(Clone)]
pub struct Row {
    /// One character for each cell.
    pub cells: String,
    pub label: Option<i64>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    pub is_list: bool,
    pub is_spaced: bool,
}

pub fn fit(tokens: &[&str], n: usize, is_list: bool) -> Option<Vec<Piece>> {
    let style = Style { is_list, is_spaced: tokens.len() > 1 };
    let line = line(tokens, n, style).or_else(|| labelled_row(tokens, n, style));
    line.map(|piece| vec![piece])
        .or_else(|| whole_board(tokens, n, style))
        .or_else(|| tokens.iter().map(|token| chess_square(token)).collect())
}

/// One row, or the columns of one board.
fn line(tokens: &[&str], n: usize, style: Style) -> Option<Piece> {
    let cells = cells(tokens, n)?;
    let letters: Option<Vec<i64>> = cells.iter().map(|cell| letter(cell)).collect();
    if letters.is_some_and(|letters| counts_up(&letters)) {
        return Some(Piece::Gap);
    }
    match cells.iter().map(|cell| number(cell)).collect::<Option<Vec<i64>>>() {
        Some(numbers) if !are_cells(&numbers) => Some(Piece::Columns(numbers, style)),
        _ => {
            let cells = cells.iter().map(|cell| symbol(cell)).collect::<Option<_>>()?;
            Some(Piece::Row(Row { cells, label: None, style }))
        }
    }
}

/// Exactly `count` cells, whether they are spaced or not.
fn cells<'a>(tokens: &[&'a str], count: usize) -> Option<Vec<&'a str>> {
    match tokens {
        _ if tokens.len() == count => Some(tokens.to_vec()),
        [token] if token.chars().count() == count && !is_one_value(token) => {
            Some(characters(token).collect())
        }
        _ => None,
    }
}

/// A token such as `None`, `-1` or `0.25` is not a cell for each character.
fn is_one_value(token: &str) -> bool {
    let is_word = token.starts_with(char::is_alphabetic) && symbol(token).is_some();
    let is_fraction =
        token.split_once('.').is_some_and(|(whole, part)| is_digits(whole) && is_digits(part));
    is_word || is_fraction || token == "-1"
}

/// No solution has such columns, so to take them for a row loses no right answer.
fn are_cells(numbers: &[i64]) -> bool {
    let queens = || numbers.iter().filter(|&&number| number != 0);
    queens().all(|&number| number == 1) || queens().count() == 1
}

/// The label may stand at either end, or at both.
fn labelled_row(tokens: &[&str], n: usize, style: Style) -> Option<Piece> {
    let with_label = |label: &str, rest: &[&str]| {
        let label = Some(number(label).or(letter(label))?);
        let Piece::Row(row) = line(rest, n, style)? else { return None };
        Some(Piece::Row(Row { label, ..row }))
    };
    let [first, middle @ .., last] = tokens else { return None };
    let ends_in_numbers = middle.last().is_some_and(|cell| is_digits(cell));
    with_label(first, &tokens[1..])
        .or_else(|| with_label(last, &tokens[..tokens.len() - 1]).filter(|_| !ends_in_numbers))
        .or_else(|| with_label(first, middle).filter(|_| first == last))
}

/// All rows on one line, as n strings or as n * n cells.
fn whole_board(tokens: &[&str], n: usize, style: Style) -> Option<Vec<Piece>> {
    let rows: Vec<Piece> = if tokens.len() == n {
        tokens.iter().map(|&token| line(&[token], n, style)).collect::<Option<_>>()?
    } else {
        let cells = cells(tokens, n.checked_mul(n)?)?;
        let queens = cells.iter().filter(|cell| has_queen(cell) || symbol(cell) == Some('1'));
        if queens.count() < FEWEST_FLAT_QUEENS
            || cells.iter().filter_map(|cell| number(cell)).any(|cell| cell > 1)
        {
            return None;
        }
        cells.chunks(n).map(|cells| line(cells, n, style)).collect::<Option<_>>()?
    };
    Some([vec![Piece::End], rows, vec![Piece::End]].concat())
}

/// As in `b4`.
fn chess_square(token: &str) -> Option<Piece> {
    let (file, rank) = token.split_at_checked(1)?;
    Some(Piece::Square([i64::from(rank.parse::<u8>().ok()?), letter(file)?]))
}
