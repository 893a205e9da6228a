//! A list of boards as people have it: printed by a program, or as plain grids.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

use super::{line_at, literal};
use crate::checker::value::Value;

/// Every board of n = 12 as lists of cells is 2.2 million values.
const MOST_VALUES: usize = 6_000_000;

pub fn parse(text: &str) -> Result<Value> {
    // A label, and the fence of a Markdown block, come along with a paste.
    let label = Regex::new(
        r"(?i)\A\s*(?:(?:input|输入)\b.*\s*|output\b\s*:?\s*|\w+\s*[:：]\s*|```\w*\s*)*",
    )?;
    let start = label.find(text).map_or(0, |label| label.end());
    let body = text[start..].trim_end().trim_end_matches('`');
    if !body.starts_with(['[', '(', '{']) {
        return grids(body, line_at(text, start));
    }
    match literal::parse(body, MOST_VALUES) {
        Ok(value) => Ok(value),
        Err(literal::Error::TooManyValues) => bail!("it has over {MOST_VALUES} values"),
        Err(literal::Error::Syntax { offset, cause }) => {
            bail!("line {}: {cause}", line_at(text, start + offset))
        }
    }
}

fn grids(text: &str, first_line: usize) -> Result<Value> {
    let mut boards = Vec::new();
    let mut rows = Vec::new();
    for (index, line) in text.lines().map(str::trim).chain([""]).enumerate() {
        ensure!(index < MOST_VALUES, "it has over {MOST_VALUES} lines");
        // A rule or a heading parts boards as a blank line does.
        let is_rule = line.len() > 2 && line.chars().all(|symbol| "-=".contains(symbol));
        let line = if is_rule || line.ends_with(':') { "" } else { line };
        // One wrong symbol is a verdict for the checker to give. Prose is not a board at all.
        let is_prose = line.contains(['[', ']', ':', '"', '\''])
            || line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
        let row = Value::Text(line.to_owned());
        ensure!(
            !is_prose,
            "line {}: {row} is neither a row of `Q` and `.` nor the start of a list",
            first_line + index
        );
        if !line.is_empty() {
            rows.push(row);
        } else if !rows.is_empty() {
            boards.push(Value::List(std::mem::take(&mut rows)));
        }
    }
    Ok(Value::List(boards))
}

/// A row has two symbols at most, whatever they are.
fn is_word(letters: &str) -> bool {
    let mut others = letters.chars().filter(|&letter| letter != 'Q');
    let first = others.next();
    let second = others.find(|&letter| Some(letter) != first);
    others.any(|letter| Some(letter) != first && Some(letter) != second)
}

/// The size that most boards and rows agree on, so that one bad board does not decide it.
pub fn likely_n(answer: &Value) -> Option<usize> {
    let mut votes = BTreeMap::<usize, usize>::new();
    let mut vote = |value: &Value| match value {
        Value::Text(text) => *votes.entry(text.chars().count()).or_default() += 1,
        Value::List(items) => *votes.entry(items.len()).or_default() += 1,
        Value::Other(_) => {}
    };
    for board in answer.items() {
        vote(board);
        // Commas or spaces between cells make a row longer than n.
        let plain = |row: &&Value| matches!(row, Value::Text(text) if !text.contains([',', ' ']));
        board.items().iter().filter(plain).for_each(&mut vote);
    }
    votes.into_iter().rev().max_by_key(|&(_, count)| count).map(|(n, _)| n)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::diagnose::{Observation, diagnose};

    #[test]
    fn arbitrary_text_is_read_or_refused_with_a_line() {
        let pieces = [
            "[", "[", "]", "]", "(", ")", ",", "\"", "'", "“", "”", "\\", "\\u{", "}", "\\x",
            "\\u", "Q", ".", "\"Q.\"", "\n", "\n\n", " ", "-1", "2", "é", "Output:", "None",
        ];
        let mut readable = 0;
        for text in crate::arbitrary_texts(&pieces, 1_500) {
            match parse(&text) {
                Ok(answer) => {
                    let n = likely_n(&answer).unwrap_or(2).clamp(1, 4);
                    assert!(
                        diagnose(
                            &crate::checker::task::BOARDS,
                            &[Observation { n, outcome: Ok(answer) }],
                            None
                        )
                        .guesses
                        .len()
                            <= 3
                    );
                    readable += 1;
                }
                Err(error) => assert!(error.to_string().starts_with("line "), "{text:?}: {error}"),
            }
        }
        assert!(readable > 100);
    }
}
