//! After the verdict: notes on accepted files, the round that counts steps, and hints on a failure.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::support::{PYTHON, User, edited, ids, lacks};

const HELPER: &str = include_str!("../../src/language/python/programs/helper.py");
const MASKS: &str = include_str!("../../src/language/python/programs/masks.py");
const MINE: &str = include_str!("../fixtures/mine.py");

fn program(lang: &str, style: &str, ending: &str) -> String {
    fs::read_to_string(format!("src/language/{lang}/programs/{style}.{ending}")).unwrap()
}

/// The line that the first note points at.
fn first_noted<'a>(report: &Value, source: &'a str) -> &'a str {
    let line = report["notes"][0]["line"].as_u64().unwrap();
    source.lines().nth(line as usize - 1).unwrap()
}

#[rstest]
#[case::python("python", "py")]
#[case::javascript("javascript", "js")]
#[ignore = "takes long"]
#[case::rust("rust", "rs")]
#[ignore = "takes long"]
#[case::cpp("cpp", "cpp")]
#[ignore = "takes long"]
#[case::java("java", "java")]
fn each_style_gets_the_notes_that_are_true_of_it(#[case] lang: &str, #[case] ending: &str) {
    if lacks(lang) {
        return;
    }
    // Where a language has generators, its `stack` is a recursion that copies.
    let has_generators = ["python", "javascript"].contains(&lang);
    let styles = [
        ("copies", "scans copies steps"),
        ("count", "good"),
        ("helper", "scans steps"),
        ("masks", "good"),
        ("one", "good"),
        ("sets", "good"),
        ("shared", "scans steps"),
        ("stack", if has_generators { "scans copies steps" } else { "scans steps" }),
    ];
    let user = User::new();
    for (style, _) in styles {
        user.write(&format!("all/{style}.{ending}"), program(lang, style, ending));
    }
    let reports = user.run("judge --assess --json --max-n 8 all").expect(0, "").json_lines();
    let notes: Vec<String> = reports.iter().map(|one| ids(&one["notes"]).join(" ")).collect();
    assert_eq!(notes, styles.map(|(_, notes)| notes));
}

#[rstest]
#[case("every-permutation.py", "no-pruning", "permutations(")]
#[case("table.py", "table", "9: ")]
#[case("count-table.js", "table", "92")]
fn a_file_without_a_real_search_is_accepted_and_told_so(
    #[case] name: &str,
    #[case] note: &str,
    #[case] place: &str,
) {
    if lacks(name) {
        return;
    }
    let source = fs::read_to_string(format!("tests/fixtures/notes/{name}")).unwrap();
    let report = User::new().judge(name, &source, "--assess --max-n 8");
    assert!(report["verdict"] == "accepted" && ids(&report["notes"])[0] == note, "{report:#}");
    assert!(first_noted(&report, &source).contains(place), "{report:#}");
}

#[rstest]
#[case::a_product_of_squares_is_no_walk_through_placements(
    edited(
        HELPER,
        "        fill(0)",
        "        list(product(range(n), range(n)))\n        fill(0)"
    ),
    "scans steps"
)]
#[case::a_sum_in_parentheses_is_no_copy(edited(PYTHON, "fill(row + 1)", "fill(row + (1))"), "good")]
#[case::a_loop_that_finds_a_bit_is_no_scan(
    edited(
        MASKS,
        "col = bit.bit_length() - 1",
        "col = 0\n                while bit >> col > 1: col += 1"
    ),
    "good"
)]
#[case::a_check_against_the_known_counts_is_no_table(
    edited(
        PYTHON,
        "        fill(0)",
        "        fill(0)\n        assert n < 7 or len(boards) in (40, 92)"
    ),
    "good"
)]
fn a_lookalike_gets_no_false_note(#[case] source: String, #[case] notes: &str) {
    if !lacks("a.py") {
        let report = User::new().judge("a.py", source, "--assess --max-n 8");
        assert_eq!(ids(&report["notes"]).join(" "), notes, "{report:#}");
    }
}

