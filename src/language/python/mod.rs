//! Python: the driver loads the user's file with LeetCode's names in scope.

mod disguise;

use super::toolchain::{ask, command, prefix_of};
use super::{
    Costs, Entry, Language, Mode, Programs, Recipe, Request, Tool, Toolchain, programs, read,
};
use crate::prelude::*;

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    relative: None,
    grammar: Grammar {
        parser: || tree_sitter_python::LANGUAGE.into(),
        terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
        disguise: disguise::for_parser,
        reclassify: |_| None,
    },
    toolchain: Toolchain {
        install: "Python 3.8 or later (python3)",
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
            !is_whole_program || !regex(NEEDS_A_PROCESS).is_match(&tree.code())
        },
        costs: Costs { verdict: 320, build: 5, variant: 2, process: 35, steps_in_a_unit: 2_500 },
    },
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[include_str!("phrases.toml")])),
    rules: &[include_str!("rules.toml")],
    programs: Programs::without_tests("solution.py", programs!("py")),
};
/// A program that goes around `sys.stdin` and `sys.stdout`, or goes on after its last line.
const NEEDS_A_PROCESS: &str = r"\b(open|os|buffer|threading|atexit)\b";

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
    let function = request.entry.and_then(Entry::function);
    run.arg(function.map_or("__main__".into(), |function| function.path(".")));
    // Only LeetCode's own entry points owe a list. Any other may yield its boards.
    let name = function.map(|function| function.name.as_str());
    if !entry_names().any(|known| Some(known) == name) {
        run.env("NQUEENS_ANY_ITERABLE", "1");
    }
    let mut check_syntax = command(&request.tool.path, "-I -S -X utf8 -W ignore -c");
    check_syntax.arg(include_str!("check_syntax.py"));
    // A variant with a syntax error just fails when it is loaded.
    let build = (request.build.mode != Mode::Trial).then_some(check_syntax);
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
