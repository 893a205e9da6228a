//! Chooses which edits to try on a draft, and in which order.

use anyhow::Result;

use super::Repair;
use crate::anatomy::Anatomy;
use crate::checker::diagnose;
use crate::edit::{self, Complaint, Edit};
use crate::judge::Verdict;
use crate::repair::draft::{Draft, Failure};
use crate::repair::ranking::{Evidence, rank};
use crate::repair::trial::Trial;
use crate::runner::Outcome;

/// Several edits that are each unlikely make another program than the author's, even if it passes.
const MOST_RARITY: u8 = 8;

impl<'a> Repair<'a> {
    /// `rest` is what earlier rounds have left. It is ranked anew, since more may be known by now.
    pub(super) fn ranked_edits(
        &mut self,
        draft: &Draft<'a>,
        anatomy: &Anatomy,
        trial: Option<&Trial>,
        rest: Option<Vec<Edit>>,
    ) -> Result<Vec<Edit>> {
        let is_first_round = rest.is_none();
        let mut edits = rest.unwrap_or_else(|| edit::repairs(anatomy, draft.language));
        let mut line = draft.failure.line.filter(|_| trial.is_none() || draft.steps.is_empty());
        if let Some((message, crash_line)) = self.crash_of_script(draft, trial)? {
            line = crash_line.or(line);
            let complaint = Complaint { message: &message, line, is_from_compiler: false };
            if is_first_round {
                edits.extend(edit::mends(anatomy, draft.language, complaint));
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

    /// The message and the line of a crash. A script meets at run time what a compiler refuses.
    fn crash_of_script(
        &mut self,
        draft: &Draft<'a>,
        trial: Option<&Trial>,
    ) -> Result<Option<(String, Option<usize>)>> {
        let Failure { verdict, message, line, .. } = &draft.failure;
        let n = match trial.and_then(|trial| trial.calls.last()) {
            _ if draft.language.phrases.checks_types => return Ok(None),
            None if *verdict == Verdict::RuntimeError => return Ok(Some((message.clone(), *line))),
            Some((n, Outcome::Crashed { .. })) => *n,
            _ => return Ok(None),
        };
        // The counters add lines, so the file is run as it is.
        self.budget.charge(self.budget.costs.process);
        let built = self.source(draft).build(draft.exercise.entry.as_ref(), draft.build)?;
        Ok(match built.map(|program| program.call(n, self.budget.limits)) {
            Ok(Ok((Outcome::Crashed { message, line, .. }, _))) => Some((message, line)),
            _ => None,
        })
    }
}
