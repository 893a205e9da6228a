//! What one variant of a file did on a few small boards.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::checker::{BOARDS, Observation, TASKS, Task};
use crate::judge::{Exercise, in_tasks_form};
use crate::runner::{Hits, Outcome};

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
        let may_be =
            |task: &&Task| *task != own.task && (*task == &BOARDS || exercise.task_is_assumed);
        if own.is_right || !exercise.is_whole_program() {
            return own;
        }
        let mut others =
            TASKS.into_iter().filter(may_be).map(|task| Self::for_task(exercise, task, calls));
        others.find(|other| other.is_right).unwrap_or(own)
    }

    fn for_task(exercise: &Exercise, task: &'static Task, calls: &[(usize, Outcome)]) -> Self {
        let exercise = Exercise { task, ..exercise.clone() };
        let read = |(n, outcome): (usize, Outcome)| {
            let read = in_tasks_form(&exercise, n, outcome);
            (n, read.map_or(Outcome::AnswerTooLarge, |(outcome, _)| outcome))
        };
        let calls: Vec<(usize, Outcome)> = calls.iter().cloned().map(read).collect();
        let is_right =
            !calls.is_empty() && calls.iter().all(|(n, outcome)| outcome.is_right(task, *n));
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
        self.outcomes()
            .try_fold(0, |sum: u64, outcome| Some(sum.saturating_add(outcome.hits()?.of(counter))))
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
