//! Only the whole judge may call an edit a fix.

use std::time::Duration;

use anyhow::Result;
use similar::{DiffTag, TextDiff};

use super::{Pending, Search, USUAL_SIZES};
use crate::checker::diagnose::EVIDENCE_N;
use crate::checker::task::ONE;
use crate::edit::Edit;
use crate::judge::{self, Options, Submission, Verdict};
use crate::language::{Entry, Mode};
use crate::repair::draft::Draft;
use crate::repair::score::is_right;
use crate::repair::screening::Batch;
use crate::runner::{Build, Outcome};
use crate::sandbox;
use crate::syntax::Change;

/// A fix must hold one size past LeetCode's largest, so that it does not merely fit the tests.
pub const PROVEN_UP_TO: usize = 10;
/// That size takes about five times as long as the one before it.
const LEAST_TIME_FOR_PROOF: Duration = Duration::from_secs(6);
const MOST_FINALISTS: usize = 12;
const MOST_PROOFS: usize = 3;

impl Search<'_> {
    /// Gives the draft the whole judge's verdict. Says whether there was one to give.
    pub(super) fn judge(&mut self, draft: &mut Draft) -> Result<bool> {
        let (asked, exercise) = (self.options, &self.original.exercise);
        let entry = match &draft.exercise.entry {
            Some(Entry::Function(function)) if asked.entry.is_some() => Some(function.path(".")),
            _ => asked.entry.clone(),
        };
        let options = Options {
            entry,
            // A fix may not turn the file into the answer to an easier task.
            task: if draft.failure.verdict == Verdict::CompileError {
                asked.task
            } else {
                Some(draft.exercise.task)
            },
            whole_program: asked.whole_program || exercise.is_whole_program(),
            max_n: asked.max_n.max(PROVEN_UP_TO),
            time_limit: asked.time_limit.max(LEAST_TIME_FOR_PROOF),
            ..asked.clone()
        };
        let submission = Submission {
            text: draft.tree.text(),
            name: &self.original.name,
            language: draft.language,
        };
        let judged = judge::judge(submission, &options);
        self.count_tried(1);
        self.budget.charge_judgement(
            judged.as_ref().is_ok_and(|judgement| judgement.passed.len() > USUAL_SIZES[1]),
        );
        let judgement = match judged {
            Err(error) if sandbox::should_stop() => return Err(error),
            Err(_) => return Ok(false),
            Ok(judgement) => judgement,
        };
        if judgement.verdict == Verdict::TimeLimit {
            self.budget.charge(LEAST_TIME_FOR_PROOF.as_millis() as u64);
        }
        let was_function = matches!(exercise.entry, Some(Entry::Function(_)));
        let changed_its_form = was_function
            && self.original.verdict != Verdict::CompileError
            && judgement.exercise.is_whole_program();
        let is_too_slow = judgement
            .passed
            .iter()
            .any(|call| call.n <= asked.max_n && call.time > asked.time_limit);
        if std::env::var("DBG").is_ok() {
            eprintln!(
                "DBG judged {:?} {:?} {:?} {:?} {:?}",
                judgement.verdict,
                judgement.n,
                judgement.line,
                self.budget.started.elapsed(),
                draft.steps.last().map(|s| (s.line, s.edit.rarity, s.edit.changes[0].text.clone()))
            );
        } // DBG
        draft.take_verdict(&judgement);
        if judgement.verdict == Verdict::TimeLimit
            && judgement.n > Some(asked.max_n)
            && !is_too_slow
        {
            if self.holds_when_optimised(draft, &options)? {
                draft.failure.verdict = Verdict::Accepted;
            } else {
                self.unproven = Some(draft.clone());
            }
        }
        Ok(!changed_its_form && !is_too_slow)
    }

    /// The checks of the usual build can make a right program too slow for the largest board.
    fn holds_when_optimised(&mut self, draft: &Draft, options: &Options) -> Result<bool> {
        if draft.language.toolchain.switch.is_none() || draft.build.mode == Mode::Optimised {
            return Ok(false);
        }
        let build = Build { mode: Mode::Plain, has_long_calls: true, ..draft.build };
        let Ok(program) = self.source(draft).build(draft.exercise.entry.as_ref(), build)? else {
            return Ok(false);
        };
        let (Outcome::Answered { answer, .. }, _) = program.call(PROVEN_UP_TO, options.limits())?
        else {
            return Ok(false);
        };
        let read = draft.exercise.read(PROVEN_UP_TO, answer);
        Ok(read.is_ok_and(|read| {
            (draft.exercise.task.check)(PROVEN_UP_TO, &read.answer).is_accepted()
        }))
    }

    /// Of the edits that pass the first boards, those that pass some others and a repeated call too.
    pub(super) fn finalists(
        &mut self,
        draft: &Draft,
        batch: &Batch,
        passing: &[usize],
        allowance: u64,
    ) -> Result<Vec<usize>> {
        let passing = &passing[..passing.len().min(MOST_FINALISTS)];
        if passing.is_empty() || draft.exercise.fixed_size.is_some() {
            return Ok(passing.to_vec());
        }
        let is_cheap = |n: &usize| *n <= EVIDENCE_N || draft.exercise.task == &ONE;
        let sizes: Vec<usize> =
            [1, 2, 3, 6].into_iter().chain(draft.failure.n.filter(is_cheap)).chain([4]).collect();
        let results = batch.run(passing, &sizes, allowance, self.options, &mut self.budget)?;
        let is_finalist = |screened| is_right(draft.exercise.task, screened, sizes.len());
        let finalists: Vec<usize> = results
            .iter()
            .filter(|(_, screened)| is_finalist(screened))
            .map(|(number, _)| *number)
            .collect();
        // Where none is left, the best still leads on to a second mistake that shows only on those boards.
        Ok(if finalists.is_empty() { passing[..1].to_vec() } else { finalists })
    }

    /// The first of the edits that the judge accepts. One that fails only later goes into the queue.
    pub(super) fn prove_first(
        &mut self,
        draft: &Draft,
        edits: &[&Edit],
        queue: &mut Vec<Pending>,
    ) -> Result<Option<Draft>> {
        let original = &self.original.tree;
        for (index, edit) in edits.iter().take(MOST_PROOFS).enumerate() {
            let mut next = draft.with(edit, original);
            if (index > 0 && self.budget.is_spent())
                || self.unproven.is_some()
                || !self.judge(&mut next)?
            {
                continue;
            }
            if next.failure.verdict == Verdict::Accepted {
                self.alternatives =
                    edits[index + 1..].iter().map(|other| draft.step(other, original)).collect();
                return Ok(Some(next));
            }
            let has_come_further =
                next.failure.verdict != Verdict::CompileError && next.failure.n != draft.failure.n;
            if index == 0
                && has_come_further
                && crate::repair::screening::can_be_batched(self.source(draft), edit)
            {
                self.leads.extend(next.steps.last().map(|step| (0.8, step.clone())));
                queue.push(Pending {
                    draft: next,
                    promise: 0.9,
                    edits: None,
                    screened: Vec::new(),
                });
            }
        }
        Ok(None)
    }

    /// An edit may have helped by luck, and be of no use beside those that followed it.
    pub(super) fn without_needless_edits(&mut self, fix: Draft) -> Result<Draft> {
        let searched = &fix.steps[self.mended.steps.len()..];
        if searched.len() < 2 || searched.iter().all(|step| step.edit.is_evident()) {
            return Ok(fix);
        }
        let (before, after) = (&self.original.tree, &fix.tree);
        let diff = TextDiff::from_lines(before.text(), after.text());
        let mut reversals: Vec<Edit> = Vec::new();
        for step in searched {
            let hunks = diff.ops().iter().filter(|hunk| hunk.tag() != DiffTag::Equal);
            let own = hunks.filter(|hunk| {
                step.changed_lines
                    .iter()
                    .any(|line| (hunk.old_range().start..=hunk.old_range().end).contains(line))
            });
            let lines = |tree: &crate::syntax::Tree, lines: std::ops::Range<usize>| {
                tree.line_span(lines.start + 1).start..tree.line_span(lines.end + 1).start
            };
            let undone = own.map(|hunk| {
                Change::replace(
                    lines(after, hunk.new_range()),
                    &before.text()[lines(before, hunk.old_range())],
                )
            });
            let mut reversal = step.edit.clone();
            reversal.changes = undone.collect();
            reversals.push(reversal);
        }

        let Some(batch) = Batch::build(
            self.source(&fix),
            &fix.exercise,
            fix.build,
            &reversals,
            &mut self.budget,
        )?
        else {
            return Ok(fix);
        };
        let sizes = fix.exercise.fixed_size.map_or(vec![1, 4, 5, 6], |n| vec![n]);
        for (number, screened) in
            batch.run(&batch.numbers, &sizes, 20, self.options, &mut self.budget)?
        {
            let mut shorter = fix.with_text(crate::syntax::apply(
                after.text(),
                reversals[number - 1].changes.clone(),
            ));
            shorter.steps.remove(self.mended.steps.len() + number - 1);
            let may_do = is_right(fix.exercise.task, &screened, sizes.len())
                && !reversals[number - 1].changes.is_empty();
            if may_do && self.judge(&mut shorter)? && shorter.failure.verdict == Verdict::Accepted {
                return Ok(shorter);
            }
        }
        drop(batch);
        Ok(fix)
    }
}
