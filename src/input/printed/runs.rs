//! Splits a line into prose and runs: the stretches between words and brackets that may hold cells.

use super::cells::is_cell_word;
use super::plain::{CLOSERS, OPENERS};

/// What ends a prompt or a label.
const MARKS: [char; 10] = [':', '=', '?', '>', '<', '!', '：', '？', '→', '\''];

pub struct Run<'a> {
    pub text: &'a str,
    /// The line up to the run.
    pub before: &'a str,
    /// Whether the run fills a list, or nothing follows it on its line.
    pub is_last: bool,
    /// How many lists hold it, if it fills the innermost. Otherwise 0.
    pub depth: usize,
}

pub enum Part<'a> {
    Run(Run<'a>),
    Prose,
    /// The end of a list of lists.
    End,
}

/// Lists of lists go on from one line to the next.
#[derive(Default)]
pub struct Splitter {
    depth: usize,
    is_in_innermost: bool,
}

impl Splitter {
    pub fn parts<'a>(&mut self, line: &'a str, most: usize) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        let mut start = 0;
        while parts.len() < most {
            let (end, boundary) = next_boundary(line, start);
            let (before, text) = (&line[..start], &line[start..end]);
            let closes = boundary.starts_with(CLOSERS) && self.depth > 0;
            let fills_list = closes && before.ends_with(OPENERS);
            if fills_list || !text.trim_matches([' ', ',']).is_empty() {
                let depth = if fills_list { self.depth } else { 0 };
                let is_last = fills_list || boundary.is_empty();
                parts.push(Part::Run(Run { text, before, is_last, depth }));
            }
            if boundary.is_empty() {
                break;
            } else if boundary.starts_with(OPENERS) {
                self.depth += 1;
                self.is_in_innermost = true;
            } else if closes {
                self.depth -= 1;
                parts.extend((!self.is_in_innermost).then_some(Part::End));
                self.is_in_innermost = false;
            } else {
                parts.push(Part::Prose);
            }
            start = end + boundary.len();
        }
        parts
    }
}

/// The next bracket, mark or word of prose, and where it starts. It is empty at the line's end.
fn next_boundary(line: &str, mut at: usize) -> (usize, &str) {
    while let Some(symbol) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let word = &rest[..rest.find(|next: char| !next.is_alphabetic()).unwrap_or(rest.len())];
        if rest.starts_with(":- ") {
            return (at, ":-");
        } else if MARKS.contains(&symbol) || OPENERS.contains(&symbol) || CLOSERS.contains(&symbol)
        {
            return (at, &rest[..symbol.len_utf8()]);
        } else if !word.is_empty() && (!is_cell_word(word) || is_times(before, rest)) {
            return (at, word);
        }
        at += word.len().max(symbol.len_utf8());
    }
    (at, "")
}

/// The `x` in "3 x 3" is no cell, though the one in "0 x 0" is.
fn is_times(before: &str, rest: &str) -> bool {
    let Some(after) = rest.strip_prefix(['x', 'X']) else { return false };
    let is_size = |digit| ('2'..='9').contains(&digit);
    before.trim_end().ends_with(is_size) && after.trim_start().starts_with(is_size)
}
