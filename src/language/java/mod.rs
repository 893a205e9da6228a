//! Java: the user's file gets LeetCode's imports, and the driver calls it by reflection.

mod phrases;
mod toolchain;

use std::sync::LazyLock;

use super::messages::{A_DATA_FILE, A_WINDOW, ANOTHER_FILE};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::{Language, Messages, Need, Probes, Programs};
use crate::syntax::{Grammar, Idiom, Kind, Word};

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    endings: &["java"],
    relative: None,
    grammar: GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: MESSAGES,
    phrases: phrases::PHRASES,
    probes: PROBES,
    programs: Programs {
        practice_file: "Solution.java",
        project: LazyLock::new(Vec::new),
        test_command: None,
        by_name: programs!("java"),
    },
};

const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    kinds: &[
        (
            Kind::Class,
            "class_declaration record_declaration enum_declaration interface_declaration",
        ),
        (Kind::Function, "method_declaration constructor_declaration lambda_expression"),
        (Kind::Parameters, "formal_parameters inferred_parameters"),
        (Kind::Import, "import_declaration package_declaration"),
        (Kind::Block, "block"),
        (Kind::Statement, "expression_statement"),
        (Kind::Declaration, "local_variable_declaration field_declaration"),
        (Kind::Declarator, "variable_declarator"),
        (Kind::If, "if_statement"),
        (Kind::While, "while_statement for_statement do_statement"),
        (Kind::ForEach, "enhanced_for_statement"),
        (Kind::Return, "return_statement"),
        (Kind::Break, "break_statement"),
        (Kind::Continue, "continue_statement"),
        (Kind::Assignment, "assignment_expression"),
        (Kind::Increment, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Conditional, "ternary_expression"),
        (Kind::Call, "method_invocation object_creation_expression"),
        (Kind::Arguments, "argument_list"),
        (Kind::Index, "array_access"),
        (Kind::Size, "dimensions_expr"),
        (Kind::Member, "field_access"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "array_initializer"),
        (Kind::Name, "identifier"),
        (Kind::Number, "decimal_integer_literal"),
        (Kind::Text, "string_literal character_literal"),
        (Kind::Boolean, "true false"),
        (Kind::Comment, "line_comment block_comment"),
    ],
    words: &[
        (Word::Own, "this"),
        (Word::AnyType, "var"),
        (Word::Print, "print, println, printf"),
        (Word::Length, "length, size"),
        (Word::Add, "add, addLast, push, append, insert, put, set"),
        (Word::Change, "remove, pop, delete, clear"),
        (Word::Arrange, "permutations, combinations"),
        (Word::Abs, "abs"),
        (Word::And, "&&"),
        (Word::Or, "||"),
        (Word::Equality, "==, !="),
    ],
    idioms: &[
        (Idiom::Copy, r"\.clone\(\)$|^new \w+<.*>\(\w+\)$"),
        (Idiom::NoNumber, "^(boolean|char|[A-HJ-Z])"),
        (Idiom::ToText, r"join|toString|valueOf|String\(|repeat|collect"),
        (Idiom::LowestBit, "lowestOneBit"),
        (Idiom::PlaceOfBit, "TrailingZeros"),
        (Idiom::Item, r"\.(get|charAt)\("),
        (Idiom::Appending, "$L.add($C)"),
        (Idiom::Appending, "$L.push($C)"),
    ],
    disguise: str::to_owned,
    reclassify: |_| None,
};

const PROBES: Probes = Probes {
    appendix: include_str!("Watch.java"),
    frame: "final int nqueens_judge_frame = $E;",
    ..WITH_BRACES
};

const MESSAGES: Messages = Messages {
    crash_report: None,
    stack_overflow: "java.lang.StackOverflowError",
    out_of_memory: "java.lang.OutOfMemoryError",
    bad_index: "(?i)index|bounds|range",
    nothing_there: "(?i)null",
    overflow: None,
    missing_return: None,
    unknown_name: r"symbol:\s+\w+ (\w+)|package (\w+) does not exist",
    noise: Some(r"(?m)^ {150,}\^"),
    own_import: None,
    sees_sibling_classes: true,
    own_test: "",
    needs: &[
        Need::version(
            [14, 0],
            "JDK 14",
            r"(?m)^\s*(case .*|default\s*)->|(=|return)\s*switch\s*\(",
        ),
        Need::version(
            [16, 0],
            "JDK 16",
            r#"(?x) method\ toList\(\)\s+location:.*\bStream< | \brecord\ \w+\s*\( | instanceof\ \S+\ \w | """"#,
        ),
        Need::in_code("JDK 25", r"(?m)^void main\(|\bIO\.(print|readln)").since([25, 0]),
        Need::package(ANOTHER_FILE, r"package \S+ does not exist(?s:.*)\n\s*import .*$")
            .unless(r"(?i)package java\b"),
        Need::in_code(A_WINDOW, r"\b(JFrame|JPanel|JOptionPane|J?Applet)\b"),
        Need::in_code(A_DATA_FILE, r"\bnew File\w*\(|\bFiles\."),
        // The same words for an array, or for a helper that was never written, are a slip.
        Need::version(
            [21, 0],
            "JDK 21",
            r"(?x) method\ ((add|get|remove)(First|Last)|reversed)\(.*\s+location:.*(List|Stack|Vector|Set|Deque)<
            | method\ repeat\(\w+,int\)\s+location:.*StringB",
        ),
    ],
};
