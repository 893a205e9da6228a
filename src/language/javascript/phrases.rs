//! How JavaScript says things, and the mistakes that are made in JavaScript alone.

use crate::checker::Cause;
use crate::language::{Phrases, Rewrites, Site};

const JOINED: &str = r#"$A.map((cells) => cells.join(""))"#;
const DRAWN: &str = r#"$A.map((at) => ".".repeat(at) + "Q" + ".".repeat($A.length - at - 1))"#;

pub const PHRASES: Phrases = Phrases {
    comment: "//",
    statement_end: ";",
    not: "!",
    and: "&&",
    true_and_false: ["true", "false"],
    own: "this.",
    absolute: "Math.abs($A)",
    lengths: &["$A.length"],
    empty_list: "[]",
    share: &[],
    undo: &[
        ("$A.add($B)", "$A.delete($B)"),
        ("$A.push($B)", "$A.pop()"),
        ("$A.set($B, $C)", "$A.delete($B)"),
    ],
    clear: &["$A = []", "$A.length = 0", "$A.clear()"],
    declare: &["let $A"],
    imports: &[],
    modifiers: &[],
    rewrites: &[
        Rewrites {
            cause: Cause::SharedRows,
            site: Site::Anywhere,
            sentence: "this repeats one row, so a queen put in one row appears in all",
            pairs: &[
                ("Array($A).fill($B)", "Array.from({ length: $A }, () => $B)"),
                ("new Array($A).fill($B)", "Array.from({ length: $A }, () => $B)"),
                ("$A.fill($B)", "$A.fill().map(() => [...$B])"),
            ],
        },
        Rewrites {
            cause: Cause::LiveBoard,
            site: Site::Result,
            sentence: "what is stored here still changes as the search goes on",
            pairs: &[("$A", "[...$A]"), ("$A", "$A.slice()")],
        },
        Rewrites {
            cause: Cause::OutputForm,
            site: Site::Result,
            sentence: "a board must be a list of strings, and this is not",
            pairs: &[
                ("$A", r#"$A.join("")"#),
                ("$A.join()", r#"$A.join("")"#),
                ("$A.toString()", r#"$A.join("")"#),
                ("$A.slice()", r#"$A.join("")"#),
                ("[...$A]", r#"$A.join("")"#),
                ("$A", JOINED),
                ("$A.slice()", JOINED),
                ("[...$A]", JOINED),
                ("...$A", "$A"),
                ("$A", "[$A]"),
                ("$A", DRAWN),
                ("$A.slice()", DRAWN),
                ("[...$A]", DRAWN),
            ],
        },
        Rewrites {
            cause: Cause::WrongOperator,
            site: Site::Anywhere,
            sentence: "this does not ask or do what it seems to",
            pairs: &[
                ("$A in $B", "$B.has($A)"),
                ("$A in $B", "$B.includes($A)"),
                ("some", "every"),
                ("every", "some"),
                ("forEach", "map"),
                ("shift", "pop"),
                ("in", "of"),
            ],
        },
        Rewrites {
            cause: Cause::MissingReturn,
            site: Site::Anywhere,
            sentence: "a `return` in here leaves only the callback, and not the function around it",
            pairs: &[
                ("$A.forEach(($B, $C) => $D);", "for (const [$C, $B] of $A.entries()) $D"),
                ("$A.forEach(($B) => $D);", "for (const $B of $A) $D"),
            ],
        },
        Rewrites {
            cause: Cause::WrongType,
            site: Site::Anywhere,
            sentence: "a row is a string here, and writing to a cell of a string does nothing",
            pairs: &[
                (r#"".".repeat($A)"#, r#"Array($A).fill(".")"#),
                ("$A[$B][$C] = $D", "$A[$B] = $A[$B].slice(0, $C) + $D + $A[$B].slice($C + 1)"),
            ],
        },
        Rewrites {
            cause: Cause::WrongType,
            site: Site::Anywhere,
            sentence: "this value is not of the kind that its use needs",
            pairs: &[
                ("$A.size", "$A.length"),
                ("$A.length()", "$A.length"),
                ("$A / $B", "Math.floor($A / $B)"),
            ],
        },
        Rewrites {
            cause: Cause::UnknownName,
            site: Site::ErrorLine,
            sentence: "this is another language's word, or another collection's",
            pairs: &[
                ("remove", "delete"),
                ("contains", "has"),
                ("includes", "has"),
                ("has", "includes"),
                ("append", "push"),
                ("add", "push"),
                ("push", "add"),
                ("True", "true"),
                ("False", "false"),
                ("abs($A)", "Math.abs($A)"),
                ("const", "let"),
            ],
        },
    ],
};
