//! Picks the count of solutions from among the numbers in a text.

use anyhow::{Result, ensure};

use super::prose::{self, Certainty};
use crate::checker::{Value, solution_count};

/// A total stands before the boards or after them, so the middle of a long text is passed over.
const LINES_AT_EACH_END: usize = 100;

pub fn outer_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let last: Vec<&str> = lines.by_ref().rev().take(LINES_AT_EACH_END).collect();
    lines.take(LINES_AT_EACH_END).chain(last.into_iter().rev())
}

/// The numbers that are most surely the count, in the order of the text.
pub fn likeliest(text: &str, n: usize) -> Option<(Certainty, Vec<i64>)> {
    let counts: Vec<_> = outer_lines(text).filter_map(|line| prose::count(line, n)).collect();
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
