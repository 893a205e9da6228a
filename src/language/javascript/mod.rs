//! JavaScript: the user's file is a sloppy script, as on LeetCode, unless it needs to be a module.

mod toolchain;

use std::sync::LazyLock;

use super::phrases::{C_FAMILY_RULES, PHRASES_WITH_BRACES};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::{Language, Programs, read};
use crate::syntax::Grammar;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    relative: None,
    grammar: &GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    probes: WITH_BRACES,
    programs: Programs {
        practice_file: "solution.js",
        project: &[],
        test_command: None,
        by_name: programs!("js"),
    },
};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
    disguise: str::to_owned,
    reclassify: |_| None,
};
