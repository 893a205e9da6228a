//! Decides which runs belong to a board, and which to the prompts, headings and rules around it.

use itertools::Itertools;

use super::prose;
use super::runs::{Part, Run, Splitter};
use super::shapes::{
    self, Piece, counts_up, fit, has_odd_one, has_queen, is_digits, number, symbol,
};

/// Every board of n = 12 in a box is 400,000 pieces. The limits bound memory.
const MOST_PIECES: usize = 2_000_000;
/// A flat board of n = 1,000 is shorter.
const LONGEST_RUN: usize = 4 << 20;
/// What stands in the place of all boards past either limit.
pub const TOO_MUCH: &str = "too much text to read";
/// Fewer cells than this come up in sentences by chance.
const TELLING: usize = 3;
/// No run fits this size, so each is reported with its width.
pub const NO_SIZE: usize = usize::MAX;

/// `text` has been made plain.
pub fn pieces(text: &str, n: usize) -> Vec<Piece> {
    let mut splitter = Splitter::default();
    let mut pieces = Vec::new();
    for line in text.lines() {
        let parts = splitter.parts(line, MOST_PIECES);
        let is_too_long =
            |part: &Part| matches!(part, Part::Run(run) if run.text.len() > LONGEST_RUN);
        if parts.len() + pieces.len() >= MOST_PIECES || parts.iter().any(is_too_long) {
            return vec![Piece::Unreadable { text: TOO_MUCH.into(), width: 0 }];
        }
        pieces.extend(of_line(line, &parts, n));
        if let [.., Piece::Gap | Piece::End, Piece::Gap] = pieces[..] {
            pieces.pop();
        }
    }
    pieces
}

fn of_line(line: &str, parts: &[Part], n: usize) -> Vec<Piece> {
    let has_prose = parts.iter().any(|part| matches!(part, Part::Prose));
    let is_heading = line.trim_end().ends_with(':');
    let of_part = |part: &Part| match part {
        Part::Run(run) if !is_heading => of_run(run, n, has_prose),
        Part::End => vec![Piece::End],
        _ => Vec::new(),
    };
    let pieces: Vec<Piece> = parts.iter().flat_map(of_part).collect();
    if !pieces.is_empty() {
        pieces
    } else if let Some(squares) = prose::squares(line) {
        squares.into_iter().map(Piece::Square).collect()
    } else if !has_prose || !line.contains(char::is_alphanumeric) {
        vec![Piece::Gap]
    } else {
        vec![Piece::End]
    }
}

fn of_run(run: &Run, n: usize, has_prose: bool) -> Vec<Piece> {
    let tokens = shapes::tokens(run.text);
    let is_list = run.depth > 0;
    // Whatever stands in a list of lists is meant as part of the answer.
    let is_nested = run.depth > 1;
    if has_prose && !is_nested && !stands_out(run, &tokens, n) {
        return Vec::new();
    }
    let numbers: Option<Vec<i64>> = tokens.iter().map(|token| number(token)).collect();
    let fitted = match numbers.as_deref() {
        Some([]) => None,
        // Be it a cell, a column or a square, there is one place for the queen.
        Some([0 | 1] | [0 | 1, 0 | 1]) if n == 1 => Some(vec![Piece::Number(0)]),
        Some(&[row, col]) if n != 2 && !is_labelled_digits(&tokens, n) => {
            Some(vec![Piece::Square([row, col])])
        }
        Some([_]) if n == 1 => None,
        _ => fit(&tokens, n, is_list).or_else(|| fit(after_prefix(run, &tokens)?, n, is_list)),
    };
    fitted.unwrap_or_else(|| match numbers.as_deref() {
        _ if is_nested || looks_like_board(&tokens, n) => vec![unreadable(run, &tokens)],
        Some(&[number]) if n > 1 && !has_prose && is_digits(tokens[0]) => {
            vec![Piece::Number(number)]
        }
        _ => Vec::new(),
    })
}

/// As in "2 0100".
fn is_labelled_digits(tokens: &[&str], n: usize) -> bool {
    let digits = tokens[1];
    digits.len() >= TELLING && (digits.len() == n || digits.starts_with('0'))
}

/// The tokens after the end of a prompt or a board's number, as in "1.", "#1" or "Solution 1 -".
fn after_prefix<'a>(run: &Run, tokens: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let follows_word = run.before.ends_with(char::is_alphabetic);
    let is_ordinal = |token: &str| is_digits(token.trim_matches(['#', '.']));
    let is_dash = |token: &str, rest: &[&str]| {
        token.trim_matches(['-', '.']).is_empty() && !rest.iter().any(|cell| cell.contains(token))
    };
    let rest = match tokens {
        [first, dash, rest @ ..] if is_ordinal(first) && is_dash(dash, rest) => rest,
        [first, rest @ ..] if is_ordinal(first) && (follows_word || !is_digits(first)) => rest,
        [dash, rest @ ..] if is_dash(dash, rest) => rest,
        _ => return None,
    };
    (!rest.is_empty()).then_some(rest)
}

fn unreadable(run: &Run, tokens: &[&str]) -> Piece {
    let text = if run.depth > 0 { format!("[{}]", run.text) } else { run.text.trim().into() };
    Piece::Unreadable { text, width: width(tokens) }
}

/// Whether a run that shares its line with prose is worth reading at all.
fn stands_out(run: &Run, tokens: &[&str], n: usize) -> bool {
    let cells = tokens.concat();
    let is_pair =
        || run.depth > 0 || (run.before.ends_with([':', '?']) && run.text.trim().contains(' '));
    match tokens {
        _ if has_queen(&cells) => width(tokens) >= TELLING || (run.is_last && width(tokens) == n),
        _ if count_numbers(tokens) >= TELLING => true,
        _ if !run.is_last => false,
        [digits] if is_digits(digits) => prose::may_precede_board(run.before),
        [_, _] if count_numbers(tokens) == 2 => is_pair(),
        // These end headings and sentences, as in "Solution #1" and "Total: 0.".
        _ if has_digit(&cells) && (tokens.len() == 1 || n <= TELLING) => false,
        [cell] if n == 1 => cell.eq_ignore_ascii_case("x"),
        [row] => !row.chars().all_equal(),
        _ => tokens.len() >= n && tokens.iter().all(|token| symbol(token).is_some()),
    }
}

/// Whether tokens that fit no board of size n must still be reported.
fn looks_like_board(tokens: &[&str], n: usize) -> bool {
    let cells = tokens.concat();
    if has_queen(&cells) || count_numbers(tokens) > 1 {
        true
    } else if width(tokens) < TELLING {
        false
    } else if is_digits(&cells) {
        let digits: Vec<i64> = cells.bytes().map(i64::from).sorted().collect();
        let is_near_n = n > TELLING && cells.len().abs_diff(n) == 1;
        // Once n is known, "123" is more likely the number of a board than its columns.
        cells.starts_with('0') || is_near_n || (n == NO_SIZE && counts_up(&digits))
    } else {
        // Neither a heading such as "-- 1 --" nor the edge of a box is a row.
        let is_spaced = tokens.iter().all(|token| token.chars().count() == 1);
        let is_decoration = (has_digit(&cells) && !is_spaced) || cells.contains('+');
        !is_decoration && cells.chars().unique().count() == 2 && has_odd_one(&cells)
    }
}

/// How many cells the tokens would be, spaced or not.
pub fn width(tokens: &[&str]) -> usize {
    tokens.last().map_or(0, |last| last.chars().count().max(tokens.len()))
}

fn count_numbers(tokens: &[&str]) -> usize {
    tokens.iter().filter(|token| number(token).is_some()).count()
}

fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}
