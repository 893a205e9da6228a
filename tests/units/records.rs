//! The lines that a driver writes.

use proptest::prelude::*;

use crate::arbitrary::{seeded, texts_of};
use crate::runner::Outcome;
use crate::runner::record::parse;

const PIECES: &[&str] =
    &["1 ", "[", "]", "'a'", "\"", ",", " ", "\\u", "99999999999999999999", "é", "{"];

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_value_after_the_numbers_is_an_answer_and_nothing_else_is(text in texts_of(PIECES)) {
        let is_answer = |line: String| {
            matches!(parse(&line, "a.py", 99), Some(Outcome::Answered { .. }))
        };
        prop_assert!(is_answer("answer 1 2 ".to_owned() + &text));
        for start in ["error ", "error 1 ", "spin ", ""] {
            prop_assert!(!is_answer(start.to_owned() + &text));
        }
    }
}
