//! The judge finds the one function to call, in whatever shape a file has it.

use std::fs;

use rstest::rstest;

use crate::checker::task::{BOARDS, Task};
use crate::judge::{Options, solutions_in};
use crate::language::{LANGUAGES, Language};
use crate::practice::LESSONS;
use crate::shapes::shapes;

#[track_caller]
fn assert_has_one_entry(what: &str, language: &'static Language, source: &str, task: &Task) {
    let found = solutions_in(&language.parse(source), &Options::default());
    let [entry] = &found[..] else { panic!("{what} has {found:#?}") };
    assert!(task.entry_names.contains(&entry.name.as_str()), "{what} has {entry:#?}");
    assert_eq!(entry.required_arguments, 1, "{what}");
}

#[test]
fn every_shape_has_one_entry_point() {
    for (shape, name, source) in shapes() {
        assert_has_one_entry(shape, Language::of_file(name.as_ref()).unwrap(), &source, &BOARDS);
    }
}

#[rstest]
fn a_name_like_the_entry_points_does_not_mislead(
    #[values("class-named-like-driver.java", "overloaded-helper.cpp", "pair.java")] name: &str,
) {
    let source = fs::read_to_string(format!("tests/fixtures/quirks/{name}")).unwrap();
    assert_has_one_entry(name, Language::of_file(name.as_ref()).unwrap(), &source, &BOARDS);
}

#[test]
fn every_lesson_has_a_stub_and_a_reference_for_its_task_in_every_language() {
    for language in LANGUAGES {
        for lesson in LESSONS.iter() {
            for name in [&format!("stub_{}", lesson.task.id), lesson.reference] {
                let what = format!("{name} in {}", language.name);
                assert_has_one_entry(&what, language, language.programs.named(name), lesson.task);
            }
        }
    }
}
