//! What the judge says of each program in tests/corpus. These are model-written and model-labelled.
//!
//! Each folder's results are a snapshot, so any change shows, for better or worse.

use std::fs;
use std::path::Path;

use rstest::rstest;
use serde_json::Value;

use crate::support::{User, ids, lacks};

#[rstest]
#[ignore = "takes several minutes"]
fn each_program_gets_its_expected_result(
    #[values("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p")]
    folder: &str,
) {
    if ["py", "cpp", "java", "js"].into_iter().any(lacks) {
        return;
    }
    let path = Path::new("tests/corpus").join(folder);
    let labels = fs::read_to_string(path.join("expected.tsv")).unwrap();
    let mut results = Vec::new();
    for row in labels.lines().skip(1) {
        let [file, _, faulty_lines, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let source = fs::read(path.join(file)).unwrap();
        let report = User::new().judge(file, source, "--fix --time-limit 2");
        results.push(format!("{file:<9} {}", result(&report, faulty_lines)));
    }
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!(folder, results.join("\n"));
    });
}

#[test]
#[ignore = "takes several minutes"]
fn no_right_program_has_a_wrong_step() {
    if ["py", "cpp", "java", "js"].into_iter().any(lacks) {
        return;
    }
    let mut results = Vec::new();
    for entry in fs::read_dir("tests/corpus/right").unwrap().map(Result::unwrap) {
        let (user, file) = (User::new(), entry.file_name().into_string().unwrap());
        user.write(&file, fs::read(entry.path()).unwrap());
        let trace = user.run(&format!("trace {file}"));
        assert!(!trace.out.contains("wrong step"), "{trace:?}");
        let last_line = trace.out.lines().last().or(trace.err.trim().rsplit(": ").next());
        results.push(format!("{file:<9} {}", last_line.unwrap()));
    }
    results.sort();
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!("right", results.join("\n"));
    });
}

/// A suspect on a line that is labelled as faulty has a star.
fn result(report: &Value, faulty_lines: &str) -> String {
    let Some(suspects) = report["suspects"].as_array() else { return "no verdict".into() };
    let shown = |suspect: &Value| {
        let line = suspect["line"].to_string();
        if faulty_lines.split(',').any(|faulty| faulty == line) { line + "*" } else { line }
    };
    let lines: Vec<String> = suspects.iter().take(3).map(shown).collect();
    let verdict = report["verdict"].as_str().unwrap();
    let fix = if report["fix"].is_object() { "fixed" } else { "-" };
    let causes = ids(&report["causes"]).join(" ");
    let word = |field: &str| report["wrong_step"][field].as_str().unwrap_or("-");
    let step = format!("{} {}", word("kind"), word("part"));
    format!("{verdict:<13} {fix:<5} {step:<24} {:<12} {causes}", lines.join(" ")).trim_end().into()
}
