//! Tells what may be part of a board from the numbers and punctuation of ordinary text.

use itertools::Itertools;

use super::cells::{counts_up, has_odd_one, has_queen, is_digits, number, symbol};
use super::prose;
use super::runs::Run;

/// Fewer cells than this come up in sentences by chance.
pub const TELLING: usize = 3;
/// No run fits this size, so each is reported with its width.
pub const NO_SIZE: usize = usize::MAX;

/// Whether a run that shares its line with prose is worth reading at all.
pub fn stands_out(run: &Run, tokens: &[&str], n: usize) -> bool {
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
pub fn looks_like_board(tokens: &[&str], n: usize) -> bool {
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
