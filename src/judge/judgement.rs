//! A verdict, with the facts that it rests on.

use std::time::Duration;

use anyhow::Result;

use super::Options;
use super::options::MOST_PRINT_MIB;
use crate::checker::board::solution_count;
use crate::checker::diagnose::Observation;
use crate::checker::task::{self, BOARDS, Task};
use crate::checker::value::Value;
use crate::checker::{Findings, Obligation, counted};
use crate::input::MIB;
use crate::input::printed::{self, Printed};
use crate::language::{Entry, Language};
use crate::runner::{Build, Footprint, LARGEST_DRAWN, Outcome, Program, Source};
use crate::sandbox::{Limit, MOST_FILE_BYTES, MOST_FILES, MOST_THREADS};
use crate::syntax::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn is_past_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::CompileError => "compile_error",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
        }
    }
}

/// "wrong answer at n = 4", from a verdict's id.
pub fn headline(verdict: &str, n: Option<usize>) -> String {
    verdict.replace('_', " ") + &n.map_or(String::new(), |n| format!(" at n = {n}"))
}

#[derive(Clone, serde::Serialize)]
pub struct Warning {
    pub id: &'static str,
    pub message: String,
    pub line: Option<usize>,
}

impl Warning {
    pub fn new(id: &'static str, message: String) -> Self {
        Self { id, message, line: None }
    }

    pub fn of_total(n: usize, printed: &Printed) -> Option<Self> {
        let total = printed.wrong_total?;
        let solutions = counted(solution_count(n), "solution");
        let message = format!("the printed total is {total}, and n = {n} has {solutions}");
        Some(Self::new("wrong-total", message))
    }
}

/// What a file is asked to do, and how it is called.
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
        let task = options.task.unwrap_or(&BOARDS);
        Self {
            task,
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

/// A call that gave the right answer.
pub struct Passed {
    pub n: usize,
    pub boards: usize,
    pub time: Duration,
}

pub struct Judgement {
    pub verdict: Verdict,
    /// The first n that failed.
    pub n: Option<usize>,
    pub broken: Vec<Obligation>,
    /// The checker's evidence, for a wrong answer.
    pub findings: Option<Findings>,
    /// What happened, for an error or a limit.
    pub message: Option<String>,
    pub line: Option<usize>,
    pub warnings: Vec<Warning>,
    pub passed: Vec<Passed>,
    pub footprint: Footprint,
    /// Whether a whole program says something that is no board, no count and no denial.
    pub prints_unknown_form: bool,

    pub name: String,
    pub language: &'static Language,
    /// The file as it was built. Its lines are those of the user's.
    pub tree: Tree,
    pub exercise: Exercise,
    pub build: Build,

    /// Why nothing could be called, if that is the matter.
    pub(super) missing_entry: Option<String>,
    /// What shows that earlier calls change later ones, if anything does.
    pub(super) kept_state: Option<String>,
    /// The small calls up to the failing one, each free of the effects of the others.
    pub(super) observations: Vec<Observation>,
    pub(super) program: Option<Program>,
}

impl Judgement {
    pub(super) fn new(verdict: Verdict, source: Source, exercise: Exercise, build: Build) -> Self {
        Self {
            verdict,
            n: None,
            broken: Vec::new(),
            findings: None,
            message: None,
            line: None,
            warnings: Vec::new(),
            passed: Vec::new(),
            footprint: Footprint::default(),
            prints_unknown_form: false,
            name: source.name.into(),
            language: source.language,
            tree: source.tree.clone(),
            exercise,
            build,
            missing_entry: None,
            kept_state: None,
            observations: Vec::new(),
            program: None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn hit_limit(&self) -> bool {
        self.verdict.is_past_a_limit()
    }

    /// One more call of the program as it was built, in a fresh process.
    pub fn call_again(&self, n: usize, options: &Options) -> Result<Option<Outcome>> {
        let Some(program) = &self.program else { return Ok(None) };
        Ok(Some(program.call(n, options.limits())?.0))
    }

    pub fn source<'a>(&'a self, options: &'a Options) -> Source<'a> {
        Source {
            language: self.language,
            tree: &self.tree,
            name: &self.name,
            folder: &options.folder,
        }
    }

    /// Makes this the verdict on a call that failed. An answer is in the task's own form.
    pub(super) fn fail(&mut self, n: usize, outcome: &Outcome, options: &Options) {
        self.n = Some(n);
        let (verdict, message) = match outcome {
            Outcome::Answered { answer, .. } => {
                let findings = (self.exercise.task.check)(n, answer);
                (self.broken, self.findings) = (findings.broken(), Some(findings));
                self.verdict = Verdict::WrongAnswer;
                return;
            }
            Outcome::Crashed { message, line, .. } => {
                self.line = *line;
                (Verdict::RuntimeError, message.clone())
            }
            Outcome::AnswerTooLarge => {
                let advice = if n > LARGEST_DRAWN {
                    ". At this size, give the board as columns"
                } else {
                    ""
                };
                (
                    Verdict::OutputLimit,
                    format!("the answer is far larger than any right one{advice}"),
                )
            }
            Outcome::OutOfSteps(_) => past_limit(Limit::Cpu, options),
            Outcome::Exceeded(limit) => past_limit(*limit, options),
        };
        (self.verdict, self.message) = (verdict, Some(message));
    }
}

fn past_limit(limit: Limit, options: &Options) -> (Verdict, String) {
    let limits = options.limits();
    let (cpu, clock) = (limits.cpu.as_secs_f32(), limits.clock.as_secs_f32());
    let (memory_mib, file_mib) = (options.memory_mib, MOST_FILE_BYTES / MIB);
    match limit {
        Limit::Cpu => (Verdict::TimeLimit, format!("the call used over {cpu} s of CPU time")),
        Limit::Clock => (Verdict::TimeLimit, format!("the call took over {clock} s on the clock")),
        Limit::Memory => {
            (Verdict::MemoryLimit, format!("the program asked for over {memory_mib} MiB of memory"))
        }
        Limit::Threads => {
            (Verdict::MemoryLimit, format!("the program started over {MOST_THREADS} threads"))
        }
        Limit::Prints => {
            (Verdict::OutputLimit, format!("the program printed over {MOST_PRINT_MIB} MiB"))
        }
        Limit::Files => {
            let message =
                format!("the judge forbids writing over {MOST_FILES} files or {file_mib} MiB");
            (Verdict::OutputLimit, message)
        }
    }
}
