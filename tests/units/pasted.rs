//! What people hand to `check`.

use proptest::prelude::*;
use rstest::rstest;

use crate::checker::task::{BOARDS, COUNT, ONE, Task};
use crate::input::pasted::{MOST_VALUES, read};

const FOUR: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

fn verdict(text: &str, task: &Task, any_form: bool) -> (usize, bool) {
    let (n, printed) = read(text, None, task, any_form).unwrap();
    (n, (task.check)(n, &printed.answer).is_accepted())
}

#[rstest]
#[case(FOUR.replace('"', "'"))]
#[case(FOUR.replace('Q', r"\u0051"))]
#[case(FOUR.replace('[', "(").replace(']', ")"))]
#[case(format!("Input: n = 4\nOutput: {}", FOUR.replace('"', "")))]
#[case(format!("Input: n = 4\nOutput: {FOUR}\nExplanation: there are two boards."))]
#[case(format!("```json\n{FOUR}\n```"))]
#[case("Output: Solution:\n.Q..\n...Q\nQ...\n..Q.\n-=-=\n..Q. \nQ...\n...Q\n.Q..```".into())]
#[case("[[0, 1], [1, 3], [2, 0], [3, 2]]\n[[0, 2], [1, 0], [2, 3], [3, 1]]".into())]
#[case("[[1 3 0 2]\n [2 0 3 1]]".into())]
fn accepts_boards_as_people_have_them(#[case] text: String) {
    assert_eq!(verdict(&text, &BOARDS, false), (4, true));
}

#[rstest]
#[case("[[1,3,0,2],[2,0,3,1]]")]
#[case("Output: [[2,4,1,3],[3,1,4,2]]\nExplanation: 2 boards")]
#[case(&FOUR.replace('.', ". ").replace('Q', "Q "))]
fn another_form_of_nested_list_needs_the_flag(#[case] text: &str) {
    assert_eq!(verdict(text, &BOARDS, false), (4, false));
    assert_eq!(verdict(text, &BOARDS, true), (4, true));
}

#[rstest]
#[case(format!("{FOUR}\nQ..."))]
#[case(format!("{FOUR}\n{FOUR}"))]
#[case(format!("Input: Q...\n{FOUR}"))]
fn boards_beside_the_list_are_judged_too(#[case] text: String) {
    assert_eq!(verdict(&text, &BOARDS, false), (4, false));
}

#[test]
fn the_other_tasks_take_any_form() {
    assert_eq!(verdict("[[0,1],[1,3],[2,0],[3,2]]", &ONE, false), (4, true));
    assert_eq!(verdict("13 queens: 73712", &COUNT, false), (13, true));
}

#[rstest]
#[case("[]".into(), "--n")]
#[case("[[]]".into(), "--n")]
#[case("[[\"Q\"]\n[\"Q\"]]".into(), "line 2: expected `,` or `]`")]
#[case("\nn4:\n[[\"Q1]]\n".into(), "line 3: a string has no closing")]
#[case("[".repeat(100_000), "nested over 32 deep")]
#[case("[1]".repeat(MOST_VALUES), "over 6000000 values")]
#[case(vec![".".repeat(13); 13].join("\n"), "n = 13, and n must be in 1..=12")]
fn unreadable_input_is_an_error(#[case] text: String, #[case] message: &str) {
    let error = read(&text, None, &BOARDS, false).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

proptest! {
    #![proptest_config(crate::arbitrary::seeded(300))]

    #[test]
    fn arbitrary_text_gets_a_size_in_range_or_a_reason(
        text in r#"(Output: )?\[?\[?([\[\](),"'“”\\Q.\n é2-]|"Q\."|\\u\{|\]\]){0,16}"#,
        any_form: bool,
    ) {
        match read(&text, None, &BOARDS, any_form) {
            Ok((n, _)) => prop_assert!((1..=12).contains(&n)),
            Err(error) => {
                let reason = error.to_string();
                prop_assert!(reason.starts_with("line ") || reason.contains("--n"), "{reason}");
            }
        }
    }
}
