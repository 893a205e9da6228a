//! What a driver writes for each call: `answer NANOSECONDS LIST` or `error [MESSAGE, TRACE]`.

use std::time::Duration;

use super::shorten;
use crate::checker::value::Value;
use crate::input::literal::{self, Error};

/// The right answer at n = 12 has 184,601 values.
pub const MOST_VALUES: usize = 250_000;

pub enum Record {
    Answer { answer: Value, time: Duration },
    TooLarge,
    Error { message: String, trace: String },
}

/// The program can write to the channel too, so any text may come.
pub fn parse(line: &str) -> Record {
    let record = match line.split_once(' ') {
        Some(("answer", rest)) => answer(rest),
        Some(("error", rest)) => error(rest),
        _ => None,
    };
    record.unwrap_or_else(|| Record::Error {
        message: "the program wrote into the judge's file of answers".into(),
        trace: String::new(),
    })
}

fn answer(rest: &str) -> Option<Record> {
    let (nanos, text) = rest.split_once(' ')?;
    let time = Duration::from_nanos(nanos.parse().ok()?);
    Some(match literal::parse(text, MOST_VALUES) {
        Ok(answer) => Record::Answer { answer, time },
        // A set, a generator or an object: not a list, whatever else it is.
        Err(Error::Syntax { .. }) => Record::Answer { answer: Value::Other(shorten(text)), time },
        Err(Error::TooManyValues) => Record::TooLarge,
    })
}

fn error(rest: &str) -> Option<Record> {
    match literal::parse(rest, 3).ok()?.items() {
        [Value::Text(message), Value::Text(trace)] => {
            Some(Record::Error { message: message.clone(), trace: trace.clone() })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arbitrary_text_is_an_answer_only_when_it_says_so() {
        let pieces = [
            "answer 1 ",
            "answer ",
            "error ",
            "[",
            "]",
            "'a'",
            "\"",
            ",",
            " ",
            "\\u",
            "9999999999999",
            "é",
            "{",
        ];
        let mut answers = 0;
        for text in crate::arbitrary_texts(&pieces, 5_000) {
            if let Record::Answer { .. } = parse(&text) {
                assert!(text.starts_with("answer "), "{text:?}");
                answers += 1;
            }
        }
        assert!(answers > 0);
    }
}
