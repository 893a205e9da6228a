//! How C++ says things, and the mistakes that are made in C++ alone.

use crate::checker::Cause;
use crate::language::{Phrases, Rewrites, Site};

pub const PHRASES: Phrases = Phrases {
    comment: "//",
    statement_end: ";",
    not: "!",
    and: "&&",
    true_and_false: ["true", "false"],
    own: "this->",
    absolute: "abs($A)",
    lengths: &["$A.size()"],
    empty_list: "{}",
    share: &[],
    undo: &[
        ("$A.insert($B)", "$A.erase($B)"),
        ("$A.push_back($B)", "$A.pop_back()"),
        ("$A.emplace_back($B)", "$A.pop_back()"),
        ("$A.emplace_back($B, $C)", "$A.pop_back()"),
        ("$A.push($B)", "$A.pop()"),
        ("$A.set($B)", "$A.reset($B)"),
    ],
    clear: &["$A.clear()"],
    declare: &["int $A"],
    imports: &[],
    modifiers: &[(r"(\w+)(?:\(.*\))?['’] is (?:a )?private", "public:\n")],
    rewrites: &[
        Rewrites {
            cause: Cause::HiddenField,
            site: Site::Anywhere,
            sentence: "this is a copy, so what is done to it is lost",
            pairs: &[("vector<$A> $B", "vector<$A>& $B"), ("string $B", "string& $B")],
        },
        Rewrites {
            cause: Cause::IndexRange,
            site: Site::Anywhere,
            sentence: "this does not give the vector the size or the contents that it needs",
            pairs: &[("reserve", "resize"), ("resize", "assign")],
        },
        Rewrites {
            cause: Cause::UnsignedCountdown,
            site: Site::Anywhere,
            sentence: "this type is unsigned, so the variable never goes below 0",
            pairs: &[("size_t", "int"), ("unsigned", "int"), ("unsigned int", "int")],
        },
        Rewrites {
            cause: Cause::WrongValue,
            site: Site::Anywhere,
            sentence: "this array starts with whatever the memory held",
            pairs: &[("bool $A[$B];", "bool $A[$B] = {};"), ("int $A[$B];", "int $A[$B] = {};")],
        },
        Rewrites {
            cause: Cause::WrongType,
            site: Site::ErrorLine,
            sentence: "this value is not of the type that its use needs",
            pairs: &[
                (r#""Q""#, "'Q'"),
                (r#"".""#, "'.'"),
                ("$A.size", "$A.size()"),
                ("length", "size"),
                ("push", "push_back"),
                ("add", "push_back"),
                ("append", "push_back"),
                ("pop", "pop_back"),
                ("remove", "erase"),
                ("add", "insert"),
                ("boolean", "bool"),
                ("String", "string"),
                ("True", "true"),
                ("False", "false"),
            ],
        },
    ],
};
