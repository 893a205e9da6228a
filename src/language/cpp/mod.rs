//! C++: the driver is a header in front of the user's file, built under sanitizers.

mod toolchain;

use std::sync::LazyLock;

use super::phrases::{C_FAMILY_RULES, PHRASES_WITH_BRACES};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::{Language, Probes, Programs, read};
use crate::syntax::{Grammar, Kind};

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c"],
    relative: Some((".c", "C")),
    grammar: &GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    probes: PROBES,
    programs: Programs {
        practice_file: "solution.cpp",
        project: &[],
        test_command: None,
        by_name: programs!("cpp"),
    },
};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
    disguise: str::to_owned,
    reclassify,
};

/// To the parser, the local variable `vector<bool> taken(n)` looks like a function's prototype.
fn reclassify(node: tree_sitter::Node) -> Option<Kind> {
    let (kind, levels_below_declarator) = match node.kind() {
        "function_declarator" => (Kind::Declarator, 0),
        "parameter_list" => (Kind::Arguments, 1),
        "type_identifier" => (Kind::Name, 3),
        _ => return None,
    };
    let mut outwards = std::iter::successors(Some(node), tree_sitter::Node::parent);
    let declarator = outwards.nth(levels_below_declarator)?;
    let around = [declarator, outwards.next()?, outwards.next()?].map(|node| node.kind());
    (around == ["function_declarator", "declaration", "compound_statement"]).then_some(kind)
}

const PROBES: Probes = Probes {
    library: "::nqueens_judge_watch::",
    truth: ["static_cast<bool>(", ")"],
    frame: "const auto nqueens_judge_frame = $E;",
    constant: Some(r"\bconst(expr|eval)\b"),
    ..WITH_BRACES
};
