//! How Rust says things.

use crate::language::phrases::{Phrases, WITH_BRACES};

pub const PHRASES: Phrases = Phrases {
    code_start: r"\#!?\[|(fn|pub|impl|use|mod|struct|let|const|static)\b",
    own: "self.",
    absolute: "($A).abs()",
    lengths: &["$A.len()"],
    empty_list: "Vec::new()",
    guard: "if $A {\n    $S\n}",
    class_around: Some("impl Solution {\n$S\n}"),
    undo: &[
        ("$A.insert(&$B)", "$A.remove(&$B)"),
        ("$A.insert($B)", "$A.remove(&$B)"),
        ("$A.insert($B)", "$A.remove(&($B))"),
        ("$A.push($B)", "$A.pop()"),
    ],
    declare: "let mut $A",
    imports: &[
        ("HashSet", "use std::collections::HashSet;"),
        ("HashMap", "use std::collections::HashMap;"),
        ("BTreeSet", "use std::collections::BTreeSet;"),
        ("VecDeque", "use std::collections::VecDeque;"),
    ],
    rules: &[include_str!("rules.toml")],
    fields_need_owner: true,
    ..WITH_BRACES
};
