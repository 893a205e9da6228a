//! What one variant of a file did on a few small boards, and how close that is to right.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use crate::checker::search::{Search, Step};
use crate::judge::Exercise;
use crate::prelude::*;
use crate::runner::{Hits, Outcome};

/// What each sign of a right program is worth. Together they stay below a right answer's 1.
const FOR_ANSWERING: f64 = 0.1;
const FOR_FORM: f64 = 0.1;
const FOR_BOARDS: f64 = 0.45;
const FOR_SEARCH: f64 = 0.3;
/// The model is not run on larger boards than this.
const LARGEST_MODEL: usize = 8;

#[derive(Clone)]
pub struct Trial {
    pub task: &'static Task,
    /// Each n and its outcome, until one gave no answer. Answers are in the task's own form.
    pub calls: Vec<(usize, Outcome)>,
    pub is_right: bool,
}

impl Trial {
    /// A faulty program may print too little to show its task. Each variant shows its own.
    pub fn of(exercise: &Exercise, calls: &[(usize, Outcome)]) -> Self {
        let own = Self::for_task(exercise, exercise.task, calls);
        if own.is_right || !exercise.is_whole_program() {
            return own;
        }
        let mut others = if exercise.task_is_assumed { TASKS.to_vec() } else { vec![&BOARDS] };
        others.retain(|task| *task != own.task);
        let mut trials = others.into_iter().map(|task| Self::for_task(exercise, task, calls));
        trials.find(|other| other.is_right).unwrap_or(own)
    }

    fn for_task(exercise: &Exercise, task: &'static Task, calls: &[(usize, Outcome)]) -> Self {
        let exercise = Exercise { task, ..exercise.clone() };
        let read = |n, outcome| exercise.outcome_of(n, outcome).unwrap_or(Outcome::AnswerTooLarge);
        let calls: Vec<_> = calls.iter().map(|(n, one)| (*n, read(*n, one.clone()))).collect();
        let is_right = !calls.is_empty() && calls.iter().all(|(n, one)| one.is_right(task, *n));
        Self { task, calls, is_right }
    }

    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = &Outcome> {
        self.calls.iter().map(|(_, outcome)| outcome)
    }

    pub fn observations(&self) -> Vec<Observation> {
        self.calls.iter().map_while(|(n, outcome)| outcome.observation(*n)).collect()
    }

    /// How often a counter was passed in all calls. `None` if one ended before it could tell.
    pub fn hits(&self, counter: usize) -> Option<u64> {
        let mut each = self.outcomes().map(|outcome| Some(outcome.hits()?.of(counter)));
        each.fold_options(0, u64::saturating_add)
    }

    pub fn steps(&self) -> u64 {
        self.outcomes().filter_map(Outcome::hits).map(Hits::steps).fold(0, u64::saturating_add)
    }

    pub fn crash(&self) -> Option<&str> {
        match self.outcomes().next_back()? {
            Outcome::Crashed { message, .. } => Some(message),
            _ => None,
        }
    }

    pub fn ran_away(&self) -> bool {
        matches!(self.outcomes().next_back(), Some(Outcome::OutOfSteps(_)))
    }

    /// Equal for variants that behave alike.
    pub fn behaviour(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.outcomes().for_each(|outcome| outcome.answer().hash(&mut hasher));
        (self.crash(), self.steps()).hash(&mut hasher);
        hasher.finish()
    }
}

pub struct Yardstick {
    /// The counter of the function that calls itself.
    recursion: Option<usize>,
    /// For each size of the trials, how often a right search is called.
    right_calls: Vec<u64>,
}

impl Yardstick {
    pub fn new(task: &Task, sizes: &[usize], recursion: Option<usize>) -> Self {
        let right_calls = sizes.iter().map(|&n| calls_of_model(task, n));
        Self { recursion, right_calls: right_calls.collect() }
    }

    pub fn progress(&self, trial: &Trial) -> f64 {
        let of_call = |((n, outcome), &right_calls): (&(usize, Outcome), &u64)| {
            let search = FOR_SEARCH * self.agreement(outcome, right_calls);
            match outcome.answer() {
                Some(_) if outcome.is_right(trial.task, *n) => 1.0,
                Some(answer) => FOR_ANSWERING + search + worth_of(trial.task, *n, answer),
                None if trial.ran_away() => 0.0,
                None => search,
            }
        };
        let sum: f64 = trial.calls.iter().zip(&self.right_calls).map(of_call).sum();
        sum / self.right_calls.len() as f64
    }

    /// Whether the search went into as many positions as the model, give or take a full board.
    pub fn agrees_exactly(&self, trial: &Trial) -> bool {
        // A whole program may only now show that it answers another task.
        let agrees = |(n, outcome): &(usize, Outcome)| {
            let calls = self.recursion.zip(outcome.hits()).map(|(counter, hits)| hits.of(counter));
            calls.is_some_and(|calls| calls.abs_diff(calls_of_model(trial.task, *n)) <= 1)
        };
        trial.calls.iter().all(agrees)
    }

    /// Without a recursion, all that shows is whether the program does some work at all.
    fn agreement(&self, outcome: &Outcome, right_calls: u64) -> f64 {
        let Some(hits) = outcome.hits() else { return 0.0 };
        let calls =
            self.recursion.map_or(hits.steps().min(right_calls - 1), |counter| hits.of(counter));
        likeness(calls as f64, right_calls as f64)
    }
}

/// One call to start, and one more for each queen that is placed.
fn calls_of_model(task: &Task, n: usize) -> u64 {
    let mut calls = 1;
    Search::new(n.min(LARGEST_MODEL), &[], &[]).run(&mut |step, _| {
        calls += u64::from(matches!(step, Step::Place(_)));
        let is_done = task == &ONE && matches!(step, Step::Solution(_));
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    calls
}

fn worth_of(task: &Task, n: usize, answer: &Value) -> f64 {
    let strict = (task.check)(n, answer);
    let has_right_form = strict.count(Obligation::Format) == 0 && strict.returned() > Some(0);
    FOR_FORM * f64::from(has_right_form) + FOR_BOARDS * closeness(&task.check_any_form(n, answer))
}

/// It counts to find the solutions, to find nothing else, and to find about as many boards.
fn closeness(findings: &Findings) -> f64 {
    let (Some(returned), expected @ 1..) = (findings.returned(), findings.expected()) else {
        return 0.0;
    };
    let lost = findings.count(Obligation::Completeness) + findings.count(Obligation::Format);
    let [found, returned, expected] =
        [expected.saturating_sub(lost), returned, expected].map(|count| count as f64);
    0.25 * found / expected + 0.35 * likeness(found, returned) + 0.4 * likeness(returned, expected)
}

/// 1 for equal numbers. The root lets a step from 100 times too many to 10 times count as well.
fn likeness(one: f64, other: f64) -> f64 {
    (one.min(other) / one.max(other).max(1.0)).sqrt()
}
