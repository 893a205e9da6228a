//! Replies in a mock interview, as people type them.

use proptest::prelude::*;
use rstest::rstest;

use crate::arbitrary::{seeded, texts_of};
use crate::checker::board::Square;
use crate::interview::{Effect, Expected};

const TIME: [&str; 3] = ["O(n · n!)", "O(n² · n!)", "O(n³ · n!)"];

fn value(printed: &str) -> Expected {
    Expected::Value(printed.into())
}

#[rstest]
#[case(Expected::Square(Square::new(1, 3)), "1 3|(1,3)|[1][3]|r1c3|Column 3, row 1", "3 1|1 2")]
#[case(Expected::Number(16), "16|16 queens.|sixteen|at n = 4: 16|16 for n=4", "4|17")]
#[case(Expected::Lines(vec![12, 13]), "12|L13|line 12.|12-13", "11|12 and 20")]
#[case(value("{0, -1}"), "-1 0|{-1,0}|[0, −1]|diagonals = {0, -1}|0 and -1.", "0 1|0")]
#[case(value("Set(2) { 0, 2 }"), "0, 2", "2")]
#[case(
    value("[true, false, true, false]"),
    "T F T F|1 0 1 0|[True, False, True, False]|0 2",
    "0 1"
)]
#[case(value("10"), "10|0b1010|1010", "5")]
#[case(value("['.Q.', 'Q..', '...']"), ".Q. Q.. ...|(0, 1) (1, 0)", "Q.. .Q. ...|0 0, 1 1")]
#[case(
    Expected::Order(TIME, 1),
    "b|B)|option b|O(n^2 * n!) for the scans|n squared * n!|n*n*n!|O(n! · n²)",
    "a|O(n!)|O(n^2)"
)]
#[case(
    Expected::Breakage(vec![Effect::Missing], Some(4)),
    "b 4|n=4, b|b) n=4, since row 2 is blocked|b at n = 4|completeness, 4|a solution is missing at n = 4",
    "b 5|a 4|crashes at 4|nothing"
)]
#[case(Expected::Breakage(vec![Effect::Nothing], None), "e|Nothing breaks.|no change", "d 1")]
fn a_reply_counts_for_what_it_means(
    #[case] expected: Expected,
    #[case] right: &str,
    #[case] wrong: &str,
) {
    for reply in right.split('|').chain([expected.to_string().as_str()]) {
        assert_eq!(expected.is_met_by(reply), Some(true), "{reply}");
    }
    for reply in wrong.split('|') {
        assert_eq!(expected.is_met_by(reply), Some(false), "{reply}");
    }
    for reply in ["hm?", "not 16", "12 or 16"] {
        assert_eq!(expected.is_met_by(reply), None, "{reply}");
    }
}

const PIECES: &[&str] =
    &["n", "!", "^", "²", "é", "-", ".", "0b", "99999999999999999999", "(", " "];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_jumble_is_taken_for_a_right_reply(reply in texts_of(PIECES)) {
        let breakage = Expected::Breakage(vec![Effect::Crash], Some(1));
        for expected in [Expected::Square(Square::new(1, 3)), value("{5, 7}"), breakage] {
            prop_assert_ne!(expected.is_met_by(&reply), Some(true));
        }
    }
}
