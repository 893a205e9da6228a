//! How Python says things.

use crate::language::Phrases;

pub const PHRASES: Phrases = Phrases {
    comment: "#",
    foreign_comment: "//",
    foreign_blocks: ["/*", "*/"],
    code_start: r"(?x) @[A-Za-z] | (class|def|elif|try|except|finally|with|yield|import|from|raise
        | assert|global|nonlocal|del|lambda|print|case|and|or|not)\b",
    statement_end: "",
    not: "not ",
    true_and_false: ["True", "False"],
    own: "self.",
    absolute: "abs($A)",
    lengths: &["len($A)"],
    empty_list: "[]",
    guard: "if $A:\n    $S",
    class_around: Some("class Solution:\n$S"),
    share: &["nonlocal $A", "global $A"],
    undo: &[
        ("$A.add($B)", "$A.remove($B)"),
        ("$A.add($B)", "$A.discard($B)"),
        ("$A.append($B)", "$A.pop()"),
        ("$A += [$B]", "$A.pop()"),
        ("$A.update($B)", "$A.difference_update($B)"),
    ],
    clear: &["$A = []", "$A.clear()"],
    declare: "$A",
    imports: &[
        ("reduce", "from functools import reduce"),
        ("np", "import numpy as np"),
        ("time", "import time"),
    ],
    modifiers: &[],
    #[rustfmt::skip]
    oddities: &[
        ("range(n)", "range(0, n)", "a range starts at 0 anyway"),
        ("range(1, $A)", "range($A)", "the scan starts on the square itself, which is still empty"),
        ("(n + 1) // 2", "n // 2 + n % 2", "it is half of n, rounded up"),
        ("queens.copy()", "queens[:]", "a slice is a new list"),
    ],
    rules: &[include_str!("rules.toml")],
    blocks_by_indentation: true,
    foreign_comment_is_operator: true,
    checks_types: false,
    methods_take_self: true,
    fields_need_owner: true,
    has_either_quote: true,
};
