//! A second watched run, for the page: which lines run in each round, and what the variables hold.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use itertools::Itertools;

use super::log::{Event, Log, Orders, Wired};
use super::outline::{Outline, Style};
use super::probes::{Probe, Role, of_searches};
use super::watched::Watched;
use crate::anatomy::{Anatomy, Usage, is_changed_in};
use crate::language::Language;
use crate::runner::Outcome;
use crate::syntax::{Kind, Node, Word};

const MOST_LINES: usize = 1_500_000;

/// The parts of a round: up to the recursive call, inside it before its own loop, and after it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Trying,
    Entered,
    Back,
}

/// The names and values of the variables at one time.
pub type Reading = Vec<(String, String)>;

#[derive(Default)]
pub struct Moment {
    pub lines: BTreeSet<usize>,
    pub readings: Vec<Reading>,
    /// Such as "just before line 12", if the last reading was taken beside a statement.
    pub read_at: Option<String>,
}

#[derive(Default)]
pub struct Closeup {
    /// Round 0 is what happens before the search and after it.
    pub moments: HashMap<(usize, Phase), Moment>,
    pub last_reading: Option<Reading>,
    /// The lines that never ran. Only a run that was seen to its end can tell.
    pub idle_lines: BTreeSet<usize>,
}

impl Closeup {
    /// It is empty if the program does not do the same with these probes in it.
    pub(super) fn of(watched: &Watched, last_round: usize) -> Result<Self> {
        let Wired { judgement, options, .. } = *watched.wired;
        let goes_on = last_round < watched.recording.rounds
            || watched.outcome.is_none()
            || watched.log.is_cut;
        let focus = goes_on.then_some(last_round);
        let orders = Orders { most_lines: MOST_LINES, focus, ..Orders::plain(watched.n) };
        let has_crashed = |log: &Log| matches!(log.outcome, Outcome::Crashed { .. });
        // Reading a variable can itself fail. The lines are worth having even then.
        for reads_values in [true, false] {
            let wired = Wired::build(judgement, options, |anatomy, outlines| {
                probes(anatomy, outlines, judgement.language, reads_values)
            })?;
            let Some(wired) = wired else { continue };
            let log = wired.run(&orders)?;
            let rounds = log.events.iter().filter(|event| wired.is_round(event)).count();
            let is_cut = log.is_cut || focus == Some(rounds);
            let ends_alike = rounds == watched.recording.rounds
                && has_crashed(&log) == has_crashed(&watched.log);
            if is_cut || ends_alike {
                let idle_lines = if is_cut { BTreeSet::new() } else { idle_lines(&wired, &log) };
                let last_reading =
                    log.events.iter().rev().find_map(|event| reading_of(&wired, event));
                return Ok(Self { moments: moments(&wired, &log), last_reading, idle_lines });
            }
        }
        Ok(Self::default())
    }
}

fn moments(wired: &Wired, log: &Log) -> HashMap<(usize, Phase), Moment> {
    let mut moments: HashMap<(usize, Phase), Moment> = HashMap::new();
    let (mut rounds, mut now, mut running_frame) = (0, (0, Phase::Trying), 0);
    let mut round_of_frame = HashMap::new();
    for event in &log.events {
        let probe = &wired.probes[event.probe];
        let frame = event.number(0).unwrap_or(running_frame);
        match probe.role {
            Role::Round { .. } => {
                rounds += 1;
                now = (rounds, Phase::Trying);
                round_of_frame.insert(frame, rounds);
            }
            Role::Enter => now.1 = Phase::Entered,
            _ if frame == running_frame => {}
            _ => now = (round_of_frame.get(&frame).copied().unwrap_or(0), Phase::Back),
        }
        running_frame = frame;

        let moment = moments.entry(now).or_default();
        if matches!(probe.role, Role::Line | Role::Round { .. }) {
            moment.lines.insert(probe.node.line());
        }
        if let Some(reading) = reading_of(wired, event) {
            moment.readings.push(reading);
            moment.read_at = match probe.role {
                Role::Before => Some(format!("just before line {}", probe.node.line())),
                Role::After => Some(format!("just after line {}", probe.node.last_line())),
                _ => None,
            };
        }
    }
    moments
}

/// An event's first value is its frame.
fn reading_of(wired: &Wired, event: &Event) -> Option<Reading> {
    let (names, values) = (&wired.probes[event.probe].shown, event.values.iter().skip(1));
    (!names.is_empty()).then(|| names.iter().cloned().zip(values.cloned()).collect())
}

