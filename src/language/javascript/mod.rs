//! JavaScript: the user's file is a sloppy script, as on LeetCode, unless it needs to be a module.

use super::tables::{C_FAMILY_RULES, PHRASES_WITH_BRACES};
use super::toolchain::{ask, command, counter_in_braces};
use super::{
    Costs, Entry, Language, Mode, Programs, Recipe, Request, Tool, Toolchain, programs, read,
};
use crate::prelude::*;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    relative: None,
    grammar: Grammar {
        parser: || tree_sitter_javascript::LANGUAGE.into(),
        terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
        disguise: str::to_owned,
        reclassify: |_| None,
    },
    toolchain: Toolchain {
        install: "Node.js 18 or later (node)",
        locate,
        recipe,
        preparation: None,
        runs_top_level: true,
        older_edition_after: None,
        appendix: "",
        step: "nqueens_judge_step",
        counter,
        switch: None,
        can_share_process: |tree, is_whole_program| {
            !is_whole_program || !regex(NEEDS_A_PROCESS).is_match(tree.text())
        },
        costs: Costs { verdict: 400, build: 5, variant: 1, process: 50, steps_in_a_unit: 10_000 },
    },
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    programs: Programs::without_tests("solution.js", programs!("js")),
};
/// A program that reads its input, ends the process, or goes on after its last line.
const NEEDS_A_PROCESS: &str = r"stdin|readFileSync|exit|import|async|await|setTimeout|Promise";

fn locate(folder: &Path) -> Result<Tool> {
    let answer = ask("node", &["-p", "process.execPath + '\\n' + process.version"], folder)?;
    let (path, version) = answer.split_once('\n').unwrap_or_default();
    Ok(Tool::new(path.into(), version))
}

fn recipe(request: &Request) -> Recipe {
    let Request { tool, tree, .. } = *request;
    let mut awaits = tree.all(Kind::Token).filter(|word| word.text() == "await");
    let awaits_at_top_level = awaits.any(|word| word.enclosing(Kind::Function).is_none());
    let is_module =
        tree.root().has(Kind::Import) || tree.code().contains("import.meta") || awaits_at_top_level;
    let file = if is_module { "solution.mjs" } else { "solution.cjs" };
    // A module is strict, and would refuse the undeclared globals that LeetCode allows.
    let mut changes: Vec<Change> =
        tree.root().children().filter(|_| !is_module).filter_map(without_export).collect();
    let heap = format!("--max-old-space-size={}", request.build.memory_mib);
    let mut run = command(&tool.path, &format!("{heap} driver.cjs {file}"));
    if let Some(Entry::Function(function)) = request.entry {
        let call = format!("\n;globalThis.nqueens_judge_call = (n) => {}(n);\n", callee(function));
        changes.push(Change::insert(tree.text().len(), call));
    }
    // Node would print its warnings among the program's own prints.
    run.env("NODE_NO_WARNINGS", "1");
    // A variant with a syntax error just fails when it is loaded.
    let build = (request.build.mode != Mode::Trial)
        .then(|| command(&tool.path, &format!("--check {file}")));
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
