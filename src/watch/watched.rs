//! One watched run that agrees with the plain one, and the further runs that ask about it.

use std::collections::BTreeMap;

use anyhow::Result;

use super::Followed;
use super::axes::Axes;
use super::facing::Facing;
use super::log::{Event, Log, Orders, Wired};
use super::outline::{Outline, Style};
use super::probes::Role;
use super::recording::{AllAxes, Position, Recording, Seen, Try};
use super::wiring::can_steer;
use crate::checker::board::{Attack, Board, Square};
use crate::checker::placements;
use crate::checker::task::{COUNT, ONE, Task};
use crate::checker::value::Value;
use crate::runner::Outcome;
use crate::syntax::{Node, regex};

/// So many lines are read of the round whose values are asked for.
const LINES_IN_FOCUS: usize = 3_000;
/// By then any search has come to the edge of its board.
const TELLING_ROUNDS: usize = 500;

pub struct Watched<'a, 't> {
    pub wired: &'a Wired<'t>,
    pub n: usize,
    pub log: Log,
    pub recording: Recording,
    pub facing: Facing,
    /// How the plain run ended, with its answer in the task's form. `None` if it hit a limit.
    pub outcome: Option<Outcome>,
    pub is_right: bool,
    /// The boards that can be made out in that answer.
    pub answered: Vec<Board>,
    axes: AllAxes,
}

impl<'a, 't> Watched<'a, 't> {
    pub fn run(wired: &'a Wired<'t>, orders: &Orders) -> Result<Followed<Self>> {
        let (judgement, n) = (wired.judgement, orders.n);
        let is_known_limit = judgement.hit_limit() && judgement.n <= Some(n);
        let plain = if is_known_limit { None } else { judgement.call_again(n, wired.options)? };
        let outcome = plain.and_then(|plain| in_tasks_form(wired, n, plain));
        let log = wired.run(orders)?;
        let when_watched = in_tasks_form(wired, n, log.outcome.clone());
        let both_go_on = outcome.is_none() && log.spins;
        if !both_go_on && gist(outcome.as_ref()) != gist(when_watched.as_ref()) {
            return Ok(Err("the program does not do the same when it is watched".into()));
        }
        if ignores_n(wired, &log, n)? {
            return Ok(Err("it ignores n, and it cannot be told which one it solves".into()));
        }
        let Some(axes) = all_axes(wired, &log.events, n) else {
            return Ok(Err("its loop does not count squares by a number".into()));
        };
        let recording = Recording::of(wired, &log, &axes);
        let is_recursive = wired.outlines.iter().all(|outline| outline.style == Style::Recursive);
        if (recording.has_strays && !is_recursive)
            || (recording.rounds > 0 && recording.tries.is_empty())
        {
            return Ok(Err("it cannot be told where its queens stand".into()));
        }
        let answered = boards_in(wired, n, outcome.as_ref());
        let is_right = outcome.as_ref().is_some_and(|one| one.is_right(judgement.exercise.task, n));
        let facing = Facing::default();
        let mut watched =
            Self { wired, n, log, recording, facing, outcome, is_right, answered, axes };
        let recorded: Vec<Board> = watched.recorded().map(|one| watched.board(one)).collect();
        let outline = watched.recording.positions.first().map(|_| watched.outline(0));
        watched.facing = Facing::of(outline, &recorded, &watched.answered);
        Ok(Ok(watched))
    }

