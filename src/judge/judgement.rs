//! A verdict, with the facts that it rests on.

use super::exercise::MOST_PRINT_MIB;
use super::{Exercise, Options, Submission};
use crate::input::MIB;
use crate::input::printed::Printed;
use crate::language::{Build, Language};
use crate::prelude::*;
use crate::runner::Outcome::{AnswerTooLarge, Answered, Crashed, Exceeded, OutOfSteps};
use crate::runner::{Footprint, LARGEST_DRAWN, Outcome, Program, Source};
use crate::sandbox::{Limit, MOST_FILE_BYTES, MOST_FILES, MOST_THREADS};

/// It prints as its id, such as `wrong_answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// "wrong answer at n = 4", from a verdict's id.
pub fn headline(verdict: impl ToString, n: Option<usize>) -> String {
    let words = verdict.to_string().replace('_', " ");
    n.map_or(words.clone(), |n| format!("{words} at n = {n}"))
}

/// Something to say beside a verdict: a warning, or what an interviewer would remark.
#[derive(Clone, serde::Serialize)]
pub struct Note {
    pub id: &'static str,
    pub message: String,
    pub line: Option<usize>,
}

impl Note {
    pub fn new(id: &'static str, message: impl Into<String>) -> Self {
        Self { id, message: message.into(), line: None }
    }

    pub fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn of_total(n: usize, printed: &Printed) -> Option<Self> {
        let total = printed.wrong_total?;
        let solutions = counted(solution_count(n), "solution");
        let message = format!("the printed total is {total}, and n = {n} has {solutions}");
        Some(Self::new("wrong-total", message))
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
    pub warnings: Vec<Note>,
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
    pub options: Options,

    /// Why nothing could be called, if that is the matter.
    pub(super) missing_entry: Option<String>,
    /// What shows that earlier calls change later ones, if anything does.
    pub(super) kept_state: Option<String>,
    /// The small calls up to the failing one, each free of the effects of the others.
    pub(super) observations: Vec<Observation>,
    pub(super) program: Option<Program>,
}

impl Judgement {
    /// The file is not built yet, and nothing speaks against it.
    pub(super) fn new(file: Submission, exercise: Exercise, tree: Tree, build: Build) -> Self {
        Self {
            verdict: Verdict::Accepted,
            n: None,
            broken: Vec::new(),
            findings: None,
            message: None,
            line: None,
            warnings: Vec::new(),
            passed: Vec::new(),
            footprint: Footprint::default(),
            prints_unknown_form: false,
            name: file.name.into(),
            language: file.language,
            tree,
            exercise,
            build,
            options: file.options.clone(),
            missing_entry: None,
            kept_state: None,
            observations: Vec::new(),
            program: None,
        }
    }

    /// The same file and options, before any build or call.
    pub(super) fn afresh(&self, exercise: Exercise) -> Self {
        Self::new(self.with_text(self.tree.text()), exercise, self.tree.clone(), self.build)
    }

    /// Another text, to be judged as this one was.
    pub fn with_text<'a>(&'a self, text: &'a str) -> Submission<'a> {
        Submission { text, name: &self.name, language: self.language, options: &self.options }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn headline(&self) -> String {
        headline(self.verdict, self.n)
    }

    pub fn hit_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// A file that only lacks an entry point has a compile error too, but no message.
    pub(super) fn does_not_build(&self) -> bool {
        self.verdict == Verdict::CompileError && self.message.is_some()
    }

    /// One more call of the program as it was built, in a fresh process.
    pub fn call_again(&self, n: usize) -> Result<Option<Outcome>> {
        let Some(program) = &self.program else { return Ok(None) };
        Ok(Some(program.call(n, self.options.limits())?.0))
    }

    /// How many boards a wrong answer has.
    pub fn returned(&self) -> Option<usize> {
        self.findings.as_ref()?.returned()
    }

    pub fn source(&self) -> Source<'_> {
        let Self { language, tree, name, options, .. } = self;
        Source { language, tree, name, folder: &options.folder }
    }

    /// Makes this the verdict on a call that failed. An answer is in the task's own form.
    pub(super) fn fail(&mut self, n: usize, outcome: &Outcome) {
        self.n = Some(n);
        self.verdict = match outcome {
            Answered { .. } => Verdict::WrongAnswer,
            Crashed { .. } => Verdict::RuntimeError,
            OutOfSteps(_) | Exceeded(Limit::Cpu | Limit::Clock) => Verdict::TimeLimit,
            Exceeded(Limit::Memory | Limit::Threads) => Verdict::MemoryLimit,
            AnswerTooLarge | Exceeded(Limit::Prints | Limit::Files) => Verdict::OutputLimit,
        };
        self.findings = outcome.findings(self.exercise.task, n);
        self.broken = self.findings.iter().flat_map(Findings::broken).collect();
        self.message = what_happened(n, outcome, &self.options);
        if let Crashed { line, .. } = outcome {
            self.line = *line;
        }
    }
}

fn what_happened(n: usize, outcome: &Outcome, options: &Options) -> Option<String> {
    let (cpu, clock) = (options.limits().cpu.as_secs_f32(), options.limits().clock.as_secs_f32());
    let most_files = format!("{MOST_FILES} files or {} MiB", MOST_FILE_BYTES / MIB);
    let memory_mib = options.memory_mib;
    let advice = if n > LARGEST_DRAWN { ". At this size, give the board as columns" } else { "" };
    Some(match outcome {
        Answered { .. } => return None,
        Crashed { message, .. } => message.clone(),
        AnswerTooLarge => format!("the answer is far larger than any right one{advice}"),
        OutOfSteps(_) | Exceeded(Limit::Cpu) => format!("the call used over {cpu} s of CPU time"),
        Exceeded(Limit::Clock) => format!("the call took over {clock} s on the clock"),
        Exceeded(Limit::Memory) => format!("the program asked for over {memory_mib} MiB of memory"),
        Exceeded(Limit::Threads) => format!("the program started over {MOST_THREADS} threads"),
        Exceeded(Limit::Prints) => format!("the program printed over {MOST_PRINT_MIB} MiB"),
        Exceeded(Limit::Files) => format!("the judge forbids writing over {most_files}"),
    })
}
