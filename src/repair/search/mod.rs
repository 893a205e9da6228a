//! The search for a fix: first until the file builds, then from the closest answers outwards.

mod mending;
mod proof;

use std::collections::HashSet;

use anyhow::Result;

pub use proof::PROVEN_UP_TO;

use super::budget::Budget;
use super::draft::{Draft, Step};
use super::ranking::{Evidence, rank};
use super::score::{behaviour, is_right, score, steps};
use super::screening::{Batch, Screened, can_be_batched};
use crate::anatomy::Anatomy;
use crate::checker::diagnose::{Diagnosis, Observation, diagnose};
use crate::edit::{self, Complaint, Edit};
use crate::judge::{Judgement, Options, Verdict};
use crate::runner::{Outcome, Source};

/// The likeliest edits get a build to themselves, since the fix is usually among them.
const FIRST_BATCH: usize = 110;
const LATER_BATCH: usize = 450;
/// Each edit of a signature or a field needs a build of its own.
const MOST_UNBATCHED: usize = 3;
const MOST_MISTAKES: usize = 5;
/// How many of the edits that help are built upon.
const MOST_BRANCHES: usize = 3;
const USUAL_SIZES: [usize; 2] = [4, 5];
/// A smaller gain in the score is luck.
const SMALLEST_GAIN: f64 = 0.005;

pub struct Search<'a> {
    pub original: &'a Judgement,
    pub diagnosis: &'a Diagnosis,
    options: &'a Options,
    progress: &'a dyn Fn(usize),
    pub budget: Budget,
    tried: usize,
    /// The file once it builds, or as near as the search came to that.
    pub mended: Draft,
    /// Edits that plainly helped, each with how much, though no fix may have come of them.
    pub leads: Vec<(f64, Step)>,
    /// A draft that the judge accepts, but that is too slow to be held to a larger board.
    pub unproven: Option<Draft>,
    /// Edits that pass the small boards as well as the fix does.
    pub alternatives: Vec<Step>,
    /// What the mended file does on the small boards.
    pub behaviour: Screened,
    seen: HashSet<u64>,
}

/// Edits of one draft that are still to be tried.
struct Pending {
    draft: Draft,
    promise: f64,
    /// `None` until the draft has run, since its behaviour decides which edits come first.
    edits: Option<Vec<Edit>>,
    screened: Screened,
}

impl<'a> Search<'a> {
    pub fn new(
        original: &'a Judgement,
        diagnosis: &'a Diagnosis,
        options: &'a Options,
        progress: &'a dyn Fn(usize),
    ) -> Self {
        Self {
            original,
            diagnosis,
            options,
            progress,
            budget: Budget::new(original.language),
            tried: 0,
            mended: Draft::of(original),
            leads: Vec::new(),
            unproven: None,
            alternatives: Vec::new(),
            behaviour: Vec::new(),
            seen: HashSet::new(),
        }
    }

    /// Gives a draft that the whole judge accepts, if it finds one.
    pub fn run(&mut self) -> Result<Option<Draft>> {
        self.mend_until_it_builds()?;
        match self.mended.failure.verdict {
            Verdict::Accepted => return Ok(Some(self.mended.clone())),
            Verdict::CompileError => return Ok(None),
            _ => {}
        }
        let mut queue = vec![Pending {
            draft: self.mended.clone(),
            promise: 0.0,
            edits: None,
            screened: Vec::new(),
        }];
        while !self.budget.is_spent() && self.unproven.is_none() {
            let best = (0..queue.len())
                .rev()
                .max_by(|&one, &other| queue[one].promise.total_cmp(&queue[other].promise));
            let Some(best) = best else { break };
            if let Some(fix) = self.try_next_batch(queue.remove(best), &mut queue)? {
                return self.without_needless_edits(fix).map(Some);
            }
        }
        Ok(None)
    }

