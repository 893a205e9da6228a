//! Damage to the progress store.

use std::path::Path;

use proptest::prelude::*;

use crate::arbitrary::{seeded, texts_of};
use crate::progress::{Event, Logged, parse};

const PIECES: &[&str] = &[
    "{",
    "}",
    "\"version\":",
    "1",
    "9",
    "-",
    "\"event\":",
    "\"hint\"",
    ",",
    "\"",
    "\\",
    "\n",
    "é",
];

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn arbitrary_text_never_spoils_the_events_around_it(text in texts_of(PIECES)) {
        let logged = Logged::now(Event::SolutionShown { practice: "p".into() });
        let line = serde_json::to_string(&logged).unwrap();
        let history = parse(&format!("{line}\n{text}\n{line}\n"), Path::new("store"));
        prop_assert_eq!(history.events, [logged.clone(), logged]);
        let filled_lines = text.lines().filter(|line| !line.is_empty());
        prop_assert_eq!(history.skipped_lines, filled_lines.count());
    }
}
