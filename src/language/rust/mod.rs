//! Rust: the user's file is a module of the driver, with a call appended.

mod phrases;
mod toolchain;

use std::sync::LazyLock;

use super::messages::{A_DATA_FILE, ANOTHER_FILE};
use super::probes::WITH_BRACES;
use super::programs::{File, programs};
use super::{Language, Messages, Need, Probes, Programs};
use crate::syntax::{Grammar, Idiom, Kind, Word};

pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    endings: &["rs"],
    relative: None,
    grammar: GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: MESSAGES,
    phrases: phrases::PHRASES,
    probes: PROBES,
    programs: Programs {
        practice_file: "src/solution.rs",
        project: LazyLock::new(|| PROJECT.to_vec()),
        test_command: Some("cargo test"),
        by_name: programs!("rs"),
    },
};

const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_rust::LANGUAGE.into(),
    kinds: &[
        (Kind::Module, "mod_item"),
        (Kind::Class, "impl_item trait_item"),
        (Kind::Function, "function_item closure_expression"),
        (Kind::Parameters, "parameters closure_parameters"),
        (Kind::Import, "use_declaration"),
        (Kind::Block, "block"),
        (Kind::Statement, "expression_statement"),
        (Kind::Declarator, "let_declaration static_item const_item field_declaration"),
        (Kind::If, "if_expression"),
        (Kind::While, "while_expression loop_expression"),
        (Kind::ForEach, "for_expression"),
        (Kind::Return, "return_expression"),
        (Kind::Break, "break_expression"),
        (Kind::Continue, "continue_expression"),
        (Kind::Assignment, "assignment_expression compound_assignment_expr"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression reference_expression"),
        (Kind::Range, "range_expression"),
        (Kind::Call, "call_expression"),
        (Kind::Arguments, "arguments"),
        (Kind::Index, "index_expression"),
        (Kind::Member, "field_expression scoped_identifier"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "array_expression tuple_expression"),
        (Kind::Name, "identifier field_identifier"),
        (Kind::Number, "integer_literal"),
        (Kind::Text, "string_literal raw_string_literal char_literal"),
        (Kind::Boolean, "boolean_literal"),
        (Kind::Comment, "line_comment block_comment"),
    ],
    words: &[
        (Word::Own, "self"),
        (Word::Print, "print, println"),
        (Word::Length, "len"),
        (Word::Add, "push, push_back, insert, extend, append, set"),
        (Word::Change, "pop, pop_back, remove, clear"),
        (Word::Walk, "all, any"),
        (Word::Arrange, "permutations, combinations, next_permutation"),
        (Word::Abs, "abs, abs_diff"),
        (Word::And, "&&"),
        (Word::Or, "||"),
        (Word::Equality, "==, !="),
    ],
    idioms: &[
        (Idiom::Copy, r"\.(clone|to_vec)\(\)$|\.concat\("),
        (Idiom::NoNumber, "String|str|bool|char"),
        (Idiom::ToText, "join|to_string|repeat|collect"),
        (Idiom::LowestBit, "wrapping_neg"),
        (Idiom::PlaceOfBit, "trailing_zeros"),
        (Idiom::Numbered, "enumerate"),
        (Idiom::Item, r"\.get\("),
        (Idiom::Binding, "^let "),
        (Idiom::Lending, "&mut "),
        (Idiom::Appending, "$L.push($C)"),
    ],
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

const MESSAGES: Messages = Messages {
    crash_report: Some(
        r"\n?(?:thread '.*has (overflowed its stack)|(memory allocation of \d+ bytes failed))",
    ),
    stack_overflow: "overflowed its stack",
    out_of_memory: "memory allocation of",
    bad_index: "index|bounds|range",
    nothing_there: "null|SEGV",
    overflow: Some("^attempt to .* with overflow$"),
    missing_return: None,
    unknown_name: r"(?:cannot find \w+|undeclared type|no \w[\w ]* named|no field) `(\w+)`",
    noise: Some(r"(?m)^(For more information|Some errors have|error: aborting).*"),
    own_import: Some(r"use\s+(crate|super)::"),
    sees_sibling_classes: false,
    own_test: ", or call `nqueens_kata::assert_solves` from a test of your own crate",
    needs: &[
        Need::package("a C compiler (cc), which Rust uses to link", "error: linker `"),
        Need::package(
            "the crate rand, which LeetCode has and the judge does not",
            "crate (for )?`rand`",
        ),
        Need::package(
            ANOTHER_FILE,
            "(unlinked|undeclared|missing|can't find) crate|file not found for module",
        )
        .unless(r"\A(.+\n)*.*(consider importing|similar (name|path))"),
        Need::package("Rust's edition 2015", "reserved keyword `(try|async|dyn)`"),
        Need::in_code(A_DATA_FILE, r"\b(File|fs)::"),
        Need::package("a newer Rust", "use of unstable library feature"),
    ],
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
