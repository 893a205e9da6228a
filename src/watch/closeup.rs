//! A second watched run, for the page: which lines run in each round, and what the variables hold.

use super::Subject;
use super::log::{Event, Log, Orders, Wired};
use super::outline::Outline;
use super::probes::{Probe, Role, of_frames};
use super::watched::Watched;
use crate::anatomy::{Usage, is_changed_in};
use crate::prelude::*;
use crate::runner::Outcome;

/// The parts of a round: up to the recursive call, inside it before its own loop, and after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    pub moments: BTreeMap<(usize, Phase), Moment>,
    pub last_reading: Option<Reading>,
    /// The lines that never ran. Only a run that was seen to its end can tell.
    pub idle_lines: BTreeSet<usize>,
}

impl Closeup {
    /// It is empty if the program does not do the same with these probes in it.
    pub(super) fn of(watched: &Watched, last_round: usize) -> Result<Self> {
        let (subject, all_rounds) = (watched.subject, watched.recording.rounds);
        let goes_on = last_round < all_rounds || watched.outcome.is_none() || watched.log.is_cut;
        let orders = Orders { focus: goes_on.then_some(last_round), ..Orders::long(watched.n) };
        let has_crashed = |log: &Log| matches!(log.outcome, Outcome::Crashed { .. });
        // Reading a variable can itself fail. The lines are worth having even then.
        for reads_values in [true, false] {
            let Some(wired) = Wired::build(subject, probes(subject, reads_values))? else {
                continue;
            };
            let log = wired.run(&orders)?;
            let rounds = log.rounds().count();
            if log.is_cut || orders.focus == Some(rounds) {
                return Ok(Self::read(&log));
            } else if rounds == all_rounds && has_crashed(&log) == has_crashed(&watched.log) {
                let idle_lines = idle_lines(&wired.probes, &log);
                return Ok(Self { idle_lines, ..Self::read(&log) });
            }
        }
        Ok(Self::default())
    }

    fn read(log: &Log) -> Self {
        let mut moments: BTreeMap<(usize, Phase), Moment> = BTreeMap::new();
        let (mut rounds, mut now, mut running_frame) = (0, (0, Phase::Trying), 0);
        let mut round_of_frame = HashMap::new();
        for event in &log.events {
            let Probe { node, role, .. } = *event.probe;
            let frame = event.number(0).unwrap_or(running_frame);
            match role {
                Role::Round(..) => {
                    rounds += 1;
                    now = (rounds, Phase::Trying);
                    round_of_frame.insert(frame, rounds);
                }
                Role::Enter(_) => now.1 = Phase::Entered,
                _ if frame == running_frame => {}
                _ => now = (round_of_frame.get(&frame).copied().unwrap_or(0), Phase::Back),
            }
            running_frame = frame;

            let moment = moments.entry(now).or_default();
            moment.lines.extend(matches!(role, Role::Line | Role::Round(..)).then(|| node.line()));
            let Some(reading) = reading_of(event) else { continue };
            moment.readings.push(reading);
            moment.read_at = match role {
                Role::Before => Some(format!("just before line {}", node.line())),
                Role::After => Some(format!("just after line {}", node.last_line())),
                _ => None,
            };
        }
        let last_reading = log.events.iter().rev().find_map(reading_of);
        Self { moments, last_reading, idle_lines: BTreeSet::new() }
    }
}

/// An event's first value is its frame.
fn reading_of(event: &Event) -> Option<Reading> {
    let names = &event.probe.shown;
    (names.len() > 1).then(|| names.iter().cloned().zip(event.values.clone()).skip(1).collect())
}

fn idle_lines(probes: &[Probe], log: &Log) -> BTreeSet<usize> {
    let statements = probes.iter().filter(|probe| matches!(probe.role, Role::Line));
    let (run, idle): (Vec<_>, Vec<_>) = statements.partition(|one| log.of(one).next().is_some());
    let lines = idle.iter().flat_map(|one| one.node.line()..=one.node.last_line());
    // In `if taken: continue`, a part of the line has run.
    lines.filter(|&line| run.iter().all(|one| one.node.line() != line)).collect()
}

