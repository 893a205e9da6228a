//! `count`. The numbers themselves are held in `tests/counter.rs`.

use rstest::rstest;

use crate::support::User;

#[rstest]
#[case("count 8", "92\n")]
#[case("count 8 --unique --threads 3 --engine scalar", "12\n")]
#[case("count 8 --part 1/1", "92\n")]
fn prints_the_number_alone(#[case] command: &str, #[case] expected: &str) {
    let run = User::new().run(command);
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, expected, ""));
}

#[rstest]
fn a_vector_engine_counts_or_is_refused_by_name(#[values("avx2", "avx512")] engine: &str) {
    let run = User::new().run(&format!("count 8 --engine {engine}"));
    match run.code {
        0 => run.expect(0, "92\n"),
        _ => run.expect(2, &format!("cannot run the {engine} engine")),
    };
}

#[rstest]
#[case("count 8 --engine gpu", "auto, scalar, avx2, avx512")]
#[case("count 8 --unique --part 1/2", "cannot be used with")]
#[case("count 8 --part 0/2", "1..=K")]
#[case("count 8 --part half", "3/8")]
fn refuses_what_makes_no_sense(#[case] command: &str, #[case] message: &str) {
    User::new().run(command).expect(2, message);
}
