//! Whatever a file holds, every edit of it can be applied, placed on a line, and put into a build.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::anatomy::Anatomy;
use crate::arbitrary::{damaged_programs, seeded};
use crate::assess;
use crate::edit::{self, Complaint, Edit};
use crate::judge::{Options, solutions_in};
use crate::language::{Entry, Language};
use crate::repair::{Counters, behind_switches};
use crate::syntax::{Change, Kind, Tree, apply};

/// So many of a file's edits are put into one build.
const BUILT: usize = 20;

/// The message names a word of the file as unknown, in each compiler's way.
fn edits_of(tree: &Tree, language: &'static Language, word: Index) -> Vec<Edit> {
    let entry = solutions_in(tree, &Options::default()).pop().map(Entry::Function);
    let anatomy = Anatomy::of(tree, entry.as_ref());
    assess::why_slow(&anatomy);

    let words: Vec<_> = tree.all(Kind::Name).chain([tree.root()]).collect();
    let (name, line) = (word.get(&words).text(), Some(word.get(&words).line()));
    let message = format!(
        "{name} is not defined, name '{name}' was not declared, symbol: x {name}, no field `{name}`"
    );
    let complaint = Complaint { message: &message, line, is_from_compiler: true };
    [
        edit::repairs(&anatomy, language),
        edit::mistakes(&anatomy, language),
        edit::mends(&anatomy, language, complaint),
    ]
    .concat()
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_edit_of_any_text_fits_that_text((id, text) in damaged_programs(), word: Index) {
        let language = Language::named(id).unwrap();
        let tree = language.parse(&text);
        let edits = edits_of(&tree, language, word);
        for edit in &edits {
            prop_assert!(text.get(edit.spot.clone()).is_some(), "{}", edit.sentence);
            let fits = |change: &Change| text.get(change.span.clone()).is_some();
            prop_assert!(edit.changes.iter().all(fits), "{}", edit.sentence);
        }

        let counters = Counters::of(&tree, language);
        let built: Vec<(usize, &[Change])> = (1..=BUILT).zip(edits.iter().map(|edit| &edit.changes[..])).collect();
        if let Some(switch) = &language.toolchain.switch {
            let changes = behind_switches(&tree, switch, &counters, &built);
            prop_assert!(apply(&text, changes).len() >= text.len());
        }
    }
}
