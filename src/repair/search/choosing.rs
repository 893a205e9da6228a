//! Chooses which edits to try on a draft, and which of those that helped to build upon.

use super::round::{Round, Tried};
use super::{Pending, Repair};
use crate::edit::{self, Complaint, Edit};
use crate::judge::Verdict;
use crate::prelude::*;
use crate::repair::causes::cause_of;
use crate::repair::draft::Failure;
use crate::repair::trial::Trial;
use crate::runner::Outcome;
use crate::watch::WrongStep;

/// Several edits that are each unlikely make another program than the author's, even if it passes.
const MOST_RARITY: u8 = 8;
const MOST_MISTAKES: usize = 5;
const MOST_BRANCHES: usize = 3;
/// A smaller gain is luck.
const SMALLEST_GAIN: f64 = 0.005;
/// Mending one mistake can lay another bare, and so make the answers worse.
const LARGEST_LOSS: f64 = 0.2;
const BONUS_IF_EVIDENT: f64 = 0.4;
const COST_OF_RARITY: f64 = 0.04;
/// Each further edit makes a draft less promising.
const COST_OF_DEPTH: f64 = 0.05;

impl<'a> Repair<'a> {
    /// What earlier rounds have left is ranked anew, since more may be known by now.
    pub(super) fn ranked_edits(&mut self, next: &mut Pending<'a>) -> Result<Vec<Edit>> {
        let (crash, rest) = (self.crash_of_script(next)?, next.rarer_edits.take());
        let (draft, trial, anatomy) = (&next.draft, next.trial.as_ref(), &next.draft.anatomy());
        let mut edits = rest.unwrap_or_else(|| edit::repairs(anatomy, draft.language));
        let mut line = draft.failure.line.filter(|_| trial.is_none() || draft.steps.is_empty());
        if let Some((message, crash_line)) = crash {
            line = crash_line.or(line);
            let complaint = Complaint { message: &message, line, is_from_compiler: false };
            if next.round == 0 {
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
                self.original.findings.is_some() && self.original.returned().is_none();
        }
        rank(&mut edits, &draft.tree, &evidence);
        Ok(edits)
    }

    /// A script meets at run time what a compiler refuses.
    fn crash_of_script(&mut self, next: &Pending<'a>) -> Result<Option<(String, Option<usize>)>> {
        let (draft, trial) = (&next.draft, next.trial.as_ref());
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

    /// Queues a new draft for each of the best few edits. No two of them behave alike.
    pub(super) fn build_upon(&mut self, round: &Round<'_, 'a>, mut tried: Vec<Tried>) {
        let depth = self.searched_steps(round.draft).len();
        // Where an evident edit ends a crash, the others only keep the program from getting there.
        if tried.iter().any(|one| one.edit.is_evident() && round.ends_crash(one)) {
            tried.retain(|one| one.edit.is_evident());
        }
        let mut helpful: Vec<(f64, Tried)> =
            tried.into_iter().filter_map(|one| Some((round.merit(&one)?, one))).collect();
        // Of equally good edits that still crash, the one that gets furthest has broken least.
        helpful.sort_by_key(|(_, one)| Reverse(one.trial.crash().map(|_| one.trial.steps())));
        helpful.sort_by(|one, other| other.0.total_cmp(&one.0));
        helpful.retain(|(_, one)| self.behaviours_seen.insert(one.trial.behaviour()));
        helpful.truncate(if depth + 1 < MOST_MISTAKES { MOST_BRANCHES } else { 0 });
        if depth == 0 && helpful.first().is_some_and(|(_, best)| best.edit.is_evident()) {
            self.budget.extend();
        }

        let start = round.yardstick.progress(&round.before) - COST_OF_DEPTH * depth as f64;
        for (merit, Tried { edit, trial, .. }) in helpful.into_iter().rev() {
            self.enqueue(round.draft.with(edit), start + merit, Some(trial));
        }
    }
}

pub struct Evidence<'a> {
    pub diagnosis: &'a Diagnosis,
    pub wrong_step: Option<&'a WrongStep>,
    /// The line that died.
    pub line: Option<usize>,
    /// Whether a function that should give a list or a number gave something else.
    pub lacks_result: bool,
}

pub fn rank(edits: &mut [Edit], tree: &Tree, evidence: &Evidence) {
    edits.sort_by_cached_key(|edit| {
        (!edit.is_evident(), 2 * i32::from(edit.rarity) - evidence.favour(edit, tree))
    });
}

impl Evidence<'_> {
    fn favour(&self, edit: &Edit, tree: &Tree) -> i32 {
        let (cause, line) = (cause_of(edit, &[]), tree.line_at(edit.spot.start));
        let guesses: Vec<Cause> = self.diagnosis.guesses.iter().map(|guess| guess.cause).collect();
        let is_in = |parts: &[Part]| edit.part.is_some_and(|part| parts.contains(&part));
        let likeliest_part = guesses.first().and_then(|guess| guess.entry().parts.get(..1));
        let shapes_result = is_in(&[Part::Recording, Part::Result]) || cause == Cause::OutputForm;
        let only_result_is_wrong = self.diagnosis.placements_are_right || self.lacks_result;

        let signs = [
            (self.wrong_step.zip(edit.part).is_some_and(|(step, part)| step.bears_on(part)), 3),
            (self.wrong_step.is_some_and(|step| step.points_to(line)), 3),
            (self.line == Some(line), 3),
            (guesses.contains(&cause), 3),
            (guesses.iter().any(|guess| is_in(guess.entry().parts)), 2),
            (likeliest_part.is_some_and(is_in), 2),
            (only_result_is_wrong && shapes_result, 5),
        ];
        signs.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }
}

impl Round<'_, '_> {
    /// How much an edit helps, if it does.
    fn merit(&self, tried: &Tried) -> Option<f64> {
        let Tried { edit, trial, .. } = tried;
        let gain = self.yardstick.progress(trial) - self.yardstick.progress(&self.before);
        let has_effect = trial.behaviour() != self.before.behaviour();
        let does_no_harm = self.ends_crash(tried)
            || gain > 0.0
            || (gain > -LARGEST_LOSS && trial.crash().is_none());
        if edit.is_evident() {
            return (has_effect && does_no_harm).then_some(gain + BONUS_IF_EVIDENT);
        }
        let gain = if self.revives_a_loop(tried) { gain + BONUS_IF_EVIDENT } else { gain };
        let may_uncover_more = self.ends_crash(tried) && gain >= 0.0 && edit.rarity <= 2;
        let helps = gain > SMALLEST_GAIN || may_uncover_more;
        helps.then_some(gain - COST_OF_RARITY * f64::from(edit.rarity))
    }

    /// Whether the draft's crash is gone. Another one counts only if it comes later.
    fn ends_crash(&self, Tried { trial, .. }: &Tried) -> bool {
        let comes_later = trial.crash().is_none() || trial.steps() >= self.before.steps();
        self.before.crash().is_some() && trial.crash() != self.before.crash() && comes_later
    }

    /// A loop that never ran is a mistake for sure, though its body may hold another.
    fn revives_a_loop(&self, Tried { edit, trial, .. }: &Tried) -> bool {
        self.batch.counters.unreached(&self.before, &edit.changes).any(|counter| {
            let test = counter.node.condition().filter(|_| counter.node.is_loop());
            let is_edited = test.is_some_and(|test| test.span().contains(&edit.spot.start));
            is_edited && trial.hits(counter.number) > Some(0)
        })
    }
}
