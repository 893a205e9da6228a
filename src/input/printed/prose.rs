//! What sentences say: where a queen stands, how many solutions there are, and for which size.

use std::rc::Rc;

use anyhow::{Result, ensure};
use regex_lite::{Captures, Regex};

use crate::checker::{Value, solution_count};
use crate::input::regex;

/// A longer line is no sentence, and patterns are slow.
const LONGEST_LINE: usize = 400;
/// What programs count, besides solutions.
const MEASURES: &str = "time|elapsed|took|runtime|duration|steps?|nodes?|calls?|iterations?\
    |attempts?|backtracks?|tries|moves?|checks?|comparisons?|states|conflicts?|generations?|memory";
const PLACE: &[&str] = &[
    r"\b(?:queen|row|col|column)\W*(?:no\W*)?\d.*",
    r"^[qx]?\s*\d+\s*(?:->|=>|→|:|=)\s*\d+$",
    r"^(?:\d+-\d+[,\s]+)+(?:\d+-\d+|\.)?$",
];
const INTRODUCTION: &[&str] = &[r"enter|input|size|\?", r"\b(?:n|row|solution|board|queens)\b"];
const TOTAL: &[&str] = &[
    r"total|count|\d\s+solution|解|方案",
    r"\b(?:solution|way|arrangement|placement|configuration|board)s",
];
const SUBSET: &[&str] = &["unique", "distinct", "fundamental", "first", "so far"];
/// "No of queens" and "Solution no 1" deny nothing.
const DENIAL: &[&str] =
    &[r"\bno(?:\s+[a-np-z]|$)", r"\b(?:not|none|zero|cannot|impossible|false)\b", r"n't|\[\]|无解"];
const SIZE: &[&str] = &[
    r"\b(?:n|size|for|queens)\s*[=:]?\s*(\d+)(?:\s*[x×*]\s*\d+)?",
    r"(\d+)\s*(?:[x×*]\s*\d+|-?\s*queen)",
];
/// A total stands before the boards or after them, so the middle of a long text is passed over.
const LINES_AT_EACH_END: usize = 100;

/// Numbers that count no solutions.
fn no_count() -> Rc<Regex> {
    let before_unit = format!(r"[\d.]+\s*(?:[mnµu]?s|\w*sec\w*|[km]b|{MEASURES})\b(?:[^:=]|$)");
    let after_name = format!(r"\b(?:{MEASURES})\b[^\d,;]*[\d.:]+");
    let (fraction, range_of_n) = (r"\d+\.\d+(?:e-?\d+)?", r"\[[^\]]*\]\s*:|\bn\s*<=?\s*\d+");
    any_of(&[&before_unit, &after_name, fraction, range_of_n])
}

fn any_of(patterns: &[&str]) -> Rc<Regex> {
    regex(&format!("(?i){}", patterns.join("|")))
}

/// How surely a number is the count, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It may only repeat n.
    Echo,
    Labelled,
    /// A sentence says that there is no solution.
    Denial,
    Bare,
    /// It counts solutions, but perhaps only some.
    Subset,
    Plain,
}

/// The squares in a line such as "Queen 1 at row 2, column 3".
pub fn squares(line: &str) -> Option<Vec<[i64; 2]>> {
    let line = sentence(line).filter(|line| line.contains(char::is_numeric))?;
    let place = any_of(PLACE).find(line)?.as_str();
    let mut squares = match numbers(place)[..] {
        _ if any_of(TOTAL).is_match(place) => return None,
        [row, col] | [_, row, col] => vec![[row, col]],
        ref several => several.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect(),
    };
    if squares.len() == 1 && regex(r"(?i)\bcol.*\brow").is_match(place) {
        squares[0].reverse();
    }
    (!squares.is_empty()).then_some(squares)
}

/// Whether digits after this label may be a board, and not a total or a timing.
pub fn may_precede_board(label: &str) -> bool {
    sentence(label).is_some_and(|label| {
        let is_measure = no_count().is_match(&format!("{label}0"));
        any_of(INTRODUCTION).is_match(label) && !any_of(TOTAL).is_match(label) && !is_measure
    })
}

