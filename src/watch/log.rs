//! Builds the file with its probes, runs it, and reads what they write.

use std::time::Duration;

use anyhow::Result;

use super::outline::{Outline, outlines};
use super::probes::{Probe, Role};
use super::wiring;
use crate::anatomy::Anatomy;
use crate::judge::{Judgement, Options};
use crate::language::Mode;
use crate::runner::{Build, Outcome, Program};

/// A right search that scans writes about 100,000 lines at n = 8.
const MOST_LINES: usize = 150_000;
/// No test of one square takes this many steps, and no drawing of all boards does.
pub const MOST_STEPS_IN_A_ROUND: usize = 400_000;
/// Rust's probes keep a table of this size, and no real solution has a tenth of it.
const MOST_PROBES: usize = 5_000;

const CPU_IF_ENDLESS: Duration = Duration::from_millis(1_500);
/// The probes take time, which is not the program's.
const SLOWDOWN: u32 = 2;

/// A file with its probes in it.
pub struct Wired<'t> {
    pub judgement: &'t Judgement,
    pub options: &'t Options,
    pub anatomy: Anatomy<'t>,
    pub outlines: Vec<Outline<'t>>,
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
pub struct Event {
    pub probe: usize,
    /// What a test came out as.
    pub holds: Option<bool>,
    pub values: Vec<String>,
}

pub struct Log {
    pub events: Vec<Event>,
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
}

impl<'t> Wired<'t> {
    /// `None` if the file does not build with its probes.
    pub fn build(
        judgement: &'t Judgement,
        options: &'t Options,
        probes_for: impl Fn(&Anatomy<'t>, &[Outline<'t>]) -> Vec<Probe<'t>>,
    ) -> Result<Option<Self>> {
        let (language, entry) = (judgement.language, judgement.exercise.entry.as_ref());
        let anatomy = Anatomy::of(&judgement.tree, entry);
        let outlines = outlines(&anatomy);
        let probes = probes_for(&anatomy, &outlines);
        if probes.len() > MOST_PROBES {
            return Ok(None);
        }
        // A compiled program keeps its checks, so that it dies where it died before.
        let mode =
            if language.toolchain.is_compiled() { judgement.build.mode } else { Mode::Trial };
        let changes = wiring::changes(&probes, &outlines, language, judgement.tree.text().len());
        let built = judgement.source(options).build_variants(
            entry,
            Build { mode, ..judgement.build },
            &[changes],
        )?;
        Ok(built.ok().map(|program| Self {
            judgement,
            options,
            anatomy,
            outlines,
            probes,
            program,
        }))
    }

    pub fn is_round(&self, event: &Event) -> bool {
        matches!(self.probes[event.probe].role, Role::Round { .. })
    }

    pub fn run(&self, orders: &Orders) -> Result<Log> {
        let Orders { n, most_lines, focus, steering } = orders;
        let focus = focus.map_or("-1".into(), |round| round.to_string());
        let settings = format!("{most_lines} {MOST_STEPS_IN_A_ROUND} {focus} {steering}");
        let mut limits = self.options.limits();
        // A program that never ends has shown what it does by then.
        limits.cpu =
            if self.judgement.hit_limit() { CPU_IF_ENDLESS } else { SLOWDOWN * limits.cpu };
        let (outcome, text) = self.program.call_watched(*n, limits, &settings)?;
        // The program can write to the log too, so any text may come.
        let events = text.lines().filter_map(event).filter(|one| one.probe < self.probes.len());
        let events: Vec<Event> = events.collect();
        Ok(Log {
            is_cut: events.len() >= *most_lines,
            spins: text.ends_with("\nspin"),
            events,
            outcome,
        })
    }
}

/// `PROBE` or `PROBE=0` or `PROBE=1`, and then each value after a tab.
fn event(line: &str) -> Option<Event> {
    let mut fields = line.split('\t');
    let head = fields.next()?;
    let (probe, holds) =
        head.split_once('=').map_or((head, None), |(probe, value)| (probe, Some(value == "1")));
    Some(Event { probe: probe.parse().ok()?, holds, values: fields.map(String::from).collect() })
}

impl Event {
    pub fn number(&self, place: usize) -> Option<i64> {
        self.values.get(place)?.parse().ok()
    }
}

/// An object that prints as its address, or not at all, tells nothing.
pub fn is_opaque(value: &str) -> bool {
    value == "?" || value.starts_with('<') || value.contains('@')
}
