//! `verify::check`: what it finds in right and damaged answers, and the evidence that it shows.

use nqueens_kata::verify::Obligation::{self, *};
use nqueens_kata::verify::check;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rstest::{Context, rstest};

use crate::by_rule;

type Boards = Vec<Vec<String>>;

/// Not from `src/kata/`, so that a mistake there fails only the kata's own test.
fn right_answer(n: i32) -> Boards {
    by_rule::solve(n, by_rule::CHESS)
}

/// Each word is a board, and each digit the column of a row's queen.
fn boards(words: &str) -> Boards {
    let board = |word: &str| {
        let cell = |col, queen| if col == usize::from(queen - b'0') { 'Q' } else { '.' };
        let row = |queen: u8| (0..word.len()).map(|col| cell(col, queen)).collect();
        word.bytes().map(row).collect()
    };
    words.split_whitespace().map(board).collect()
}

/// An n, its right answer in any order, and the position of one board in it.
fn shuffled_answer() -> impl Strategy<Value = (i32, Boards, usize)> {
    (4..=7).prop_flat_map(|n| {
        let answer = right_answer(n);
        let positions = 0..answer.len();
        (Just(n), Just(answer).prop_shuffle(), positions)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_right_answer_is_accepted_in_any_order((n, answer, _) in shuffled_answer()) {
        let findings = check(n, &answer);
        prop_assert!(findings.is_accepted());
        prop_assert_eq!(findings.n(), n as usize);
        prop_assert_eq!(findings.returned(), Some(answer.len()));
        prop_assert_eq!(findings.lost_prefix(), None);
    }

    #[test]
    fn a_dropped_board_breaks_completeness((n, mut answer, at) in shuffled_answer()) {
        let dropped = answer.remove(at);
        let findings = check(n, &answer);
        prop_assert!(!findings.is_accepted());
        prop_assert_eq!(findings.broken(), [Completeness]);
        prop_assert_eq!(findings.missing(), [dropped]);
    }

    #[test]
    fn the_lost_prefix_is_the_shortest_that_no_board_has((n, mut answer, at) in shuffled_answer()) {
        let dropped = answer.remove(at);
        let is_lost = |rows: &[String]| !answer.iter().any(|board| board.starts_with(rows));
        let rows = (0..).map(|depth| &dropped[..depth]).find(|rows| is_lost(rows)).unwrap();
        let columns: Vec<usize> = rows.iter().map(|row| row.find('Q').unwrap()).collect();
        let findings = check(n, &answer);
        prop_assert_eq!(findings.lost_prefix(), Some(columns.as_slice()));
    }

    #[test]
    fn a_doubled_board_breaks_uniqueness((n, mut answer, at) in shuffled_answer()) {
        answer.push(answer[at].clone());
        let findings = check(n, &answer);
        prop_assert_eq!(findings.broken(), [Uniqueness]);
        prop_assert_eq!(findings.repeated(), [([at, answer.len() - 1], answer[at].clone())]);
    }

    #[test]
    fn a_moved_added_or_removed_queen_breaks_soundness(
        (n, mut answer, at) in shuffled_answer(),
        row: Index,
        change in select(&["move", "add", "remove"]),
    ) {
        let row = row.get_mut(&mut answer[at]);
        *row = match change {
            "move" => format!("{}{}", &row[1..], &row[..1]),
            "add" => row.replacen('.', "Q", 1),
            _ => row.replace('Q', "."),
        };
        let findings = check(n, &answer);
        prop_assert_eq!(findings.broken(), [Soundness, Completeness]);
        prop_assert_eq!(findings.unsound(), [(at, answer[at].clone())]);
    }

    #[test]
    fn a_wrong_character_or_length_breaks_only_format(
        (n, mut answer, at) in shuffled_answer(),
        (row, col) in any::<(Index, Index)>(),
        replacement in "[^Q.]?|[Q.]{2}",
    ) {
        let col = col.index(n as usize);
        row.get_mut(&mut answer[at]).replace_range(col..=col, &replacement);
        let findings = check(n, &answer);
        prop_assert_eq!(findings.broken(), [Format]);
        let place = format!("board {at}, row {} has ", row.index(n as usize));
        prop_assert!(findings.malformed()[0].starts_with(&place), "{}", findings);
    }

    #[test]
    fn any_text_is_explained_without_control_characters(
        n in 1..=3,
        answer in prop::collection::vec(prop::collection::vec("[Q.]{1,3}|(?s).{0,4}", 0..4), 2..5),
    ) {
        let text = check(n, &answer).to_string();
        prop_assert!(text.contains("BROKEN"), "{}", text);
        prop_assert!(!text.replace('\n', "").contains(char::is_control), "{:?}", text);
    }
}

#[test]
fn every_flaw_is_counted_and_two_of_each_kind_are_kept() {
    let mut answer = boards("02413 02413 02413 02413 01234 00000 11111 22222");
    answer.extend([vec![], vec![], vec![]]);
    let findings = check(5, &answer);

    let obligations = [Format, Soundness, Completeness, Uniqueness, Repeatability];
    assert_eq!(obligations.map(|obligation| findings.count(obligation)), [3, 4, 9, 3, 0]);
    assert_eq!(findings.broken(), obligations[..4]);
    assert_eq!(findings.malformed().len(), 2);
    assert_eq!(findings.unsound(), [(4, answer[4].clone()), (5, answer[5].clone())]);
    assert_eq!(findings.missing(), boards("03142 13024"));
    assert_eq!(findings.repeated(), [([0, 1], answer[0].clone()), ([0, 2], answer[0].clone())]);
}

#[rstest]
#[case::as_many_as_are_absent(2, &[Format])]
#[case::fewer_than_are_absent(1, &[Format, Completeness])]
fn a_malformed_board_excuses_one_absent_solution(
    #[case] malformed: usize,
    #[case] broken: &[Obligation],
) {
    assert_eq!(check(4, &vec![vec![]; malformed]).broken(), broken);
}

#[rstest]
#[case::accepted(4, boards("2031 1302"))]
#[case::attacks(3, boards("020 012 210 000"))]
#[case::lost_branch(5, boards("02413 03142 13024 20314 24130 30241 31420 41302 42031"))]
#[case::repeated(4, boards("1302 2031 1302"))]
#[case::too_few_queens(2, vec![vec!["Q.".into(), "..".into()]])]
#[case::two_in_a_row(2, vec![vec!["QQ".into(), "Q.".into()]])]
fn the_evidence_is_drawn(#[context] context: Context, #[case] n: i32, #[case] answer: Boards) {
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!(context.description.unwrap(), check(n, &answer));
    });
}