    fn source<'d>(&self, draft: &'d Draft) -> Source<'d>
    where
        'a: 'd,
    {
        Source { tree: &draft.tree, ..self.original.source(self.options) }
    }

    fn try_next_batch(
        &mut self,
        pending: Pending,
        queue: &mut Vec<Pending>,
    ) -> Result<Option<Draft>> {
        let Pending { draft, promise, edits, screened } = pending;
        let is_first_batch = edits.is_none();
        let mut edits = edits.unwrap_or_else(|| self.ranked_edits(&draft, &screened));
        let later = edits.split_off(edits.len().min(if is_first_batch {
            FIRST_BATCH
        } else {
            LATER_BATCH
        }));
        let source = self.source(&draft);
        let Some(batch) =
            Batch::build(source, &draft.exercise, draft.build, &edits, &mut self.budget)?
        else {
            return Ok(None);
        };
        let built = self.budget.started.elapsed(); // DBG
        let (sizes, allowance, own) = self.choose_sizes(&draft, &batch)?;
        let results =
            batch.run(&batch.numbers, &sizes, allowance, self.options, &mut self.budget)?;
        self.count_tried(results.len());
        if std::env::var("DBG").is_ok() {
            eprintln!(
                "DBG batch {} of {} (+{}) built {built:?} ran {:?} score {:.2} after {:?}",
                results.len(),
                edits.len(),
                later.len(),
                self.budget.started.elapsed(),
                score(draft.exercise.task, &own, sizes.len()),
                draft
                    .steps
                    .iter()
                    .map(|s| (s.line, s.edit.changes[0].text.clone()))
                    .collect::<Vec<_>>()
            );
        } // DBG
        if draft.steps.len() == self.mended.steps.len() {
            self.behaviour.clone_from(&own);
        }

        // A file that is only slow needs an edit that saves work.
        let task = draft.exercise.task;
        let is_only_slow = is_right(task, &own, sizes.len());
        let passes = |screened: &Screened| {
            is_right(task, screened, sizes.len())
                && (!is_only_slow || 3 * steps(screened) < steps(&own))
        };
        let passing: Vec<usize> = results
            .iter()
            .filter(|(_, screened)| passes(screened))
            .map(|(number, _)| *number)
            .collect();
        let finalists = self.finalists(&draft, &batch, &passing, allowance)?;
        let unbatched = edits
            .iter()
            .filter(|edit| !can_be_batched(source, edit) && edit.rarity <= 2)
            .take(MOST_UNBATCHED);
        let candidates: Vec<&Edit> = finalists.iter().map(|&number| &edits[number - 1]).collect();
        if let Some(fix) = self.prove_first(&draft, &candidates, queue)? {
            return Ok(Some(fix));
        }
        for edit in unbatched.filter(|_| !is_only_slow && candidates.is_empty()) {
            if let Some(fix) = self.prove_first(&draft, &[edit], &mut Vec::new())? {
                return Ok(Some(fix));
            }
        }

        let own_score = score(task, &own, sizes.len());
        if draft.steps.len() - self.mended.steps.len() + 1 < MOST_MISTAKES && !is_only_slow {
            let results =
                results.into_iter().map(|(number, screened)| (&edits[number - 1], screened));
            queue.extend(self.branches(&draft, &own, results.collect(), sizes.len()));
        }
        if !later.is_empty() {
            let promise = promise.min(own_score) + if is_first_batch { 0.1 } else { -0.1 };
            let promise = if draft.steps.len() == self.mended.steps.len() {
                promise.max(own_score + 0.25)
            } else {
                promise - 0.15
            };
            queue.push(Pending { draft: draft.clone(), promise, edits: Some(later), screened });
        }
        Ok(None)
    }

    /// The boards to screen on, how many more steps than usual to allow, and what the draft itself does there.
    fn choose_sizes(
        &mut self,
        draft: &Draft,
        batch: &Batch,
    ) -> Result<(Vec<usize>, u64, Screened)> {
        let mut sizes = draft.exercise.fixed_size.map_or(USUAL_SIZES.to_vec(), |n| vec![n]);
        // A whole program needs a process for each call.
        if draft.exercise.is_whole_program() {
            sizes.drain(..sizes.len() - 1);
        }
        let mut run = |sizes: &[usize], allowance| -> Result<Screened> {
            Ok(batch
                .run(&[0], sizes, allowance, self.options, &mut self.budget)?
                .pop()
                .unwrap_or_default()
                .1)
        };
        let mut allowance = 1;
        let mut own = run(&sizes, allowance)?;
        if own.iter().any(|(_, outcome)| matches!(outcome, Outcome::OutOfSteps { .. })) {
            let patient = run(&sizes, 20)?;
            if patient.iter().all(|(_, outcome)| matches!(outcome, Outcome::Answered { .. })) {
                (allowance, own) = (20, patient);
            }
        }
        let is_slow =
            draft.failure.verdict == Verdict::TimeLimit && draft.failure.n > Some(USUAL_SIZES[1]);
        if let Some(n) =
            draft.failure.n.filter(|_| is_right(draft.exercise.task, &own, sizes.len()) && !is_slow)
        {
            sizes[0] = n;
            own = run(&sizes, allowance)?;
        }
        Ok((sizes, allowance, own))
    }

    fn ranked_edits(&self, draft: &Draft, screened: &Screened) -> Vec<Edit> {
        let anatomy = Anatomy::of(&draft.tree, draft.exercise.entry.as_ref());
        let failure = &draft.failure;
        let (message, line) = match screened.last() {
            None => (failure.message.as_str(), failure.line),
            Some((_, Outcome::Crashed { message, line, .. })) => {
                (message.as_str(), line.and_then(|line| self.uncounted_line(draft, line)))
            }
            Some((_, Outcome::OutOfSteps { line })) => ("", *line),
            Some(_) => ("", None),
        };
        let mut edits = edit::repairs(&anatomy, draft.language);
        if !message.is_empty() {
            edits.extend(edit::mends(
                &anatomy,
                draft.language,
                Complaint { message, line, is_from_compiler: false },
            ));
        }

        let observe = |(n, outcome): &(usize, Outcome)| match outcome {
            Outcome::Answered { answer, .. } => {
                Some(Observation { n: *n, outcome: Ok(answer.clone()) })
            }
            _ => None,
        };
        let observations: Vec<Observation> = screened.iter().filter_map(observe).collect();
        let own_diagnosis = diagnose(draft.exercise.task, &observations, None);
        let diagnosis = if draft.steps.is_empty() { self.diagnosis } else { &own_diagnosis };
        let lacks_result = draft.steps.is_empty()
            && self.original.findings.as_ref().is_some_and(|one| one.returned().is_none());
        rank(&mut edits, &draft.tree, &Evidence { diagnosis, line, lacks_result });
        edits
    }

    /// The line of a draft that a crash in its screening names. The counters and switches add lines.
    fn uncounted_line(&self, draft: &Draft, line: usize) -> Option<usize> {
        let counted = crate::syntax::apply(
            draft.tree.text(),
            super::step_counters(&draft.tree, draft.language),
        );
        let lines = super::draft::original_lines(draft.tree.text(), &counted);
        lines
            .get(line.checked_sub(1)?)
            .copied()
            .filter(|_| draft.language.toolchain.switch.is_none())
    }

    /// The edits that bring the answers closer, or that the code itself calls for. No two behave alike.
    fn branches(
        &mut self,
        draft: &Draft,
        own: &Screened,
        results: Vec<(&Edit, Screened)>,
        sizes: usize,
    ) -> Vec<Pending> {
        let task = draft.exercise.task;
        let (own_score, own_behaviour) = (score(task, own, sizes), behaviour(own));
        let crash_of = |screened: &Screened| match screened.last() {
            Some((_, Outcome::Crashed { message, .. })) => Some(message.clone()),
            _ => None,
        };
        let mut helpful: Vec<(f64, f64, &Edit, Screened)> = Vec::new();
        for (edit, screened) in results {
            let gain = score(task, &screened, sizes) - own_score;
            let differs = behaviour(&screened) != own_behaviour;
            let ends_crash = crash_of(own).is_some() && crash_of(own) != crash_of(&screened);
            let is_called_for = edit.is_evident() && differs && (gain > -0.2 || ends_crash);
            if gain > SMALLEST_GAIN
                || is_called_for
                || (ends_crash && gain >= 0.0 && edit.rarity <= 2)
            {
                let promise = own_score
                    + gain
                    + if is_called_for { 0.4 } else { -0.015 * f64::from(edit.rarity) };
                helpful.push((
                    promise,
                    gain + if is_called_for { 0.3 } else { 0.0 },
                    edit,
                    screened,
                ));
            }
        }
        helpful.sort_by(|one, other| other.0.total_cmp(&one.0));
        helpful.retain(|(.., screened)| self.seen.insert(behaviour(screened)));
        helpful.truncate(MOST_BRANCHES);

        let depth = (draft.steps.len() - self.mended.steps.len()) as f64;
        let mut branches = Vec::new();
        for (promise, gain, edit, screened) in helpful {
            let next = draft.with(edit, &self.original.tree);
            self.leads.extend(next.steps.last().map(|step| (gain - 0.15 * depth, step.clone())));
            branches.push(Pending {
                draft: next,
                promise: promise - 0.05 * depth,
                edits: None,
                screened,
            });
        }
        branches
    }

    fn count_tried(&mut self, edits: usize) {
        self.tried += edits;
        (self.progress)(self.tried);
    }
}
