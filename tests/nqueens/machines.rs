//! A correct file is never called wrong because of the machine.
//!
//! The ignored tests take long, or need the toolchains that `.ci/release` puts in `target/conda`.

use std::collections::BTreeMap;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use rstest::rstest;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use crate::support::{CPP, JAVA, JAVASCRIPT, PYTHON, RUST, Run, User};
use crate::support::{assert_says, edited, ids, lacks, lacks_program, program, say_skipped};
use crate::{courses::fixture, support::wait_until};

/// A user whose PATH starts with `bin`, or else with their own `bin`.
fn user_with(bin: impl AsRef<Path>) -> User {
    let mut user = User::new();
    let usual = env::var_os("PATH").unwrap();
    let folders = [user.path("").join(bin)].into_iter().chain(env::split_paths(&usual));
    user.set("PATH", env::join_paths(folders).unwrap());
    // No cache can be made below a file. These toolchains would crowd the others out of the shared one.
    user.write("no-cache", "");
    user.set("NQUEENS_CACHE", user.path("no-cache"));
    user
}

fn user_with_script(name: &str, body: &str) -> User {
    let (user, path) = (user_with("bin"), format!("bin/{name}"));
    user.write(&path, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(user.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    user
}

/// A `g++` that does `instead` when its arguments fit `pattern`, and is otherwise the real one.
fn user_whose_compiler(pattern: &str, instead: &str) -> User {
    let real = which::which("g++").unwrap();
    user_with_script(
        "g++",
        &format!("case \"$*\" in {pattern}) {instead};; esac\nexec {real:?} \"$@\""),
    )
}

fn conda(name: &str) -> Option<PathBuf> {
    let bin = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/conda").join(name).join("bin");
    if !bin.is_dir() {
        assert!(env::var_os("CI").is_none(), "CI needs {}", bin.display());
        say_skipped(&format!("a test of conda's toolchains: there is no {}", bin.display()));
    }
    bin.is_dir().then_some(bin)
}

#[track_caller]
fn assert_accepted(report: &Value, warnings: &[&str]) {
    assert!(report["verdict"] == "accepted" && ids(&report["warnings"]) == warnings, "{report:#}");
}

#[rstest]
#[case::does_not_start("*", "echo no such library; exit 127", "no such library")]
#[case::fails_on_any_file("*.cpp*", "echo cc1plus is missing; exit 1", "known to be right fails")]
#[case::dies("*.cpp*", "exit 139", "Install GCC")]
#[case::builds_nothing("*.cpp*", "exit 0", "Install GCC")]
#[case::finds_no_room("*.cpp*", "echo No space left on device; exit 1", "TMPDIR")]
fn a_broken_compiler_gives_no_verdict(
    #[case] pattern: &str,
    #[case] instead: &str,
    #[case] error: &str,
) {
    if !lacks("cpp") {
        assert_says(&user_whose_compiler(pattern, instead).judge("a.cpp", CPP, ""), "error", error);
    }
}

#[test]
fn a_missing_linker_is_not_called_missing_rust() {
    let mut user = User::new();
    let rustc = Path::new(env!("CARGO")).with_file_name("rustc");
    symlink(rustc, user.path("rustc")).unwrap();
    user.set("PATH", user.path(""));
    assert_says(&user.judge("a.rs", RUST, ""), "error", "Install a C compiler (cc)");
}

#[test]
fn the_folder_of_the_file_chooses_rusts_toolchain() {
    if which::which("rustup").is_err() {
        return say_skipped("the test of overrides: there is no rustup");
    }
    let user = User::new();
    user.write("old/rust-toolchain.toml", "[toolchain]\nchannel = '1.2.0'");
    user.write("old/a.rs", RUST);
    // Cargo has set this, and it outranks every folder.
    Run::of(user.command("judge old/a.rs").env_remove("RUSTUP_TOOLCHAIN")).expect(2, "1.2.0");
}

#[test]
fn the_folder_of_the_file_chooses_python_even_a_copied_one() {
    if lacks("py") {
        return;
    }
    // As pyenv's shims do.
    let user = user_with_script("python3", r#"exec "../$(cat .python-version)/bin/python3" "$@""#);
    let mut venv = Command::new("python3");
    Run::of(venv.args(["-m", "venv", "--copies", "--without-pip"]).arg(user.path("chosen")))
        .expect(0, "");
    user.write("work/.python-version", "chosen");
    let report = user.judge("work/a.py", format!("{PYTHON}print(sys.prefix)"), "--max-n 5");
    assert_accepted(&report, &[]);
    assert_says(&report, "prints", "chosen");
}

#[rstest]
#[case::before_the_build("4k", "a.rs", RUST.into())]
#[case::in_the_build("40k", "a.rs", RUST.into())]
#[case::in_the_answers("64k", "a.py", PYTHON.into())]
#[case::in_the_prints("32k", "a.py", format!("{PYTHON}print(Solution().solveNQueens(int(input())))"))]
fn a_full_temporary_folder_gives_no_verdict(
    #[case] size: &str,
    #[case] name: &str,
    #[case] source: String,
) {
    if lacks(name) {
        return;
    }
    let user = User::new();
    let with_small_folder = |rest: &str| {
        let script = format!("mount -t tmpfs -o size={size} small tmp && {rest}");
        let mut command = Command::new("unshare");
        command.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_nqueens")]);
        command.current_dir(user.path("")).env("TMPDIR", user.path("tmp")).output().map(Run::from)
    };
    if !with_small_folder("true").is_ok_and(|run| run.code == 0) {
        return say_skipped("a test of a full folder: nothing can be mounted here");
    }
    let flags = if source.contains("input()") { "--program" } else { "" };
    user.write(name, source);
    with_small_folder(&format!("\"$0\" judge {flags} {name}")).unwrap().expect(2, "make room");
}

#[rstest]
#[case::landlock(libc::SYS_landlock_create_ruleset)]
#[case::landlock_in_a_container(libc::SYS_landlock_restrict_self)]
#[case::seccomp(libc::SYS_seccomp)]
#[case::privileges(libc::SYS_capset)]
fn a_guard_that_cannot_be_loaded_is_a_warning(#[case] refused: libc::c_long) {
    // The filter holds for this one thread, and for the judge that it starts.
    let judge = move || {
        let (rules, refuse) = (BTreeMap::from([(refused as _, vec![])]), libc::EPERM as u32);
        let processor = env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(
            rules,
            SeccompAction::Allow,
            SeccompAction::Errno(refuse),
            processor,
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        User::new().judge("a.rs", RUST, "--max-n 4")
    };
    let report = thread::spawn(judge).join().unwrap();
    assert_accepted(&report, &[]);
    assert_eq!(report["warnings"][0]["id"], "unconfined");
}

#[rstest]
#[case::absent("echo cannot find -lasan; exit 1")]
#[case::not_starting(r"printf '#!/bin/sh\nexit 1' >program; chmod +x program; exit")]
#[case::hanging(r"printf '#!/bin/sh\nwhile :; do :; done' >program; chmod +x program; exit")]
#[ignore = "builds C++ without the cache"]
fn the_lack_of_sanitizers_is_learnt_once(#[case] instead: &str) {
    if lacks("cpp") {
        return;
    }
    // It defines a macro where it is given the precompiled header.
    let real = which::which("g++").unwrap();
    let script = format!(
        "case \"$*\" in *-fsanitize=address*solution.cpp*|*solution.cpp*-fsanitize=address*) {instead};; \
         *solution.cpp*prebuilt.hpp*) exec {real:?} -DHAS_HEADER=1 \"$@\";; esac\n\
         exec {real:?} \"$@\""
    );
    let mut user = user_with_script("g++", &script);
    user.set("NQUEENS_CACHE", user.path("cache"));
    assert_accepted(&user.judge("a.cpp", CPP, "--max-n 6 --time-limit 1"), &["unchecked"]);

    // This builds only at the first try of a later verdict, since any other goes without the cache.
    let needs_header = format!("static_assert(HAS_HEADER);\n{CPP}");
    wait_until("the plain build has its header", || {
        user.run("fill-cache cpp").expect(0, "");
        user.judge("a.cpp", &needs_header, "--max-n 6")["verdict"] == "accepted"
    });
    assert_accepted(&user.judge("a.cpp", &needs_header, "--max-n 6"), &["unchecked"]);
}

/// A `g++` that makes this script of any file with a `main` of its own.
fn user_whose_whole_programs(script: &str) -> User {
    let build = format!("cat >program <<'END'\n#!/bin/sh\n{script}\nEND\nchmod +x program; exit");
    user_whose_compiler("*driver.hpp\\ -o\\ program*", &build)
}

#[rstest]
#[case::checked_container(
    r"C:/msys64/include/c++/debug/vector:442:\r\nIn function:\r\n    at\r\n\r\nError: a bad index.\r\n\r\n",
    "a bad index"
)]
#[case::assertion(r"Assertion failed: row < n, file a.cpp, line 3\r\n", "row < n")]
fn a_crash_on_windows_is_read_as_one(#[case] report: &str, #[case] message: &str) {
    if !lacks("cpp") {
        let user = user_whose_whole_programs(&format!("printf '{report}' >&2; exit 3"));
        let report = user.judge("a.cpp", "int main() {}", "--program");
        assert_says(&report, "message", message);
        assert_eq!(report["prints"], "");
    }
}

#[test]
fn the_sanitizer_of_a_mac_finds_its_symbolizer() {
    if !lacks("cpp") {
        let user = user_with_script("atos", "");
        let body =
            r#"cout << getenv("MallocNanoZone") << getenv("ASAN_SYMBOLIZER_PATH"); return {};"#;
        let report = user.judge("a.cpp", program("a.cpp", body), "");
        assert_eq!(report["prints"], format!("0{}", user.path("bin/atos").display()));
    }
}

#[rstest]
#[ignore = "needs conda's toolchains"]
fn java_25_needs_no_class_and_no_arguments(
    #[values("Java25Compact.java", "Java25Ide.java", "Java25NoArgs.java")] name: &str,
) {
    if let Some(bin) = conda("java") {
        assert_accepted(&user_with(bin).judge(name, fixture(name), ""), &[]);
    }
}

#[test]
#[ignore = "needs conda's toolchains"]
fn an_older_java_gives_a_file_without_a_class_no_verdict() {
    if let Some(bin) = conda("tools") {
        let report = user_with(bin).judge("a.java", fixture("Java25Compact.java"), "");
        assert_says(&report, "error", "JDK 25");
    }
}

#[rstest]
#[case::system(None)]
#[case::newest(Some("clang"))]
#[ignore = "needs Clang"]
fn gxx_may_be_clang_with_its_own_library(#[case] environment: Option<&str>) {
    let clang = match environment {
        Some(name) => conda(name).map(|bin| bin.join("clang++")),
        None => (!lacks_program("clang++", "the Clang tests")).then(|| "clang++".into()),
    };
    let Some(clang) = clang else { return };
    let mut user = user_with_script("g++", &format!("exec {clang:?} -stdlib=libc++ \"$@\""));
    user.set("NQUEENS_CACHE", user.path("cache"));
    user.run("fill-cache cpp").expect(0, "");
    let has_entry = || {
        fs::read_dir(user.path("cache"))
            .unwrap()
            .flatten()
            .any(|one| one.path().join("seal").exists())
    };

    assert_accepted(&user.judge("a.cpp", format!("#include <bits/stdc++.h>\n{CPP}"), ""), &[]);
    assert!(has_entry(), "the precompiled header was refused");
    let with = |line: &str| user.judge("a.cpp", edited(CPP, "fill(n, 0);", line), "");
    assert_eq!(with("fill(m, 0);")["line"], 15);
    assert_eq!(with("vector<int> seen(n); seen[n] = 1;")["verdict"], "runtime_error");
    assert_says(&with("boards.at(n);"), "message", "out_of_range");
    assert_says(&with("solveNQueens(n);"), "message", "stack overflow");
    assert_says(&with("__lg(n);"), "error", "libstdc++");
}

#[rstest]
#[case::gcc("a.cpp", edited(CPP, "fill(n, 0);", "[&](this auto&&) { fill(n, 0); }();"))]
#[case::jdk_11("a.java", JAVA.into())]
#[case::node("a.js", JAVASCRIPT.into())]
#[case::python_3_8("a.py", edited(PYTHON, "from __future__ import annotations", ""))]
#[ignore = "needs conda's toolchains"]
fn a_toolchain_from_conda_works(#[case] name: &str, #[case] source: String) {
    if let Some(bin) = conda("tools") {
        assert_accepted(&user_with(bin).judge(name, source, ""), &[]);
    }
}

/// Conda's are the oldest Java and Python. A need of `None` marks a slip, which gets its verdict.
#[rstest]
#[case("a.java", "return switch (n) { default -> 1; };", Some("JDK 14"))]
#[case("a.java", "return Stream.of(n).toList();", Some("JDK 16"))]
#[case("a.java", "record Queen(int row) {} return n;", Some("JDK 16"))]
#[case("a.java", "List<String> rows = null; return rows.removeLast();", Some("JDK 21"))]
#[case("a.java", "return new StringBuilder().repeat('.', n);", Some("JDK 21"))]
#[case("a.java", "int[] queens = {}; return queens.removeLast();", None)]
#[case("a.java", "return repeat('.', n);", None)]
#[case("a.java", "return Stream.of(n).collect(toList());", None)]
#[case("a.py", "return SortedList()", Some("sortedcontainers"))]
#[case("a.py", "@cache\n    def fill(): pass", Some("Python 3.9"))]
#[case("a.py", "Board = list[str]", Some("Python 3.9"))]
#[case("a.py", "return n.bit_count()", Some("Python 3.10"))]
#[case("a.py", "match n:\n        case 1: pass", Some("Python 3.10"))]
#[case("a.py", "from typing import Self", Some("Python 3.11"))]
#[case("a.py", "type Board = list", Some("Python 3.12"))]
#[case("a.py", "return cache[n]", None)]
#[case("a.py", "return range[n]", None)]
#[case("a.py", "return Self.boards", None)]
#[ignore = "needs conda's toolchains"]
fn an_old_toolchain_is_told_from_a_slip(
    #[case] name: &str,
    #[case] body: &str,
    #[case] need: Option<&str>,
) {
    if let Some(bin) = conda("tools") {
        assert_needs(&user_with(bin).judge(name, program(name, body), ""), need);
    }
}

/// A newer toolchain may have the feature. Then the file fails later, for returning no board.
#[rstest]
#[case("a.cpp", "[](this auto&& self) {}(); return {};", Some("C++23"))]
#[case("a.cpp", "std::println(\"Q\"); return {};", Some("C++23"))]
#[case("a.cpp", "views::enumerate(string()); return {};", Some("GCC 13"))]
#[case("a.cpp", "format(\"{}\", n); return {};", Some("GCC 13"))]
#[case("a.cpp", "std::printf(\"%d\", m);", None)]
#[case("a.cpp", "System.out.println(\"Q\");", None)]
#[case("a.js", "new Set().union(new Set()); return []", Some("Node.js 22"))]
#[case("a.js", "[].keys().map(String); return []", Some("Node.js 22"))]
#[case("a.js", "return Object.keys([]).mapp(String)", None)]
#[case("a.js", "return [n].map(() => _)", None)]
#[ignore = "takes long"]
fn a_new_feature_is_told_from_a_slip(
    #[case] name: &str,
    #[case] body: &str,
    #[case] need: Option<&str>,
) {
    if lacks(name) {
        return;
    }
    let (user, source) = (User::new(), program(name, body));
    let report = user.judge(name, &source, "");
    if need.is_some() && toolchain_takes(&user, name, &source) {
        assert_eq!(report["verdict"], "wrong_answer", "{report:#}");
    } else {
        assert_needs(&report, need);
    }
}

/// The toolchain is asked without the judge, so that no fault of the judge can excuse itself.
fn toolchain_takes(user: &User, name: &str, source: &str) -> bool {
    let (tool, flags, text) = match name {
        "a.cpp" => {
            let text = format!("#include <bits/stdc++.h>\nusing namespace std;\n{source}");
            ("g++", &["-std=c++2b", "-fsyntax-only"][..], text)
        }
        _ => ("node", &[][..], format!("{source}\nsolveNQueens(1)")),
    };
    user.write(name, text);
    Run::of(Command::new(tool).args(flags).arg(user.path(name))).code == 0
}

#[track_caller]
fn assert_needs(report: &Value, need: Option<&str>) {
    match need {
        Some(need) => assert_says(report, "error", need),
        None => assert_says(report, "verdict", "_error"),
    }
}
