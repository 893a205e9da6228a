//! What people hand to `check`: one list in LeetCode's form, or anything that a program prints.

use std::cmp::Reverse;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::printed::{self, Printed};
use super::{line_at, literal, regex};
use crate::checker::{BOARDS, Task, Value};

/// Every board of n = 12 as lists of cells is 2.2 million values.
pub const MOST_VALUES: usize = 6_000_000;
/// A label, and the fence of a Markdown block, come along with a paste.
const LABELS: &str = r"(?i)\A(?:(?:input|输入)\b.*\s*|output\b\s*:?\s*|\w+\s*[:：]\s*|```\w*\s*)*";

/// The size and the answer. A single nested list must have LeetCode's form, unless `any_form`.
pub fn read(text: &str, n: Option<usize>, task: &Task, any_form: bool) -> Result<(usize, Printed)> {
    ensure_within_limits(text)?;
    let list = if *task == BOARDS { single_nested_list(text, any_form)? } else { None };
    let n = n.or_else(|| match &list {
        Some(list) if !any_form => likely_n(list),
        _ => printed::likely_n(text),
    });
    let advice = "give --n, and for a count --task count";
    let n = n.with_context(|| format!("it has no boards to tell the size from: {advice}"))?;
    let rule = format!("n must be in 1..={}; --n sets it", task.largest_n);
    ensure!(n <= task.largest_n, "its boards look like n = {n}, and {rule}");
    let Some(list) = list else {
        let printed = printed::read(text, n, task)?;
        ensure!(!printed.is_past_a_limit(), "it has too many rows, or a row that is too long");
        return Ok((n, printed));
    };
    let answer = if any_form { (task.from_any_form)(n, &list) } else { list };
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
    let trimmed = text.trim_start();
    let body = &trimmed[regex(LABELS).find(trimmed).map_or(0, |labels| labels.end())..];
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
    let length = |value: &Value| match value {
        Value::Text(text) => Some(text.chars().count()),
        Value::List(items) => Some(items.len()),
        Value::Other(_) => None,
    };
    // Commas or spaces between cells make a row longer than n.
    let is_plain = |row: &&Value| matches!(row, Value::Text(text) if !text.contains([',', ' ']));
    let rows = list.items().iter().flat_map(Value::items).filter(is_plain);
    let votes = list.items().iter().chain(rows).filter_map(length).counts();
    votes.keys().copied().max_by_key(|n| (votes[n], Reverse(*n))).filter(|&n| n > 0)
}
