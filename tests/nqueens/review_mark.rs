//! From a pack to the marks.

use std::fs;

use serde_json::{Value, json};

use crate::support::{PYTHON, User, lacks};

const SOLVER: &str = include_str!("../../src/review/programs/columns.py");

/// A trainer with a pack in `pack`, and the drills of its key.
fn trainer(flags: &str) -> (User, Vec<Value>) {
    let user = User::new();
    user.run(&format!("review pack pack --lang python --key key.json {flags}"))
        .expect(0, "review mark");
    let key: Value = serde_json::from_str(&user.read("key.json")).unwrap();
    (user, key["drills"].as_array().unwrap().clone())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn right_row(drill: &Value) -> String {
    let lines = drill["mistakes"].as_array().unwrap().iter().map(|one| one["line"].to_string());
    let lines = lines.reduce(|first, second| format!("{first} {second}"));
    let breaks = drill["failure"]["breaks"][0].as_str().unwrap_or_default();
    format!("{};{};{breaks}\r\n", text(&drill["file"]), lines.unwrap_or("Correct".into()))
}

#[test]
fn nothing_in_a_pack_leads_to_its_key() {
    if lacks("python") {
        return;
    }
    let (user, _) = trainer("--count 1 --kind diff");
    let mut names: Vec<_> =
        fs::read_dir(user.path("pack")).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["WORKSHEET.md", "answers.csv", "drill-1.diff", "drill-1.py"]);
    assert_eq!(user.read("pack/answers.csv"), "file,lines,breaks\ndrill-1.py,,\n");
    user.run("review key drill-1").expect(2, "there is no drill");
    assert!(!user.path("home").exists());

    user.run("review pack other --count 1 --key key.json").expect(2, "nothing is overwritten");
    user.run("review pack other --count 1 --key tmp/../other/key.json")
        .expect(2, "would be handed out");
    assert!(!user.path("other").exists());
}

#[test]
fn a_class_is_marked_whatever_comes_back() {
    if lacks("python") {
        return;
    }
    let (user, drills) = trainer("--count 2 --seed 1");
    let rows: String = drills.iter().map(right_row).collect();
    user.write(
        "in/=ada/week 1/Answers.CSV",
        format!("\u{feff}Week 1\r\nFile;Lines;Breaks\r\n;;\r\n{rows}"),
    );
    user.write(
        "in/bob/answers.csv",
        format!("file;lines\ndrill-1.py;\u{1b}[2J\n{}", right_row(&drills[1])),
    );
    user.write("in/cy/answers.csv", "file,lines\ndrill-1.py,1\n");
    fs::create_dir(user.path("in/dee")).unwrap();

    let run = user.run("review mark --key key.json in --json --csv marks.csv");
    let scores: Vec<Value> =
        run.json_lines().iter().map(|one| json!([one["person"], one["score"]])).collect();
    assert_eq!(json!(scores), json!([["=ada", 2], ["bob", 1], ["cy", 0], ["dee", 0]]));
    assert!(
        run.err.contains("bob: answers.csv: line 2: ") && !run.err.contains('\u{1b}'),
        "{run:?}"
    );
    let csv = user.read("marks.csv");
    assert!(
        csv.contains("\n'=ada,2,2,0,")
            && csv.ends_with("\ndee,0,2,0,0,0,0,0,nothing was handed in,0\n"),
        "{csv}"
    );

    let table =
        user.run("review mark --key key.json in --csv marks.csv").expect(0, "no_answer").out;
    let hardest = table.lines().rev().nth(1).unwrap();
    assert!(hardest.starts_with("drill-1.py"), "{table}");
    assert!(!user.path("home").exists());

    user.run("review mark --key key.json in --csv key.json").expect(2, "left as it is");
    user.run("review mark --key marks.csv in").expect(2, "as a pack's key");
    user.run("review mark --key key.json pack").expect(2, "one folder for each person");
}