fn idle_lines(wired: &Wired, log: &Log) -> BTreeSet<usize> {
    let passed: BTreeSet<usize> = log.events.iter().map(|event| event.probe).collect();
    let statements =
        wired.probes.iter().enumerate().filter(|(_, one)| matches!(one.role, Role::Line));
    let (run, idle): (Vec<_>, Vec<_>) = statements.partition(|(number, _)| passed.contains(number));
    let mut lines: BTreeSet<usize> =
        idle.iter().flat_map(|(_, one)| one.node.line()..=one.node.last_line()).collect();
    // In `if taken: continue`, a part of the line has run.
    run.iter().for_each(|(_, one)| _ = lines.remove(&one.node.line()));
    lines
}

fn probes<'t>(
    anatomy: &Anatomy<'t>,
    outlines: &[Outline<'t>],
    language: &Language,
    reads_values: bool,
) -> Vec<Probe<'t>> {
    let state = |outline: &Outline<'t>, place: Option<Node<'t>>| match place {
        Some(place) if reads_values => state_at(anatomy, outline, place),
        _ => Vec::new(),
    };
    let mut probes = of_searches(anatomy, outlines);
    probes.retain(|one| matches!(one.role, Role::Enter | Role::Round { .. } | Role::Return { .. }));
    for probe in &mut probes {
        let outline = &outlines[probe.search];
        let start = outline.choice.start.or(outline.safety_tests().next());
        let is_main_loop = matches!(probe.role, Role::Round { is_opening: false });
        probe.shown = state(outline, start.filter(|_| is_main_loop));
    }

    for (search, outline) in outlines.iter().enumerate() {
        let Some(take) = outline.take.statement() else { continue };
        let is_recursive = outline.style == Style::Recursive;
        let last = if is_recursive { outline.end_of_undo() } else { take };
        if is_recursive {
            let shown = state(outline, Some(take));
            probes.push(Probe { node: take, role: Role::Before, search, shown });
        }
        if !last.is_exit() && outline.choice.looping.contains(last) {
            // What the round has made for itself may have been given away by now.
            let shown = state(outline, outline.choice.start);
            probes.push(Probe { node: last, role: Role::After, search, shown });
        }
    }

    let runs = |statement: &Node| {
        let holder =
            statement.ancestors().find(|one| one.is(Kind::Function) || one.is(Kind::Class));
        let is_in_code =
            holder.map_or(language.toolchain.runs_top_level, |one| one.is(Kind::Function));
        is_in_code && !statement.is(Kind::Import) && !language.is_constant(*statement)
    };
    let statements = anatomy.tree.nodes().filter(|node| node.is_statement()).filter(runs);
    probes.extend(statements.map(|node| Probe {
        node,
        role: Role::Line,
        search: 0,
        shown: Vec::new(),
    }));
    probes
}

/// The variables and fields that the loop and its helpers use, and that have a value at `place`.
fn state_at<'t>(anatomy: &Anatomy<'t>, outline: &Outline<'t>, place: Node<'t>) -> Vec<String> {
    let (variables, looping) = (&anatomy.variables, outline.choice.looping);
    let class = outline.function.enclosing(Kind::Class);
    let mut helpers = anatomy.helpers_of(looping);
    helpers.retain(|&one| one != outline.function && one.enclosing(Kind::Class) == class);
    let own_code = if looping.is_loop() { looping } else { looping.statement().unwrap_or(looping) };

    let visible = variables.visible_at(place);
    let has_value = |name: &str| {
        let Some(declared) = variables.declaration_at(name, place) else { return false };
        let statement = declared
            .statement()
            .filter(|&one| one != outline.function && outline.function.contains(one));
        let is_passed = statement.and_then(Node::parent).is_none_or(|block| block.contains(place));
        let is_bare =
            statement.is_some_and(|one| one.is_declaration() && !one.text().contains('='));
        let is_unset = is_bare && variables.is_number(declared) && name != outline.choice.counter;
        visible.contains(&name) && is_passed && !is_unset && !place.contains(declared)
    };
    let path_of = |name: Node<'t>| match name.parent().filter(|_| name.is_member_name()) {
        Some(path) => path.children().next()?.means(Word::Own).then(|| path.compact()),
        None => has_value(name.text()).then(|| name.text().to_owned()),
    };
    let is_the_answer = |name: &Node| {
        let is_recorded =
            outline.base_branch().is_some_and(|base| is_changed_in(base, name.text()));
        is_recorded && !is_changed_in(looping, name.text())
    };
    let is_data = |name: &Node| !name.is_callee() && variables.usage(*name) != Usage::Function;
    let names = [own_code].into_iter().chain(helpers).flat_map(|code| code.all(Kind::Name));
    names.filter(is_data).filter(|name| !is_the_answer(name)).filter_map(path_of).unique().collect()
}
