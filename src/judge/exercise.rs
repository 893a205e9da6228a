//! What a file is asked to do, and how it is called.

use anyhow::{Result, bail};

use super::Options;
use crate::checker::{BOARDS, Task, Value, task};
use crate::input::printed::{self, Printed};
use crate::language::Entry;

#[derive(Clone)]
pub struct Exercise {
    pub task: &'static Task,
    /// `None` when the file has nothing to call.
    pub entry: Option<Entry>,
    /// Whether that is a function of an unknown name, which nothing else calls.
    pub entry_is_guessed: bool,
    /// Whether the task is only the usual one, since the program printed nothing to tell by.
    pub task_is_assumed: bool,
    pub any_form: bool,
    /// The only size that a program can solve.
    pub fixed_size: Option<usize>,
    /// The sizes below `--min-n`, and those that a program turns away.
    pub left_out: Vec<usize>,
}

impl Exercise {
    pub fn without_entry(options: &Options) -> Self {
        Self {
            task: options.task.unwrap_or(&BOARDS),
            entry: None,
            entry_is_guessed: false,
            task_is_assumed: false,
            any_form: options.any_form,
            fixed_size: None,
            left_out: (1..options.min_n).collect(),
        }
    }

    /// The sizes that decide the verdict, in rising order.
    pub fn sizes(&self, options: &Options) -> Vec<usize> {
        self.fixed_size.map_or_else(|| self.taken_of(task::sizes(options.max_n)), |n| vec![n])
    }

    pub(super) fn ensure_sizes_fit(&self, options: &Options) -> Result<()> {
        let Task { id, largest_n, .. } = *self.task;
        match self.fixed_size {
            _ if self.fixed_size.unwrap_or(options.max_n) <= largest_n => Ok(()),
            None => bail!("for the task {id}, --max-n must be in 1..={largest_n}"),
            Some(n) => bail!(
                "what it prints looks like n = {n}, and the task {id} goes up to n = {largest_n}"
            ),
        }
    }

    pub fn taken_of(&self, sizes: impl IntoIterator<Item = usize>) -> Vec<usize> {
        sizes.into_iter().filter(|n| !self.left_out.contains(n)).collect()
    }

    /// "n = 8", "each n up to 9" or "each n from 4 to 9".
    pub fn sizes_in_words(&self, options: &Options) -> String {
        let sizes = self.sizes(options);
        let (first, last) = (sizes.first().unwrap_or(&1), sizes.last().unwrap_or(&1));
        let has_gap = self.left_out.iter().any(|n| (first..last).contains(&n));
        let but = if has_gap { " that it takes" } else { "" };
        match first {
            _ if self.fixed_size.is_some() => format!("n = {first}"),
            1 => format!("each n up to {last}{but}"),
            _ => format!("each n from {first} to {last}{but}"),
        }
    }

    pub fn is_whole_program(&self) -> bool {
        matches!(self.entry, Some(Entry::Program(_)))
    }

    /// What a call gave, in the task's own form as far as the exercise allows for another.
    pub fn read(&self, n: usize, given: Value) -> Result<Printed> {
        let answer = match given {
            Value::Text(text) if self.is_whole_program() => {
                return printed::read(&text, n, self.task);
            }
            _ if self.any_form => (self.task.from_any_form)(n, &given),
            _ => given,
        };
        Ok(Printed { answer, wrong_total: None })
    }
}
