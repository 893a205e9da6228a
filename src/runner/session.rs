//! One process of a built program.

use std::io::{BufRead, BufReader, Seek};
use std::process::ExitStatus;

use tempfile::NamedTempFile;

use super::{Hits, NoRoom, Outcome, Program, ensure_room, line_in};
use crate::input::MIB;
use crate::prelude::*;
use crate::sandbox::{Ending, KEPT_BYTES, Limits, Process, Role, Streams};

/// The right answer at n = 12 has 184,601 values in 2.6 MiB, or ten times that as spaced prints.
const MOST_VALUES: usize = 250_000;
const MOST_ANSWER_BYTES: u64 = 4 * MIB;
const MOST_PRINTED_BYTES: u64 = 32 * MIB;
const ABORTED_ON_WINDOWS: i32 = 3;
/// Up to this size a single board may be drawn in full.
pub const LARGEST_DRAWN: usize = 1_000;

#[derive(Clone, Copy)]
pub struct Call {
    pub variant: usize,
    pub n: usize,
    /// How many steps it may take, if it counts them.
    pub budget: u64,
}

impl Call {
    pub fn plain(n: usize) -> Self {
        Self { variant: 0, n, budget: 0 }
    }
}

/// What the program itself printed, and the memory it was seen to use.
#[derive(Default)]
pub struct Footprint {
    pub prints: String,
    pub printed_bytes: u64,
    pub peak_bytes: Option<u64>,
    /// How much of its input a whole program took.
    pub read_bytes: u64,
}

#[derive(Default)]
pub struct Extras<'a> {
    /// The settings of the probes.
    pub watch: Option<&'a str>,
    /// What a whole program gets in the place of n.
    pub input: Option<&'a str>,
}

pub struct Session<'a> {
    program: &'a Program,
    process: Process<'a>,
    answers: BufReader<NamedTempFile>,
    /// Only a whole program that has the process to itself gets these.
    streams: Option<Streams>,
    variants: Vec<usize>,
    is_over: bool,
}

