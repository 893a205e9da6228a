//! Chooses which edits to try on a draft, and on which boards.

use anyhow::Result;

use super::{Search, USUAL_SIZES};
use crate::anatomy::Anatomy;
use crate::checker::diagnose::{Observation, diagnose};
use crate::edit::{self, Complaint, Edit};
use crate::judge::Verdict;
use crate::repair::draft::Draft;
use crate::repair::ranking::{Evidence, rank};
use crate::repair::score::is_right;
use crate::repair::screening::{Batch, Boards, PATIENT, Screened, short_limits};
use crate::runner::Outcome;

/// Several edits that are each unlikely make another program than the author's, even if it passes.
const MOST_RARITY: u8 = 8;
/// A larger answer costs far more to read than it tells.
const MOST_VALUES: usize = 5_000;

impl Search<'_> {
    pub(super) fn ranked_edits(&mut self, draft: &Draft, screened: &Screened) -> Result<Vec<Edit>> {
        let anatomy = Anatomy::of(&draft.tree, draft.exercise.entry.as_ref());
        let mut edits = edit::repairs(&anatomy, draft.language);
        let mut line = match screened.last() {
            None => draft.failure.line,
            Some((_, Outcome::OutOfSteps { line })) => *line,
            Some(_) => None,
        };
        for (message, crash_line) in self.crashes_of_script(draft, screened)? {
            let complaint =
                Complaint { message: &message, line: crash_line, is_from_compiler: false };
            edits.extend(edit::mends(&anatomy, draft.language, complaint));
            line = crash_line.or(line);
        }
        let spent: u8 =
            draft.steps[self.mended.steps.len()..].iter().map(|step| step.edit.rarity).sum();
        edits.retain(|edit| spent == 0 || spent + edit.rarity <= MOST_RARITY);

        let observations = screened.iter().filter_map(|(n, outcome)| outcome.observation(*n));
        let observations: Vec<Observation> =
            observations.filter(|seen| seen.outcome.is_ok()).collect();
        let own_diagnosis = diagnose(draft.exercise.task, &observations, None);
        let is_original = draft.steps.is_empty();
        let diagnosis = if is_original { self.diagnosis } else { &own_diagnosis };
        let lacks_result = is_original
            && self.original.findings.as_ref().is_some_and(|one| one.returned().is_none());
        let wrong_step = self.wrong_step.filter(|_| is_original);
        rank(&mut edits, &draft.tree, &Evidence { diagnosis, wrong_step, line, lacks_result });
        Ok(edits)
    }

    /// A script meets at run time what a compiler would have refused, and may meet another error at each n.
    fn crashes_of_script(
        &mut self,
        draft: &Draft,
        screened: &Screened,
    ) -> Result<Vec<(String, Option<usize>)>> {
        let has_crashed = match screened.last() {
            Some((_, outcome)) => matches!(outcome, Outcome::Crashed { .. }),
            None => draft.failure.verdict == Verdict::RuntimeError,
        };
        if !has_crashed || draft.language.is_compiled() {
            return Ok(Vec::new());
        }
        // The counters add lines, so the file is run as it is.
        self.budget.charge_judgement(false);
        let Ok(program) = self.source(draft).build(draft.exercise.entry.as_ref(), draft.build)?
        else {
            return Ok(Vec::new());
        };
        let n = screened.last().map_or(USUAL_SIZES[0], |(n, _)| *n);
        let mut crashes = Vec::from_iter(
            screened.is_empty().then(|| (draft.failure.message.clone(), draft.failure.line)),
        );
        if let (Outcome::Crashed { message, line, .. }, _) =
            program.call(n, short_limits(self.options))?
        {
            crashes.push((message, line));
        }
        crashes.dedup();
        Ok(crashes)
    }

    /// Small boards on which the draft goes wrong, and what it does there.
    pub(super) fn choose_boards(
        &mut self,
        draft: &Draft,
        batch: &Batch,
    ) -> Result<(Boards, Screened)> {
        let sizes = match draft.exercise.fixed_size {
            Some(n) => vec![n],
            // A whole program needs a process for each call.
            None if draft.exercise.is_whole_program() => vec![USUAL_SIZES[1]],
            None => USUAL_SIZES.to_vec(),
        };
        let mut run = |boards: &Boards| -> Result<Screened> {
            Ok(batch.run(&[0], boards, self.options, &mut self.budget)?.pop().unwrap_or_default().1)
        };
        let mut boards = Boards { sizes, allowance: 1 };
        let mut own = run(&boards)?;

        // A search that is wasteful but ends is allowed the steps that it needs.
        if own.iter().any(|(_, outcome)| matches!(outcome, Outcome::OutOfSteps { .. })) {
            let patient = Boards { allowance: PATIENT, ..boards.clone() };
            let patiently = run(&patient)?;
            if patiently.iter().all(|(_, outcome)| outcome.answer().is_some()) {
                (boards, own) = (patient, patiently);
            }
        }
        if own.len() > 1 && own.iter().any(|(_, outcome)| explodes(outcome)) {
            boards.sizes.truncate(1);
            own.truncate(1);
        }
        let is_slow =
            draft.failure.verdict == Verdict::TimeLimit && draft.failure.n > Some(USUAL_SIZES[1]);
        let fails_elsewhere = !is_slow && is_right(draft.exercise.task, &own, boards.sizes.len());
        if let Some(n) = draft.failure.n.filter(|_| fails_elsewhere) {
            boards.sizes[0] = n;
            own = run(&boards)?;
        }
        Ok((boards, own))
    }
}

fn explodes(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Answered { answer, .. } => answer.size() > MOST_VALUES,
        other => matches!(other, Outcome::AnswerTooLarge),
    }
}
