//! The pieces of which the sentences are made.

use crate::prelude::*;
use crate::watch::log::{Event, is_opaque};
use crate::watch::recording::{Position, Seen};
use crate::watch::watched::Watched;

/// A board of 4 by 4 characters just fits.
pub const LONGEST_TEXT: usize = 90;
const MOST_VALUES: usize = 7;

pub type Values = Vec<(String, String)>;

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// How a sentence on one position starts.
pub fn with_queens(queens: &[Square]) -> String {
    match queens {
        [] => "on the empty board".into(),
        [queen] => format!("with a queen on {queen}"),
        _ => format!("with queens on {}", listed(queens)),
    }
}

pub fn quoted(code: Node) -> String {
    in_backticks(code.text().trim_end_matches(';'))
}

pub fn in_backticks(text: &str) -> String {
    format!("`{}`", cut(&text.split_whitespace().join(" "), LONGEST_TEXT))
}

pub fn name_of_line(line: Line) -> &'static str {
    match line {
        Line::Diagonal => "\\ diagonal",
        Line::AntiDiagonal => "/ diagonal",
        straight => straight.name(),
    }
}

/// What the probes inside this code last recorded, among the events of one round.
pub fn values_in(watched: &Watched, events: &[Event], code: Node) -> Values {
    let probes = watched.wired.probes.iter().filter(|one| code.contains(one.node));
    let last_of = |probe| events.iter().rfind(|one| one.is_of(probe) && one.holds.is_none());
    let last = probes.filter(|probe| probe.has_values()).filter_map(last_of);
    let is_telling = |(name, value): &(&String, &String)| {
        // An index that is worked out from the other values matters only if it leaves the board.
        let is_on_board = value.parse().is_ok_and(|index: usize| index < watched.n);
        let is_plain_index = is_on_board && name.contains(['+', '-']) && !name.contains("->");
        !is_opaque(value) && !is_plain_index
    };
    let values = last.flat_map(|event| event.probe.shown.iter().zip(&event.values));
    let values = values.filter(is_telling).unique_by(|&(name, _)| name).take(MOST_VALUES);
    values.map(|(name, value)| (name.clone(), cut(value, LONGEST_TEXT))).collect()
}

/// What they recorded between the choice of a position's last queen and the next round.
pub fn values_on_entering(watched: &Watched, here: &Position, code: Node) -> Result<Values> {
    let round = watched.recording.try_before(here).map_or(0, |attempt| attempt.round);
    Ok(values_in(watched, &watched.look_at(round)?, code))
}

/// ", with row = 2 and col = 1", or nothing. A value that had to be cut only makes a sentence long.
pub fn with_values(values: &Values) -> String {
    let whole = values.iter().filter(|(_, value)| !value.ends_with("..."));
    let equations = listed(whole.map(|(name, value)| format!("{name} = {value}")));
    if equations.is_empty() { equations } else { format!(", with {equations}") }
}

/// "`row == n` is false, with row = 3 and n = 4".
pub fn outcome_of(seen: Seen, values: &Values) -> String {
    format!("{} is {}{}", quoted(seen.test), seen.holds, with_values(values))
}
