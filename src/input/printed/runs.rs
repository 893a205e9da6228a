//! Makes a text plain, and splits each line into prose and the runs that may hold cells.

use super::shapes::is_cell_word;

/// What ends a prompt or a label.
const MARKS: [char; 10] = [':', '=', '?', '>', '<', '!', '：', '？', '→', '\''];
const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// These choose how an emoji is drawn, and would count as cells.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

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

/// Afterwards a string is a list, a wrapped cell is bare, and each innermost list is on one line.
pub fn plain(text: &str) -> String {
    let text = without_colour(text).replace(VARIATION_SELECTORS, "");
    let is_quote_or_break = |symbol| QUOTES.contains(&symbol) || symbol == '\n';
    let text = rewrite_groups(&text, &QUOTES, &QUOTES, is_quote_or_break, string);
    let is_bracket = |symbol| OPENERS.contains(&symbol) || CLOSERS.contains(&symbol);
    rewrite_groups(&text, &OPENERS, &CLOSERS, is_bracket, list)
}

fn without_colour(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let after_code =
        parts.map(|part| part.trim_start_matches(|symbol| ('0'..='?').contains(&symbol)));
    let after_command = after_code.map(|part| part.get(1..).unwrap_or(part));
    first.into_iter().chain(after_command).collect()
}

/// `rewrite` gets the text before a group and the text in it. `None` leaves the group as it is.
fn rewrite_groups(
    mut text: &str,
    openers: &[char],
    closers: &[char],
    ends_search: impl Fn(char) -> bool,
    rewrite: fn(&str, &str) -> Option<String>,
) -> String {
    let mut done = String::new();
    while let Some((start, opener)) = text.match_indices(openers).next() {
        done += &text[..start];
        text = &text[start + opener.len()..];
        let (inside, rest) = text.split_at(text.find(&ends_search).unwrap_or(text.len()));
        match rest.strip_prefix(closers).and_then(|rest| Some((rewrite(&done, inside)?, rest))) {
            Some((group, rest)) => {
                done += &group;
                text = rest;
            }
            None => done += opener,
        }
    }
    done + text
}

fn string(before: &str, inside: &str) -> Option<String> {
    let is_apostrophe = before.ends_with(char::is_alphabetic);
    let rows = || inside.split_terminator("\\n").map(|row| format!("[{row}]")).collect();
    (!is_apostrophe).then(|| bare_cell(inside).unwrap_or_else(rows))
}

fn list(before: &str, inside: &str) -> Option<String> {
    let is_item = before.trim_end().ends_with(',');
    if let Some(cell) = bare_cell(inside).filter(|_| !inside.is_empty() && !is_item) {
        return Some(cell);
    }
    let is_in_map = |symbol: char| symbol.is_ascii_digit() || ":=, \n".contains(symbol);
    let is_map =
        inside.contains([':', '=']) && inside.contains(',') && inside.chars().all(is_in_map);
    if is_map {
        return Some(format!("[[{}]]", inside.replace([':', '=', '\n'], " ").replace(',', "][")));
    }
    Some(format!("[{}]", inside.replace('\n', " ")))
}

/// The cell in `'Q'` or `[ ]`.
fn bare_cell(inside: &str) -> Option<String> {
    match inside.trim() {
        "" => Some(" . ".into()),
        cell => (cell.chars().count() == 1).then(|| format!(" {cell} ")),
    }
}