    pub fn task(&self) -> &'static Task {
        self.wired.judgement.exercise.task
    }

    pub fn answer(&self) -> Option<&Value> {
        self.outcome.as_ref()?.answer()
    }

    pub fn items(&self) -> &[Value] {
        self.answer().map_or(&[], Value::items)
    }

    /// How many boards the answer has, or says that there are.
    pub fn returned(&self) -> Option<usize> {
        self.task().check_any_form(self.n, self.answer()?).returned()
    }

    /// The board has the levels as its rows.
    pub fn times_answered(&self, board: &Board) -> usize {
        let board = self.facing.board(board);
        self.answered.iter().filter(|&&answered| answered == board).count()
    }

    pub fn position(&self, number: usize) -> &Position {
        &self.recording.positions[number]
    }

    pub fn tries_in(&self, position: usize) -> impl Iterator<Item = &Try> {
        self.position(position).tries.iter().map(|&one| &self.recording.tries[one])
    }

    pub fn outline(&self, position: usize) -> &'a Outline<'t> {
        &self.wired.outlines[self.position(position).search]
    }

    pub fn node(&self, probe: usize) -> Node<'t> {
        self.wired.probes[probe].node
    }

    /// The whole condition, if this is one atom of a gate.
    pub fn whole_test(&self, seen: Seen) -> Node<'t> {
        match self.wired.probes[seen.probe].role {
            Role::Gate(gate) => gate.condition,
            _ => self.node(seen.probe),
        }
    }

    /// The call that led to a position.
    pub fn call_before(&self, position: usize) -> Option<Node<'t>> {
        let here = self.position(position);
        let recursion = here.reached_by.map(|_| self.outline(position).take);
        here.call.map(|call| self.node(call)).or(recursion)
    }

    /// With the levels as its rows.
    pub fn board(&self, position: usize) -> Board {
        Board::new(self.n, self.position(position).queens.iter().copied())
    }

    /// As the program's own board has it.
    pub fn turned(&self, square: Square) -> Square {
        self.facing.square(square, self.n)
    }

    /// The true attacks on the square of a try, on the program's own board.
    pub fn attacks_on(&self, attempt: &Try) -> Vec<Attack> {
        let attack =
            |&queen: &Square| Attack::between(self.turned(queen), self.turned(attempt.square));
        self.position(attempt.position).queens.iter().filter_map(attack).collect()
    }

    pub fn takes_any_row(&self, position: usize) -> bool {
        self.outline(position).choice.picks_rows
            || self.axes.values().any(|one| one.numbers_squares)
    }

    /// Whether the search takes this position for a finished board.
    pub fn is_recorded(&self, position: usize) -> bool {
        let (here, outline) = (self.position(position), self.outline(position));
        let has_no_base = outline.style != Style::Recursive && outline.base().is_none();
        here.refused_by.is_none()
            && (here.meets_base || (here.queens.len() == self.n && has_no_base))
    }

    pub fn recorded(&self) -> impl Iterator<Item = usize> {
        self.recording.reached().filter(|&position| self.is_recorded(position))
    }

    /// Among these is each outcome that a test has had in the whole run.
    pub fn outcomes_of(&self, probe: usize) -> Vec<bool> {
        let own = self.log.events.iter().filter(|event| event.probe == probe);
        own.filter_map(|event| event.holds).collect()
    }

    /// What the probes record between the choice of a position's last queen and the next round.
    pub fn look_on_entering(&self, position: usize) -> Result<Vec<Event>> {
        self.look_at(self.recording.try_before(position).map_or(0, |attempt| attempt.round))
    }

    /// What the probes record from the start of one round to the start of the next.
    pub fn look_at(&self, round: usize) -> Result<Vec<Event>> {
        let events = &self.log.events;
        let mut starts = (0..events.len()).filter(|&line| self.wired.is_round(&events[line]));
        let start = round.checked_sub(1).and_then(|earlier| starts.nth(earlier)).unwrap_or(0);
        let orders = Orders {
            most_lines: start + LINES_IN_FOCUS,
            focus: Some(round),
            ..Orders::plain(self.n)
        };
        Ok(self.wired.run(&orders)?.events.into_iter().skip(start).collect())
    }

    /// Whether the program takes this square when it comes straight here, with no branch before.
    pub fn takes_it_first(&self, attempt: &Try) -> Result<Option<bool>> {
        let Some(steering) = self.steering_to(attempt) else { return Ok(None) };
        let orders = Orders { focus: Some(steering.len()), steering, ..Orders::plain(self.n) };
        let alone = Recording::of(self.wired, &self.wired.run(&orders)?, &self.axes);
        let queens = &self.position(attempt.position).queens;
        let is_same = |one: &&Try| {
            Some(one.round) == orders.focus
                && one.square == attempt.square
                && alone.positions[one.position].queens == *queens
        };
        Ok(alone.tries.iter().find(is_same).map(|one| one.led_to.is_some()))
    }

    /// The boards that the program answers with when it plays only the path to this try.
    pub fn answers_alone(&self, attempt: &Try) -> Result<Vec<Board>> {
        let Some(steering) = self.steering_to(attempt) else { return Ok(Vec::new()) };
        let outcome = self.wired.run(&Orders { steering, ..Orders::plain(self.n) })?.outcome;
        Ok(boards_in(self.wired, self.n, in_tasks_form(self.wired, self.n, outcome).as_ref()))
    }

    fn steering_to(&self, attempt: &Try) -> Option<String> {
        let outline = self.outline(attempt.position);
        let mut choices = [&outline.choice].into_iter().chain(&outline.opening);
        let path = self.recording.path_to(attempt.position).into_iter().chain([attempt]);
        let steering = path.map(|one| "0".repeat(one.earlier_rounds) + "1").collect();
        (outline.style == Style::Recursive && choices.all(can_steer)).then_some(steering)
    }
}

