//! The counter against the published values: OEIS A000170 and A002562.

use std::io::Write;

use nqueens_kata::count::{Counter, Engine, Error, count};
use rstest::rstest;

const TOTAL: [u64; 18] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
    666090624,
];
const UNIQUE: [u64; 18] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591];

fn assert_published_values(sizes: std::ops::RangeInclusive<usize>, engine: Engine) {
    if Counter::new(1).engine(engine).total() == Err(Error::Engine(engine)) {
        assert_ne!(engine, Engine::Scalar);
        // The test runner would capture `eprintln!`, and nobody would see the skip.
        return writeln!(std::io::stderr().lock(), "SKIPPED {engine:?}: this CPU lacks it")
            .unwrap();
    }
    for n in sizes {
        let counter = Counter::new(n).engine(engine);
        assert_eq!(
            (counter.total(), counter.unique()),
            (Ok(TOTAL[n - 1]), Ok(UNIQUE[n - 1])),
            "n = {n}"
        );
    }
}

#[rstest]
fn each_engine_gives_the_published_values(
    #[values(Engine::Scalar, Engine::Avx2, Engine::Avx512)] engine: Engine,
) {
    assert_published_values(1..=12, engine);
}

#[rstest]
#[ignore = "needs --release and a minute or two"]
fn each_engine_gives_the_published_values_on_large_boards(
    #[values(Engine::Scalar, Engine::Avx2, Engine::Avx512)] engine: Engine,
) {
    assert_published_values(13..=18, engine);
}

#[rstest]
fn parts_sum_to_the_total_and_agree_between_engines(#[values(2, 7, 400)] parts: usize) {
    let shares = |counter: Counter| {
        (1..=parts).map(|index| counter.part(index, parts).unwrap()).collect::<Vec<_>>()
    };
    let n = if parts > 7 { 5 } else { 10 };
    let best = shares(Counter::new(n).threads(3));
    assert_eq!(best, shares(Counter::new(n).engine(Engine::Scalar).threads(1)));
    assert_eq!(best.iter().sum::<u64>(), TOTAL[n - 1]);
}

/// Scripts add up shares that were counted at different times, so the split must never change.
#[test]
fn the_shares_are_fixed_and_balanced() {
    assert_eq!(
        [1, 2, 3, 4].map(|index| Counter::new(12).part(index, 4).unwrap()),
        [3712, 3716, 3384, 3388]
    );
}

#[test]
fn nonsense_is_an_error() {
    assert_eq!([count(0), count(28), Counter::new(usize::MAX).unique()], [Err(Error::Size); 3]);
    assert_eq!(
        [(0, 1), (3, 2), (0, 0)].map(|(index, parts)| Counter::new(4).part(index, parts)),
        [Err(Error::Part); 3]
    );
}
