//! `trace`, as text and as events.

use rstest::rstest;
use serde_json::json;

use crate::support::User;

fn count(arguments: &str, kinds: &[&str]) -> usize {
    let events = User::new().run(&format!("trace --json {arguments}")).json_lines();
    events.iter().filter(|event| kinds.iter().any(|kind| event["event"] == *kind)).count()
}

#[rstest]
#[case("dead_end", "trace 4 --prefix 0,2")]
#[case("missing_undo", "trace 4 --fault missing-undo")]
fn tells_its_story(#[case] name: &str, #[case] command: &str) {
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!(name, User::new().run(command).out);
    });
}

#[test]
fn has_the_known_totals() {
    assert_eq!(
        [count("4", &["place", "reject"]), count("4", &["place"]), count("4", &["undo"])],
        [60, 16, 16]
    );
    User::new()
        .run("trace 8")
        .expect(0, "Tried 15720 squares, placed 2056 queens, recorded 92 boards.");
}

#[test]
fn a_reject_names_every_line_that_blocks() {
    let events = User::new().run("trace 4 --json --prefix 0,2").json_lines();
    let by =
        json!([{ "line": "column", "queen": [1, 2] }, { "line": "diagonal", "queen": [0, 0] }]);
    assert_eq!(events[2], json!({ "event": "reject", "row": 2, "col": 2, "by": by }));
}

#[rstest]
#[case("no-column-check", 796)]
#[case("no-diagonal-check", 83)]
#[case("no-anti-diagonal-check", 83)]
#[case("adjacent-only", 90)]
#[case("abs-diagonal", 0)]
#[case("missing-undo", 0)]
#[case("stale-cell", 4)]
#[case("live-board", 4)]
#[case("shared-rows", 4)]
#[case("base-case", 40)]
#[case("first-only", 1)]
#[case("no-boards", 0)]
#[case("row-step", 48)]
#[case("index-range", 0)]
fn each_fault_has_a_first_wrong_step(#[case] fault: &str, #[case] boards_of_six: usize) {
    User::new().run(&format!("trace 6 --fault {fault}")).expect(0, "The first wrong step is step");
    assert_eq!(count(&format!("6 --fault {fault}"), &["solution"]), boards_of_six);
}

#[test]
fn the_first_wrong_event_carries_the_explanation() {
    let events = User::new().run("trace 4 --json --fault missing-undo").json_lines();
    let is_marked = |index: &usize| events[*index].get("first_wrong").is_some();
    assert_eq!((0..events.len()).filter(is_marked).collect::<Vec<_>>(), [11]);
}

#[test]
fn events_that_stop_too_early_are_explained_in_a_note() {
    let run = User::new().run("trace 4 --json --fault first-only");
    assert!(run.err.contains("This search stops here. The right one undoes (3, 2)."), "{run:?}");
}

#[rstest]
#[case("trace 4 --prefix 0,1", 2, "(0, 0) and (1, 1) share one diagonal")]
#[case("trace 4 --prefix 4", 2, "columns are 0 to 3")]
#[case("trace 1 --prefix 0,0", 2, "more queens")]
#[case("trace 4 --fault kept-state", 2, "possible values")]
#[case("trace 1 --fault missing-undo", 0, "the answer is right in spite of this mistake")]
#[case("trace 4 --fault mirror-middle", 0, "the answer is right in spite of this mistake")]
#[case("trace 5 --fault mirror-middle", 0, "a second time. The first was at step")]
#[case("trace 4 --fault row-col-mixup", 0, "<== first wrong step")]
#[case("trace 5 --fault mirror-middle", 0, "recorded 12 boards")]
fn says_what_is_the_matter(#[case] command: &str, #[case] code: i32, #[case] message: &str) {
    User::new().run(command).expect(code, message);
}
