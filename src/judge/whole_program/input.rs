//! Finds out what a program does with its input, by typing other things and comparing the runs.

use crate::judge::Options;
use crate::prelude::*;
use crate::runner::{Outcome, Program};
use crate::sandbox::Limits;

/// A size that every program takes.
pub const USUAL_N: usize = 5;
const ONLY_N: &str = "5\n\n\n";
const OTHER_N: &str = "6\n\n\n";
const NO_NUMBER: &str = "x\n\n\n";
/// What may follow n: a choice, and some sizes or squares.
const FURTHER_NUMBERS: &str = "5\n1\n4\n4\n4\n4\n4\n4\n4\n4\n";
/// A board with free squares. Its first row reads as n too.
const BOARD: [&str; 2] = ["00000005\n", "........\n"];
/// A run that goes on for ever has shown by then how it starts.
const PATIENCE: Duration = Duration::from_millis(600);
/// Two runs of a random search may well end on the same board.
const RUNS_TO_SEE_CHANCE: usize = 3;
const COMPARED_CHARS: usize = 2_000;

pub struct Reactions<'a> {
    program: &'a Program,
    limits: Limits,
    /// With nothing but [`USUAL_N`] for its input.
    usual: Run,
}

struct Run {
    ending: Ending,
    /// The start of its prints, without the timings.
    text: String,
    read_bytes: u64,
}

#[derive(PartialEq)]
enum Ending {
    Finished,
    Crashed(String, Option<usize>),
    PastALimit,
}

impl<'a> Reactions<'a> {
    pub fn of(program: &'a Program, options: &Options) -> Result<Self> {
        let brief = Limits { cpu: PATIENCE, clock: 2 * PATIENCE, ..options.limits() };
        let usual = Run::of(program, ONLY_N, brief)?;
        // A run that only just ended in time must not differ from the next by that alone.
        let limits = if usual.ending == Ending::PastALimit { brief } else { options.limits() };
        Ok(Self { program, limits, usual })
    }

    /// It may only wait for Enter before it ends.
    pub fn touches_input(&self) -> bool {
        self.usual.read_bytes > 0
    }

    pub fn is_random(&self) -> Result<bool> {
        for _ in 0..RUNS_TO_SEE_CHANCE {
            if !Run::of(self.program, ONLY_N, self.limits)?.is_like(&self.usual) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn depends_on_n(&self) -> Result<bool> {
        let is_same =
            |run: &Run| run.is_like(&self.usual) && run.read_bytes == self.usual.read_bytes;
        self.reacts_to([OTHER_N.into(), NO_NUMBER.into()], is_same)
    }

    /// A program that solves one n after another prints more with more input, and needs none of it.
    pub fn waits_for_more(&self) -> Result<bool> {
        if regex(r"(?im)^usage\b").is_match(&self.usual.text) {
            return Ok(true);
        }
        if self.usual.ending == Ending::Finished && !self.touches_input() {
            return Ok(false);
        }
        let confused = Run::of(self.program, NO_NUMBER, self.limits)?;
        let needs_none = |run: &Run| match (&run.ending, &confused.ending) {
            // It takes all of its input for n, which is then no number.
            (Ending::Crashed(_, line), Ending::Crashed(_, same)) if line == same => true,
            _ if run.is_like(&confused) || run.is_like(&self.usual) => true,
            _ => self.usual.ending == Ending::Finished && run.text.starts_with(&self.usual.text),
        };
        let board = BOARD[0].to_owned() + &BOARD[1].repeat(8);
        self.reacts_to([FURTHER_NUMBERS.into(), board], needs_none)
    }

    fn reacts_to(&self, inputs: [String; 2], is_same: impl Fn(&Run) -> bool) -> Result<bool> {
        for input in inputs {
            let run = Run::of(self.program, &input, self.limits)?;
            if is_same(&run) {
                continue;
            }
            // A program that draws random numbers prints something else each time anyway.
            let again = Run::of(self.program, ONLY_N, self.limits)?;
            let ends_otherwise = run.ending != again.ending && again.ending == self.usual.ending;
            if ends_otherwise || again.is_like(&self.usual) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Run {
    fn of(program: &Program, input: &str, limits: Limits) -> Result<Self> {
        let (outcome, footprint) = program.call_with_input(input, limits)?;
        let ending = match outcome {
            Outcome::Answered { .. } => Ending::Finished,
            Outcome::Crashed { message, line, .. } => Ending::Crashed(message, line),
            _ => Ending::PastALimit,
        };
        let text = untimed(&footprint.prints).chars().take(COMPARED_CHARS).collect();
        Ok(Self { ending, text, read_bytes: footprint.read_bytes })
    }

    fn is_like(&self, other: &Self) -> bool {
        // A limit cuts the prints at any point.
        let is_cut_short = self.ending == Ending::PastALimit
            && (self.text.starts_with(&other.text) || other.text.starts_with(&self.text));
        self.ending == other.ending && (self.text == other.text || is_cut_short)
    }
}

/// Two runs that do the same still print other timings.
pub fn untimed(text: &str) -> String {
    let start = text.lines().take(COMPARED_CHARS);
    let timing = regex(r"(?i)\d+\.\d+(e-?\d+)?|\d+ ?([mnµu]?s\b|\w*sec)|(time|took)\D*\d+");
    start.map(|line| timing.replace_all(line, "")).join("\n")
}
