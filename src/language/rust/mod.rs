//! Rust: the user's file is a module of the driver, with a call appended.

mod toolchain;

use std::sync::LazyLock;

use super::phrases::PHRASES_WITH_BRACES;
use super::probes::WITH_BRACES;
use super::programs::{File, programs};
use super::{Language, Probes, Programs, read};
use crate::syntax::Grammar;

pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    endings: &["rs"],
    relative: None,
    grammar: &GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[include_str!("rules.toml")],
    probes: PROBES,
    programs: Programs {
        practice_file: "src/solution.rs",
        project: PROJECT,
        test_command: Some("cargo test"),
        by_name: programs!("rs"),
    },
};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_rust::LANGUAGE.into(),
    terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
    // The parser does not look into macros, but it does look into a reference to an array.
    disguise: |text| text.replace("vec![", "&&& ["),
    reclassify: |_| None,
};

const PROBES: Probes = Probes {
    library: "crate::solution::nqueens_judge_watch::",
    appendix: include_str!("watch.rs"),
    show: "Shown(&($E)).show()",
    frame: "let nqueens_judge_frame = $E;",
    constant: Some(r"\bconst\s+fn\b"),
    ..WITH_BRACES
};

/// A practice folder is a crate. It carries the checker's source, so `cargo test` needs no network.
macro_rules! project {
    ($($file:literal)*) => {
        &[
            ("Cargo.toml", include_str!("practice/crate.toml")),
            ("src/lib.rs", include_str!("practice/crate_lib.rs")),
            (".gitignore", "/target\n"),
            (".nqueens/build.rs", include_str!("practice/crate_build.rs")),
            $((concat!(".nqueens/src/checker/", $file), include_str!(concat!("../../checker/", $file))),)*
        ]
    };
}

const PROJECT: &[File] = project!(
    "mod.rs" "assertion.rs" "board.rs" "catalogue.rs" "catalogue.txt" "explain.rs" "findings.rs"
    "placements.rs" "task.rs" "value.rs" "search/mod.rs" "search/fault.rs" "diagnose/mod.rs"
    "diagnose/attacks.rs" "diagnose/crashes.rs" "diagnose/explanations.rs" "diagnose/hypotheses.rs"
    "diagnose/patterns.rs" "diagnose/reading.rs" "diagnose/replay.rs" "diagnose/symmetry.rs"
);
