//! A draft is the user's file after some edits, each of which remembers the user's own lines.

use std::ops::Range;

use similar::{DiffTag, TextDiff};

use crate::edit::Edit;
use crate::judge::{Exercise, Judgement, Verdict};
use crate::language::{Entry, Language};
use crate::runner::Build;
use crate::syntax::{Change, Definition, Tree, apply};

#[derive(Clone)]
pub struct Draft {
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
    pub fn of(judgement: &Judgement) -> Self {
        let Judgement { verdict, n, line, .. } = *judgement;
        Self { verdict, n, line, message: judgement.message.clone().unwrap_or_default() }
    }
}

impl Draft {
    pub fn of(judgement: &Judgement) -> Self {
        Self {
            language: judgement.language,
            tree: judgement.tree.clone(),
            exercise: judgement.exercise.clone(),
            build: judgement.build,
            steps: Vec::new(),
            failure: Failure::of(judgement),
        }
    }

    pub fn with(&self, edit: &Edit, original: &Tree) -> Self {
        let mut draft = self.with_text(apply(self.tree.text(), edit.changes.clone()));
        draft.steps.push(self.step(edit, original));
        draft
    }

    pub fn with_text(&self, text: String) -> Self {
        let mut draft = Self { tree: self.language.parse(text), ..self.clone() };
        draft.find_entry_again();
        draft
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

    pub fn step(&self, edit: &Edit, original: &Tree) -> Step {
        let own_lines = original_lines(original.text(), self.tree.text());
        let own_line =
            |line: usize| own_lines.get(line.max(1) - 1).or(own_lines.last()).copied().unwrap_or(1);
        let mut changed_lines: Vec<usize> =
            edit.changes.iter().map(|change| own_line(self.line_of(change))).collect();
        changed_lines.dedup();

        let line = self.tree.line_at(edit.spot.start);
        let start = self.tree.line_span(line).start;
        let is_unchanged = original.line_text(own_line(line)) == self.tree.line_text(line);
        let spot = if is_unchanged {
            edit.spot.start - start..edit.spot.end - start
        } else {
            0..usize::MAX
        };
        Step { edit: edit.clone(), line: own_line(line), spot, changed_lines }
    }

    fn line_of(&self, change: &Change) -> usize {
        let line = self.tree.line_at(change.span.start);
        let adds_lines_above =
            change.span.is_empty() && change.text.trim_end_matches([' ', '\t']).ends_with('\n');
        if adds_lines_above { line.saturating_sub(1) } else { line }
    }
}

/// For each line of `edited`, the line of `original` that it is, replaces or was added below.
pub fn original_lines(original: &str, edited: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for (tag, old, new) in
        TextDiff::from_lines(original, edited).ops().iter().map(|step| step.as_tag_tuple())
    {
        lines.extend((0..new.len()).map(|offset| match tag {
            DiffTag::Insert => old.start.max(1),
            _ => (old.start + offset + 1).min(old.end),
        }));
    }
    lines
}
