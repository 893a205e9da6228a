//! How C++ says things.

use crate::language::phrases::{C_FAMILY_RULES, Phrases, WITH_BRACES};

pub const PHRASES: Phrases = Phrases {
    code_start: r"(?x) \#\s*(include|define|if|ifn?def|else|endif|pragma|undef)\b
        | (class|struct|template|typedef|using|namespace|public|private|protected|static|const|auto
        | void|int|bool|char|do|case|default|new)\b",
    own: "this->",
    absolute: "abs($A)",
    lengths: &["$A.size()"],
    empty_list: "{}",
    undo: &[
        ("$A.insert($B)", "$A.erase($B)"),
        ("$A.push_back($B)", "$A.pop_back()"),
        ("$A.emplace_back($B)", "$A.pop_back()"),
        ("$A.emplace_back($B, $C)", "$A.pop_back()"),
        ("$A.push($B)", "$A.pop()"),
        ("$A.set($B)", "$A.reset($B)"),
    ],
    clear: &["$A.clear()"],
    modifiers: &[(r"(\w+)(?:\(.*\))?['’] is (?:a )?private", "public:\n")],
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    ..WITH_BRACES
};
