//! A class's folder, or several files at once.

use crate::support::{JAVA, PYTHON, RUST, User, edited, lacks};

fn class() -> User {
    let user = User::new();
    // The first file takes longest, so the reports would come out of order by themselves.
    let pause =
        "if n == 9 { std::thread::sleep(std::time::Duration::from_millis(300)) } search.fill(0);";
    user.write("class/ada.rs", edited(RUST, "search.fill(0);", pause));
    user.write(
        "class/bob/queens.rs",
        edited(RUST, "self.anti_diagonals[anti_diagonal] = false;", ""),
    );
    user.write("class/notes.txt", "no source");
    user.write("class/.backup/old.rs", "hidden");
    user
}

#[test]
fn a_folder_ends_with_a_summary_and_stores_nothing() {
    let user = class();
    let run = user.run("judge class").expect(1, "1 of 2 accepted");
    let row = run.out.lines().rfind(|line| line.contains("bob")).unwrap();
    assert!(row.contains("missing-undo"), "{}", run.out);
    assert!(!user.path("home").exists());
}

#[test]
fn the_order_is_kept_and_a_bad_file_stops_nothing() {
    let run = class().run("judge --json class/ada.rs absent.rs class/bob/queens.rs");
    let reports = run.json_lines();
    assert_eq!(run.code, 2);
    assert_eq!(reports.len(), 3);
    assert_eq!(reports[0]["verdict"], "accepted");
    assert!(reports[1]["error"].is_string() && reports[1]["file"] == "absent.rs");
    assert_eq!(reports[2]["verdict"], "wrong_answer");
}

#[test]
fn a_folder_without_sources_says_what_to_do() {
    User::new().run("judge").expect(2, "nqueens new DIR");
}

#[test]
fn other_peoples_practice_folders_are_judged_but_not_recorded() {
    let user = User::new();
    for folder in ["class/ada", "class/bob"] {
        user.run(&format!("new {folder}")).expect(0, "");
    }
    for paths in ["class", "class/ada home class/bob"] {
        let reports = user.run(&format!("judge --json {paths}")).json_lines();
        assert_eq!(reports.iter().filter(|report| report["verdict"] == "runtime_error").count(), 2);
    }
    assert!(!user.read("home/progress.jsonl").contains("attempt"));
}

fn files_judged(user: &User, folder: &str) -> (Vec<String>, String) {
    let run = user.run_in(folder, "judge --json --max-n 4");
    let name = |report: &serde_json::Value| report["file"].as_str().unwrap().replace('\\', "/");
    (run.json_lines().iter().map(name).collect(), run.err)
}

#[test]
fn a_deep_solution_is_found_and_what_comes_with_it_is_named_but_not_judged() {
    if lacks("java") {
        return;
    }
    let user = User::new();
    let solution = "src/main/java/com/example/kata/Solution.java";
    user.write(&format!("work/{solution}"), format!("package com.example.kata;\n{JAVA}"));
    let companions = [
        ("src/test/java/SolutionTest.java", "import org.junit.Test; class SolutionTest {}"),
        ("run.py", "from solution import Solution\nprint(Solution().solveNQueens(4))"),
        ("solution.test.js", "const { solveNQueens } = require('./solution')"),
        ("queens.go", "int main() {}"),
        (".old.py", ""),
    ];
    companions.iter().for_each(|(name, text)| user.write(&format!("work/{name}"), text));

    let (judged, note) = files_judged(&user, "work");
    assert_eq!(judged, [solution]);
    for (name, _) in companions {
        assert!(note.replace('\\', "/").contains(name), "{note}");
    }
}

#[test]
fn a_file_with_a_search_is_judged_whatever_it_is_called_and_calls() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    let misspelt = edited(PYTHON, "solveNQueens", "solveQueens");
    user.write("work/ada.py", format!("{misspelt}print(Solution().solveNQueens(4))"));
    user.write("work/test_bob.py", misspelt);
    assert_eq!(files_judged(&user, "work").0, ["ada.py", "test_bob.py"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_named_but_not_followed() {
    let user = User::new();
    user.write("key.rs", RUST);
    user.run("new work/ada").expect(0, "");
    std::fs::remove_file(user.path("work/ada/src/solution.rs")).unwrap();
    for link in ["work/ada/src/solution.rs", "work/bob.rs"] {
        std::os::unix::fs::symlink(user.path("key.rs"), user.path(link)).unwrap();
    }
    let run = user.run("judge work").expect(2, "bob.rs (not a plain file)");
    run.expect(2, "solution.rs (not a plain file)");
}

#[cfg(unix)]
#[test]
fn control_characters_in_file_names_are_escaped() {
    let user = User::new();
    for (ending, text) in [("rs", "fn solve_n_queens() { x }"), ("c", ""), ("ipynb", "")] {
        user.write(&format!("work/a\u{1b}[2J\u{9b}\r\nforged.{ending}"), text);
    }
    for flags in ["", "--json", "--summary"] {
        let run = user.run(&format!("judge work {flags}"));
        let shown = run.out + &run.err;
        assert!(shown.contains("forged.rs") && !shown.contains("\nforged"), "{shown}");
        assert!(!shown.contains(['\u{1b}', '\u{9b}', '\r']), "{shown:?}");
    }
}
