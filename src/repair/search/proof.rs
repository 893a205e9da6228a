//! Only the whole judge may call an edit a fix, or say that a fix needs it.

use super::round::{Round, Tried};
use super::{Found, Repair};
use crate::edit::Edit;
use crate::judge::{self, Judgement, Options, Submission, Verdict};
use crate::language::{Build, Entry, Mode};
use crate::prelude::*;
use crate::repair::batch::Boards;
use crate::repair::draft::{Draft, Step, offset_without};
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
    pub(super) fn prove_best(&mut self, round: &Round<'_, 'a>, mut best: Vec<Tried>) -> Found<'a> {
        self.keep_finalists(round, &mut best)?;
        let draft = round.draft;
        for (place, Tried { edit, trial, .. }) in best.iter().take(MOST_PROOFS).enumerate() {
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
            let builds = next.failure.verdict != Verdict::CompileError;
            if place == 0 && builds && next.failure.n != draft.failure.n {
                self.enqueue(next, PROMISE_OF_FINALIST, None);
            }
        }
        Ok(None)
    }

    /// Of the edits that pass the first boards, keeps those that pass others and a repeated call too.
    fn keep_finalists(&mut self, round: &Round, passed: &mut Vec<Tried>) -> Result<()> {
        let Draft { exercise, failure, .. } = round.draft;
        passed.truncate(MOST_FINALISTS);
        if passed.len() < 2 || exercise.fixed_size.is_some() {
            return Ok(());
        }
        let failing = failure.n.filter(|&n| n <= EVIDENCE_N || exercise.task == &ONE);
        let sizes = exercise.taken_of([1, 2, 3, 6].into_iter().chain(failing).chain([4]));
        let variants: Vec<usize> = passed.iter().map(|one| one.variant).collect();
        let boards = Boards { sizes, ..round.boards };
        let trials = round.batch.run(&variants, &boards, &mut self.budget, |_, _| true)?;
        let right: Vec<_> = trials.iter().filter(|(_, trial)| trial.is_right).collect();
        let holds = |one: &Tried| right.iter().any(|(variant, _)| *variant == one.variant);
        // Where none holds, the best still leads on to a second mistake that shows only there.
        match passed.iter().any(holds) {
            true => passed.retain(holds),
            false => passed.truncate(1),
        }
        Ok(())
    }

    pub(super) fn first_accepted(&mut self, draft: &Draft<'a>, edits: &[&Edit]) -> Found<'a> {
        for edit in edits {
            if !self.is_over()
                && let Some(fix) = self.accepted(draft.with(edit))?
            {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    pub(super) fn accepted(&mut self, draft: Draft<'a>) -> Found<'a> {
        Ok(self.judged(draft)?.filter(|judged| judged.failure.verdict == Verdict::Accepted))
    }

    /// The draft with the whole judge's verdict, if that verdict counts.
    pub(super) fn judged(&mut self, mut draft: Draft<'a>) -> Found<'a> {
        let options = self.options_for_proof(&draft);
        let submission =
            Submission { options: &options, ..self.original.with_text(draft.tree.text()) };
        let judgement = match judge::judge(submission) {
            Err(error) if sandbox::should_stop() => return Err(error),
            Ok(judgement) => Some(judgement).filter(|one| self.is_of_same_exercise(one)),
            Err(_) => None,
        };
        self.budget.charge_verdict(judgement.as_ref().map(|judgement| judgement.verdict));
        let Some(judgement) = judgement else { return Ok(None) };

        draft.take_verdict(&judgement);
        let fails_only_the_proof = judgement.n > Some(self.original.options.max_n);
        if judgement.verdict == Verdict::TimeLimit && fails_only_the_proof {
            match self.holds_when_optimised(&draft, &options)? {
                true => draft.failure.verdict = Verdict::Accepted,
                false => self.unproven = Some(draft.clone()),
            }
        }
        Ok(Some(draft))
    }

    /// The checks of the usual build can make a right program too slow for the largest board.
    fn holds_when_optimised(&self, draft: &Draft<'a>, options: &Options) -> Result<bool> {
        if !draft.language.toolchain.is_compiled() || draft.build.mode == Mode::Optimised {
            return Ok(false);
        }
        let build = Build { mode: Mode::Plain, has_long_calls: true, ..draft.build };
        let built = self.source(draft).build(draft.exercise.entry.as_ref(), build)?;
        let Ok(program) = built else { return Ok(false) };
        let (outcome, _) = program.call(PROVEN_UP_TO, options.limits())?;
        Ok(Trial::of(&draft.exercise, &[(PROVEN_UP_TO, outcome)]).is_right)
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

    /// Leaves out each edit in turn, and asks the judge. The last made the file pass, so it stays.
    pub(super) fn drop_needless_edits(&mut self) -> Result<()> {
        let Some(mut fix) = self.fix.take() else { return Ok(()) };
        let steps = self.searched_steps(&fix).to_vec();
        let mut kept: Vec<usize> = (0..steps.len()).collect();
        let is_doubtful = |&place: &usize| !steps[place].edit.is_evident();
        for doubtful in (0..steps.len().saturating_sub(1)).filter(is_doubtful) {
            let others: Vec<usize> = kept.iter().copied().filter(|&one| one != doubtful).collect();
            let changes = others.iter().flat_map(|&place| at_the_start(&steps, place));
            let mut shorter = fix.with_text(apply(self.mended.tree.text(), changes));
            shorter.steps.truncate(self.mended.steps.len());
            shorter.steps.extend(others.iter().map(|&place| steps[place].clone()));
            if let Some(shorter) = self.accepted(shorter)? {
                (fix, kept) = (shorter, others);
            }
        }
        self.fix = Some(fix);
        Ok(())
    }
}

/// The changes of one step, as they apply to the file before any of these steps.
fn at_the_start(steps: &[Step], place: usize) -> impl Iterator<Item = Change> {
    let moved = move |offset| offset_without(&steps[..place], offset);
    let changes = steps[place].edit.changes.iter();
    changes.map(move |one| Change::replace(moved(one.span.start)..moved(one.span.end), &one.text))
}
