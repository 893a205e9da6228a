//! The wrong step as text: the board at that moment, the user's line, and what happened.

use std::path::Path;

use super::listing;
use super::text::{BAD, STRONG, Text, on_one_line};
use crate::checker::{Attack, Board, Square};
use crate::syntax::{Tree, regex};
use crate::watch::{StepKind, WrongStep};

const WIDTH: usize = 96;

pub fn write(text: &mut Text, step: &WrongStep, tree: &Tree) {
    text.styled_line(STRONG, format!("\nThe wrong step, at n = {}", step.n));
    if !step.queens.is_empty() || step.square.is_some() {
        text.line(drawing(step));
    }
    listing::write_carets(text, tree, step.place.line, step.place.spot.clone(), BAD);
    text.line(wrapped(&step.place.message));
}

/// The command that makes the page of this search. A practice folder around here needs no `path`.
pub fn write_page_command(text: &mut Text, path: Option<&Path>, flags: &[&str]) {
    // A name such as `8` or `-x.py` would be read as a size or a flag.
    let is_misread = |name: &str| name.starts_with('-') || name.parse::<f64>().is_ok();
    let name = path.map(|path| path.display().to_string());
    let name = name.map(|name| if is_misread(&name) { format!("./{name}") } else { name });
    let words = name.as_deref().into_iter().chain(flags.iter().copied());
    if let Ok(words) = shlex::try_join(words.chain(["--html", "search.html"])) {
        let words = on_one_line(&words);
        text.line(format!("See it happen, beside your code: nqueens trace {words}"));
    }
}

/// A square that is taken wrongly has its queen and her attack. Any other has a question mark.
fn drawing(step: &WrongStep) -> String {
    let taken = step.square.filter(|_| step.kind == StepKind::TakesAttacked);
    let board = Board::new(step.n, step.queens.iter().copied().chain(taken));
    let attack_on =
        |square: Square| step.queens.iter().find_map(|&queen| Attack::between(queen, square));
    board.drawing_with(taken.and_then(attack_on), step.square.filter(|_| taken.is_none()))
}

/// Lines break at spaces, but never inside a square such as (1, 2), or around an equals sign.
pub fn wrapped(sentences: &str) -> String {
    let mut lines = vec![String::new()];
    let words = regex(r"\(\d+, \d+\)\S*|\S+ = \S+|\S+");
    for word in words.find_iter(sentences).map(|word| word.as_str()) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n").trim().into()
}
