//! Nested lists as the languages print them.

use crate::checker::value::Value;
use crate::input::literal::{Error, parse};

#[test]
fn reads_the_escapes_of_each_language() {
    let parsed = parse(r#"['\x51', "\u0051", "\u{51}", '\U00000051', "\n\0\"",]"#, 9);
    let expected = ["Q", "Q", "Q", "Q", "\n\0\""].map(|text| Value::Text(text.into()));
    assert_eq!(parsed, Ok(Value::List(expected.into())));
}

#[test]
fn refuses_text_after_the_value() {
    assert!(matches!(parse("[1] x", 9), Err(Error::Syntax { offset: 4, .. })));
}

#[test]
fn stops_at_its_budget_of_values() {
    assert!(parse("[1, 2]", 3).is_ok());
    assert_eq!(parse("[1, 2]", 2), Err(Error::TooManyValues));
}
