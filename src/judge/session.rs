//! One process of a built program, making calls one after another.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::Result;
use tempfile::{NamedTempFile, TempPath};

use super::outline::{pattern, whole};
use super::program::{Program, line_in, with_library_note};
use super::record::{self, Record};
use super::shorten;
use crate::checker::value::Value;
use crate::sandbox::{Ending, Limit, Limits, Process, Role, Sandbox};

const STACK_OVERFLOW: &str = r"^(RecursionError|java.lang.StackOverflowError|RangeError: Maximum call stack|overflowed its stack|stack-overflow)";
/// A refused allocation looks like any other crash.
const OUT_OF_MEMORY: &str = r"(?x) ^( (java.lang.OutOf)?MemoryError | memory\ allocation\ of | requested\ allocation\ size
    | (heap\ |allocator\ is\ )?out.of.memory | invalid\ size\ error | RangeError:\ Array\ buffer | .*'std::bad_alloc' )";

pub enum Outcome {
    Answered { answer: Value, time: Duration },
    AnswerTooLarge,
    Crashed { message: String, line: Option<usize> },
    Exceeded(Limit),
}

/// The first call that went wrong.
pub struct Failure {
    pub n: usize,
    pub outcome: Outcome,
}

/// What the program itself printed, and the memory it was seen to use.
#[derive(Default)]
pub struct Footprint {
    pub prints: String,
    pub printed_bytes: u64,
    pub peak_bytes: Option<u64>,
}

pub struct Session<'a> {
    program: &'a Program,
    process: Process,
    answers: BufReader<File>,
    most_answer_bytes: u64,
    _answers_path: TempPath,
}

impl<'a> Session<'a> {
    pub fn start(
        program: &'a Program,
        calls: &[usize],
        limits: Limits,
        most_answer_bytes: u64,
    ) -> Result<Self> {
        let scratch = program.scratch.path();
        let (answers, path) = NamedTempFile::with_prefix_in("answers-", scratch)?.into_parts();
        let mut command = Command::new(program.run.get_program());
        command.envs(program.run.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command
            .args(program.run.get_args())
            .args(path.file_name())
            .args(calls.iter().map(usize::to_string));
        let sandbox =
            Sandbox { scratch, toolchain: &program.toolchain.folders, role: Role::Program, limits };
        let process = sandbox.start(&command)?;
        Ok(Self {
            program,
            process,
            answers: BufReader::new(answers),
            most_answer_bytes,
            _answers_path: path,
        })
    }

    /// The outcome of the next call. After any but an answer, the session is over.
    pub fn next(&mut self) -> Result<Outcome> {
        let mut line = Vec::new();
        let waited = self.process.wait_for(|| {
            let room = self.most_answer_bytes - line.len() as u64;
            let read = (&mut self.answers).take(room).read_until(b'\n', &mut line);
            (line.ends_with(b"\n") || read.is_ok_and(|bytes| bytes as u64 == room)).then_some(())
        })?;
        Ok(match waited {
            Err(Ending::Exceeded(limit)) => Outcome::Exceeded(limit),
            Err(Ending::Exited(status)) => self.death(status),
            Ok(()) if !line.ends_with(b"\n") => Outcome::AnswerTooLarge,
            Ok(()) => match record::parse(String::from_utf8_lossy(&line).trim_end()) {
                Record::Answer { answer, time } => Outcome::Answered { answer, time },
                Record::TooLarge => Outcome::AnswerTooLarge,
                Record::Error { message, trace } => self.crash(&message, &trace),
            },
        })
    }

    pub fn finish(mut self) -> Footprint {
        let prints = self.process.stop();
        let mut text = String::from_utf8_lossy(&prints.start).into_owned();
        let mut printed_bytes = prints.bytes;
        // The runtime's report of a crash is no print of the user's, and shows the driver.
        if let Some((start, _)) = self.last_words(&text) {
            text.truncate(start);
            printed_bytes = start as u64;
        }
        Footprint { prints: text, printed_bytes, peak_bytes: self.process.peak_bytes() }
    }

    fn death(&mut self, status: ExitStatus) -> Outcome {
        let output = String::from_utf8_lossy(&self.process.stop().end).into_owned();
        match self.last_words(&output).filter(|_| !status.success()) {
            Some((start, message)) => self.crash(&message, &output[start..]),
            None => Outcome::Crashed {
                message: format!("the program ended before it returned an answer ({status})"),
                line: None,
            },
        }
    }

    fn last_words(&self, output: &str) -> Option<(usize, String)> {
        let captures = pattern(self.program.language.last_words?).captures(output)?;
        let message = captures.iter().skip(1).flatten().next()?.as_str();
        Some((whole(&captures).start(), message.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    fn crash(&self, message: &str, trace: &str) -> Outcome {
        if pattern(OUT_OF_MEMORY).is_match(message) {
            return Outcome::Exceeded(Limit::Memory);
        }
        let message = match pattern(STACK_OVERFLOW).is_match(message) {
            true => "stack overflow: the recursion goes too deep".to_owned(),
            false => with_library_note(shorten(message)),
        };
        Outcome::Crashed { message, line: line_in(trace, &self.program.file) }
    }
}
