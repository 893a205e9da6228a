//! Puts the edits in the order in which the evidence favours them.

use super::causes::cause_of;
use crate::checker::{Cause, Diagnosis, Part};
use crate::edit::Edit;
use crate::syntax::Tree;
use crate::watch::WrongStep;

pub struct Evidence<'a> {
    pub diagnosis: &'a Diagnosis,
    pub wrong_step: Option<&'a WrongStep>,
    /// The line that died.
    pub line: Option<usize>,
    /// Whether a function that should give a list or a number gave something else.
    pub lacks_result: bool,
}

pub fn rank(edits: &mut [Edit], tree: &Tree, evidence: &Evidence) {
    edits.sort_by_cached_key(|edit| {
        (!edit.is_evident(), 2 * i32::from(edit.rarity) - evidence.favour(edit, tree))
    });
}

impl Evidence<'_> {
    fn favour(&self, edit: &Edit, tree: &Tree) -> i32 {
        let (cause, line) = (cause_of(edit, &[]), tree.line_at(edit.spot.start));
        let guesses: Vec<Cause> = self.diagnosis.guesses.iter().map(|guess| guess.cause).collect();
        let is_in = |parts: &[Part]| edit.part.is_some_and(|part| parts.contains(&part));
        let likeliest_part = guesses.first().and_then(|guess| guess.entry().parts.get(..1));
        let shapes_result = is_in(&[Part::Recording, Part::Result]) || cause == Cause::OutputForm;
        let only_result_is_wrong = self.diagnosis.placements_are_right || self.lacks_result;

        let signs = [
            (self.wrong_step.zip(edit.part).is_some_and(|(step, part)| step.bears_on(part)), 3),
            (self.wrong_step.is_some_and(|step| step.points_to(line)), 3),
            (self.line == Some(line), 3),
            (guesses.contains(&cause), 3),
            (guesses.iter().any(|guess| is_in(guess.entry().parts)), 2),
            (likeliest_part.is_some_and(is_in), 2),
            (only_result_is_wrong && shapes_result, 5),
        ];
        signs.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }
}