fn probes<'t>(subject: Subject<'t>, reads_values: bool) -> Vec<Probe<'t>> {
    let (tree, language) = (subject.anatomy.tree, subject.judgement.language);
    let state = |outline: &Outline<'t>, place: Option<Node<'t>>| {
        place.filter(|_| reads_values).map_or(Vec::new(), |place| state_at(outline, place))
    };
    let mut probes = of_frames(subject.outlines, |outline, choice| {
        let start = choice.start.or(outline.safety_tests().next());
        state(outline, start.filter(|_| choice.looping == outline.choice.looping))
    });

    for outline in subject.outlines {
        let Some(take) = outline.take.statement() else { continue };
        let last = if outline.is_recursive() { outline.end_of_undo() } else { take };
        if outline.is_recursive() {
            probes.push(Probe::in_frame(outline, take, Role::Before, state(outline, Some(take))));
        }
        if !last.is_exit() && outline.choice.looping.contains(last) {
            // What the round has made for itself may have been given away by now.
            let shown = state(outline, outline.choice.start);
            probes.push(Probe::in_frame(outline, last, Role::After, shown));
        }
    }

    let runs = |statement: &Node| {
        let holder = statement.ancestors().find(|one| one.is_any(&[Kind::Function, Kind::Class]));
        let is_in_code =
            holder.map_or(language.toolchain.runs_top_level, |one| one.is(Kind::Function));
        // A file's outermost statements run as it is loaded, which may be before the probes start.
        let is_loaded = statement.parent() == Some(tree.root()) || statement.is(Kind::Import);
        is_in_code && !is_loaded && !language.is_constant(*statement)
    };
    let statements = tree.nodes().filter(|node| node.is_statement()).filter(runs);
    probes.extend(statements.map(|statement| Probe::bare(statement, Role::Line)));
    probes
}

/// The variables and fields that the loop and its helpers use, and that have a value at `place`.
fn state_at<'t>(outline: &Outline<'t>, place: Node<'t>) -> Vec<String> {
    let (variables, looping) = (&outline.anatomy.variables, outline.choice.looping);
    let (function, class) = (outline.function, outline.function.enclosing(Kind::Class));
    let mut helpers = outline.anatomy.helpers_of(looping);
    helpers.retain(|&one| one != function && one.enclosing(Kind::Class) == class);
    let own_code = if looping.is_loop() { looping } else { looping.statement().unwrap_or(looping) };

    let visible = variables.visible_at(place);
    let has_value = |name: &str| {
        let Some(declared) = variables.declaration_at(name, place) else { return false };
        let statement =
            declared.statement().filter(|&one| one != function && function.contains(one));
        let is_passed = statement.and_then(Node::parent).is_none_or(|block| block.contains(place));
        let is_bare = statement.is_some_and(|one| one.is_declaration() && !one.fits("="));
        let is_unset = is_bare && variables.is_number(declared) && name != outline.choice.counter;
        visible.contains(&name) && is_passed && !is_unset && !place.contains(declared)
    };
    let path_of = |name: Node<'t>| match name.parent().filter(|_| name.is_member_name()) {
        Some(path) => path.children().next()?.means(Word::Own).then(|| path.compact()),
        None => has_value(name.text()).then(|| name.text().to_owned()),
    };
    let is_the_answer = |name: &Node| {
        let changes_it = |code| is_changed_in(code, name.text());
        outline.base_branch().is_some_and(changes_it) && !changes_it(looping)
    };
    let is_data = |name: &Node| !name.is_callee() && variables.usage(*name) != Usage::Function;
    let names = [own_code].into_iter().chain(helpers).flat_map(|code| code.names());
    names.filter(is_data).filter(|name| !is_the_answer(name)).filter_map(path_of).unique().collect()
}
