//! Only the whole judge may call an edit a fix.

use std::time::Duration;

use anyhow::Result;

use super::{Search, USUAL_SIZES};
use crate::checker::diagnose::EVIDENCE_N;
use crate::checker::task::ONE;
use crate::edit::Edit;
use crate::judge::{self, Judgement, Options, Submission, Verdict};
use crate::language::{Entry, Mode};
use crate::repair::draft::Draft;
use crate::repair::score::is_right;
use crate::repair::screening::{Batch, Boards, can_be_batched};
use crate::runner::{Build, Outcome};
use crate::sandbox;

/// A fix must hold one size past LeetCode's largest, so that it does not merely fit the tests.
pub const PROVEN_UP_TO: usize = 10;
/// That size takes about five times as long as the one before it.
const LEAST_TIME_FOR_PROOF: Duration = Duration::from_secs(6);
const MOST_FINALISTS: usize = 12;
const MOST_PROOFS: usize = 3;
/// An edit that is right on the small boards is nearly a fix.
const PROMISE_OF_FINALIST: f64 = 0.9;

impl Search<'_> {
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
        let sizes =
            [1, 2, 3, 6].into_iter().chain(draft.failure.n.filter(is_cheap)).chain([4]).collect();
        let boards = Boards { sizes, allowance };
        let mut results = batch.run(passing, &boards, self.options, &mut self.budget)?;
        results.retain(|(_, screened)| is_right(draft.exercise.task, screened, boards.sizes.len()));
        // Where none is left, the best still leads on to a second mistake that shows only on those boards.
        Ok(if results.is_empty() {
            passing[..1].to_vec()
        } else {
            results.iter().map(|(number, _)| *number).collect()
        })
    }

    /// The first of the edits that the judge accepts. If the best fails only later, it is built upon.
    pub(super) fn prove_first(&mut self, draft: &Draft, edits: &[&Edit]) -> Result<Option<Draft>> {
        let original = &self.original.tree;
        for (index, edit) in edits.iter().take(MOST_PROOFS).enumerate() {
            let is_best_screened = index == 0 && can_be_batched(self.source(draft), edit);
            let mut next = draft.with(edit, original);
            if (self.is_over() && !is_best_screened) || !self.judge(&mut next)? {
                continue;
            }
            if next.failure.verdict == Verdict::Accepted {
                self.alternatives =
                    edits[index + 1..].iter().map(|other| draft.step(other, original)).collect();
                return Ok(Some(next));
            }
            if is_best_screened
                && next.failure.verdict != Verdict::CompileError
                && next.failure.n != draft.failure.n
            {
                self.leads
                    .extend(next.steps.last().map(|step| (PROMISE_OF_FINALIST, step.clone())));
                self.enqueue(next, PROMISE_OF_FINALIST, Vec::new());
            }
        }
        Ok(None)
    }

    /// Gives the draft the whole judge's verdict. Says whether that verdict counts.
    pub(super) fn judge(&mut self, draft: &mut Draft) -> Result<bool> {
        let options = self.options_for_proof(draft);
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
            Ok(judgement) if self.is_of_same_exercise(&judgement) => judgement,
            _ => return Ok(false),
        };
        draft.take_verdict(&judgement);
        if judgement.verdict == Verdict::TimeLimit {
            self.budget.charge(LEAST_TIME_FOR_PROOF.as_millis() as u64);
        }
        if judgement.verdict == Verdict::TimeLimit && judgement.n > Some(self.options.max_n) {
            if self.holds_when_optimised(draft, &options)? {
                draft.failure.verdict = Verdict::Accepted;
            } else {
                self.unproven = Some(draft.clone());
            }
        }
        Ok(true)
    }

    fn options_for_proof(&self, draft: &Draft) -> Options {
        let asked = self.options;
        // An edit may have moved the line that `--entry` names.
        let entry = match &draft.exercise.entry {
            Some(Entry::Function(function)) if asked.entry.is_some() => Some(function.path(".")),
            _ => asked.entry.clone(),
        };
        // A fix may not turn the file into the answer to an easier task.
        let has_run = draft.failure.verdict != Verdict::CompileError;
        Options {
            entry,
            task: if has_run { Some(draft.exercise.task) } else { asked.task },
            whole_program: asked.whole_program || (has_run && draft.exercise.is_whole_program()),
            max_n: asked.max_n.max(PROVEN_UP_TO),
            time_limit: asked.time_limit.max(LEAST_TIME_FOR_PROOF),
            ..asked.clone()
        }
    }

    /// Whether a draft was judged as the user's file was, and within the user's own time limit.
    fn is_of_same_exercise(&self, judgement: &Judgement) -> bool {
        let (original, asked) = (self.original, self.options);
        let ran_as_function =
            original.verdict != Verdict::CompileError && !original.exercise.is_whole_program();
        let is_too_slow = judgement
            .passed
            .iter()
            .any(|call| call.n <= asked.max_n && call.time > asked.time_limit);
        let changed_its_form = ran_as_function && judgement.exercise.is_whole_program();
        !is_too_slow && !changed_its_form
    }

    /// The checks of the usual build can make a right program too slow for the largest board.
    fn holds_when_optimised(&self, draft: &Draft, options: &Options) -> Result<bool> {
        if !draft.language.is_compiled() || draft.build.mode == Mode::Optimised {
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
}
