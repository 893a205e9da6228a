//! JavaScript: the user's file is a sloppy script, as on LeetCode, unless it needs to be a module.

mod phrases;
mod toolchain;

use std::sync::LazyLock;

use super::messages::{A_DATA_FILE, ANOTHER_FILE};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::{Language, Messages, Need, Programs};
use crate::syntax::{Grammar, Idiom, Kind, Word};

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    relative: None,
    grammar: GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: MESSAGES,
    phrases: phrases::PHRASES,
    probes: WITH_BRACES,
    programs: Programs {
        practice_file: "solution.js",
        project: LazyLock::new(Vec::new),
        test_command: None,
        by_name: programs!("js"),
    },
};

const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    kinds: &[
        (Kind::Module, "object"),
        (Kind::Class, "class_declaration class"),
        (
            Kind::Function,
            "function_declaration function_expression arrow_function method_definition",
        ),
        (Kind::Function, "generator_function_declaration generator_function"),
        (Kind::Parameters, "formal_parameters"),
        (Kind::Import, "import_statement"),
        (Kind::Block, "statement_block"),
        (Kind::Statement, "expression_statement"),
        (Kind::Declaration, "lexical_declaration variable_declaration"),
        (Kind::Declarator, "variable_declarator field_definition"),
        (Kind::If, "if_statement"),
        (Kind::While, "while_statement for_statement do_statement"),
        (Kind::ForEach, "for_in_statement"),
        (Kind::Return, "return_statement"),
        (Kind::Yield, "yield_expression"),
        (Kind::Break, "break_statement"),
        (Kind::Continue, "continue_statement"),
        (Kind::Assignment, "assignment_expression augmented_assignment_expression"),
        (Kind::Increment, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Conditional, "ternary_expression"),
        (Kind::Call, "call_expression new_expression"),
        (Kind::Arguments, "arguments"),
        (Kind::Index, "subscript_expression"),
        (Kind::Member, "member_expression"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "array"),
        (Kind::Name, "identifier property_identifier"),
        (Kind::Number, "number"),
        (Kind::Text, "string template_string regex"),
        (Kind::Boolean, "true false"),
        (Kind::Comment, "comment"),
    ],
    words: &[
        (Word::Own, "this"),
        (Word::Constructor, "constructor"),
        (Word::Print, "console, print"),
        (Word::Length, "length, size"),
        (Word::Add, "push, add, set, append"),
        (Word::Change, "pop, delete, remove, clear"),
        (Word::Walk, "every, some"),
        (Word::Arrange, "permutations, combinations"),
        (Word::Abs, "abs"),
        (Word::And, "&&"),
        (Word::Or, "||"),
        (Word::Equality, "===, !==, ==, !="),
        (Word::Membership, "in"),
    ],
    idioms: &[
        (Idiom::Copy, r"^\[\s*\.\.\.|\.slice\(\)$|\.concat\("),
        (Idiom::ToText, r"join|toString|String\(|repeat"),
        (Idiom::Numbered, "entries"),
        (Idiom::Item, r"\.(at|get|charAt)\("),
        (Idiom::Appending, "[...$L, $C]"),
        (Idiom::Appending, "$L.concat($C)"),
        (Idiom::Appending, "$L.concat([$C])"),
        (Idiom::Appending, "$L.push($C)"),
    ],
    disguise: str::to_owned,
    reclassify: |_| None,
};

const MESSAGES: Messages = Messages {
    crash_report: Some(
        r"\n<--- Last few GCs(?s:.*)(heap out of memory)|\n+#\n# Fatal (?s:.*?)(invalid size error|out of memory)",
    ),
    stack_overflow: "RangeError: Maximum call stack",
    out_of_memory: "(heap )?out of memory|invalid size error|RangeError: Array buffer",
    bad_index: "(?i)index|range|properties of undefined",
    nothing_there: "null",
    overflow: None,
    missing_return: None,
    unknown_name: r"(\w+) is not (?:defined|a function)|Cannot access '(\w+)' before",
    noise: Some(r"(?m)^(\s+at |Node\.js v).*"),
    own_import: None,
    sees_sibling_classes: false,
    own_test: "",
    needs: &[
        Need::package(
            "lodash, which LeetCode has and the judge does not",
            r"(?s)\b_ is not defined.*\b_\.\w+\(|Cannot find \w+ 'lodash",
        ),
        Need::package(ANOTHER_FILE, "Cannot find (module|package)"),
        Need::package(A_DATA_FILE, "ENOENT"),
        Need::package("a browser", r"\b(document|window|alert) is not defined"),
        Need::in_code("a browser", r"\b(document\.|window\.|createCanvas\()"),
        Need::in_code("another file, which calls what it exports", r"\bexports?\b"),
        Need::version([18, 0], "Node.js 18", r"\b(at|replaceAll|findLast|structuredClone) is not"),
        Need::version([20, 0], "Node.js 20", r"\.(with|toSorted|toReversed|toSpliced) is not a f"),
        Need::version(
            [22, 0],
            "Node.js 22",
            r"(?x) \.(union|difference|intersection|isDisjointFrom)\ is\ not\ a\ f
            | \.(keys|values|entries)\(\.\.\.\)\.(map|filter|some|every|forEach|reduce|toArray)\ is\ not\ a\ f",
        ),
    ],
};
