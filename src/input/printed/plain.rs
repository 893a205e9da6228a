//! Removes what differs between terminals and languages: colour, quotes and line breaks in lists.

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// These choose how an emoji is drawn, and would count as cells.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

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
