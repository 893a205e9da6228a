//! lessons.toml names only things that exist.

use crate::checker::Cause;
use crate::checker::task::TASKS;
use crate::practice::{LESSONS, Lesson, Topic};
use crate::syntax::regex;

#[test]
fn each_task_has_a_lesson() {
    assert!(TASKS.into_iter().all(|task| Lesson::of_task(task).task == task));
}

#[test]
fn each_hint_has_known_causes_and_a_pattern_that_can_be_read() {
    for hint in LESSONS.iter().flat_map(|lesson| &lesson.hints) {
        assert!(hint.warns_of.iter().all(|id| Cause::from_id(id).is_some()), "{}", hint.text);
        if let Some(Topic::Technique(sign)) = &hint.topic {
            assert!(!regex(sign).is_match(""), "{sign}");
        }
    }
}
