//! JavaScript: the user's file is a sloppy script, as on LeetCode, unless it needs to be a module.

mod phrases;

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;

use super::messages::{A_DATA_FILE, ANOTHER_FILE};
use super::probes::WITH_BRACES;
use super::programs::programs;
use super::toolchain::{ask, command, counter_in_braces};
use super::{
    Costs, Entry, Language, Messages, Mode, Need, Programs, Recipe, Request, Tool, Toolchain,
};
use crate::syntax::{Change, Definition, Grammar, Idiom, Kind, Node, Word, Wrapper, regex};

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    relative: None,
    grammar: GRAMMAR,
    toolchain: Toolchain {
        install: "Node.js 18 or later (node)",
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
            !is_whole_program || !regex(NEEDS_A_PROCESS).is_match(tree.text())
        },
        costs: Costs { verdict: 400, build: 5, variant: 1, process: 50, steps_in_a_unit: 10_000 },
    },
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

/// A program that reads its input, ends the process, or goes on after its last line.
const NEEDS_A_PROCESS: &str = r"stdin|readFileSync|exit|import|async|await|setTimeout|Promise";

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

fn locate(folder: &Path) -> Result<Tool> {
    let answer = ask("node", &["-p", "process.execPath + '\\n' + process.version"], folder)?;
    let (path, version) = answer.split_once('\n').unwrap_or_default();
    Ok(Tool::new(path.into(), version))
}

fn recipe(request: &Request) -> Recipe {
    let Request { tool, tree, .. } = *request;
    let awaits_at_top_level = tree
        .all(Kind::Token)
        .any(|word| word.text() == "await" && word.enclosing(Kind::Function).is_none());
    let is_module =
        tree.root().has(Kind::Import) || tree.code().contains("import.meta") || awaits_at_top_level;
    let file = if is_module { "solution.mjs" } else { "solution.cjs" };
    // A module is strict, and would refuse the undeclared globals that LeetCode allows.
    let mut changes: Vec<Change> =
        tree.root().children().filter(|_| !is_module).filter_map(without_export).collect();
    let mut run = command(
        &tool.path,
        &format!("--max-old-space-size={} driver.cjs {file}", request.memory_mib),
    );
    if let Some(Entry::Function(function)) = request.entry {
        let call = format!("\n;globalThis.nqueens_judge_call = (n) => {}(n);\n", callee(function));
        changes.push(Change::insert(tree.text().len(), call));
    }
    // Node would print its warnings among the program's own prints.
    run.env("NODE_NO_WARNINGS", "1");
    // A variant with a syntax error just fails when it is loaded.
    let build =
        (request.mode != Mode::Trial).then(|| command(&tool.path, &format!("--check {file}")));
    let driver =
        vec![("driver.cjs", include_str!("driver.cjs")), ("watch.cjs", include_str!("watch.cjs"))];
    Recipe { file: file.into(), changes, driver, build, run }
}

fn without_export(statement: Node) -> Option<Change> {
    statement.tokens().next().filter(|first| first.text() == "export")?;
    let end = statement.field(&["declaration"]).map_or(statement.end(), Node::start);
    Some(Change::blank(statement.tree.text(), statement.start()..end))
}

fn callee(function: &Definition) -> String {
    let owners = function.owners.iter().map(|owner| owner.name.as_str());
    let owner = owners.filter(|&name| name != "prototype").collect::<Vec<_>>().join(".");
    let name = &function.name;
    if owner.is_empty() {
        // `module.exports = function name() {}` declares no `name`.
        format!("(typeof {name} === 'function' ? {name} : module.exports)")
    } else {
        format!("({owner}.{name} ? {owner} : new {owner}()).{name}")
    }
}

fn counter(node: Node, call: &str) -> Option<Wrapper> {
    // An arrow function is often the body of a loop such as `every`.
    let in_arrow =
        |body: Node| Wrapper::new(body.start()..body.code_end(), &format!("({call}, $S)"));
    counter_in_braces(node, call).or(node.body().map(in_arrow))
}
