//! Python: the driver loads the user's file with LeetCode's names in scope.

mod disguise;
mod phrases;
mod toolchain;

use std::sync::LazyLock;

use super::messages::{A_DATA_FILE, A_WINDOW, ANOTHER_FILE};
use super::programs::programs;
use super::{Language, Messages, Need, Probes, Programs};
use crate::syntax::{Grammar, Idiom, Kind, Word};

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    relative: None,
    grammar: GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: MESSAGES,
    phrases: phrases::PHRASES,
    probes: PROBES,
    programs: Programs {
        practice_file: "solution.py",
        project: LazyLock::new(Vec::new),
        test_command: None,
        by_name: programs!("py"),
    },
};

const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    kinds: &[
        (Kind::Class, "class_definition"),
        (Kind::Function, "function_definition lambda"),
        (Kind::Parameters, "parameters lambda_parameters"),
        (Kind::Import, "import_statement import_from_statement future_import_statement"),
        (Kind::Block, "block"),
        (Kind::Statement, "expression_statement"),
        (Kind::If, "if_statement elif_clause"),
        (Kind::While, "while_statement"),
        (Kind::ForEach, "for_statement for_in_clause"),
        (Kind::Return, "return_statement"),
        (Kind::Yield, "yield"),
        (Kind::Break, "break_statement"),
        (Kind::Continue, "continue_statement"),
        (Kind::Assignment, "assignment augmented_assignment"),
        (Kind::Binary, "binary_operator boolean_operator comparison_operator"),
        (Kind::Unary, "unary_operator not_operator"),
        (Kind::Conditional, "conditional_expression"),
        (Kind::Range, "slice"),
        (Kind::Call, "call"),
        (Kind::Arguments, "argument_list"),
        (Kind::Index, "subscript"),
        (Kind::Member, "attribute"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "list tuple set expression_list list_comprehension generator_expression"),
        (Kind::Name, "identifier"),
        (Kind::Number, "integer"),
        (Kind::Text, "string"),
        (Kind::Boolean, "true false"),
        (Kind::Comment, "comment"),
    ],
    words: &[
        (Word::Own, "self"),
        (Word::Constructor, "__init__"),
        (Word::Print, "print"),
        (Word::Length, "len"),
        (Word::Range, "range, xrange"),
        (Word::Add, "append, add, insert, extend, update, put, push"),
        (Word::Change, "pop, remove, discard, clear"),
        (Word::Walk, "all, any"),
        (Word::Arrange, "permutations, combinations"),
        (Word::Abs, "abs"),
        (Word::And, "and"),
        (Word::Or, "or"),
        (Word::Equality, "==, !="),
        (Word::Membership, "in, not in"),
    ],
    idioms: &[
        (Idiom::Copy, r"\+\s*\[.*\]$|\+\s*\(.*,\s*\)$|\|\s*\{|^\[\s*\*|\[:\]$"),
        (Idiom::Copy, r"\.copy\(\)$|^(copy\.)?(deepcopy|list|set)\(\w"),
        (Idiom::ToText, r"join|\bstr\("),
        (Idiom::PlaceOfBit, "bit_length"),
        (Idiom::Power, r"^(\w+\.)?product\(.*\brepeat\b"),
        (Idiom::Numbered, "enumerate"),
        (Idiom::Appending, "$L + [$C]"),
        (Idiom::Appending, "$L + ($C,)"),
        (Idiom::Appending, "[*$L, $C]"),
        (Idiom::Appending, "(*$L, $C)"),
        (Idiom::Appending, "$L.append($C)"),
    ],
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

const MESSAGES: Messages = Messages {
    crash_report: None,
    stack_overflow: "RecursionError",
    out_of_memory: "MemoryError",
    bad_index: "(?i)index|range",
    nothing_there: "NoneType",
    overflow: None,
    missing_return: None,
    unknown_name: r"(?:name|attribute|local variable) '(\w+)'",
    noise: None,
    own_import: None,
    sees_sibling_classes: false,
    own_test: "",
    needs: &[
        Need::package(
            "the package sortedcontainers, from pip",
            r"No module named 'sortedcontainers'|name 'Sorted(List|Dict|Set)' is not",
        ),
        Need::package(A_WINDOW, "TclError|No module named '_?tkinter"),
        Need::package(ANOTHER_FILE, "No module named|attempted relative import")
            .unless("named '(collection|itertool|functool|types?|List)'"),
        Need::of_program("Python 2", "Missing parentheses in call to|name '(xrange|raw_input)'"),
        Need::package(A_DATA_FILE, "FileNotFoundError"),
        Need::in_code(A_WINDOW, r"\b(tkinter|turtle|pygame|PyQt\d|matplotlib)\b"),
        Need::in_code(A_DATA_FILE, r"\bopen\(\s*[^0\s]"),
        Need::version(
            [3, 9],
            "Python 3.9",
            r"(?xs) name\ 'cache'.*@cache | 'functools'.*'cache' | 'cache'\ from\ 'functools'
            | 'str'.*'remove(pre|suf)fix'
            | 'type'\ object\ is\ not\ subscriptable.*\b(list|set|dict|tuple|deque)\[(int|str|bool|list|tuple)\b",
        ),
        Need::version(
            [3, 10],
            "Python 3.10",
            r"(?xs) '(pairwise|TypeAlias)' | 'int'.*'bit_count' | zip\(\)\ takes\ no\ keyword
            | SyntaxError.*\n\s*match\ [^=]*:\s*$",
        ),
        Need::version([3, 11], "Python 3.11", r"(?s)import name 'Self'|name 'Self'.*->\s*Self\b"),
        Need::version(
            [3, 12],
            "Python 3.12",
            r"(?s)'batched'|SyntaxError.*\n\s*(type \w+ =|def \w+\[[A-Z]\w*\]\()",
        ),
    ],
};