#[rstest]
#[case(&["Q.", ".\u{a0}"], r#"'\u{a0}' (U+00A0) at column 1, not 'Q' or '.': ".\u{a0}""#)]
#[case(&["Q.\r", ".Q"], r#"row 0 has '\r' (U+000D) at column 2"#)]
#[case(&["Q", ".Q"], r#"row 0 has 1 character, not 2: "Q""#)]
#[case(&["................QQ", ".Q"], "row 0 has 18 characters, not 2")]
#[case(&["a", "b", "c", "d"], r#"has 4 rows, not 2: ["a", "b", "c", "d"]"#)]
#[case(&["a", "b", "c", "d", "e"], r#"has 5 rows, not 2: ["a", "b", "c", "d", ...]"#)]
fn a_flaw_of_format_is_made_visible(#[case] rows: &[&str], #[case] expected: &str) {
    let text = check(2, &[rows.iter().map(ToString::to_string).collect()]).to_string();
    assert!(text.contains(expected), "{text}");
    assert!(text.contains("soundness     unknown"), "{text}");
}

#[test]
fn a_long_row_is_shown_cut_short() {
    let text = check(1, &[vec!["Q".repeat(1_000)]]).to_string();
    assert!(text.contains(&format!("1000 characters, not 1: {:?}...\n", "Q".repeat(40))), "{text}");
}

#[test]
fn an_empty_answer_is_explained_without_naming_a_command() {
    let text = check(9, &[]).to_string();
    assert!(text.ends_with("  ... and 350 more\n  Every solution is missing.\n"), "{text}");
    assert!(!text.contains("nqueens"), "{text}");
}

#[rstest]
#[case(1, 1)]
#[case(9, 352)]
#[case(12, 14_200)]
fn the_published_number_of_boards_is_expected(#[case] n: i32, #[case] expected: usize) {
    let findings = check(n, &[]);
    assert_eq!((findings.expected(), findings.count(Completeness)), (expected, expected));
}

#[rstest]
#[should_panic(expected = "n in 1..=12")]
fn a_size_out_of_range_is_refused(#[values(-1, 0, 13)] n: i32) {
    check(n, &[]);
}
