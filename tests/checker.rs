//! The checker through its public face: seeded properties, and the evidence that it shows.

use fastrand::Rng;
use nqueens_kata::verify::Obligation::{Completeness, Format, Soundness, Uniqueness};
use nqueens_kata::verify::check;
use rstest::{Context, rstest};

type Boards = Vec<Vec<String>>;

/// Written out, so that a learner's broken solution does not fail these tests too.
const SOLUTIONS: [&str; 3] = [
    "1302 2031",
    "02413 03142 13024 14203 20314 24130 30241 31420 41302 42031",
    "135024 251403 304152 420531",
];

/// Each word is a board, and each digit the column of a row's queen.
fn boards(words: &str) -> Boards {
    let row =
        |col: char, n| format!("{:.<n$}", ".".repeat(col.to_digit(16).unwrap() as usize) + "Q");
    words
        .split_whitespace()
        .map(|word| word.chars().map(|col| row(col, word.len())).collect())
        .collect()
}

fn for_shuffled_answers(property: impl Fn(i32, Boards, usize, &mut Rng)) {
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let mut answer = boards(SOLUTIONS[random.usize(..3)]);
        random.shuffle(&mut answer);
        let victim = random.usize(..answer.len());
        property(answer[0].len() as i32, answer, victim, &mut random);
    }
}

#[test]
fn shuffling_never_changes_a_verdict() {
    for_shuffled_answers(|n, mut answer, victim, random| {
        assert!(check(n, &answer).is_accepted());
        answer[victim].swap(0, random.usize(..3));
        answer.push(answer[random.usize(..2)].clone());
        let before = check(n, &answer).broken();
        random.shuffle(&mut answer);
        assert_eq!(check(n, &answer).broken(), before);
    });
}

#[test]
fn dropping_a_board_breaks_completeness() {
    for_shuffled_answers(|n, mut answer, victim, _| {
        answer.remove(victim);
        assert_eq!(check(n, &answer).broken(), [Completeness]);
        assert!(!check(n, &answer).is_accepted());
    });
}

#[test]
fn doubling_a_board_breaks_uniqueness() {
    for_shuffled_answers(|n, mut answer, victim, random| {
        answer.insert(random.usize(..=answer.len()), answer[victim].clone());
        assert_eq!(check(n, &answer).broken(), [Uniqueness]);
    });
}

#[test]
fn moving_adding_or_removing_a_queen_breaks_soundness() {
    for_shuffled_answers(|n, mut answer, victim, random| {
        let row = &mut answer[victim][random.usize(..n as usize)];
        *row = match random.u8(..3) {
            0 => format!("{}{}", &row[1..], &row[..1]),
            1 => row.replacen('.', "Q", 1),
            _ => row.replace('Q', "."),
        };
        assert_eq!(check(n, &answer).broken(), [Soundness, Completeness]);
    });
}

#[test]
fn a_wrong_character_or_length_breaks_format() {
    for_shuffled_answers(|n, mut answer, victim, random| {
        let (row, col) = (random.usize(..n as usize), random.usize(..n as usize));
        match random.u8(..4) {
            0 => answer[victim][row]
                .replace_range(col..=col, ["q", " ", "\u{a0}", "♛"][random.usize(..4)]),
            1 => answer[victim][row].push(['Q', '.'][random.usize(..2)]),
            2 => drop(answer[victim][row].remove(col)),
            _ => drop(answer[victim].remove(row)),
        }
        assert_eq!(check(n, &answer).broken(), [Format]);
    });
}

#[rstest]
#[case::accepted(4, boards("2031 1302"))]
#[case::attacks(3, boards("020 012 210 000"))]
#[case::lost_branch(5, boards("02413 03142 13024 20314 24130 30241 31420 41302 42031"))]
#[case::repeated(4, boards("1302 2031 1302"))]
#[case::two_in_a_row(2, vec![vec!["QQ".into(), "Q.".into()]])]
fn the_evidence_is_drawn(#[context] context: Context, #[case] n: i32, #[case] answer: Boards) {
    insta::with_settings!({ snapshot_path => "../snapshots", omit_expression => true }, {
        insta::assert_snapshot!(context.description.unwrap(), check(n, &answer));
    });
}

#[rstest]
#[case(&["Q.", ".\u{a0}"], r#"board 0, row 1 has '\u{a0}' (U+00A0) at column 1, not 'Q' or '.': ".\u{a0}""#)]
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
fn a_long_row_is_cut_after_the_difference() {
    let text = check(1, &[vec!["Q".repeat(1_000)]]).to_string();
    assert!(text.contains(&format!("1000 characters, not 1: {:?}...\n", "Q".repeat(40))), "{text}");
}

#[test]
fn only_sizes_that_trace_takes_get_a_trace_command() {
    assert!(check(9, &[]).to_string().contains("nqueens trace 9\n"));
    assert!(!check(10, &[]).to_string().contains("nqueens trace"));
}

#[rstest]
#[should_panic(expected = "n in 1..=12")]
fn a_size_out_of_range_is_refused(#[values(-1, 0, 13)] n: i32) {
    check(n, &[]);
}
