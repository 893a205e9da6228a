//! How Java says things.

use crate::language::phrases::{C_FAMILY_RULES, Phrases, WITH_BRACES};

pub const PHRASES: Phrases = Phrases {
    code_start: r"(?x) @[A-Za-z] | (class|import|package|public|private|protected|static|final|void
        | int|boolean|char|var|do|try|finally|assert|case|default|new)\b",
    lengths: &["$A.length", "$A.size()"],
    empty_list: "new ArrayList<>()",
    class_around: Some("class Solution {\n$S\n}"),
    undo: &[
        ("$A.add($B)", "$A.remove($A.size() - 1)"),
        ("$A.add($B)", "$A.remove($B)"),
        ("$A.addAll($B)", "$A.removeAll($B)"),
        ("$A.addLast($B)", "$A.removeLast()"),
        ("$A.push($B)", "$A.pop()"),
        ("$A.put($B, $C)", "$A.remove($B)"),
        ("$A.set($B)", "$A.clear($B)"),
    ],
    clear: &["$A.clear()"],
    imports: &[("Point", "import java.awt.Point;")],
    modifiers: &[(r"non-static \w+ (\w+)", "static ")],
    #[rustfmt::skip]
    oddities: &[
        ("Math.abs(col - $A)", "Math.abs($A - col)", "the absolute value is the same either way"),
        ("queens.remove(queens.size() - 1)", "queens.remove(Integer.valueOf(col))", "no other queen has this column"),
    ],
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    ..WITH_BRACES
};
