//! How Rust says things, and the mistakes that are made in Rust alone.

use crate::checker::Cause;
use crate::language::{Phrases, Rewrites, Site};

pub const PHRASES: Phrases = Phrases {
    comment: "//",
    statement_end: ";",
    not: "!",
    and: "&&",
    true_and_false: ["true", "false"],
    own: "self.",
    absolute: "($A).abs()",
    lengths: &["$A.len()"],
    empty_list: "Vec::new()",
    share: &[],
    undo: &[
        ("$A.insert(&$B)", "$A.remove(&$B)"),
        ("$A.insert($B)", "$A.remove(&$B)"),
        ("$A.insert($B)", "$A.remove(&($B))"),
        ("$A.push($B)", "$A.pop()"),
    ],
    clear: &[],
    declare: &["let mut $A"],
    imports: &[
        ("HashSet", "use std::collections::HashSet;"),
        ("HashMap", "use std::collections::HashMap;"),
        ("BTreeSet", "use std::collections::BTreeSet;"),
        ("VecDeque", "use std::collections::VecDeque;"),
    ],
    modifiers: &[],
    rewrites: &[
        Rewrites {
            cause: Cause::OffByOne,
            site: Site::Anywhere,
            sentence: "this range ends one place early or late",
            pairs: &[("$A..$B", "$A..=$B"), ("$A..=$B", "$A..$B")],
        },
        Rewrites {
            cause: Cause::WrongOperator,
            site: Site::Anywhere,
            sentence: "this goes through the squares in the wrong way",
            pairs: &[
                ("($A).rev()", "($A)"),
                ("($A..$B)", "($A..$B).rev()"),
                ("$A.any($B)", "$A.all($B)"),
                ("$A.all($B)", "$A.any($B)"),
            ],
        },
        Rewrites {
            cause: Cause::HiddenField,
            site: Site::Anywhere,
            sentence: "this hands on a copy, so what the callee does to it is lost",
            pairs: &[("&mut $A.clone()", "&mut $A"), ("&mut $A.clone()", "$A")],
        },
        Rewrites {
            cause: Cause::MisplacedSelf,
            site: Site::ErrorLine,
            sentence: "this call does not say rightly whose function it calls",
            pairs: &[("$A", "Self::$A"), ("self.$A", "Self::$A"), ("Self::$A", "$A")],
        },
        Rewrites {
            cause: Cause::WrongType,
            site: Site::ErrorLine,
            sentence: "this value is not of the type that its use needs",
            pairs: &[
                ("$A", "$A as usize"),
                ("$A", "$A.clone()"),
                ("*$A", "$A.clone()"),
                ("$A", "&mut $A"),
                ("$A", "&$A"),
                ("$A", "$A as i32"),
                ("let $A = $B;", "let mut $A = $B;"),
                (r#""Q""#, "'Q'"),
                (r#"".""#, "'.'"),
            ],
        },
    ],
};
