//! How a call can end, and the line that a driver writes to say so.

use super::{Program, line_in, shorten};
use crate::input::literal::{self, Error};
use crate::prelude::*;
use crate::sandbox::Limit;

const STACK_OVERFLOW: &str = "stack overflow: the recursion goes too deep";

/// How often each counter of a build was passed, by its number. A build without counters has none.
#[derive(Clone, Default, Hash)]
pub struct Hits(Vec<u64>);

impl Hits {
    /// The drivers have room for so many counters.
    pub const MOST: usize = 4_096;

    pub fn of(&self, counter: usize) -> u64 {
        self.0.get(counter).copied().unwrap_or(0)
    }

    pub fn steps(&self) -> u64 {
        self.0.iter().fold(0, |steps, hits| steps.saturating_add(*hits))
    }
}

/// A whole program's answer is the text that it printed.
#[derive(Clone)]
pub enum Outcome {
    Answered { answer: Value, time: Duration, hits: Hits },
    AnswerTooLarge,
    Crashed { message: String, line: Option<usize>, hits: Hits },
    OutOfSteps(Hits),
    Exceeded(Limit),
}

impl Outcome {
    /// `None` where the program ended before it could tell.
    pub fn hits(&self) -> Option<&Hits> {
        match self {
            Self::Answered { hits, .. } | Self::Crashed { hits, .. } | Self::OutOfSteps(hits) => {
                Some(hits).filter(|hits| !hits.0.is_empty())
            }
            _ => None,
        }
    }

    pub fn answer(&self) -> Option<&Value> {
        if let Self::Answered { answer, .. } = self { Some(answer) } else { None }
    }

    pub fn findings(&self, task: &Task, n: usize) -> Option<Findings> {
        Some((task.check)(n, self.answer()?))
    }

    pub fn is_right(&self, task: &Task, n: usize) -> bool {
        self.findings(task, n).is_some_and(|findings| findings.is_accepted())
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

impl Program {
    /// The program can write to the file of answers too, so any text may come.
    pub(super) fn outcome_of(&self, record: &str, most_values: usize) -> Outcome {
        parse(record.trim_end(), &self.file, most_values).unwrap_or_else(|| {
            let message = "the program wrote into the judge's file of answers".into();
            Outcome::Crashed { message, line: None, hits: Hits::default() }
        })
    }

    /// Where the runtime's own report of a crash starts in `output`, and its message.
    pub(super) fn crash_report(&self, output: &str) -> Option<(usize, String)> {
        let captures = regex(self.language.messages.crash_report.as_ref()?).captures(output)?;
        let message = captures.iter().skip(1).flatten().next()?.as_str();
        Some((captures.get(0)?.start(), message.split_whitespace().join(" ")))
    }

    /// Each runtime has its own words for a lack of memory, and for a recursion without end.
    pub(super) fn in_plain_words(&self, mut outcome: Outcome) -> Outcome {
        let Outcome::Crashed { message, .. } = &mut outcome else { return outcome };
        let starts_with = |pattern: &str| regex(&format!("^(?:{pattern})")).is_match(message);
        if starts_with(&self.language.messages.out_of_memory) {
            return Outcome::Exceeded(Limit::Memory);
        }
        let is_too_deep = starts_with(&self.language.messages.stack_overflow);
        *message = shorten(if is_too_deep { STACK_OVERFLOW } else { message });
        outcome
    }
}

/// `answer NANOSECONDS HITS VALUE`, `error HITS [MESSAGE, TRACE]` or `spin HITS`.
pub fn parse(record: &str, file: &str, most_values: usize) -> Option<Outcome> {
    match record.split_once(' ')? {
        ("answer", rest) => {
            let (nanos, hits, text) = rest.splitn(3, ' ').collect_tuple()?;
            let answer = match literal::parse(text, most_values) {
                Ok(answer) => answer,
                // A set, a generator or an object is not a list, whatever else it is.
                Err(Error::Syntax { .. }) => Value::Other(shorten(text)),
                Err(Error::TooManyValues) => return Some(Outcome::AnswerTooLarge),
            };
            let time = Duration::from_nanos(nanos.parse().ok()?);
            Some(Outcome::Answered { answer, time, hits: parse_hits(hits)? })
        }
        ("error", rest) => {
            let (hits, texts) = rest.split_once(' ')?;
            let texts = literal::parse(texts, 3).ok()?;
            let [Value::Text(message), Value::Text(trace)] = texts.items() else { return None };
            let line = line_in(trace, file);
            Some(Outcome::Crashed { message: message.clone(), line, hits: parse_hits(hits)? })
        }
        ("spin", hits) => parse_hits(hits).map(Outcome::OutOfSteps),
        _ => None,
    }
}

fn parse_hits(text: &str) -> Option<Hits> {
    text.split(',').map(|count| count.parse().ok()).collect::<Option<_>>().map(Hits)
}
