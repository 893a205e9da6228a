//! Programs with arbitrary damage, for the property tests of everything that reads source code.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{LANGUAGES, Language};

const PROGRAMS: &[&str] = &["sets", "scan", "masks", "stack", "count", "stub_boards"];
/// Text that some reader looks for, and characters of more than one byte.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "\n", "\t", "{", "}", "(", ")", "[", "]", "\"", "'", ":", ";", ",", ".", "=", "-", "2 * ", "//", "#", "/*",
    "é", "♛", "“", "\u{a0}", "\n\u{3000}", "\u{200b}", "self", "return ", "9223372036854775807", "crate::",
    "export ", "\n<<<<<<< a\n", "\n=======\n", "\n>>>>>>> b\n", "@lc code=start", "@lc code=end", "solveNQueens",
];

/// The id of a language, and one of its programs with a few stretches replaced.
pub fn programs() -> impl Strategy<Value = (&'static str, String)> {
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
