//! How a call can end, and the line that a driver writes to say so.

use std::time::Duration;

use super::{Program, line_in, shorten};
use crate::checker::diagnose::Observation;
use crate::checker::task::Task;
use crate::checker::value::Value;
use crate::input::literal::{self, Error};
use crate::sandbox::Limit;
use crate::syntax::regex;

#[derive(Clone)]
pub enum Outcome {
    /// A whole program's answer is the text that it printed. Steps are counted in trials only.
    Answered {
        answer: Value,
        time: Duration,
        steps: u64,
    },
    AnswerTooLarge,
    Crashed {
        message: String,
        line: Option<usize>,
        steps: u64,
    },
    /// The budget of steps ran out. The line is that of the last loop with a test.
    OutOfSteps {
        line: Option<usize>,
    },
    Exceeded(Limit),
}

impl Outcome {
    pub fn answer(&self) -> Option<&Value> {
        if let Self::Answered { answer, .. } = self { Some(answer) } else { None }
    }

    pub fn is_right(&self, task: &Task, n: usize) -> bool {
        self.answer().is_some_and(|answer| (task.check)(n, answer).is_accepted())
    }

    /// What a diagnosis can use: an answer or a crash, but no limit.
    pub fn observation(&self, n: usize) -> Option<Observation> {
        let outcome = match self {
            Self::Crashed { message, .. } => Err(message.clone()),
            other => Ok(other.answer()?.clone()),
        };
        Some(Observation { n, outcome })
    }
}

enum Record {
    Outcome(Outcome),
    Error { message: String, trace: String, steps: u64 },
}

impl Program {
    /// The program can write to the file of answers too, so any text may come.
    pub(super) fn outcome_of(&self, line: &str, most_values: usize) -> Outcome {
        match parse(line, most_values) {
            Some(Record::Outcome(outcome)) => outcome,
            Some(Record::Error { message, trace, steps }) => self.crash(&message, &trace, steps),
            None => self.crash("the program wrote into the judge's file of answers", "", 0),
        }
    }

    /// Where the runtime's own report of a crash starts in `output`, and its message.
    pub(super) fn crash_report(&self, output: &str) -> Option<(usize, String)> {
        let captures = regex(self.language.messages.crash_report?).captures(output)?;
        let message = captures.iter().skip(1).flatten().next()?.as_str();
        Some((captures.get(0)?.start(), message.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    pub(super) fn crash(&self, message: &str, trace: &str, steps: u64) -> Outcome {
        let starts_with = |pattern: &str| regex(&format!("^(?:{pattern})")).is_match(message);
        let messages = &self.language.messages;
        if starts_with(messages.out_of_memory) {
            return Outcome::Exceeded(Limit::Memory);
        }
        let message = if starts_with(messages.stack_overflow) {
            "stack overflow: the recursion goes too deep".to_owned()
        } else {
            shorten(message)
        };
        Outcome::Crashed { message, line: line_in(trace, &self.file), steps }
    }
}

/// `answer NANOSECONDS STEPS VALUE`, `error STEPS [MESSAGE, TRACE]` or `spin LINE`.
fn parse(line: &str, most_values: usize) -> Option<Record> {
    let (kind, rest) = line.split_once(' ')?;
    match kind {
        "answer" => {
            let (nanos, rest) = number_and_rest(rest)?;
            let (steps, text) = number_and_rest(rest)?;
            let answer = match literal::parse(text, most_values) {
                Ok(answer) => answer,
                // A set, a generator or an object is not a list, whatever else it is.
                Err(Error::Syntax { .. }) => Value::Other(shorten(text)),
                Err(Error::TooManyValues) => return Some(Record::Outcome(Outcome::AnswerTooLarge)),
            };
            Some(Record::Outcome(Outcome::Answered {
                answer,
                time: Duration::from_nanos(nanos),
                steps,
            }))
        }
        "error" => {
            let (steps, texts) = number_and_rest(rest)?;
            let texts = literal::parse(texts, 3).ok()?;
            let [Value::Text(message), Value::Text(trace)] = texts.items() else { return None };
            Some(Record::Error { message: message.clone(), trace: trace.clone(), steps })
        }
        "spin" => {
            let line = Some(rest.parse().ok()?).filter(|&line| line > 0);
            Some(Record::Outcome(Outcome::OutOfSteps { line }))
        }
        _ => None,
    }
}

fn number_and_rest(text: &str) -> Option<(u64, &str)> {
    let (number, rest) = text.split_once(' ')?;
    Some((number.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::input::{seeded, texts_of};

    const PIECES: &[&str] =
        &["1 ", "[", "]", "'a'", "\"", ",", " ", "\\u", "99999999999999999999", "é", "{"];

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn any_value_after_the_numbers_is_an_answer_and_nothing_else_is(text in texts_of(PIECES)) {
            let is_answer = |line: String| {
                matches!(parse(&line, 99), Some(Record::Outcome(Outcome::Answered { .. })))
            };
            prop_assert!(is_answer("answer 1 2 ".to_owned() + &text));
            for start in ["error ", "error 1 ", "spin ", ""] {
                prop_assert!(!is_answer(start.to_owned() + &text));
            }
        }
    }
}
