//! Only the whole judge may call an edit a fix.

use std::time::Duration;

use anyhow::Result;

use super::Repair;
use super::round::{Round, Tried};
use crate::checker::{EVIDENCE_N, ONE};
use crate::edit::Edit;
use crate::judge::{self, Judgement, Options, Submission, Verdict};
use crate::language::{Build, Entry, Mode};
use crate::repair::batch::Boards;
use crate::repair::draft::Draft;
use crate::repair::trial::Trial;
use crate::sandbox;

/// A fix must hold one size past LeetCode's largest, so that it does not merely fit the tests.
pub const PROVEN_UP_TO: usize = 10;
/// That size takes about five times as long as the one before it.
const LEAST_TIME_FOR_PROOF: Duration = Duration::from_secs(6);
const MOST_FINALISTS: usize = 12;
const MOST_PROOFS: usize = 3;
/// An edit that is right on the small boards is nearly a fix.
const PROMISE_OF_FINALIST: f64 = 1.5;

impl<'a> Repair<'a> {
    /// The first edit that the judge accepts. If the best fails only later, it is built upon.
    pub(super) fn prove_best(
        &mut self,
        round: &Round<'_, 'a>,
        passed: Vec<Tried>,
    ) -> Result<Option<Draft<'a>>> {
        let (draft, finalists) = (round.draft, self.finalists(round, passed)?);
        for (place, Tried { edit, trial, .. }) in finalists.iter().take(MOST_PROOFS).enumerate() {
            let mut next = draft.with(edit);
            next.exercise.task = trial.task;
            if place > 0 && self.is_over() {
                break;
            }
            let Some(next) = self.judged(next)? else { continue };
            if next.failure.verdict == Verdict::Accepted {
                return Ok(Some(next));
            }
            self.behaviours_seen.insert(trial.behaviour());
            let fails_later =
                next.failure.verdict != Verdict::CompileError && next.failure.n != draft.failure.n;
            if place == 0 && fails_later {
                self.enqueue(next, PROMISE_OF_FINALIST, None);
            }
        }
        Ok(None)
    }

    /// Of the edits that pass the first boards, those that pass others and a repeated call too.
    fn finalists<'r>(
        &mut self,
        round: &Round,
        mut passed: Vec<Tried<'r>>,
    ) -> Result<Vec<Tried<'r>>> {
        let Draft { exercise, failure, .. } = round.draft;
        passed.truncate(MOST_FINALISTS);
        if passed.len() < 2 || exercise.fixed_size.is_some() {
            return Ok(passed);
        }
        let failing = failure.n.filter(|&n| n <= EVIDENCE_N || exercise.task == &ONE);
        let sizes = exercise.taken_of([1, 2, 3, 6].into_iter().chain(failing).chain([4]));
        let variants: Vec<usize> = passed.iter().map(|one| one.variant).collect();
        let boards = Boards { sizes, ..round.boards };
        let trials = round.batch.run(&variants, &boards, &mut self.budget, |_, _| true)?;
        let holds = |one: &Tried| {
            trials.iter().any(|(variant, trial)| *variant == one.variant && trial.is_right)
        };
        // Where none holds, the best still leads on to a second mistake that shows only there.
        match passed.iter().any(holds) {
            true => passed.retain(holds),
            false => passed.truncate(1),
        }
        Ok(passed)
    }

    pub(super) fn first_accepted<'e>(
        &mut self,
        draft: &Draft<'a>,
        edits: impl Iterator<Item = &'e Edit>,
    ) -> Result<Option<Draft<'a>>> {
        for edit in edits {
            if !self.is_over()
                && let Some(fix) = self.accepted(draft.with(edit))?
            {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    pub(super) fn accepted(&mut self, draft: Draft<'a>) -> Result<Option<Draft<'a>>> {
        Ok(self.judged(draft)?.filter(|judged| judged.failure.verdict == Verdict::Accepted))
    }

    /// The draft with the whole judge's verdict, if that verdict counts.
    pub(super) fn judged(&mut self, mut draft: Draft<'a>) -> Result<Option<Draft<'a>>> {
        let options = self.options_for_proof(&draft);
        let submission =
            Submission { options: &options, ..self.original.with_text(draft.tree.text()) };
        let judgement = match judge::judge(submission) {
            Err(error) if sandbox::should_stop() => return Err(error),
            Ok(judgement) => Some(judgement).filter(|one| self.is_of_same_exercise(one)),
            Err(_) => None,
        };
        self.count_tried(1);
        self.budget.charge_verdict(judgement.as_ref().map(|judgement| judgement.verdict));
        let Some(judgement) = judgement else { return Ok(None) };

        draft.take_verdict(&judgement);
        if judgement.verdict == Verdict::TimeLimit
            && judgement.n > Some(self.original.options.max_n)
        {
            if self.holds_when_optimised(&draft, &options)? {
                draft.failure.verdict = Verdict::Accepted;
            } else {
                self.unproven = Some(draft.clone());
            }
        }
        Ok(Some(draft))
    }

    fn options_for_proof(&self, draft: &Draft) -> Options {
        let asked = &self.original.options;
        // An edit may have moved the line that `--entry` names.
        let entry = match &draft.exercise.entry {
            Some(Entry::Function(function)) if asked.entry.is_some() => Some(function.path(".")),
            _ => asked.entry.clone(),
        };
        // A fix may not turn the file into the answer to an easier task.
        let has_run = draft.failure.verdict != Verdict::CompileError;
        Options {
            entry,
            task: asked.task.or(has_run.then_some(draft.exercise.task)),
            whole_program: asked.whole_program || (has_run && draft.exercise.is_whole_program()),
            max_n: asked.max_n.max(PROVEN_UP_TO),
            time_limit: asked.time_limit.max(LEAST_TIME_FOR_PROOF),
            ..asked.clone()
        }
    }

    /// Whether a draft was judged as the user's file was, and within the user's own time limit.
    fn is_of_same_exercise(&self, judgement: &Judgement) -> bool {
        let (original, asked) = (self.original, &self.original.options);
        let ran_as_function =
            original.verdict != Verdict::CompileError && !original.exercise.is_whole_program();
        let mut asked_calls = judgement.passed.iter().filter(|call| call.n <= asked.max_n);
        let is_too_slow = asked_calls.any(|call| call.time > asked.time_limit);
        let changed_its_form = ran_as_function && judgement.exercise.is_whole_program();
        let turns_failure_away =
            original.n.is_some_and(|n| judgement.exercise.left_out.contains(&n));
        !is_too_slow && !changed_its_form && !turns_failure_away
    }

    /// The checks of the usual build can make a right program too slow for the largest board.
    fn holds_when_optimised(&self, draft: &Draft<'a>, options: &Options) -> Result<bool> {
        if !draft.language.toolchain.is_compiled() || draft.build.mode == Mode::Optimised {
            return Ok(false);
        }
        let build = Build { mode: Mode::Plain, has_long_calls: true, ..draft.build };
        let Ok(program) = self.source(draft).build(draft.exercise.entry.as_ref(), build)? else {
            return Ok(false);
        };
        let (outcome, _) = program.call(PROVEN_UP_TO, options.limits())?;
        Ok(Trial::of(&draft.exercise, &[(PROVEN_UP_TO, outcome)]).is_right)
    }
}
