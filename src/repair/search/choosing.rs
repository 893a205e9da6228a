//! Chooses which edits to try on a draft, and in which order.

use anyhow::Result;

use super::Repair;
use super::boards::USUAL_SIZES;
use crate::anatomy::Anatomy;
use crate::checker::diagnose::diagnose;
use crate::edit::{self, Complaint, Edit};
use crate::judge::Verdict;
use crate::repair::draft::Draft;
use crate::repair::ranking::{Evidence, rank};
use crate::repair::trial::Trial;
use crate::runner::Outcome;

/// Several edits that are each unlikely make another program than the author's, even if it passes.
const MOST_RARITY: u8 = 8;

/// A message, and its line.
type Crash = (String, Option<usize>);

impl<'a> Repair<'a> {
    /// `rest` is what earlier rounds have left over. It is ranked anew, since more may be known by now.
    pub(super) fn ranked_edits(
        &mut self,
        draft: &Draft<'a>,
        trial: Option<&Trial>,
        rest: Option<Vec<Edit>>,
    ) -> Result<Vec<Edit>> {
        let mut line = draft.failure.line.filter(|_| trial.is_none());
        let mut edits = rest.unwrap_or_default();
        if edits.is_empty() {
            let anatomy = Anatomy::of(&draft.tree, draft.exercise.entry.as_ref());
            edits = edit::repairs(&anatomy, draft.language);
            for (message, crash_line) in self.crashes_of_script(draft, trial)? {
                let complaint =
                    Complaint { message: &message, line: crash_line, is_from_compiler: false };
                edits.extend(edit::mends(&anatomy, draft.language, complaint));
                line = crash_line.or(line);
            }
        }
        let spent: u8 = self.searched_steps(draft).iter().map(|step| step.edit.rarity).sum();
        edits.retain(|edit| spent == 0 || spent + edit.rarity <= MOST_RARITY);

        let mut answers = trial.map(Trial::observations).unwrap_or_default();
        answers.retain(|seen| seen.outcome.is_ok());
        let diagnosis = &diagnose(draft.exercise.task, &answers, None);
        let mut evidence = Evidence { diagnosis, wrong_step: None, line, lacks_result: false };
        // More is known of the user's own file than of any draft.
        if draft.steps.is_empty() {
            (evidence.diagnosis, evidence.wrong_step) = (&self.diagnosis, self.wrong_step);
            evidence.lacks_result =
                self.original.findings.as_ref().is_some_and(|one| one.returned().is_none());
        }
        rank(&mut edits, &draft.tree, &evidence);
        Ok(edits)
    }

    /// A script meets at run time what a compiler would have refused, and may meet another error at each n.
    fn crashes_of_script(
        &mut self,
        draft: &Draft<'a>,
        trial: Option<&Trial>,
    ) -> Result<Vec<Crash>> {
        let failure = &draft.failure;
        let has_crashed =
            trial.map_or(failure.verdict == Verdict::RuntimeError, |one| one.crash().is_some());
        if !has_crashed || draft.language.phrases.checks_types {
            return Ok(Vec::new());
        }
        let mut crashes =
            Vec::from_iter(trial.is_none().then(|| (failure.message.clone(), failure.line)));
        // The counters add lines, so the file is run as it is.
        self.budget.charge(self.budget.costs.process);
        let n = trial.and_then(|one| one.calls.last()).map_or(USUAL_SIZES[0], |(n, _)| *n);
        if let Ok(program) = self.source(draft).build(draft.exercise.entry.as_ref(), draft.build)?
            && let (Outcome::Crashed { message, line, .. }, _) =
                program.call(n, self.budget.limits)?
        {
            crashes.push((message, line));
        }
        crashes.dedup();
        Ok(crashes)
    }
}
