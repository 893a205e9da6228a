//! Everything that is known about one submission.

use std::time::Duration;

use super::record::MOST_VALUES;
use super::session::{Footprint, Outcome};
use super::{MOST_ANSWER_MIB, MOST_PRINT_MIB, Options};
use crate::checker::diagnose::{Diagnosis, Observation, diagnose};
use crate::checker::value::Value;
use crate::checker::{Findings, Obligation};
use crate::input::MIB;
use crate::sandbox::{Limit, MOST_FILE_BYTES, MOST_FILES, MOST_THREADS};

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

#[derive(serde::Serialize)]
pub struct Warning {
    pub id: &'static str,
    pub message: String,
    pub line: Option<usize>,
}

/// A call that gave the right answer.
pub struct Call {
    pub n: usize,
    pub boards: usize,
    pub time: Duration,
}

pub struct Report {
    pub verdict: Verdict,
    /// The first n that failed.
    pub n: Option<usize>,
    pub broken: Vec<Obligation>,
    /// The checker's evidence, for a wrong answer.
    pub findings: Option<Findings>,
    /// What happened, for an error or a limit.
    pub message: Option<String>,
    pub line: Option<usize>,
    /// The text of that line.
    pub excerpt: Option<String>,
    pub diagnosis: Diagnosis,
    pub warnings: Vec<Warning>,
    pub calls: Vec<Call>,
    pub footprint: Footprint,
}

impl Report {
    pub fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            n: None,
            broken: Vec::new(),
            findings: None,
            message: None,
            line: None,
            excerpt: None,
            diagnosis: Diagnosis::default(),
            warnings: Vec::new(),
            calls: Vec::new(),
            footprint: Footprint::default(),
        }
    }

    pub fn error(verdict: Verdict, message: String, line: Option<usize>) -> Self {
        Self { message: Some(message), line, ..Self::new(verdict) }
    }

    /// The verdict on one answer that no program came with.
    pub fn of_boards(n: usize, answer: Value) -> Self {
        let report = Self::of_answer(n, &answer);
        Self {
            diagnosis: diagnose(
                &crate::checker::task::BOARDS,
                &[Observation { n, outcome: Ok(answer) }],
                None,
            ),
            ..report
        }
    }

    fn of_answer(n: usize, answer: &Value) -> Self {
        let findings = Findings::of_boards(n, answer);
        let verdict = if findings.is_accepted() { Verdict::Accepted } else { Verdict::WrongAnswer };
        let n = (verdict != Verdict::Accepted).then_some(n);
        Self { n, broken: findings.broken(), findings: Some(findings), ..Self::new(verdict) }
    }

    pub(super) fn of_call(n: usize, outcome: &Outcome, options: &Options) -> Self {
        let (verdict, message, line) = match outcome {
            Outcome::Answered { answer, .. } => return Self::of_answer(n, answer),
            Outcome::Crashed { message, line } => (Verdict::RuntimeError, message.clone(), *line),
            Outcome::AnswerTooLarge => {
                let message = format!(
                    "the answer is far larger than any right one: over {MOST_ANSWER_MIB} MiB, or {MOST_VALUES} values"
                );
                (Verdict::OutputLimit, message, None)
            }
            Outcome::Exceeded(limit) => {
                let (verdict, message) = past_limit(*limit, options);
                (verdict, message, None)
            }
        };
        Self { n: Some(n), ..Self::error(verdict, message, line) }
    }
}

fn past_limit(limit: Limit, options: &Options) -> (Verdict, String) {
    let limits = options.limits();
    let (cpu, clock) = (limits.cpu.as_secs_f32(), limits.clock.as_secs_f32());
    let file_mib = MOST_FILE_BYTES / MIB;
    match limit {
        Limit::Cpu => (Verdict::TimeLimit, format!("the call used over {cpu} s of CPU time")),
        Limit::Clock => (Verdict::TimeLimit, format!("the call took over {clock} s on the clock")),
        Limit::Memory => (
            Verdict::MemoryLimit,
            format!("the program asked for over {} MiB of memory", options.memory_mib),
        ),
        Limit::Threads => {
            (Verdict::MemoryLimit, format!("the program started over {MOST_THREADS} threads"))
        }
        Limit::Prints => {
            (Verdict::OutputLimit, format!("the program printed over {MOST_PRINT_MIB} MiB"))
        }
        Limit::Files => (
            Verdict::OutputLimit,
            format!("the program wrote over {MOST_FILES} files or {file_mib} MiB"),
        ),
    }
}
