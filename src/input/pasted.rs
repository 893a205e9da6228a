//! What people hand to `check`: one list in LeetCode's form, or anything that a program prints.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::printed::{self, Printed};
use super::{line_at, literal};
use crate::checker::task::{BOARDS, Task};
use crate::checker::value::Value;

/// Every board of n = 12 as lists of cells is 2.2 million values.
const MOST_VALUES: usize = 6_000_000;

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use super::*;
    use crate::checker::task::{COUNT, ONE};

    const FOUR: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

    fn verdict(text: &str, task: &Task, any_form: bool) -> (usize, bool) {
        let (n, printed) = read(text, None, task, any_form).unwrap();
        (n, (task.check)(n, &printed.answer).is_accepted())
    }

    #[rstest]
    #[case(FOUR.replace('"', "'"))]
    #[case(FOUR.replace('Q', r"\u0051"))]
    #[case(FOUR.replace('[', "(").replace(']', ")"))]
    #[case(format!("Input: n = 4\nOutput: {}", FOUR.replace('"', "")))]
    #[case(format!("Input: n = 4\nOutput: {FOUR}\nExplanation: there are two boards."))]
    #[case(format!("```json\n{FOUR}\n```"))]
    #[case("Output: Solution:\n.Q..\n...Q\nQ...\n..Q.\n-=-=\n..Q. \nQ...\n...Q\n.Q..```".into())]
    #[case("[[0, 1], [1, 3], [2, 0], [3, 2]]\n[[0, 2], [1, 0], [2, 3], [3, 1]]".into())]
    #[case("[[1 3 0 2]\n [2 0 3 1]]".into())]
    fn accepts_boards_as_people_have_them(#[case] text: String) {
        assert_eq!(verdict(&text, &BOARDS, false), (4, true));
    }

    #[rstest]
    #[case("[[1,3,0,2],[2,0,3,1]]")]
    #[case("Output: [[2,4,1,3],[3,1,4,2]]\nExplanation: 2 boards")]
    #[case(&FOUR.replace('.', ". ").replace('Q', "Q "))]
    fn another_form_of_nested_list_needs_the_flag(#[case] text: &str) {
        assert_eq!(verdict(text, &BOARDS, false), (4, false));
        assert_eq!(verdict(text, &BOARDS, true), (4, true));
    }

    #[rstest]
    #[case(format!("{FOUR}\nQ..."))]
    #[case(format!("{FOUR}\n{FOUR}"))]
    #[case(format!("Input: Q...\n{FOUR}"))]
    fn boards_beside_the_list_are_judged_too(#[case] text: String) {
        assert_eq!(verdict(&text, &BOARDS, false), (4, false));
    }

    #[test]
    fn the_other_tasks_take_any_form() {
        assert_eq!(verdict("[[0,1],[1,3],[2,0],[3,2]]", &ONE, false), (4, true));
        assert_eq!(verdict("13 queens: 73712", &COUNT, false), (13, true));
    }

    #[rstest]
    #[case("[]".into(), "--n")]
    #[case("[[]]".into(), "--n")]
    #[case("[[\"Q\"]\n[\"Q\"]]".into(), "line 2: expected `,` or `]`")]
    #[case("\nn4:\n[[\"Q1]]\n".into(), "line 3: a string has no closing")]
    #[case("[".repeat(100_000), "nested over 32 deep")]
    #[case("[1]".repeat(MOST_VALUES), "over 6000000 values")]
    #[case(vec![".".repeat(13); 13].join("\n"), "n = 13, and n must be in 1..=12")]
    fn unreadable_input_is_an_error(#[case] text: String, #[case] message: &str) {
        let error = read(&text, None, &BOARDS, false).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }

    proptest! {
        #![proptest_config(crate::input::seeded(300))]

        #[test]
        fn arbitrary_text_gets_a_size_in_range_or_a_reason(
            text in r#"(Output: )?\[?\[?([\[\](),"'“”\\Q.\n é2-]|"Q\."|\\u\{|\]\]){0,16}"#,
            any_form: bool,
        ) {
            match read(&text, None, &BOARDS, any_form) {
                Ok((n, _)) => prop_assert!((1..=12).contains(&n)),
                Err(error) => {
                    let reason = error.to_string();
                    prop_assert!(reason.starts_with("line ") || reason.contains("--n"), "{reason}");
                }
            }
        }
    }
}
