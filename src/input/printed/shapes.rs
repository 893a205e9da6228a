//! What the tokens of a run are as cells, and what they spell: a row, a board or some squares.

use itertools::Itertools;

use crate::checker::placements::{QUEENS, characters};

/// With fewer queens than this, a flat board cannot be told from a row of a larger one.
const FEWEST_FLAT_QUEENS: usize = 3;
const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
/// The letters that come side by side in a row, as in `xQxx`.
const CELL_LETTERS: &str = "QqXxOo";
const WORDS: [(&str, char); 6] =
    [("True", '1'), ("true", '1'), ("False", '0'), ("false", '0'), ("None", '0'), ("null", '0')];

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

pub fn is_cell_word(word: &str) -> bool {
    let is_lone_letter = word.len() == 1 && !word.eq_ignore_ascii_case("n");
    is_lone_letter
        || word.chars().all(|letter| CELL_LETTERS.contains(letter))
        || WORDS.iter().any(|&(known, _)| known == word)
}

pub fn tokens(run: &str) -> Vec<&str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;`\"".contains(symbol);
    let last = run.matches(BARS).count();
    let mut tokens = Vec::new();
    for (index, part) in run.split(BARS).enumerate() {
        // A space between two bars is an empty square. In `|_Q_|` the underscores are the box.
        let is_boxed = index > 0 && index < last && !part.is_empty();
        match part.trim_matches([' ', '_']) {
            "" if is_boxed => tokens.push("_"),
            cell if is_boxed && cell.chars().count() == 1 => tokens.push(cell),
            _ => tokens.extend(part.split(is_separator).filter(|token| !token.is_empty())),
        }
    }
    tokens
}

/// numpy writes whole numbers as `1.` and Python as `1.0`.
pub fn number(token: &str) -> Option<i64> {
    token.strip_suffix(".0").or(token.strip_suffix('.')).unwrap_or(token).parse().ok()
}

/// One character that stands for the cell. A queen may be written with her own number.
pub fn symbol(token: &str) -> Option<char> {
    let mut symbols = token.chars();
    let first = symbols.next()?;
    if let Some(number) = number(token) {
        (number >= 0).then_some(if number == 0 { '0' } else { '1' })
    } else if symbols.as_str().is_empty() || (first == 'Q' && number(symbols.as_str()).is_some()) {
        Some(first)
    } else {
        WORDS.iter().find(|&&(word, _)| word == token).map(|&(_, symbol)| symbol)
    }
}

/// Whether the text has a symbol that can mean nothing but a queen.
pub fn has_queen(text: &str) -> bool {
    characters(text).any(|symbol| QUEENS.contains(&symbol))
}

/// Whether one symbol comes just once, as the queen does in a row.
pub fn has_odd_one(cells: &str) -> bool {
    cells.chars().unique().any(|symbol| cells.matches(symbol).count() == 1)
}

/// Whether each number is one more than the last.
pub fn counts_up(numbers: &[i64]) -> bool {
    numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// A letter of a chessboard's edge, as a number from 1.
pub fn letter(token: &str) -> Option<i64> {
    let &[letter] = token.as_bytes() else { return None };
    let letter = letter.to_ascii_lowercase();
    (b'a'..=b'l').contains(&letter).then(|| i64::from(letter - b'a') + 1)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
