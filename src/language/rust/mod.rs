//! Rust: the user's file is a module of the driver, with a call appended.

use super::tables::PHRASES_WITH_BRACES;
use super::toolchain::{ask, command, executable, is_free_of_globals, on_path};
use super::{
    Branches, Costs, Entry, File, Language, Mode, Programs, Recipe, Request, Switch, Tool,
    Toolchain, programs, read,
};
use crate::prelude::*;

pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    endings: &["rs"],
    relative: None,
    grammar: Grammar {
        parser: || tree_sitter_rust::LANGUAGE.into(),
        terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
        // The parser does not look into macros, but it does look into a reference to an array.
        disguise: |text| text.replace("vec![", "&&& ["),
        reclassify: |_| None,
    },
    toolchain: Toolchain {
        install: "Rust 1.81 or later (rustc), from https://rustup.rs",
        locate,
        recipe,
        preparation: None,
        runs_top_level: false,
        older_edition_after: Some("error"),
        appendix: include_str!("watch.rs"),
        step: "crate::nqueens_judge_step",
        counter,
        switch: Some(Switch { variant: "crate::nqueens_judge_variant()", expression: ASSIGNED }),
        can_share_process: is_free_of_globals,
        costs: Costs { verdict: 450, build: 300, variant: 2, process: 5, steps_in_a_unit: 20_000 },
    },
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[include_str!("rules.toml")],
    programs: Programs {
        practice_file: "src/solution.rs",
        project: PROJECT,
        test_command: Some("cargo test"),
        by_name: programs!("rs"),
    },
};
/// Each copy is assigned by itself, so that each is held against the type of the original.
const ASSIGNED: Branches = Branches {
    first: "({ let chosen_; if $T { chosen_ = ($S); }",
    next: "else if $T { chosen_ = ($S); }",
    last: "else { chosen_ = ($S); } chosen_ })",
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
    "placements.rs" "task.rs" "value.rs" "search.rs" "diagnose/mod.rs" "diagnose/explanations.rs"
    "diagnose/patterns.rs" "diagnose/reading.rs" "diagnose/replay.rs"
);

fn locate(folder: &Path) -> Result<Tool> {
    let first_line = |answer: String| PathBuf::from(answer.lines().next().unwrap_or_default());
    // A folder's settings can name any program as its rustc. rustup tells which without running it.
    let rustup = executable(&on_path("rustc")?.with_file_name(""), "rustup");
    let path = if rustup.is_file() {
        first_line(ask(rustup, &["which", "rustc"], folder)?)
    } else {
        let sysroot = first_line(ask("rustc", &["--print", "sysroot"], folder)?);
        executable(&sysroot.join("bin"), "rustc")
    };
    Ok(Tool::new(path, ""))
}

fn recipe(request: &Request) -> Recipe {
    let (tool, tree, mode) = (request.tool, request.tree, request.build.mode);
    let mut changes = without_repository(tree);
    let function = request.entry.and_then(Entry::function);
    changes.extend(function.map(|function| call_of(tree, function)));
    // The error for an unclosed bracket quotes the last line, which must be the user's.
    let code = tree.code();
    if code.matches(['{', '(', '[']).count() <= code.matches(['}', ')', ']']).count() {
        changes
            .push(Change::insert(tree.text().len(), "\nuse crate::nqueens_judge_fallback::*;\n"));
    }

    let mut build = command(&tool.path, "driver.rs --cap-lints allow -Cdebug-assertions=off");
    build.args(["--edition", if request.build.older_edition { "2021" } else { "2024" }]);
    // The build is most of the wait, until the boards get large.
    let optimises = mode == Mode::Optimised || request.build.has_long_calls;
    build.arg(if optimises { "-Copt-level=2" } else { "-Copt-level=0" });
    // A trial wraps around too, since the judge accepts a file that relies on that.
    build.arg(format!("-Coverflow-checks={}", matches!(mode, Mode::Checked | Mode::Plain)));
    // Line tables let a backtrace find the user's line.
    build.args((mode != Mode::Trial).then_some("-Cdebuginfo=line-tables-only"));
    build.args((mode == Mode::Trial).then_some("--error-format=short"));
    build.arg(if function.is_some() { "--cfg=has_entry" } else { "--emit=metadata" });

    let mut run = command(executable(request.scratch, "driver"), "");
    // Linking takes far less time with std as a shared library.
    if let Some(libraries) = shared_std(tool).filter(|_| mode != Mode::Plain) {
        build.arg("-Cprefer-dynamic");
        run.env("LD_LIBRARY_PATH", libraries);
    }
    let driver = vec![("driver.rs", include_str!("driver.rs"))];
    Recipe { file: "solution.rs".into(), changes, driver, build: Some(build), run }
}

