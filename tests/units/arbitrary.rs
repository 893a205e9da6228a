//! Arbitrary texts and damaged programs, for the property tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::language::{LANGUAGES, Language};

const PROGRAMS: &[&str] = &["sets", "scan", "masks", "stack", "count", "stub_boards"];
/// Text that some reader looks for, and characters of more than one byte.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "\n", "\t", "{", "}", "(", ")", "[", "]", "\"", "'", ":", ";", ",", ".", "=", "-", "2 * ", "//", "#", "/*",
    "é", "♛", "“", "\u{a0}", "\n\u{3000}", "\u{200b}", "self", "return ", "9223372036854775807", "crate::",
    "export ", "\n<<<<<<< a\n", "\n=======\n", "\n>>>>>>> b\n", "@lc code=start", "@lc code=end", "solveNQueens",
];

/// Property tests take the same cases on every run, and leave no files behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(51), failure_persistence: None, ..Config::default() }
}

/// Texts that are strung together from `pieces`.
pub fn texts_of(pieces: &'static [&str]) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces), 0..24).prop_map(|picked| picked.concat())
}

/// The id of a language, and one of its programs with a few stretches replaced.
pub fn damaged_programs() -> impl Strategy<Value = (&'static str, String)> {
    let ids: Vec<&str> = LANGUAGES.iter().map(|language| language.id).collect();
    let length = prop_oneof![4 => 0..4_usize, 1 => 0..400_usize];
    let replacements = prop::collection::vec((any::<Index>(), length, select(PIECES)), 0..6);
    (select(ids), select(PROGRAMS), replacements).prop_map(|(id, name, replacements)| {
        let program = Language::named(id).unwrap().programs.named(name);
        let mut symbols: Vec<char> = program.chars().collect();
        for (place, length, piece) in replacements {
            let start = place.index(symbols.len() + 1);
            symbols.splice(start..symbols.len().min(start + length), piece.chars());
        }
        (id, symbols.into_iter().collect())
    })
}
