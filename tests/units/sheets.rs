//! Answer sheets, as spreadsheets save them and as people type them.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use rstest::rstest;

use crate::arbitrary::{seeded, texts_of};
use crate::review::Answer;
use crate::review::Pack;
use crate::review::course::DRILLS;
use crate::review::sheet::{self, Sheet};

fn read(text: &str) -> Sheet {
    Sheet::read(text, &Pack::without_ids(DRILLS[..1].to_vec()))
}

#[rstest]
#[case("file,lines,breaks\ndrill-1.rs,3 14,crash\n")]
#[case("Week 1, by Ada\n;;\nFILE;Lines;Breaks\n;;\n\nDrill-1.RS; 3, 14 ;Crash")]
#[case("sep=\t\nbreaks\tnote\tfile\tlines\ncrash\thm\tdrill-1\tlines 3.0 and 14\n")]
#[case("\"file\",\"lines\",\"breaks\"\n\"drill-1.rs\",\"3,14\",\"crash\",,\n")]
#[case::unquoted_comma("file,lines,breaks\ndrill-1.rs,3,14,crash\n")]
#[case::saved_again("file,lines,breaks;;\ndrill-1.rs,,;3 14;crash\n")]
#[case::saved_again_in_one_cell("file,lines,breaks;;\n\"drill-1.rs,3;14,crash\";;\n")]
#[case::by_title("file,lines,breaks\nDrill 1,L3 & L14,crash\n")]
#[case::by_number("file,lines,breaks\n1,3. 14.,crash\n")]
#[case::without_a_heading("drill-1.rs,\"3,14\",crash\n")]
#[case::a_list("Ada's answers\n\nDrill 1: lines 3 and 14 - crash\n")]
#[case::bullets("Drill 1:\n - 3 crash\n - line 14\nThanks!\n")]
#[case::another_heading("Name,breaks,Line(s),Drill\nAl,crash,\"3\n14\",1\n")]
#[case::markdown("| file | lines | breaks |\n|---|---|---|\n| drill-1.rs | [3, 14] | crash |\n")]
#[case::decimal_comma("file;lines;breaks\n1;3,00 14,00;crash\n")]
#[case::a_numbered_list("1. 3, 14 (crash)\n")]
#[case::remarks("Drill 1: 3 (off by 1, I think), 14: no undo, crash\n")]
fn a_sheet_is_read_however_it_was_saved(#[case] text: &str) {
    let sheet = read(text);
    assert_eq!(sheet.problems, [""; 0]);
    let breaks = vec!["crash".into()];
    assert_eq!(sheet.answers[&0], Answer { breaks, ..Answer::at_lines(&[3, 14]) });
}

#[rstest]
#[case("No bugs.", &[])]
#[case("none", &[])]
#[case("Looks fine", &[])]
#[case("L6", &[6..=6])]
#[case("9.", &[9..=9])]
#[case("line 6 (the undo)", &[6..=6])]
#[case("11 (off by 1)", &[11..=11])]
#[case("11 - off by 1", &[11..=11])]
#[case("11 (and line 12)", &[11..=11, 12..=12])]
#[case("20-22", &[20..=22])]
#[case("L20 – L22, 7", &[20..=22, 7..=7])]
#[case("7 & 12", &[7..=7, 12..=12])]
fn lines_are_read_as_they_are_typed(#[case] text: &str, #[case] places: &[RangeInclusive<usize>]) {
    assert_eq!(sheet::places(text).as_deref(), Ok(places));
}

#[rstest]
#[case("file,lines\n\n\ndrill-1.rs,3-Apr\n", "line 4: \"3-Apr\" is a date")]
#[case("file,lines\ndrill-1.rs,3 (or 14)\n", "line 2: \"3 (or 14)\" is neither")]
#[case("file,lines\ndrill-1.rs,03/04/2026\n", "line 2: \"03/04/2026\" is a date")]
#[case("file,lines\ndrill-1.rs,3.14\n", "line 2: \"3.14\" is neither")]
#[case("file,lines\ndrill-1.rs,3 or 14\n", "line 2: \"3 or 14\" is neither")]
#[case("file,lines\ndrill-1.rs,0\n", "line 2: \"0\" is neither")]
#[case("file,lines\ndrill-1.rs,1-40\n", "line 2: \"1-40\" is a range of over")]
#[case("The first has its mistake on line 3.\n", "it has no heading")]
#[case("file,lines\ndrill-9.rs,3\n", "line 2: \"drill-9.rs\" is no file")]
fn an_unread_answer_is_named_with_its_line(#[case] text: &str, #[case] problem: &str) {
    let sheet = read(text);
    assert!(sheet.problems[0].starts_with(problem), "{:?}", sheet.problems);
    assert_eq!((sheet.answers.len(), sheet.unread.len() + sheet.stray_rows), (0, 1));
}

#[rstest]
#[case("file,lines\ndrill-1.rs,3\ndrill-1.rs,4\n", "line 3: drill-1.rs has been answered")]
#[case("file,lines,breaks\ndrill-1.rs,3,fails at 4\n", "line 2: \"fails at 4\" is none of")]
fn a_row_counts_in_spite_of_what_follows_its_lines(#[case] text: &str, #[case] problem: &str) {
    let sheet = read(text);
    assert!(sheet.problems[0].starts_with(problem), "{:?}", sheet.problems);
    assert_eq!(sheet.answers[&0].lines(), [3]);
}

#[test]
fn a_short_range_finds_a_mistake_and_raises_no_false_alarm() {
    let drill = DRILLS.iter().find(|drill| drill.lines().len() == 1).unwrap();
    let (line, breaks) = (drill.lines()[0], Vec::new());
    assert!(drill.mark(&Answer { places: vec![line - 1..=line + 1], breaks }).is_right());
    assert!(!drill.mark(&Answer::at_lines(&[line, line + 1])).is_right());
}

#[test]
fn a_numbered_answer_is_no_line_of_the_drill_above() {
    let pack = Pack::without_ids(DRILLS[..2].to_vec());
    let sheet = Sheet::read("Drill 1: **9**\n2.\n2) line 7 -> no undo\n", &pack);
    assert_eq!((sheet.answers[&0].lines(), sheet.answers[&1].lines()), (vec![9, 2], vec![7]));
}

#[test]
fn a_long_table_gives_few_problems_and_hides_no_answer() {
    let sheet = read(&format!("file,lines\n{}drill-1.rs,3\n", "a,1\n,\n".repeat(5_000)));
    assert_eq!((sheet.problems.len(), sheet.answers.len()), (21, 1));
    assert_eq!(sheet.problems[20], "and 4980 more");
}

const PIECES: &[&str] =
    &["file,lines\n", "drill-1.rs", ",", ";", "\"", "\n", "7", "-", ".", "é", "correct", " "];

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_follows_an_answer_cannot_change_it(rest in texts_of(PIECES)) {
        let sheet = read(&format!("file,lines\ndrill-1.rs,3\n{rest}"));
        prop_assert_eq!(sheet.answers[&0].lines(), [3]);
    }
}
