//! Java: the user's file gets LeetCode's imports, and the driver calls it by reflection.

mod toolchain;

use std::sync::LazyLock;

use super::phrases::{C_FAMILY_RULES, PHRASES_WITH_BRACES};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::{Language, Probes, Programs, read};
use crate::syntax::Grammar;

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    endings: &["java"],
    relative: None,
    grammar: &GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    probes: PROBES,
    programs: Programs {
        practice_file: "Solution.java",
        project: &[],
        test_command: None,
        by_name: programs!("java"),
    },
};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
    disguise: str::to_owned,
    reclassify: |_| None,
};

const PROBES: Probes = Probes {
    appendix: include_str!("Watch.java"),
    frame: "final int nqueens_judge_frame = $E;",
    ..WITH_BRACES
};
