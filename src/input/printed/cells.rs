//! The tokens of a run, and what each one is as a cell.

use itertools::Itertools;

use crate::checker::placements::{QUEENS, characters};

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
/// The letters that come side by side in a row, as in `xQxx`.
const CELL_LETTERS: &str = "QqXxOo";
const WORDS: [(&str, char); 6] =
    [("True", '1'), ("true", '1'), ("False", '0'), ("false", '0'), ("None", '0'), ("null", '0')];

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
