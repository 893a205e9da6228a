//! A class's folder, or several files at once.

use crate::support::{RUST, User, edited};

fn class() -> User {
    let user = User::new();
    user.write("class/ada.rs", edited(RUST, "let n = n as usize;", "let n = n as usize; if n == 9 { std::thread::sleep(std::time::Duration::from_millis(300)) }"));
    user.write("class/bob/queens.rs", edited(RUST, "self.ups[up] = false;", ""));
    user.write("class/notes.txt", "no source");
    user.write("class/.backup/old.rs", "hidden");
    user
}

#[test]
fn a_folder_ends_with_a_summary_and_stores_nothing() {
    let user = class();
    let run = user.run("judge class").expect(1, "1 of 2 accepted");
    let last_row = run.out.lines().rev().nth(1).unwrap();
    assert!(
        last_row.contains("queens.rs") && last_row.ends_with("completeness  missing-undo"),
        "{}",
        run.out
    );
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
