//! The wrong ideas of drills stay in step with the built-in programs.

use std::collections::BTreeSet;

use crate::anatomy::Anatomy;
use crate::edit::Rule;
use crate::language::LANGUAGES;
use crate::review::make::disguise::Disguise;
use crate::review::make::ideas;

#[test]
fn each_idea_fits_a_program_under_any_names() {
    let written = include_str!("../../src/review/make/ideas.toml").matches("[[idea]]").count();
    for seed in 0..3 {
        let mut fitting: BTreeSet<*const Rule> = BTreeSet::new();
        for language in LANGUAGES {
            let disguise = Disguise::draw(&mut fastrand::Rng::with_seed(seed), language);
            for name in [
                "sets", "helper", "mirror", "shared", "arrays", "stack", "marks", "grids",
                "squares",
            ] {
                let plain = disguise.laid_out(language.programs.named(name), language);
                let tree = language.parse(disguise.renamed(&plain));
                let edits = ideas::edits(&Anatomy::of(&tree, None), &disguise);
                fitting.extend(edits.iter().map(|edit| edit.rule as *const Rule));
            }
        }
        assert_eq!(fitting.len(), written, "seed {seed}");
    }
}
