//! Builds the file with its probes, runs it, and reads what they write.

use super::probes::{Probe, Role};
use super::{Subject, wiring};
use crate::language::{Build, Mode};
use crate::prelude::*;
use crate::runner::{Outcome, Program};

/// A right search that scans writes about 100,000 lines at n = 8.
const MOST_LINES: usize = 150_000;
/// A trace is asked for, so it may be longer than what a report waits for.
const MOST_TRACED_LINES: usize = 1_500_000;
/// No test of one square takes this many steps, and no drawing of all boards does.
pub const MOST_STEPS_IN_A_ROUND: usize = 400_000;
/// Rust's probes keep a table of this size, and no real solution has a tenth of it.
const MOST_PROBES: usize = 5_000;

const CPU_IF_ENDLESS: Duration = Duration::from_millis(1_500);
/// The probes take time, which is not the program's.
const SLOWDOWN: u32 = 2;

/// A file with its probes in it.
pub struct Wired<'t> {
    pub subject: Subject<'t>,
    pub probes: Vec<Probe<'t>>,
    program: Program,
}

/// What the probes are to do in one run.
pub struct Orders {
    pub n: usize,
    pub most_lines: usize,
    /// In the round with this number all probes record their values, and the run ends after it.
    pub focus: Option<usize>,
    /// For each round in turn, 1 to play it or 0 to skip it. Without any, all are played.
    pub steering: String,
}

/// One line of the log.
pub struct Event<'t> {
    pub probe: &'t Probe<'t>,
    /// What a test came out as.
    pub holds: Option<bool>,
    pub values: Vec<String>,
}

pub struct Log<'t> {
    pub events: Vec<Event<'t>>,
    /// Whether the run went on after the log was full.
    pub is_cut: bool,
    /// Whether the run was ended since one round went on and on.
    pub spins: bool,
    pub outcome: Outcome,
}

impl Orders {
    pub fn plain(n: usize) -> Self {
        Self { n, most_lines: MOST_LINES, focus: None, steering: String::new() }
    }

    pub fn long(n: usize) -> Self {
        Self { most_lines: MOST_TRACED_LINES, ..Self::plain(n) }
    }
}

impl<'t> Wired<'t> {
    /// `None` if the file does not build with its probes.
    pub fn build(subject: Subject<'t>, probes: Vec<Probe<'t>>) -> Result<Option<Self>> {
        if probes.len() > MOST_PROBES {
            return Ok(None);
        }
        let judgement = subject.judgement;
        // A compiled program keeps its checks, so that it dies where it died before.
        let is_compiled = judgement.language.toolchain.is_compiled();
        let mode = if is_compiled { judgement.build.mode } else { Mode::Trial };
        let (entry, build) = (judgement.exercise.entry.as_ref(), Build { mode, ..judgement.build });
        let changes = wiring::changes(&probes, judgement);
        let built = judgement.source().build_variants(entry, build, &[changes])?;
        Ok(built.ok().map(|program| Self { subject, probes, program }))
    }

    pub fn run(&self, orders: &Orders) -> Result<Log<'_>> {
        let Orders { n, most_lines, focus, steering } = orders;
        let focus = focus.map_or("-1".into(), |round| round.to_string());
        let settings = format!("{most_lines} {MOST_STEPS_IN_A_ROUND} {focus} {steering}");
        let mut limits = self.subject.judgement.options.limits();
        // A program that never ends has shown what it does by then.
        let is_endless = self.subject.judgement.hit_limit();
        limits.cpu = if is_endless { CPU_IF_ENDLESS } else { SLOWDOWN * limits.cpu };
        let (outcome, text) = self.program.call_watched(*n, limits, &settings)?;
        let events: Vec<Event> = text.lines().filter_map(|line| self.event(line)).collect();
        let (is_cut, spins) = (events.len() >= *most_lines, text.ends_with("\nspin"));
        Ok(Log { events, is_cut, spins, outcome })
    }

    /// `PROBE` or `PROBE=0` or `PROBE=1`, and then each value after a tab.
    /// The program can write to the log too, so any text may come.
    fn event(&self, line: &str) -> Option<Event<'_>> {
        let mut fields = line.split('\t');
        let mut head = fields.next()?.split('=');
        let probe = self.probes.get(head.next()?.parse::<usize>().ok()?)?;
        let holds = head.next().map(|value| value == "1");
        Some(Event { probe, holds, values: fields.map(String::from).collect() })
    }
}

impl Log<'_> {
    pub fn of(&self, probe: &Probe) -> impl Iterator<Item = &Event<'_>> {
        self.events.iter().filter(|event| event.is_of(probe))
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Event<'_>> {
        self.events.iter().filter(|event| event.is_round())
    }
}

impl Event<'_> {
    pub fn is_of(&self, probe: &Probe) -> bool {
        std::ptr::addr_eq(self.probe, probe)
    }

    pub fn is_round(&self) -> bool {
        matches!(self.probe.role, Role::Round(..))
    }

    pub fn number(&self, place: usize) -> Option<i64> {
        self.values.get(place)?.parse().ok()
    }
}

/// An object that prints as its address, or not at all, tells nothing.
pub fn is_opaque(value: &str) -> bool {
    value == "?" || value.starts_with('<') || value.contains('@')
}
