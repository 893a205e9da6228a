//! How JavaScript says things.

use crate::language::phrases::{C_FAMILY_RULES, Phrases, WITH_BRACES};

pub const PHRASES: Phrases = Phrases {
    code_start: r"(?x) \#! | (class|import|export|const|let|var|function|static|do|try|finally
        | yield|case|default|new)\b",
    lengths: &["$A.length"],
    empty_list: "[]",
    undo: &[
        ("$A.add($B)", "$A.delete($B)"),
        ("$A.push($B)", "$A.pop()"),
        ("$A.set($B, $C)", "$A.delete($B)"),
    ],
    clear: &["$A = []", "$A.length = 0", "$A.clear()"],
    declare: "let $A",
    #[rustfmt::skip]
    oddities: &[
        ("$A === n", "$A >= n", "the count grows by one at a time, so it meets n before it can pass it"),
        ("$A === 'Q'", "$A !== '.'", "a cell holds a queen or a dot, and nothing else"),
        ("Math.ceil(n / 2)", "(n + 1) >> 1", "it is half of n, rounded up"),
        ("Math.abs(col - $A)", "Math.abs($A - col)", "the absolute value is the same either way"),
        ("[...queens]", "queens.slice()", "a slice is a new array"),
    ],
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    checks_types: false,
    fields_need_owner: true,
    has_either_quote: true,
    ..WITH_BRACES
};
