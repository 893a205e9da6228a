//! `judge FOLDER --summary --csv`

use std::fs;

use crate::support::{PYTHON, User, edited, lacks};

#[test]
fn the_summary_has_a_row_for_everyone_and_the_commonest_mistakes() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    let shared_rows = edited(PYTHON, r#"[["."] * n for _ in range(n)]"#, r#"[["."] * n] * n"#);
    user.write("class/=ada.py", include_str!("../../src/language/python/programs/scan.py"));
    user.write("class/bob/week 1/queens.py", &shared_rows);
    user.write("class/dee/queens.py", &shared_rows);
    user.write("class/eve/queens.docx", "");
    user.write("class/fay.py", include_str!("../../src/language/python/programs/count.py"));
    fs::create_dir(user.path("class/cy")).unwrap();

    let run = user.run("judge class --summary --csv class.csv");
    let out = run
        .expect(1, "Commonest mistakes: shared-rows (2)")
        .expect(1, "2 of 4 accepted, 2 without a file")
        .out;
    assert!(out.starts_with("person "), "{out}");
    let csv = user.read("class.csv");
    let people: Vec<&str> = csv.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(people, ["person", "'=ada", "bob", "cy", "dee", "eve", "fay"]);
    assert!(csv.contains(",accepted,,,scan") && csv.contains("\ncy,,no file,"), "{csv}");
    assert!(csv.ends_with(",accepted,,,only the number of boards\n"), "{csv}");
    assert!(!user.path("home").exists());
}

#[test]
fn the_csv_replaces_no_other_file() {
    let user = User::new();
    user.write("class/ada.py", PYTHON);
    user.write("grades.csv", "name,grade\n");
    user.run("judge class --csv grades.csv").expect(2, "left as it is");
    assert_eq!(user.read("grades.csv"), "name,grade\n");
}
