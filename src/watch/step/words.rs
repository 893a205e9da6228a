//! The pieces of which the sentences are made.

use crate::checker::board::{Line, Square};
use crate::syntax::Node;
use crate::watch::log::Event;
use crate::watch::watched::Watched;

const LONGEST_CODE: usize = 60;
const LONGEST_VALUE: usize = 70;
const MOST_VALUES: usize = 5;

pub type Values = Vec<(String, String)>;

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// How a sentence on one position starts.
pub fn with_queens(watched: &Watched, queens: &[Square]) -> String {
    let squares = listed(queens.iter().take(watched.n).map(|&queen| watched.turned(queen)));
    match queens.len() {
        0 => "On the empty board".into(),
        1 => format!("With a queen on {squares}"),
        _ => format!("With queens on {squares}"),
    }
}

pub fn quoted(code: Node) -> String {
    let on_one_line = code.text().split_whitespace().collect::<Vec<_>>().join(" ");
    format!("`{}`", cut(on_one_line.trim_end_matches(';'), LONGEST_CODE))
}

fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}

pub fn name_of_line(line: Line) -> &'static str {
    match line {
        Line::Diagonal => "\\ diagonal",
        Line::AntiDiagonal => "/ diagonal",
        straight => straight.name(),
    }
}

/// What these probes last recorded among the events of one round.
pub fn values_of(watched: &Watched, events: &[Event], probes: &[usize]) -> Values {
    let mut values = Values::new();
    for &probe in probes {
        let last = events.iter().rfind(|event| event.probe == probe && event.holds.is_none());
        let recorded =
            watched.wired.probes[probe].shown.iter().zip(last.map_or(&[][..], |last| &last.values));
        for (name, value) in recorded {
            // An object that prints as its address tells nothing.
            let is_opaque = value == "?" || value.starts_with('<') || value.contains('@');
            if !is_opaque && values.iter().all(|(known, _)| known != name) {
                values.push((name.clone(), cut(value, LONGEST_VALUE)));
            }
        }
    }
    values.truncate(MOST_VALUES);
    values
}

/// ", with row = 2 and col = 1", or nothing.
pub fn with_values(values: &Values) -> String {
    let equations = listed(values.iter().map(|(name, value)| format!("{name} = {value}")));
    if values.is_empty() { String::new() } else { format!(", with {equations}") }
}
