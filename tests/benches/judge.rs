//! What a verdict costs, against building and running the same file by hand.

mod timing;

use std::fs;
use std::process::Command;

use timing::fastest;

const ROUNDS: usize = 9;
const SETS: &str = include_str!("../../src/kata/sets.rs");
const ARRAYS: &str = include_str!("../../src/review/programs/arrays.rs");
const PYTHON: &str = include_str!("../../src/review/programs/sets.py");
const RUST_MAIN: &str =
    "fn main() { for n in 1..=9 { println!(\"{}\", Solution::solve_n_queens(n).len()); } }";
const PYTHON_MAIN: &str = "for n in range(1, 10): print(len(Solution().solveNQueens(n)))";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let run = |program: &str, arguments: &[&str], code: i32| {
        let output = Command::new(program).args(arguments).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let judge = |file: &str, code: i32| run(env!("CARGO_BIN_EXE_nqueens"), &["judge", file], code);
    let row = |name: &str, [bare, judged]: [f64; 2]| {
        println!("  {name:<32} {:>6.0} {:>9.0} {:>7.2}", bare * 1e3, judged * 1e3, judged / bare);
    };

    println!("A correct file                     bare ms  judge ms   ratio");
    for (name, source, declaration) in
        [("Rust, sets", SETS, ""), ("Rust, arrays", ARRAYS, "struct Solution;")]
    {
        write("a.rs", source);
        write("bare.rs", &format!("{source}\n{declaration}\n{RUST_MAIN}"));
        let bare = || {
            run("rustc", &["-O", "--edition=2024", "bare.rs"], 0);
            run(&folder.path().join("bare").to_string_lossy(), &[], 0)
        };
        row(name, fastest(ROUNDS, [&bare, &|| judge("a.rs", 0)]));
    }

    write("a.py", PYTHON);
    write("bare.py", &format!("{PYTHON}\n{PYTHON_MAIN}"));
    row("Python", fastest(ROUNDS, [&|| run("python3", &["bare.py"], 0), &|| judge("a.py", 0)]));

    write("wild.py", &PYTHON.replace("col in cols or down in downs or up in ups", "False"));
    write("stuck.py", &PYTHON.replace("extend(0)", "while n > 4: pass\n        extend(1)"));
    let [wild, stuck] = fastest(3, [&|| judge("wild.py", 1), &|| judge("stuck.py", 1)]);
    println!("\nWrong, and never prunes: {wild:.2} s to the verdict");
    println!("Wrong, and never ends from n = 5: {stuck:.2} s to the verdict");
}
