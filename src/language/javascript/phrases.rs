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
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    checks_types: false,
    fields_need_owner: true,
    has_either_quote: true,
    ..WITH_BRACES
};
