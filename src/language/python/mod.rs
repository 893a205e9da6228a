//! Python: the driver loads the user's file with LeetCode's names in scope.

mod disguise;
mod phrases;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, bail};

use super::messages::{A_DATA_FILE, A_WINDOW, ANOTHER_FILE};
use super::programs::programs;
use super::toolchain::{ask, command, prefix_of};
use super::{
    Costs, Entry, Language, Messages, Mode, Need, Probes, Programs, Recipe, Request, Tool,
    Toolchain,
};
use crate::checker::task::TASKS;
use crate::syntax::{Grammar, Idiom, Kind, Node, Word, Wrapper, regex};

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    relative: None,
    grammar: GRAMMAR,
    toolchain: Toolchain {
        install: "Python 3.8 or later (python3)",
        locate,
        recipe,
        preparation: None,
        runs_top_level: true,
        older_edition_after: None,
        has_optimised_build: false,
        step: "nqueens_judge_step",
        counter,
        switch: None,
        can_share_process: |tree, is_whole_program| {
            !is_whole_program || !regex(NEEDS_A_PROCESS).is_match(&tree.code())
        },
        costs: Costs { verdict: 320, build: 5, variant: 2, process: 35, steps_in_a_unit: 2_500 },
    },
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

/// A program that goes around `sys.stdin` and `sys.stdout`, or goes on after its last line.
const NEEDS_A_PROCESS: &str = r"\b(open|os|buffer|threading|atexit)\b";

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

fn locate(folder: &Path) -> Result<Tool> {
    let question = "import sys; print(sys.executable, sys.version, sys.base_prefix, sep='\\0')";
    let answer_of = |name: &str| ask(name, &["-I", "-S", "-X", "utf8", "-c", question], folder);
    // Windows has the other two names. If all fail, the complaint about the first is shown.
    let answer = answer_of("python3")
        .or_else(|first| answer_of("python").or_else(|_| answer_of("py")).or(Err(first)))?;
    let [path, version, base] = answer.split('\0').collect::<Vec<_>>()[..] else {
        bail!("it does not say where it is installed")
    };
    let mut tool = Tool::new(path.into(), version);
    tool.prefixes.extend(base.lines().next().map(PathBuf::from));
    tool.prefixes.extend(maker_of_environment(&tool.path));
    Ok(tool)
}

/// A virtual environment loads its standard library from the installation that made it.
fn maker_of_environment(python: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(prefix_of(python)?.join("pyvenv.cfg")).ok()?;
    let bin = settings.lines().find_map(|line| line.strip_prefix("home = "))?;
    Some(Path::new(bin).parent()?.to_owned())
}

fn recipe(request: &Request) -> Recipe {
    let mut run = command(&request.tool.path, "-I -u -X utf8 driver.py");
    match request.entry {
        Some(Entry::Function(function)) => run.arg(function.path(".")),
        _ => run.arg("__main__"),
    };
    // Only LeetCode's own entry points owe a list. Any other may yield its boards.
    let name = request.entry.and_then(Entry::function).map(|function| function.name.as_str());
    if !TASKS.iter().flat_map(|task| task.entry_names).any(|known| Some(known) == name) {
        run.env("NQUEENS_ANY_ITERABLE", "1");
    }
    // A variant with a syntax error just fails when it is loaded.
    let check_syntax = command(&request.tool.path, "-I -S -X utf8 -W ignore -c");
    let build = (request.mode != Mode::Trial).then_some(check_syntax).map(|mut build| {
        build.arg(include_str!("check_syntax.py"));
        build
    });
    let driver =
        vec![("driver.py", include_str!("driver.py")), ("watch.py", include_str!("watch.py"))];
    Recipe { file: "solution.py".into(), changes: Vec::new(), driver, build, run }
}

/// A loop and an `if` count in their headers, so that no line has to be indented anew.
fn counter(node: Node, call: &str) -> Option<Wrapper> {
    let part = node.field(&["condition", "right", "body"])?;
    let (wrapped, template) = match node.kind() {
        Kind::While | Kind::If => (part, format!(" (($S) and {call})")),
        Kind::ForEach => (part, format!(" nqueens_judge_each(($S), lambda: {call})")),
        _ => {
            let first = part.children().next().filter(|_| part.is(Kind::Block))?;
            let own_line = format!("\n{}", first.indentation());
            let separator = if first.starts_its_line() { own_line.as_str() } else { "; " };
            (first, format!("{call}{separator}$S"))
        }
    };
    Some(Wrapper::new(wrapped.span(), &template))
}