/// The folder that holds std as a shared library for Linux, if this is Linux and there is one.
fn shared_std(tool: &Tool) -> Option<PathBuf> {
    let target = format!("lib/rustlib/{}-unknown-linux-gnu/lib", std::env::consts::ARCH);
    let folder = tool.prefixes.last()?.join(target);
    let is_shared_std = |name: &str| name.starts_with("libstd-") && name.ends_with(".so");
    let mut files = fs::read_dir(&folder).ok().filter(|_| cfg!(target_os = "linux"))?.flatten();
    files.any(|file| is_shared_std(&file.file_name().to_string_lossy())).then_some(folder)
}

/// The call goes inside the function's own module, where privacy is no obstacle.
fn call_of(tree: &Tree, function: &Definition) -> Change {
    let name = &function.name;
    let callee = match function.owners.last().filter(|owner| !owner.is_module) {
        Some(class) if function.takes_self => format!("({} {{}}).{name}", class.name),
        Some(class) => format!("{}::{name}", class.name),
        None => name.clone(),
    };
    let argument = if name == "main" { "" } else { "n as _" };
    let header = "pub fn call(n: u16) -> impl ::std::fmt::Debug";
    let call = format!("impl crate::Judge {{ {header} {{ {callee}({argument}) }} }}");
    let module = function.owners.iter().rfind(|owner| owner.is_module);
    match module.and_then(|module| tree.text()[..module.span.end].rfind('}')) {
        Some(closing_brace) => Change::insert(closing_brace, call),
        None => Change::insert(tree.text().len(), format!("\n{call}\n")),
    }
}

/// Drops what ties the file to its author's crate. The driver supplies `Solution`.
fn without_repository(tree: &Tree) -> Vec<Change> {
    let items: Vec<Node> = tree.root().children().collect();
    let is_declared = |name: &str| {
        items.iter().any(|item| item.field(&["name"]).is_some_and(|own| own.text() == name))
    };
    let outer_import = regex(r"^(?:pub\s+)?use\s+(?:crate|super)::(\w*)(::)?");
    let outer_trait = regex(r"^impl (?:crate|super)::[\w:]+ for ");
    let leads_outside = |item: &&Node| match outer_import.captures(item.text()) {
        Some(path) => path.get(2).is_none() || !is_declared(&path[1]),
        None => outer_trait.is_match(item.text()),
    };

    let leave_out = |item: &Node| Change::insert(item.start(), "#[cfg(any())] ");
    let mut changes: Vec<Change> = items.iter().filter(leads_outside).map(leave_out).collect();
    // The file was the root of its crate, and here it is a module.
    for path in regex(r"\bcrate::(\w+)").captures_iter(&tree.code()) {
        let name = path.get(1).filter(|name| is_declared(name.as_str()));
        changes.extend(name.map(|name| Change::insert(name.start(), "solution::")));
    }
    changes
}

/// A closure counts too, since it is the body of an iterator's loop.
fn counter(node: Node, call: &str) -> Option<Wrapper> {
    // Outside a function there are only constants.
    node.outwards().find(|outer| outer.is(Kind::Function))?;
    Some(Wrapper::new(node.body()?.span(), &format!("{{{call}; $S}}")))
}
