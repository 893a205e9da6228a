//! How Java says things, and the mistakes that are made in Java alone.

use crate::checker::Cause;
use crate::language::{Phrases, Rewrites, Site};

pub const PHRASES: Phrases = Phrases {
    comment: "//",
    statement_end: ";",
    not: "!",
    and: "&&",
    true_and_false: ["true", "false"],
    own: "this.",
    absolute: "Math.abs($A)",
    lengths: &["$A.length", "$A.size()"],
    empty_list: "new ArrayList<>()",
    share: &[],
    undo: &[
        ("$A.add($B)", "$A.remove($A.size() - 1)"),
        ("$A.add($B)", "$A.remove($B)"),
        ("$A.addAll($B)", "$A.removeAll($B)"),
        ("$A.addLast($B)", "$A.removeLast()"),
        ("$A.push($B)", "$A.pop()"),
        ("$A.put($B, $C)", "$A.remove($B)"),
        ("$A.set($B)", "$A.clear($B)"),
    ],
    clear: &["$A.clear()", "$A = new ArrayList<>()"],
    declare: &["int $A"],
    imports: &[("Point", "import java.awt.Point;")],
    modifiers: &[(r"non-static \w+ (\w+)", "static ")],
    rewrites: &[
        Rewrites {
            cause: Cause::LiveBoard,
            site: Site::Result,
            sentence: "what is stored here still changes as the search goes on",
            pairs: &[("$A", "new ArrayList<>($A)"), ("$A", "$A.clone()")],
        },
        Rewrites {
            cause: Cause::OutputForm,
            site: Site::Anywhere,
            sentence: "this does not turn the cells of a row into one plain string",
            pairs: &[
                ("$A.toString()", "new String($A)"),
                ("Arrays.toString($A)", "new String($A)"),
                ("String.valueOf($A)", r#"String.join("", $A)"#),
                ("Arrays.toString($A)", r#"String.join("", $A)"#),
                (r#""" + $A"#, "new String($A)"),
                (r#"$A + """#, "new String($A)"),
            ],
        },
        Rewrites {
            cause: Cause::OutputForm,
            site: Site::Anywhere,
            sentence: "the cells of a new array do not start as dots",
            pairs: &[
                (
                    "char[][] $A = $B;",
                    "char[][] $A = $B;\nfor (char[] cells : $A) Arrays.fill(cells, '.');",
                ),
                (
                    "$A = new char[$B][$C];",
                    "$A = new char[$B][$C];\nfor (char[] cells : $A) Arrays.fill(cells, '.');",
                ),
                ("char[] $A = new char[$B];", "char[] $A = new char[$B];\nArrays.fill($A, '.');"),
            ],
        },
        Rewrites {
            cause: Cause::SharedRows,
            site: Site::Anywhere,
            sentence: "this repeats one row, so a queen put in one row appears in all",
            pairs: &[
                ("Arrays.fill($A, $B)", "Arrays.setAll($A, at -> $B.clone())"),
                ("$A[$B] = $C", "$A[$B] = $C.clone()"),
            ],
        },
        Rewrites {
            cause: Cause::MissingUndo,
            site: Site::Anywhere,
            sentence: "a list's `remove` reads an int as a position, and an object as a value",
            pairs: &[
                ("$A.remove($B)", "$A.remove($A.size() - 1)"),
                ("$A.remove($B)", "$A.remove(Integer.valueOf($B))"),
            ],
        },
        Rewrites {
            cause: Cause::WrongOperator,
            site: Site::Anywhere,
            sentence: "this asks whether two strings are one object, not whether they are alike",
            pairs: &[(r#"$A == "Q""#, r#"$A.equals("Q")"#)],
        },
        Rewrites {
            cause: Cause::WrongType,
            site: Site::ErrorLine,
            sentence: "this value is not of the type that its use needs",
            pairs: &[
                (r#""Q""#, "'Q'"),
                (r#"".""#, "'.'"),
                ("$A.length()", "$A.length"),
                ("$A.size()", "$A.length"),
                ("$A.length", "$A.size()"),
                ("$A.length", "$A.length()"),
                ("$A.length()", "$A.size()"),
                ("$A.size", "$A.size()"),
                ("$A[$B]", "$A.get($B)"),
                ("$A[$B]", "$A.charAt($B)"),
                ("append", "add"),
                ("push", "add"),
                ("bool", "boolean"),
                ("string", "String"),
                ("True", "true"),
                ("False", "false"),
                ("abs($A)", "Math.abs($A)"),
                ("new List<>()", "new ArrayList<>()"),
                ("$A.add($B)", "$A.add(new String($B))"),
            ],
        },
    ],
};
