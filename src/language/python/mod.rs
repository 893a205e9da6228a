//! Python: the driver loads the user's file with LeetCode's names in scope.

mod disguise;
mod toolchain;

use std::sync::LazyLock;

use super::programs::programs;
use super::{Language, Probes, Programs, read};
use crate::syntax::Grammar;

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    relative: None,
    grammar: &GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[include_str!("phrases.toml")])),
    rules: &[include_str!("rules.toml")],
    probes: PROBES,
    programs: Programs {
        practice_file: "solution.py",
        project: &[],
        test_command: None,
        by_name: programs!("py"),
    },
};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
    disguise: disguise::for_parser,
    reclassify: |_| None,
};

const PROBES: Probes = Probes {
    library: "nqueens_judge_watch.",
    appendix: "",
    or: "or",
    show: "show($E)",
    truth: ["(", ")"],
    statement: "$E",
    skip: "if $E: $S continue",
    filter: " if not ($E)",
    frame: "nqueens_judge_frame = $E",
    constant: None,
};
