//! Drills: their wrong ideas, their ids and keys, and which one comes next.

use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::anatomy::Anatomy;
use crate::arbitrary::seeded;
use crate::edit::Rule;
use crate::language::LANGUAGES;
use crate::review::Answer;
use crate::review::Recipe;
use crate::review::Scores;
use crate::review::course::DRILLS;
use crate::review::make::slips;
use crate::review::make::stock::Disguise;
use crate::review::{Drill, DrillKind};
use crate::review::{Pack, Packed};
use crate::syntax::regex;

#[test]
fn each_idea_fits_a_program_under_any_names() {
    let written = include_str!("../../src/review/make/ideas.toml").matches("[[idea]]").count();
    for seed in 0..3 {
        let mut fitting: BTreeSet<*const Rule> = BTreeSet::new();
        for language in LANGUAGES {
            let disguise = Disguise::draw(&mut Rng::with_seed(seed), language);
            for name in [
                "sets", "helper", "mirror", "shared", "arrays", "stack", "marks", "grids",
                "squares",
            ] {
                let plain = disguise.laid_out(language.programs.named(name), language);
                let tree = language.parse(disguise.renamed(&plain));
                let edits = slips::edits_of_ideas(&Anatomy::of(&tree, None), &disguise);
                fitting.extend(edits.iter().map(|edit| edit.rule as *const Rule));
            }
        }
        assert_eq!(fitting.len(), written, "seed {seed}");
    }
}

fn is_about_mirrors(drill: &Drill) -> bool {
    drill.mistakes.iter().any(|mistake| mistake.cause == "mirror-middle")
}

fn after_a_miss() -> (Scores, &'static Drill) {
    let missed = DRILLS.iter().find(|drill| is_about_mirrors(drill)).unwrap();
    let mut scores = Scores::default();
    scores.add(&missed.mark(&Answer::default()).event());
    (scores, missed)
}

#[test]
fn unseen_drills_of_a_missed_kind_come_first_and_seen_ones_last() {
    let (scores, missed) = after_a_miss();
    let mut drills: Vec<&Drill> = DRILLS.iter().collect();
    let order: Vec<&Drill> = std::iter::from_fn(|| scores.take_next(&mut drills)).collect();
    assert!(is_about_mirrors(order[0]));
    assert_eq!(order[1].level, 1);
    assert_eq!(order[order.len() - 1].id, missed.id);
}

#[test]
fn a_missed_kind_is_the_favourite_until_it_is_found() {
    let (mut scores, missed) = after_a_miss();
    let favourites = |scores: &Scores| -> Vec<String> {
        (0..100).filter_map(|seed| scores.favourite(&mut Rng::with_seed(seed))).collect()
    };
    assert!((30..70).contains(&favourites(&scores).len()));
    assert!(favourites(&scores).iter().all(|kind| kind == "mirror-middle"));
    scores.add(&missed.mark(&Answer::at_lines(&missed.lines())).event());
    assert!(favourites(&scores).is_empty());
}

const VALUES: &[&str] = &["0", "-1", "18446744073709551615", "null", "[]", "\"\"", "\"é\"", "{"];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_no_id_or_names_one_recipe(text in r"(py|c\+\+|é|)-?(file|diff|é)[0-4]?-[0-9٣]{0,22}") {
        if let Some(id) = Recipe::from_id(&text).map(|recipe| recipe.id()) {
            prop_assert_eq!(Recipe::from_id(&id).map(|again| again.id()), Some(id));
        }
    }

    #[test]
    fn an_id_leads_back_to_its_recipe(
        seed: u64,
        language in 0..LANGUAGES.len(),
        kind in prop::sample::select(&[DrillKind::File, DrillKind::Diff][..]),
        level in prop::option::of(1..=3_usize),
    ) {
        let recipe = Recipe { level, ..Recipe::new(seed, LANGUAGES[language], kind) };
        let read = Recipe::from_id(&recipe.id()).unwrap();
        prop_assert_eq!((read.seed, read.language.id), (seed, LANGUAGES[language].id));
        prop_assert_eq!((read.kind, read.level), (kind, level));
    }

    #[test]
    fn a_key_with_any_value_in_it_is_refused_or_can_mark(place: Index, value in select(VALUES)) {
        let mut key = serde_json::to_string(&Pack::without_ids(DRILLS[..2].to_vec())).unwrap();
        let values = regex(r#""(\\.|[^"])*"|\d+|\[[\d,]*\]|null"#);
        let spans: Vec<_> = values.find_iter(&key).map(|found| found.range()).collect();
        key.replace_range(place.get(&spans).clone(), value);
        for Packed { drill, .. } in Pack::read(&key).map_or(Vec::new(), |pack| pack.drills) {
            let mark = drill.mark(&Answer::at_lines(&drill.lines()));
            prop_assert!(mark.false_alarms.is_empty());
        }
    }
}
