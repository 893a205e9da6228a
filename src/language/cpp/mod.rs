//! C++: the driver is a header in front of the user's file, built under sanitizers.

mod phrases;
mod toolchain;

use std::sync::LazyLock;

use super::messages::{A_DATA_FILE, ANOTHER_FILE};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::{Language, Messages, Need, Probes, Programs};
use crate::syntax::{Grammar, Idiom, Kind, Word};

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c"],
    relative: Some((".c", "C")),
    grammar: GRAMMAR,
    toolchain: toolchain::TOOLCHAIN,
    messages: MESSAGES,
    phrases: phrases::PHRASES,
    probes: PROBES,
    programs: Programs {
        practice_file: "solution.cpp",
        project: LazyLock::new(Vec::new),
        test_command: None,
        by_name: programs!("cpp"),
    },
};

const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    kinds: &[
        (Kind::Module, "namespace_definition"),
        (Kind::Class, "class_specifier struct_specifier"),
        (Kind::Function, "function_definition lambda_expression"),
        (Kind::Parameters, "parameter_list"),
        (Kind::Import, "preproc_include using_declaration"),
        (Kind::Block, "compound_statement"),
        (Kind::Statement, "expression_statement"),
        (Kind::Declaration, "declaration field_declaration"),
        (Kind::Declarator, "init_declarator array_declarator"),
        (Kind::If, "if_statement"),
        (Kind::While, "while_statement for_statement do_statement"),
        (Kind::ForEach, "for_range_loop"),
        (Kind::Return, "return_statement"),
        (Kind::Break, "break_statement"),
        (Kind::Continue, "continue_statement"),
        (Kind::Assignment, "assignment_expression"),
        (Kind::Increment, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression pointer_expression"),
        (Kind::Conditional, "conditional_expression"),
        (Kind::Call, "call_expression"),
        (Kind::Arguments, "argument_list"),
        (Kind::Index, "subscript_expression"),
        (Kind::Member, "field_expression qualified_identifier"),
        (Kind::Parentheses, "parenthesized_expression condition_clause subscript_argument_list"),
        (Kind::List, "initializer_list"),
        (Kind::Name, "identifier field_identifier"),
        (Kind::Number, "number_literal"),
        (Kind::Text, "string_literal raw_string_literal char_literal"),
        (Kind::Boolean, "true false"),
        (Kind::Comment, "comment"),
    ],
    words: &[
        (Word::Own, "this"),
        (Word::AnyType, "auto"),
        (Word::Print, "cout, cerr, printf, print, println"),
        (Word::Length, "size, length"),
        (Word::Add, "push_back, emplace_back, push, insert, add, append, set"),
        (Word::Change, "pop_back, pop, erase, remove, clear"),
        (Word::Walk, "all_of, any_of, none_of"),
        (Word::Arrange, "next_permutation"),
        (Word::Abs, "abs"),
        (Word::And, "&&, and"),
        (Word::Or, "||, or"),
        (Word::Equality, "==, !="),
    ],
    idioms: &[
        (Idiom::CopiedType, "^(std::)?(string$|(vector|set|unordered_set|map|unordered_map)<)"),
        (Idiom::NoNumber, "string|bool|char"),
        (Idiom::ToText, r"string\("),
        (Idiom::PlaceOfBit, "ctz|countr_zero"),
        (Idiom::Item, r"\.at\("),
        (Idiom::MacroLoop, r"#\s*define\s+(\w+).*\b(?:for|while)\s*\("),
        (Idiom::Appending, "$L.push_back($C)"),
        (Idiom::Appending, "$L.push($C)"),
    ],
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

const MESSAGES: Messages = Messages {
    crash_report: Some(
        r"(?x) (?:[A-Z]:)?/\S+:\d+:\nIn\ function:(?s:.*?)\nError:\ ((?s:.*?))\.\n\n
        | (?:[A-Z]:)?/\S+:\d+:\ .*([Aa]ssertion\ .*\ failed.*)
        | (Assertion\ failed[:!].*)
        | (This\ application\ has\ requested\ the\ Runtime\ to\ terminate.*)
        | terminate\ called\ (?:after\ )?(.*(?:\n\ +what\(\):.*)?)
        | libc\+\+abi:\ (terminating.*)
        | \S+:\d+:\d+:\ runtime\ error:\ (.*)
        | (?:AddressSanitizer:DEADLYSIGNAL\n)?=+\n==\d+==ERROR:\ AddressSanitizer:\ (.*?)(?:\ on\ |\ 0x|\n)",
    ),
    stack_overflow: "stack-overflow",
    out_of_memory: "requested allocation size|(allocator is )?out.of.memory|.*std::bad_alloc",
    bad_index: r"(?i)index|bounds|range|buffer-(over|under)flow|size\(\)",
    nothing_there: "(?i)null|SEGV|segmentation",
    overflow: None,
    missing_return: Some("end of a value-returning function"),
    unknown_name: r"(?x) [‘'](\w+)[’']\ (?:was\ not\ declared|has\ not\ been\ declared|does\ not\ name\ a\ type)
        | (?:undeclared\ identifier|no\ member\ named|unknown\ type\ name|no\ template\ named)\ [‘'](\w+)",
    noise: Some(r"(?m)^\s+from <command-line>.*|__(debug|cxx11|1)::"),
    own_import: None,
    sees_sibling_classes: false,
    own_test: "",
    needs: &[
        Need::version(
            [13, 0],
            "a newer C++ library, as GCC 13 has",
            r#"(?x) error:.*[‘'](zip|enumerate|pairwise|repeat|contains|iota|fold_left)[’'].*std::(ranges|views)
            | error:.*[‘']format[’'](?s:.*)\bformat\(" | fatal\ error:\ '?format\b"#,
        ),
        Need::version(
            [14, 0],
            "C++23, as GCC 14 and Clang 18 have",
            r#"\(\s*this\s+(auto|const)\b|ranges::to\s*<|<(print|generator)>|(std::|\s)println\("|std::print\("#,
        ),
        Need::package(
            "GCC's own library (libstdc++)",
            r"'ext/\S+' file not found|identifier '__(lg|gnu_\w+)'",
        ),
        Need::package("a header that only Windows has", r"fatal error: '?windows\.h"),
        // A name without an ending is one of the standard library's, misspelt.
        Need::package(ANOTHER_FILE, r"fatal error: '?\S+\.\w+(: No such file|' file not found)")
            .unless("bits|stdc"),
        Need::in_code(A_DATA_FILE, r"\b(freopen|fopen|[io]?fstream)\s*[\w(]")
            .unless("ONLINE_JUDGE"),
    ],
};