impl<'a> Session<'a> {
    /// `calls` is not empty.
    pub fn new(program: &'a Program, calls: &[Call], limits: Limits, more: Extras) -> Result<Self> {
        let scratch = program.scratch.path();
        let answers = NamedTempFile::with_prefix_in("answers-", scratch).context(NoRoom)?;
        let numbers = |call: &Call| format!("{} {} {}", call.variant, call.n, call.budget);
        let mut command = Command::new(program.run.get_program());
        command.args(program.run.get_args());
        command.envs(program.run.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.env("NQUEENS_ANSWERS", answers.path().file_name().unwrap_or_default());
        command.env("NQUEENS_CALLS", calls.iter().map(numbers).join(" "));
        command.envs(more.watch.map(|settings| ("NQUEENS_WATCH", settings)));
        // Contest programs read from a file unless this is set.
        command.env("ONLINE_JUDGE", "true");

        let mut streams = None;
        if program.is_whole_program && program.shares_process {
            // The driver then runs it again for each call, and answers with what it printed.
            command.arg("-");
        } else if program.is_whole_program {
            // The empty lines answer a "Press Enter to go on".
            let typed = more.input.map_or(format!("{}\n\n\n", calls[0].n), str::to_owned);
            command.args(typed.lines().next());
            streams = Some(streams_for(&typed, scratch).context(NoRoom)?);
        }
        let process = program.sandbox(Role::Program, limits).start(command, streams.as_ref())?;
        let variants = calls.iter().map(|call| call.variant).collect();
        let answers = BufReader::new(answers);
        Ok(Self { program, process, answers, streams, variants, is_over: false })
    }

    pub fn will_make(&self, call: Call) -> bool {
        !self.is_over && self.variants.contains(&call.variant)
    }

    pub fn next(&mut self, n: usize) -> Result<Outcome> {
        let outcome = if self.streams.is_some() { self.run_to_end() } else { self.next_record(n) }?;
        if self.is_over {
            ensure_room(self.program.scratch.path())?;
        }
        Ok(self.program.in_plain_words(outcome))
    }

    pub fn finish(mut self) -> Footprint {
        let collected = self.process.stop();
        let (mut prints, mut printed_bytes) = (as_text(&collected.start), collected.bytes);
        // The runtime's report of a crash is no print of the user's, and shows the driver.
        if let Some((start, _)) = self.program.crash_report(&prints) {
            prints.truncate(start);
            printed_bytes = start as u64;
        }
        prints.insert_str(0, &self.output(KEPT_BYTES as u64).unwrap_or_default());
        printed_bytes += output_bytes(self.streams.as_ref());
        // The program's handle and this one share their position.
        let position = self.streams.and_then(|mut streams| streams.input.stream_position().ok());
        let read_bytes = position.unwrap_or(0);
        Footprint { prints, printed_bytes, peak_bytes: self.process.peak_bytes, read_bytes }
    }

    fn next_record(&mut self, n: usize) -> Result<Outcome> {
        let cells = n.min(LARGEST_DRAWN).pow(2);
        let most_bytes = MOST_ANSWER_BYTES.max(8 * cells as u64);
        let mut line = Vec::new();
        let ending = self.process.wait_until(|| {
            let room = most_bytes - line.len() as u64;
            let read = (&mut self.answers).take(room).read_until(b'\n', &mut line);
            line.ends_with(b"\n") || read.is_ok_and(|bytes| bytes as u64 == room)
        })?;
        self.is_over = !line.ends_with(b"\n");
        Ok(match ending {
            Some(Ending::Exceeded(limit)) => Outcome::Exceeded(limit),
            Some(Ending::Exited(status)) => self.death(status),
            None if self.is_over => Outcome::AnswerTooLarge,
            None => self.program.outcome_of(&as_text(&line), MOST_VALUES.max(2 * cells)),
        })
    }

    fn run_to_end(&mut self) -> Result<Outcome> {
        self.is_over = true;
        let started = Instant::now();
        let prints_too_much = || output_bytes(self.streams.as_ref()) > MOST_PRINTED_BYTES;
        let status = match self.process.wait_until(prints_too_much)? {
            None => return Ok(Outcome::AnswerTooLarge),
            Some(Ending::Exceeded(limit)) => return Ok(Outcome::Exceeded(limit)),
            Some(Ending::Exited(status)) => status,
        };
        let time = started.elapsed();
        let mut record = String::new();
        let _ = (&mut self.answers).take(MIB).read_line(&mut record);
        let hits = match self.program.outcome_of(&record, MOST_VALUES) {
            _ if record.is_empty() => Hits::default(),
            Outcome::Answered { hits, .. } => hits,
            failure => return Ok(failure),
        };
        // An exit code of the program's own choosing is no crash: some say "no solution" with it.
        // Unix ends a program by a signal, and Windows by a code from 0xC0000000 on, or by 3.
        let was_ended = status.code().is_none_or(|code| {
            code as u32 >> 28 == 0xC || (cfg!(windows) && code == ABORTED_ON_WINDOWS)
        });
        let errors = as_text(&self.process.stop().end);
        if was_ended || (!status.success() && self.program.crash_report(&errors).is_some()) {
            return Ok(self.death(status));
        }
        let answer = Value::Text(self.output(MOST_PRINTED_BYTES).unwrap_or_default());
        Ok(Outcome::Answered { answer, time, hits })
    }

    fn output(&self, most_bytes: u64) -> Option<String> {
        let (mut output, mut bytes) = (&self.streams.as_ref()?.output, Vec::new());
        output.rewind().ok()?;
        output.take(most_bytes).read_to_end(&mut bytes).ok()?;
        Some(as_text(&bytes))
    }

    fn death(&mut self, status: ExitStatus) -> Outcome {
        let output = as_text(&self.process.stop().end);
        let report = self.program.crash_report(&output).filter(|_| !status.success());
        let unreported = format!("the program ended before it returned an answer ({status})");
        let (start, message) = report.unwrap_or((output.len(), unreported));
        let line = line_in(&output[start..], &self.program.file);
        Outcome::Crashed { message, line, hits: Hits::default() }
    }
}

fn streams_for(typed: &str, scratch: &Path) -> io::Result<Streams> {
    let mut input = tempfile::tempfile_in(scratch)?;
    input.write_all(typed.as_bytes())?;
    input.rewind()?;
    Ok(Streams { input, output: tempfile::tempfile_in(scratch)? })
}

/// On Windows a line ends in two bytes, on standard error too.
fn as_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

fn output_bytes(streams: Option<&Streams>) -> u64 {
    streams.and_then(|streams| streams.output.metadata().ok()).map_or(0, |file| file.len())
}