/// Whether a program that is taken to read n tries just the same squares for another.
fn ignores_n(wired: &Wired, log: &Log, n: usize) -> Result<bool> {
    let first_rounds = |log: &Log| -> Vec<Vec<String>> {
        let rounds = log.events.iter().filter(|event| wired.is_round(event));
        rounds.take(TELLING_ROUNDS).map(|round| round.values.clone()).collect()
    };
    let (exercise, own) = (&wired.judgement.exercise, first_rounds(log));
    if !exercise.is_whole_program() || exercise.fixed_size.is_some() || own.len() <= 2 * n {
        return Ok(false);
    }
    let orders = Orders { focus: Some(TELLING_ROUNDS), ..Orders::plain(n + 1) };
    Ok(own == first_rounds(&wired.run(&orders)?))
}

/// What two runs must agree on. The address of an object is another in each.
fn gist(outcome: Option<&Outcome>) -> Option<String> {
    let text = match outcome? {
        Outcome::Crashed { message, .. } => message.clone(),
        answered => format!("{:?}", answered.answer()),
    };
    Some(regex("(@|0x)[0-9a-f]+").replace_all(&text, "").into())
}

/// `None` for a limit. Prints that cannot be read stay as they are.
fn in_tasks_form(wired: &Wired, n: usize, outcome: Outcome) -> Option<Outcome> {
    match outcome {
        Outcome::Answered { answer, time, hits } => {
            let answer =
                wired.judgement.exercise.read(n, answer.clone()).map_or(answer, |read| read.answer);
            Some(Outcome::Answered { answer, time, hits })
        }
        Outcome::Crashed { .. } => Some(outcome),
        _ => None,
    }
}

fn all_axes(wired: &Wired, events: &[Event], n: usize) -> Option<AllAxes> {
    let mut rounds: BTreeMap<usize, Vec<&Event>> = BTreeMap::new();
    for event in events {
        rounds.entry(event.probe).or_default().push(event);
    }
    let mut all = AllAxes::new();
    for (number, mut rounds) in rounds {
        let probe = &wired.probes[number];
        let Role::Round { is_opening } = probe.role else { continue };
        let outline = &wired.outlines[probe.search];
        let choice = outline.opening.as_ref().filter(|_| is_opening).unwrap_or(&outline.choice);
        // A program may die, or be ended, in the middle of a line.
        rounds.retain(|round| round.values.len() > probe.shown.len());
        all.insert(number, Axes::of(choice, &rounds, n)?);
    }
    Some(all)
}

fn boards_in(wired: &Wired, n: usize, outcome: Option<&Outcome>) -> Vec<Board> {
    let Some(answer) = outcome.and_then(Outcome::answer) else { return Vec::new() };
    let task = wired.judgement.exercise.task;
    let first_index = placements::first_index(n, answer);
    let read = |board: &Value| Some(placements::read(n, board, first_index)?.queens);
    let placements: Vec<Vec<Square>> = match task {
        _ if task == &COUNT => Vec::new(),
        _ if task == &ONE => placements::single(n, answer).into_iter().collect(),
        _ => answer.items().iter().filter_map(read).collect(),
    };
    placements.into_iter().map(|queens| Board::new(n, queens)).collect()
}