#[test]
fn a_container_that_is_passed_by_value_is_a_copy() {
    if lacks("a.cpp") {
        return;
    }
    let source =
        edited(&program("cpp", "masks", "cpp"), "vector<int>& queens,", "vector<int> queens,");
    // Below n = 8 no steps are counted, which saves four builds.
    let report = User::new().judge("a.cpp", &source, "--assess --max-n 5");
    assert_eq!(ids(&report["notes"]), ["copies"]);
    assert!(first_noted(&report, &source).contains("vector<int> queens,"));
}

#[test]
fn steps_that_a_macro_hides_are_not_reported() {
    if lacks("a.cpp") {
        return;
    }
    let source =
        edited(&program("cpp", "sets", "cpp"), "for (int col = 0; col < n; col++)", "rep(col, n)");
    let source = format!("#define rep(i, n) for (int i = 0; i < n; i++)\n{source}");
    let report = User::new().judge("a.cpp", source, "--assess --max-n 8");
    assert!(report["verdict"] == "accepted" && report["steps"].is_null(), "{report:#}");
}

#[rstest]
#[case::rust("rust", "src/solution.rs")]
#[case::python("python", "solution.py")]
#[case::javascript("javascript", "solution.js")]
#[ignore = "takes long"]
#[case::cpp("cpp", "solution.cpp")]
#[ignore = "takes long"]
#[case::java("java", "Solution.java")]
fn sets_miss_the_goal_of_the_faster_round_and_its_reference_meets_it(
    #[case] lang: &str,
    #[case] file: &str,
) {
    if lacks(lang) {
        return;
    }
    let (user, ending) = (User::new(), file.rsplit('.').next().unwrap());
    user.run(&format!("new p --lang {lang}")).expect(0, "");
    user.run_in("p", "redo --faster").expect(0, "far fewer steps");
    user.write(&format!("p/{file}"), program(lang, "sets", ending));
    let said = user.run("judge p").expect(0, "Right, but this round asks for a search of").out;
    assert!(!said.contains("No wasteful habit"), "{said}");

    let reference = user.run_in("p", "hint --solution").out;
    assert_eq!(reference, program(lang, "mirror", ending));
    user.write(&format!("p/{file}"), reference);
    user.run("judge p").expect(0, "Accepted in");
    user.run("progress").expect(0, "1. accepted, too many steps\n    2. accepted\n");
}

#[test]
fn redo_puts_its_question_in_the_readme_and_keeps_the_learners_notes() {
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    user.write("p/README.md", user.read("p/README.md") + "My notes.");
    for flags in ["--faster", "--task count"] {
        user.run_in("p", &format!("redo {flags}")).expect(0, "");
    }
    let readme = user.read("p/README.md");
    assert!(readme.contains("**Return only the number of boards.**"), "{readme}");
    assert!(!readme.contains("**Return every") && readme.ends_with("My notes."), "{readme}");
}

#[test]
fn hints_go_from_the_step_to_the_idea_to_the_fix() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    user.write("p/solution.py", MINE);
    let (faulty, mended) = (r#"grid[r][c] == "Q""#, r#"grid[r][c] = "Q""#);
    let hint = |text: &str| user.run_in("p", "hint").expect(0, text).out;
    let step = hint("The wrong step");
    assert!(step.contains(faulty) && !step.contains(mended));
    assert!(!hint("The cause is no-placement").contains(faulty));
    hint(mended);
    assert_eq!(user.read("p/solution.py"), MINE);

    // A report has shown the step, and the search and its keys are right.
    user.write("p/solution.py", include_str!("../fixtures/first-try.py"));
    user.run_in("p", "judge").expect(1, "The wrong step");
    assert!(!hint("The idea").contains("The wrong step"));
    hint("ups.remove(r + c)");
    hint("Hint 1 of 1\nThe undo.");
}
