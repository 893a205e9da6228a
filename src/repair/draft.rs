//! A draft is the user's file after some edits, each of which remembers the user's own lines.

use crate::anatomy::Anatomy;
use crate::edit::Edit;
use crate::judge::{Exercise, Judgement, Verdict};
use crate::language::{Build, Entry, Language};
use crate::prelude::*;

/// As a spot: the whole line.
pub const WHOLE_LINE: Range<usize> = 0..usize::MAX;

#[derive(Clone)]
pub struct Draft<'a> {
    original: &'a Tree,
    pub language: &'static Language,
    pub tree: Tree,
    pub exercise: Exercise,
    pub build: Build,
    pub steps: Vec<Step>,
    /// What the whole judge last said of this draft or of one that it comes from.
    pub failure: Failure,
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub n: Option<usize>,
    pub message: String,
    pub line: Option<usize>,
}

/// An edit, placed in the user's own file.
#[derive(Clone)]
pub struct Step {
    pub edit: Edit,
    /// The line to point at, and the bytes of it to mark.
    pub line: usize,
    pub spot: Range<usize>,
    /// The lines that it changes. For an added statement, the line above it.
    pub changed_lines: Vec<usize>,
}

impl Failure {
    fn of(judgement: &Judgement) -> Self {
        let Judgement { verdict, n, line, .. } = *judgement;
        Self { verdict, n, line, message: judgement.message.clone().unwrap_or_default() }
    }
}

impl<'a> Draft<'a> {
    pub fn of(judgement: &'a Judgement) -> Self {
        Self {
            original: &judgement.tree,
            language: judgement.language,
            tree: judgement.tree.clone(),
            exercise: judgement.exercise.clone(),
            build: judgement.build,
            steps: Vec::new(),
            failure: Failure::of(judgement),
        }
    }

    pub fn with(&self, edit: &Edit) -> Self {
        let mut draft = self.with_text(apply(self.tree.text(), edit.changes.clone()));
        draft.steps.push(self.step(edit));
        draft
    }

    pub fn with_text(&self, text: String) -> Self {
        let mut draft = Self { tree: self.language.parse(text), ..self.clone() };
        draft.find_entry_again();
        draft
    }

    pub fn anatomy(&self) -> Anatomy<'_> {
        Anatomy::of(&self.tree, self.exercise.entry.as_ref())
    }

    pub fn take_verdict(&mut self, judgement: &Judgement) {
        (self.exercise, self.build) = (judgement.exercise.clone(), judgement.build);
        self.failure = Failure::of(judgement);
        self.find_entry_again();
    }

    /// An edit moves the entry point's span.
    fn find_entry_again(&mut self) {
        let Some(Entry::Function(old) | Entry::Program(Some(old))) = &mut self.exercise.entry
        else {
            return;
        };
        let mut namesakes = self.tree.definitions();
        namesakes.retain(|other| other.path(".") == old.path("."));
        let differs = |other: &Definition| other.required_arguments != old.required_arguments;
        if let Some(new) = namesakes.into_iter().min_by_key(differs) {
            *old = new;
        }
    }

    fn step(&self, edit: &Edit) -> Step {
        let mut changed_lines: Vec<usize> =
            edit.changes.iter().map(|change| self.line_of(change)).collect();
        changed_lines.dedup();

        let start = offset_without(&self.steps, edit.spot.start);
        let (line, own_spot) = (self.original.line_at(start), start..start + edit.spot.len());
        let is_unchanged =
            self.original.text().get(own_spot.clone()) == self.tree.text().get(edit.spot.clone());
        let margin = self.original.line_span(line).start;
        let spot =
            if is_unchanged { own_spot.start - margin..own_spot.end - margin } else { WHOLE_LINE };
        Step { edit: edit.clone(), line, spot, changed_lines }
    }

    /// A line of this draft, as a line of the user's.
    pub fn own_line(&self, line: usize) -> usize {
        self.original.line_at(offset_without(&self.steps, self.tree.margin(line).end))
    }

    fn line_of(&self, change: &Change) -> usize {
        let line = self.original.line_at(offset_without(&self.steps, change.span.start));
        let adds_lines_above =
            change.span.is_empty() && change.text.trim_end_matches([' ', '\t']).ends_with('\n');
        // A comment above the gap belongs to the statement below it.
        let above = self.original.line_text(line - 1).trim_start();
        let is_commented = above.starts_with(&self.language.phrases.comment);
        if adds_lines_above && !is_commented { (line - 1).max(1) } else { line }
    }
}

/// Where a byte stood before these steps were taken.
pub fn offset_without(steps: &[Step], offset: usize) -> usize {
    steps.iter().rev().fold(offset, |offset, step| offset_before(&step.edit.changes, offset))
}
