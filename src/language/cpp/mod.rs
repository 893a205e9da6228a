//! C++: the driver is a header in front of the user's file, built under sanitizers.

use super::tables::{C_FAMILY_RULES, PHRASES_WITH_BRACES};
use super::toolchain::{
    TERNARY, ask, command, counter_in_braces, executable, is_free_of_globals, prefix_of,
};
use super::{
    Costs, Entry, Language, Mode, Preparation, Programs, Recipe, Request, Switch, Tool, Toolchain,
    programs, read,
};
use crate::prelude::*;

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c"],
    relative: Some((".c", "C")),
    grammar: Grammar {
        parser: || tree_sitter_cpp::LANGUAGE.into(),
        terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
        disguise: str::to_owned,
        reclassify,
    },
    toolchain: Toolchain {
        install: "GCC 10 or later (g++), or Clang (clang++)",
        locate,
        recipe,
        preparation: Some(prebuilt),
        runs_top_level: false,
        // The file's own names can clash with those of the library that LeetCode puts in scope.
        older_edition_after: Some(
            "ambiguous|redeclared as|different kind of|conflicting decl|redefinition of",
        ),
        appendix: "",
        step: "::nqueens_judge_::step",
        counter: counter_in_braces,
        switch: Some(Switch { variant: "::nqueens_judge_::variant", expression: TERNARY }),
        can_share_process: is_free_of_globals,
        costs: Costs { verdict: 550, build: 500, variant: 2, process: 9, steps_in_a_unit: 10_000 },
    },
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    programs: Programs::without_tests("solution.cpp", programs!("cpp")),
};
const DRIVER: (&str, &str) = ("driver.hpp", include_str!("driver.hpp"));
const WATCH: (&str, &str) = ("watch.hpp", include_str!("watch.hpp"));
const PREBUILT: (&str, &str) = ("prebuilt.hpp", include_str!("prebuilt.hpp"));
const CONTAINERS: &str = "containers.o";
/// Names from the headers that prebuilt.hpp leaves out.
const NOT_PREBUILT: &str = r"regex|\b[cs]match\b|filesystem|future|promise|async|packaged_task|pmr";
/// Clang's library lacks this header. The driver has included all that it stands for.
const EMPTY_STAND_IN: (&str, &str) = ("stand-ins/bits/stdc++.h", "");
/// Many courses teach on a Windows compiler, whose programs clear the screen and wait for a key.
const CONSOLE_STAND_IN: (&str, &str) = (
    "stand-ins/conio.h",
    "inline void clrscr() {}\ninline int getch() { return 13; }\n\
     inline int _getch() { return 13; }\n",
);
/// A header of its own keeps the user's lines where they are, for the compiler's quotations.
const WITHOUT_MAIN: (&str, &str) = ("without-main.hpp", "#define main nqueens_judge_unused_main\n");
/// Only the debug containers check a `vector<bool>`, and only the sanitizers a plain array.
const SANITIZERS: [&str; 2] = ["-fsanitize=address,bounds,return", "-fno-sanitize-recover=all"];
/// These checks need no library, so every toolchain has them, and a variant starts at once.
const TRAPS: [&str; 2] = ["-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error"];
/// A stack trace on every abort gives the line. Leaks are no fault on LeetCode.
const SANITIZER_OPTIONS: &str = "handle_abort=1:handle_sigill=1:handle_sigtrap=1:\
                                 detect_leaks=0:quarantine_size_mb=8:malloc_context_size=0";
/// GCC 14 is the first with all of the C++23 that solutions use, and Clang 18 is its match.
const CLANG_LEAD: u32 = 4;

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

fn locate(folder: &Path) -> Result<Tool> {
    // ccache would have to write outside the sandbox.
    let is_ccache = |path: &Path| path.canonicalize().is_ok_and(|real| real.ends_with("ccache"));
    let mut compilers = ["g++", "clang++"].into_iter().flat_map(which::which_all).flatten();
    let path = compilers.find(|path| !is_ccache(path)).context("g++ is not on PATH")?;
    let about = ask(&path, &["-v"], folder)?;
    let version = regex(r"(gcc|clang) version (\S+)").captures(&about);
    let version = version.context("g++ is neither GCC nor Clang")?;
    let mut tool = Tool::new(path, &version[2]);
    if &version[1] == "clang" {
        tool.is_alternative = true;
        tool.version[0] = tool.version[0].saturating_sub(CLANG_LEAD);
    }
    // `g++` may be a script that calls the compiler of another installation.
    if let Some(bin) = regex(r"InstalledDir: (.+)").captures(&about) {
        tool.prefixes.extend(Path::new(&bin[1]).parent().map(Path::to_owned));
    }
    if let Some(gcc) = regex(r"COLLECT_GCC=(/.+)").captures(&about) {
        tool.prefixes.extend(prefix_of(Path::new(&gcc[1])));
    }
    Ok(tool)
}

/// A precompiled header holds only for builds with these very flags.
fn compiler(tool: &Tool) -> Command {
    let has_cpp23 = tool.version[0] >= if tool.is_alternative { 13 - CLANG_LEAD } else { 11 };
    let mut compiler = command(&tool.path, "-w -pthread -D_GLIBCXX_DEBUG -DONLINE_JUDGE -g1");
    compiler.arg(if has_cpp23 { "-std=c++2b" } else { "-std=c++2a" });
    compiler
}

