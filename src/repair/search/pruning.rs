//! An edit may have helped by luck, and be of no use beside those that followed it.

use std::ops::Range;

use anyhow::Result;
use similar::{DiffOp, DiffTag, TextDiff};

use super::Search;
use crate::edit::Edit;
use crate::judge::Verdict;
use crate::repair::draft::{Draft, Step};
use crate::repair::score::is_right;
use crate::repair::screening::{Batch, Boards, PATIENT};
use crate::syntax::{Change, Tree, apply};

impl Search<'_> {
    pub(super) fn without_needless_edits(&mut self, fix: Draft) -> Result<Draft> {
        let first = self.mended.steps.len();
        let searched = &fix.steps[first..];
        if searched.len() < 2 || searched.iter().all(|step| step.edit.is_evident()) {
            return Ok(fix);
        }
        let reversals: Vec<Edit> =
            searched.iter().map(|step| reversal(step, &self.original.tree, &fix.tree)).collect();
        let batch = Batch::build(
            self.source(&fix),
            &fix.exercise,
            fix.build,
            &reversals,
            &mut self.budget,
        )?;
        let sizes = fix.exercise.fixed_size.map_or(vec![1, 4, 5, 6], |n| vec![n]);
        let boards = Boards { sizes, allowance: PATIENT };
        let results =
            batch.map(|batch| batch.run(&batch.numbers, &boards, self.options, &mut self.budget));

        for (number, screened) in results.transpose()?.unwrap_or_default() {
            let changes = reversals[number - 1].changes.clone();
            if changes.is_empty() || !is_right(fix.exercise.task, &screened, boards.sizes.len()) {
                continue;
            }
            let mut shorter = fix.with_text(apply(fix.tree.text(), changes));
            shorter.steps.remove(first + number - 1);
            if self.judge(&mut shorter)? && shorter.failure.verdict == Verdict::Accepted {
                return self.without_needless_edits(shorter);
            }
        }
        Ok(fix)
    }
}

/// The edit of the repaired file that gives a step's lines their old text back.
fn reversal(step: &Step, before: &Tree, after: &Tree) -> Edit {
    let span = |tree: &Tree, lines: Range<usize>| {
        tree.line_span(lines.start + 1).start..tree.line_span(lines.end + 1).start
    };
    let is_own = |hunk: &&DiffOp| {
        let lines = hunk.old_range();
        hunk.tag() != DiffTag::Equal
            && step.changed_lines.iter().any(|line| (lines.start..=lines.end).contains(line))
    };
    let undo = |hunk: &DiffOp| {
        Change::replace(
            span(after, hunk.new_range()),
            &before.text()[span(before, hunk.old_range())],
        )
    };
    let mut reversal = step.edit.clone();
    reversal.changes = TextDiff::from_lines(before.text(), after.text())
        .ops()
        .iter()
        .filter(is_own)
        .map(undo)
        .collect();
    reversal
}
