//! Puts the edits in the order in which the evidence favours them.

use crate::checker::diagnose::Diagnosis;
use crate::checker::{Cause, Part};
use crate::edit::Edit;
use crate::syntax::Tree;
use crate::watch::WrongStep;

pub struct Evidence<'a> {
    pub diagnosis: &'a Diagnosis,
    pub wrong_step: Option<&'a WrongStep>,
    /// The line that died, or the loop that did not end.
    pub line: Option<usize>,
    /// Whether a function that should give a list or a number gave something else.
    pub lacks_result: bool,
}

pub fn rank(edits: &mut [Edit], tree: &Tree, evidence: &Evidence) {
    edits.sort_by_cached_key(|edit| unlikeliness(edit, tree, evidence));
}

fn unlikeliness(edit: &Edit, tree: &Tree, evidence: &Evidence) -> i32 {
    let guesses = &evidence.diagnosis.guesses;
    let is_named = guesses.iter().any(|guess| guess.cause == edit.cause);
    let is_in_named_part = guesses
        .iter()
        .any(|guess| edit.part.is_some_and(|part| guess.cause.entry().parts.contains(&part)));
    let is_in_likeliest_part = guesses.first().is_some_and(|guess| {
        edit.part.is_some() && guess.cause.entry().parts.first() == edit.part.as_ref()
    });
    let is_on_line = evidence.line == Some(tree.line_at(edit.spot.start));
    let shapes_result = matches!(edit.part, Some(Part::Recording | Part::Result))
        || edit.cause == Cause::OutputForm;
    let only_result_is_wrong = evidence.diagnosis.placements_are_right || evidence.lacks_result;
    let (step, line) = (evidence.wrong_step, tree.line_at(edit.spot.start));
    let is_in_part_of_step = step.zip(edit.part).is_some_and(|(step, part)| step.bears_on(part));
    let is_on_lead = step.is_some_and(|step| step.leads.iter().any(|lead| lead.line == line));

    let favours = [
        (is_in_part_of_step, 3),
        (is_on_lead, 3),
        (is_named, 3),
        (is_in_named_part, 2),
        (is_in_likeliest_part, 2),
        (is_on_line, 3),
        (only_result_is_wrong && shapes_result, 5),
    ];
    let favour: i32 = favours.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
    if edit.is_evident() { -20 - favour } else { 2 * i32::from(edit.rarity) - favour }
}