fn prebuilt(tool: &Tool) -> Preparation {
    let (mut header, mut object) = (compiler(tool), compiler(tool));
    header.args(if tool.lacks_checks { TRAPS } else { SANITIZERS });
    header.args(["-c", "-x", "c++-header", PREBUILT.0, "-o", "prebuilt.hpp.gch"]);
    // The containers check themselves, so one object serves with sanitizers and without.
    object.args(["-O1", "-g0", "-DNQUEENS_EXTERN="]);
    object.args(["-c", "-x", "c++", PREBUILT.0, "-o", CONTAINERS]);
    Preparation { files: vec![DRIVER, WATCH, PREBUILT], commands: vec![header, object] }
}

fn recipe(request: &Request) -> Recipe {
    let ending = match request.entry {
        Some(Entry::Function(function)) => main_that_calls(function),
        _ => "\nnqueens_judge_::WholeProgram nqueens_judge_run;\n".into(),
    };
    let mut run = command(executable(request.scratch, "program"), "");
    run.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
    // On a Mac the sanitizer finds lines with `atos`, and warns of the allocator's nano zone.
    run.envs(which::which("atos").ok().map(|atos| ("ASAN_SYMBOLIZER_PATH", atos)));
    run.env("MallocNanoZone", "0");
    find_runtime(&mut run, request.tool);
    let mut changes = vec![Change::insert(request.tree.text().len(), ending)];
    // Those compilers also take a `main` that returns nothing.
    let void_main = regex(r"\bvoid\s+main\b").find(&request.tree.code()).map(|one| one.start());
    changes.extend(void_main.map(|start| Change::replace(start..start + "void".len(), "int ")));
    Recipe {
        file: "solution.cpp".into(),
        changes,
        driver: vec![DRIVER, WATCH, EMPTY_STAND_IN, CONSOLE_STAND_IN, WITHOUT_MAIN],
        build: Some(build(request)),
        run,
    }
}

fn build(request: &Request) -> Command {
    let (tool, mode) = (request.tool, request.build.mode);
    let mut build = compiler(tool);
    build.args(["solution.cpp", "-idirafter", "stand-ins"]);
    // Only the start of the output is kept, and a trial needs the line of every error.
    build.args(match (mode == Mode::Trial, tool.is_alternative) {
        (true, false) => &["-fno-diagnostics-show-caret", "-fmax-errors=0"][..],
        (true, true) => &["-ferror-limit=0"],
        (false, false) => &["-fmax-errors=3"],
        (false, true) => &["-ferror-limit=3"],
    });
    build.args(if matches!(mode, Mode::Plain | Mode::Trial) { TRAPS } else { SANITIZERS });
    if request.build.has_long_calls {
        build.arg("-O1");
    }
    if request.build.older_edition {
        build.args(["-std=gnu++17", "-DNQUEENS_OWN_INCLUDES"]);
    }
    include_driver(&mut build, request);
    match request.entry {
        Some(Entry::Function(_)) => build.args(["-include", WITHOUT_MAIN.0, "-o", "program"]),
        Some(Entry::Program(_)) => build.args(["-o", "program"]),
        None => build.arg("-fsyntax-only"),
    };
    build
}

/// Takes the precompiled driver wherever the flags allow it.
fn include_driver(build: &mut Command, request: &Request) {
    let (tool, mode) = (request.tool, request.build.mode);
    let drops_sanitizers = matches!(mode, Mode::Plain | Mode::Trial) && !tool.lacks_checks;
    let needs_others = request.build.has_long_calls
        || request.build.older_edition
        || (drops_sanitizers && tool.is_alternative)
        || regex(NOT_PREBUILT).is_match(&request.tree.code());
    let Some(prepared) = request.prepared.filter(|_| !needs_others) else {
        build.args(["-include", DRIVER.0]);
        return;
    };
    // GCC's precompiled header also serves without the sanitizer, if that macro is still there.
    build.args(drops_sanitizers.then_some("-D__SANITIZE_ADDRESS__=1"));
    build.arg("-include").arg(prepared.join(PREBUILT.0));
    if request.entry.is_some() {
        build.arg(prepared.join(CONTAINERS)).args(has_gold(tool).then_some("-fuse-ld=gold"));
    }
}

/// This linker takes a third of the usual one's time.
fn has_gold(tool: &Tool) -> bool {
    let is_installed = tool.prefixes.last().is_some_and(|own| own.join("bin/ld.gold").is_file());
    cfg!(target_os = "linux") && !tool.is_alternative && is_installed
}

fn main_that_calls(function: &Definition) -> String {
    let owners: Vec<&str> = function.owners.iter().map(|owner| owner.name.as_str()).collect();
    let callee = match function.owners.last() {
        Some(owner) if !owner.is_module => format!("{}().{}", owners.join("::"), function.name),
        _ => function.path("::"),
    };
    // `signed` survives a `#define int long long`.
    let call = format!("[](signed n) {{ nqueens_judge_::report(::{callee}(n)); }}");
    format!("\n\n#undef main\nsigned main() {{ nqueens_judge_::serve({call}); }}\n")
}

/// A compiler that is not the system's keeps its shared libraries in its own installation.
fn find_runtime(run: &mut Command, tool: &Tool) {
    let (variable, folders): (&str, &[&str]) =
        if cfg!(windows) { ("PATH", &["bin"]) } else { ("LD_LIBRARY_PATH", &["lib64", "lib"]) };
    let own = tool.prefixes.iter().filter(|prefix| !matches!(prefix.to_str(), Some("/" | "/usr")));
    let paths = own.flat_map(|prefix| folders.iter().map(|folder| prefix.join(folder)));
    run.envs(env::join_paths(paths).ok().map(|paths| (variable, paths)));
}
