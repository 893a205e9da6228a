//! What is asked of the judge and of a file, and how the file is called.

use crate::input::MIB;
use crate::input::printed::{self, Printed};
use crate::language::{Build, Entry, Mode};
use crate::prelude::*;
use crate::runner::Outcome;
use crate::sandbox::Limits;

pub(super) const MOST_PRINT_MIB: u64 = 256;
/// Above this size the calls take longer than an optimised build does.
const LARGEST_QUICK_N: usize = 10;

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
        let limit = format!("the task {id} goes up to n = {largest_n}");
        match self.fixed_size {
            _ if self.fixed_size.unwrap_or(options.max_n) <= largest_n => Ok(()),
            None => bail!("for the task {id}, --max-n must be in 1..={largest_n}"),
            Some(n) => bail!("what it prints looks like n = {n}, and {limit}"),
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

    /// The outcome of a call, with its answer as [`Self::read`] gives it.
    pub fn outcome_of(&self, n: usize, outcome: Outcome) -> Result<Outcome> {
        let Outcome::Answered { answer, time, hits } = outcome else { return Ok(outcome) };
        Ok(Outcome::Answered { answer: self.read(n, answer)?.answer, time, hits })
    }

    /// What a call gave, in the task's own form as far as the exercise allows for another.
    pub fn read(&self, n: usize, given: Value) -> Result<Printed> {
        let plain = |answer| Ok(Printed { answer, wrong_total: None });
        match given {
            Value::Text(text) if self.is_whole_program() => printed::read(&text, n, self.task),
            _ if self.any_form => plain((self.task.from_any_form)(n, &given)),
            _ => plain(given),
        }
    }
}

#[derive(Clone)]
pub struct Options {
    /// Without one, the entry point or the output decides.
    pub task: Option<&'static Task>,
    /// A function, a class, `Class.function`, or the line of a definition.
    pub entry: Option<String>,
    pub any_form: bool,
    pub whole_program: bool,
    pub min_n: usize,
    pub max_n: usize,
    /// CPU time for one call.
    pub time_limit: Duration,
    pub memory_mib: u64,
    /// The folder whose settings choose the toolchain.
    pub folder: PathBuf,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            task: None,
            entry: None,
            any_form: false,
            whole_program: false,
            min_n: 1,
            max_n: LEETCODE_N,
            time_limit: Duration::from_secs(4),
            memory_mib: 512,
            folder: ".".into(),
        }
    }
}

impl Options {
    pub fn usual_build(&self) -> Build {
        Build {
            mode: Mode::Checked,
            uses_cache: true,
            older_edition: false,
            has_long_calls: self.max_n > LARGEST_QUICK_N,
            memory_mib: self.memory_mib,
        }
    }

    pub fn limits(&self) -> Limits {
        Limits {
            cpu: self.time_limit,
            clock: 3 * self.time_limit,
            memory_bytes: self.memory_mib * MIB,
            print_bytes: MOST_PRINT_MIB * MIB,
        }
    }
}