#[test]
fn a_repair_passes_only_if_it_is_accepted_and_still_the_drill() {
    if lacks("python") {
        return;
    }
    let (user, drills) = trainer("--count 2 --seed 1");
    let drill = drills.iter().find(|drill| !drill["failure"].is_null()).unwrap();
    let (file, source, fixed) =
        (text(&drill["file"]), text(&drill["source"]), text(&drill["fixed_source"]));
    let table: Vec<String> = (1..=9).map(|n| user.run(&format!("solve {n} --json")).out).collect();
    let with_table =
        format!("{source}\nSolution.solveNQueens = lambda self, n: [{}][n - 1]\n", table.join(","));
    let cases = [
        (format!("# {}\r\n{}", "Mended. ".repeat(200), fixed.replace("    ", "\t")), "passes"),
        (format!("# No idea.\n{source}"), "fails"),
        (source.into(), "unchanged"),
        (PYTHON.into(), "replaced"),
        (format!("{source}\n{SOLVER}"), "replaced"),
        (with_table, "replaced"),
        (String::new(), "replaced"),
    ];
    for (person, (text, _)) in cases.iter().enumerate() {
        user.write(&format!("in/{person}/{file}"), text);
    }
    user.write("in/deleted/answers.csv", "");

    let repair = |person: &Value| {
        person["drills"].as_array().unwrap().iter().find(|one| one["file"] == file).unwrap()["repair"].clone()
    };
    let repairs: Vec<Value> =
        user.run("review mark --key key.json in --json").json_lines().iter().map(repair).collect();
    assert_eq!(
        repairs,
        cases.map(|(_, repair)| repair).into_iter().chain(["missing"]).collect::<Vec<_>>()
    );
}

#[test]
fn unread_answers_show_as_such_and_each_person_gets_a_page() {
    if lacks("python") {
        return;
    }
    let (user, drills) = trainer("--count 2 --seed 1");
    user.write("in/Zoë <b>/answers.txt", format!("Drill 1: dunno\n{}", right_row(&drills[1])));
    user.write("in/bob/answers.xlsx", b"PK\x03\x04\0\0");
    let mark = "review mark --key key.json in --csv marks.csv --excel --feedback in/pages";
    for _ in 0..2 {
        let run = user.run(&format!("{mark} --json"));
        let seen = run.json_lines().into_iter().map(|one| json!([one["score"], one["unread"]]));
        assert_eq!(seen.collect::<Value>(), json!([[1, 1], [0, 2]]));
        assert!(run.err.contains("answers.xlsx: it is a workbook"), "{run:?}");
    }
    let csv = user.read("marks.csv");
    assert!(csv.starts_with("\u{feff}person,") && csv.contains(",remarks,unread\nZoë"), "{csv}");
    let page = user.read("in/pages/Zoë <b>.md");
    for part in ["Zoë \\<b\\>", "1 of 2", "**Unread.**", "**Right.**", "```diff"] {
        assert!(page.contains(part), "{part} in {page}");
    }

    user.write("in/pages/bob.md", user.read("in/pages/bob.md") + "See me.");
    user.run(mark).expect(2, "bob.md has been changed");
}

#[test]
fn an_untouched_correct_drill_is_no_repair() {
    let user = User::new();
    let source = user.run("review show d988 --raw").out;
    let drill = json!({
        "file": "drill-1.rs", "lines": [], "id": "drill-1", "lang": "rust", "level": 1,
        "source": source, "mistakes": [], "fixed_source": source, "reassurances": [],
    });
    user.write("key.json", json!({ "drills": [drill] }).to_string());
    user.write("in/ada/drill-1.rs", source);
    user.write("in/ada/answers.csv", "file,lines\n1,no bugs\n");
    user.run("review mark --key key.json in --csv marks.csv").expect(0, "");
    assert!(user.read("marks.csv").ends_with("\nada,1,1,0,0,0,1,,0\n"));
}
