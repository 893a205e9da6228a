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
    #[rustfmt::skip]
    oddities: &[
        ("row as isize - col as isize", "col as isize - row as isize", "either difference is the same along a diagonal"),
        ("1..=$A", "0..=$A", "the scan starts on the square itself, which is still empty"),
        ("n.div_ceil(2)", "(n + 1) / 2", "it is half of n, rounded up"),
        ("queens.clone()", "queens.to_vec()", "it copies the whole list"),
    ],
    rules: &[include_str!("rules.toml")],
    fields_need_owner: true,
    ..WITH_BRACES
};