pub fn denies_solutions(line: &str) -> bool {
    sentence(line).is_some_and(|line| any_of(DENIAL).is_match(line))
}

/// The number in a line that may be the count of solutions.
fn count_in(line: &str, n: usize) -> Option<(Certainty, i64)> {
    let line = sentence(line)?;
    let line = no_count().replace_all(line, " ");
    let unless_n =
        |found: &Captures| if size(found) == Some(n) { " ".into() } else { found[0].to_owned() };
    let rest = any_of(SIZE).replace_all(&line, unless_n);
    let count = match numbers(&rest)[..] {
        [] if denies_solutions(&line) => return Some((Certainty::Denial, 0)),
        [] => return numbers(&line).pop().map(|echo| (Certainty::Echo, echo)),
        [count] => count,
        [size, count] if size == n as i64 => count,
        _ => return None,
    };
    let certainty = match any_of(TOTAL).is_match(&rest) {
        true if any_of(SUBSET).is_match(&rest) => Certainty::Subset,
        true => Certainty::Plain,
        false if count == n as i64 => Certainty::Echo,
        false if rest.contains(char::is_alphabetic) => Certainty::Labelled,
        false => Certainty::Bare,
    };
    // Some programs print -1 for "none".
    Some((certainty, if count == -1 && certainty != Certainty::Plain { 0 } else { count }))
}

/// The size that a line names, as in "n = 8", "8x8" or "8 queens".
pub fn named_size(line: &str) -> Option<usize> {
    let line = sentence(line)?;
    // What follows a prompt is the program's answer, since the input is not echoed.
    let is_prompted = |found: &Captures| found[0].contains(':') && line.ends_with(&found[0]);
    size(&any_of(SIZE).captures_iter(line).find(|found| !is_prompted(found))?)
}

fn size(found: &Captures) -> Option<usize> {
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}

fn sentence(line: &str) -> Option<&str> {
    Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)
}

/// A dash is a minus only before a number that stands alone.
fn numbers(text: &str) -> Vec<i64> {
    let number = regex(r"-?\d+(?:,\d\d\d)*");
    let found = number.find_iter(text).map(|found| {
        let is_minus = text[..found.start()].chars().next_back().is_none_or(char::is_whitespace);
        if is_minus { found.as_str() } else { found.as_str().trim_start_matches('-') }
    });
    found.filter_map(|digits| digits.replace(',', "").parse().ok()).collect()
}

pub fn outer_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let last: Vec<&str> = lines.by_ref().rev().take(LINES_AT_EACH_END).collect();
    lines.take(LINES_AT_EACH_END).chain(last.into_iter().rev())
}

/// The numbers that are most surely the count, in the order of the text.
pub fn likeliest(text: &str, n: usize) -> Option<(Certainty, Vec<i64>)> {
    let counts: Vec<_> = outer_lines(text).filter_map(|line| count_in(line, n)).collect();
    let (best, _) = *counts.iter().max()?;
    let as_sure = counts.into_iter().filter(|&(certainty, _)| certainty == best);
    Some((best, as_sure.map(|(_, count)| count).collect()))
}

/// The last number that the text plainly gives as the total.
pub fn plain_total(text: &str, n: usize) -> Option<usize> {
    let (Certainty::Plain, totals) = likeliest(text, n)? else { return None };
    usize::try_from(*totals.last()?).ok()
}

/// The answer to the task `count`. Silence means that there is no solution.
pub fn count(text: &str, n: usize) -> Result<Value> {
    let Some((_, counts)) = likeliest(text, n) else {
        let is_silent = !text.contains(char::is_numeric);
        return Ok(if is_silent { Value::from_number(0) } else { Value::Text(text.trim().into()) });
    };
    let right = solution_count(n) as i64;
    let count = counts.iter().copied().rfind(|&count| count != right).unwrap_or(right);
    ensure!(
        count == right || !counts.contains(&right),
        "the count for n = {n} can be read as {right}, which is right, \
         or as {count}, which is wrong"
    );
    Ok(Value::from_number(count))
}
