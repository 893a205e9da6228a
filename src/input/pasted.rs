//! What people hand to `check`: one list in LeetCode's form, or anything that a program prints.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::printed::{self, Printed};
use super::{line_at, literal};
use crate::checker::task::{BOARDS, Task};
use crate::checker::value::Value;

/// Every board of n = 12 as lists of cells is 2.2 million values.
pub const MOST_VALUES: usize = 6_000_000;

/// The size and the answer. A single nested list must have LeetCode's form, unless `any_form`.
pub fn read(text: &str, n: Option<usize>, task: &Task, any_form: bool) -> Result<(usize, Printed)> {
    ensure_within_limits(text)?;
    let list = if *task == BOARDS { single_nested_list(text, any_form)? } else { None };
    let n = n.or_else(|| match &list {
        Some(list) if !any_form => likely_n(list),
        _ => printed::likely_n(text),
    });
    let n = n.context(
        "it has no boards to tell the size from: give --n, and for a count --task count",
    )?;
    let largest = task.largest_n;
    ensure!(
        n <= largest,
        "its boards look like n = {n}, and n must be in 1..={largest}; --n sets it"
    );
    let answer = match list {
        Some(list) if any_form => (task.from_any_form)(n, &list),
        Some(list) => list,
        None => {
            let printed = printed::read(text, n, task)?;
            ensure!(!printed.is_past_a_limit(), "it has too many rows, or a row that is too long");
            return Ok((n, printed));
        }
    };
    Ok((n, Printed { answer, wrong_total: None }))
}

/// Reading takes far more memory than the text does, so this is counted first.
fn ensure_within_limits(text: &str) -> Result<()> {
    let values = text.split(|symbol: char| symbol.is_whitespace() || ",|".contains(symbol));
    let lists = text.matches(['[', '(']).count();
    let value_count = lists + values.filter(|value| !value.is_empty()).count();
    ensure!(value_count <= MOST_VALUES, "it has over {MOST_VALUES} values");
    Ok(())
}

fn single_nested_list(text: &str, any_form: bool) -> Result<Option<Value>> {
    // A label, and the fence of a Markdown block, come along with a paste.
    let label =
        Regex::new(r"(?i)\A(?:(?:input|输入)\b.*\s*|output\b\s*:?\s*|\w+\s*[:：]\s*|```\w*\s*)*")?;
    let trimmed = text.trim_start();
    let body = &trimmed[label.find(trimmed).map_or(0, |label| label.end())..];
    let skipped = &text[..text.len() - body.len()];
    let second = body.strip_prefix(['[', '(']).map(str::trim_start);
    if !second.is_some_and(|second| second.starts_with(['[', '('])) {
        return Ok(None);
    }
    // numpy leaves out the commas.
    let has_numbers = || body.contains(char::is_numeric) && !body.contains(['"', '\'']);
    match literal::parse_start(body, MOST_VALUES) {
        Ok((list, rest)) => Ok(Some(list).filter(|_| !has_boards(rest) && !has_boards(skipped))),
        Err(literal::Error::TooManyValues) => bail!("it has over {MOST_VALUES} values"),
        Err(literal::Error::Syntax { .. }) if any_form || has_numbers() => Ok(None),
        Err(literal::Error::Syntax { offset, cause }) => {
            bail!("line {}: {cause}", line_at(text, skipped.len() + offset))
        }
    }
}

/// Any size will do, since a board of another size is reported too.
fn has_boards(text: &str) -> bool {
    let printed = printed::read(text, BOARDS.largest_n, &BOARDS);
    !printed.is_ok_and(|printed| printed.answer.items().is_empty())
}

/// The size that most boards and rows agree on, so that one bad board does not decide it.
fn likely_n(list: &Value) -> Option<usize> {
    let mut votes = BTreeMap::<usize, usize>::new();
    let mut vote = |value: &Value| match value {
        Value::Text(text) => *votes.entry(text.chars().count()).or_default() += 1,
        Value::List(items) => *votes.entry(items.len()).or_default() += 1,
        Value::Other(_) => {}
    };
    for board in list.items() {
        vote(board);
        // Commas or spaces between cells make a row longer than n.
        let plain = |row: &&Value| matches!(row, Value::Text(text) if !text.contains([',', ' ']));
        board.items().iter().filter(plain).for_each(&mut vote);
    }
    votes.into_iter().rev().max_by_key(|&(_, count)| count).map(|(n, _)| n).filter(|&n| n > 0)
}
