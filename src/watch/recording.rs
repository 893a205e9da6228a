//! The search as it ran: a tree of positions, and the squares that were tried in each.
//!
//! Here a level of the search is a row. `Facing` turns squares onto the program's own board.

use std::collections::HashMap;
use std::iter::successors;

use super::axes::Axes;
use super::log::{Event, Log, Wired};
use super::outline::{Gate, Purpose, Style, holder_of, settles};
use super::probes::Role;
use crate::checker::board::{LARGEST, Square};
use crate::syntax::{Kind, Node};

/// A test, and what it came out as.
#[derive(Clone, Copy)]
pub struct Seen {
    pub probe: usize,
    pub holds: bool,
}

/// One visit to a board with some queens on it.
#[derive(Clone, Default)]
pub struct Position {
    /// In the order in which they were placed.
    pub queens: Vec<Square>,
    /// The place of its search among the file's outlines.
    pub search: usize,
    /// The try that led here, and those that were made here.
    pub reached_by: Option<usize>,
    pub tries: Vec<usize>,
    /// The probe of the call that led here.
    pub call: Option<usize>,
    /// The last test of the base case, and whether it was met.
    pub base: Option<Seen>,
    pub meets_base: bool,
    /// The test of the whole board that turned it down.
    pub refused_by: Option<Seen>,
    /// The probe of the jump that ended its loop.
    pub exit: Option<usize>,
    rounds: usize,
}

#[derive(Clone)]
pub struct Try {
    pub position: usize,
    pub square: Square,
    /// Its number among all rounds from 1, and how many came before it in its position.
    pub round: usize,
    pub earlier_rounds: usize,
    /// The position that it led to, if the square was taken.
    pub led_to: Option<usize>,
    pub is_refused: bool,
    /// The last atom of a safety gate, and the last test that had a say in it.
    pub gate: Option<Seen>,
    pub test: Option<Seen>,
}

#[derive(Default)]
pub struct Recording {
    pub positions: Vec<Position>,
    pub tries: Vec<Try>,
    pub rounds: usize,
    /// Where the run was when it ended, and the square that it was at.
    pub last: Option<(usize, Option<Square>)>,
    /// Whether it ended in a round whose square is off the board.
    pub ends_off_board: bool,
    /// Whether a queen was put off the board, or on a board that the search had not built.
    pub has_strays: bool,
}

/// The axes of each loop, by the number of its round's probe.
pub type AllAxes = HashMap<usize, Axes>;

/// Where a call of the search is: at a position, and perhaps in one of its tries.
#[derive(Clone, Copy, Default)]
struct Frame {
    position: Option<usize>,
    attempt: Option<usize>,
    is_in_round: bool,
}

struct Reader<'a, 't> {
    wired: &'a Wired<'t>,
    axes: &'a AllAxes,
    recording: Recording,
    frames: HashMap<i64, Frame>,
    /// The number of the frame that is running. Code outside the search has frame 0.
    current: i64,
    call: Option<usize>,
    /// The last test since the last gate.
    test: Option<Seen>,
    /// In a search without recursion, the last position with these queens.
    latest: HashMap<Vec<Square>, usize>,
}

impl Position {
    /// Whether its loop has started, on the board or off it.
    pub fn has_rounds(&self) -> bool {
        self.rounds > 0
    }
}

impl Try {
    /// The test that had the last word, if it turned the square down.
    pub fn refused_by(&self) -> Option<Seen> {
        self.test.or(self.gate).filter(|_| self.is_refused)
    }
}

impl Recording {
    pub fn of(wired: &Wired, log: &Log, axes: &AllAxes) -> Self {
        let (recording, frames, latest) = Default::default();
        let mut reader =
            Reader { wired, axes, recording, frames, current: 0, call: None, test: None, latest };
        log.events.iter().for_each(|event| reader.read(event));
        let Frame { position, attempt, is_in_round } = *reader.frame();
        let square = attempt.map(|attempt| reader.recording.tries[attempt].square);
        let ends_off_board = is_in_round && attempt.is_none();
        Self {
            last: position.map(|position| (position, square)),
            ends_off_board,
            ..reader.recording
        }
    }

    pub fn try_before(&self, position: usize) -> Option<&Try> {
        Some(&self.tries[self.positions[position].reached_by?])
    }

    /// The tries that led to a position, from the first queen on.
    pub fn path_to(&self, position: usize) -> Vec<&Try> {
        let backwards = successors(self.try_before(position), |one| self.try_before(one.position));
        let mut path: Vec<&Try> = backwards.collect();
        path.reverse();
        path
    }

    /// The positions that the search has reached, without those that it took back unseen.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        let is_reached =
            |&number: &usize| self.try_before(number).is_none_or(|one| one.led_to == Some(number));
        (0..self.positions.len()).filter(is_reached)
    }
}

impl Reader<'_, '_> {
    fn read(&mut self, event: &Event) {
        let probe = &self.wired.probes[event.probe];
        let seen = event.holds.map(|holds| Seen { probe: event.probe, holds });
        match (probe.role, seen) {
            (Role::Enter, _) => self.enter(event, probe.search),
            (Role::Round { .. }, _) => self.start_round(event, probe.search),
            (Role::Return { is_in_round }, _) => {
                (self.current, self.call) = (event.number(0).unwrap_or(0), Some(event.probe));
                // A call from outside the search starts on an empty board.
                if !is_in_round {
                    let position = self.frame().position.filter(|_| event.number(0) != Some(0));
                    *self.frame() = Frame { position, ..Frame::default() };
                }
            }
            (Role::Exit, _) => {
                self.current = event.number(0).unwrap_or(0);
                if let Some(position) = self.frame().position {
                    self.recording.positions[position].exit = Some(event.probe);
                }
            }
            (Role::Take, _) => _ = self.frame().attempt.map(|attempt| self.take(attempt)),
            (Role::Gate(gate), Some(seen)) => self.pass(gate, seen, probe.search),
            (Role::Test, Some(seen)) if has_a_say(probe.node, seen.holds) => self.test = Some(seen),
            _ => {}
        }
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.entry(self.current).or_default()
    }

    fn enter(&mut self, event: &Event, search: usize) {
        let caller = *self.frame();
        let position = match (caller.attempt, caller.position) {
            (Some(attempt), _) => Some(self.take(attempt)),
            // The caller's square is off the board.
            _ if caller.is_in_round || (self.current != 0 && caller.position.is_none()) => None,
            (None, position) => {
                let queens = position.map(|known| self.recording.positions[known].queens.clone());
                Some(self.add(Position {
                    queens: queens.unwrap_or_default(),
                    search,
                    ..Position::default()
                }))
            }
        };
        self.recording.has_strays |= position.is_none();
        if let Some(position) = position {
            self.recording.positions[position].call = self.call;
        }
        self.current = event.number(0).unwrap_or(0);
        *self.frame() = Frame { position, ..Frame::default() };
    }

    fn start_round(&mut self, event: &Event, search: usize) {
        self.recording.rounds += 1;
        (self.current, self.test) = (event.number(0).unwrap_or(0), None);
        let Some(axes) = self.axes.get(&event.probe) else { return };
        let style = self.wired.outlines[search].style;
        let known = self.frame().position;
        let mut last_queen = None;
        let position = match style {
            Style::Recursive if self.current == 0 && known.is_none() => {
                Some(self.position_with(Vec::new()))
            }
            Style::Recursive => known,
            Style::ByRow => axes.square(event, 0).map(|square| self.position_above(square.row)),
            Style::Listed => axes.listed(event).map(|queens| self.position_with(queens)),
            Style::Whole => axes.listed(event).map(|mut queens| {
                last_queen = queens.pop();
                self.position_with(queens)
            }),
        };
        *self.frame() = Frame { position, attempt: None, is_in_round: true };
        let Some(position) = position else { return };

        let here = &mut self.recording.positions[position];
        let earlier_rounds = here.rounds;
        here.rounds += 1;
        let Some(square) = last_queen.or(axes.square(event, here.queens.len())) else { return };
        let (attempt, round) = (self.recording.tries.len(), self.recording.rounds);
        here.tries.push(attempt);
        let (led_to, is_refused, gate, test) = Default::default();
        let tried = Try { position, square, round, earlier_rounds, led_to, is_refused, gate, test };
        self.recording.tries.push(tried);
        self.frame().attempt = Some(attempt);
    }

    fn pass(&mut self, gate: Gate, seen: Seen, search: usize) {
        let outline = &self.wired.outlines[search];
        let is_settled = settles(self.wired.probes[seen.probe].node, seen.holds, gate.condition);
        let blocks = is_settled && seen.holds != gate.passes_if;
        let test = self.test.take();
        let Frame { position, attempt, is_in_round } = *self.frame();
        let Some(position) = position else { return };
        match (gate.purpose, attempt) {
            (Purpose::Safety, Some(attempt)) => {
                let is_last =
                    outline.gates.last().is_some_and(|last| last.condition == gate.condition);
                self.decide(attempt, seen, test, blocks);
                if outline.takes_at_last_gate() && is_last && is_settled && !blocks {
                    self.take(attempt);
                }
            }
            // Where the loop tests the squares, this is a flag that ends the search.
            (Purpose::OnEntry, _) if outline.gates_for(Purpose::Safety).next().is_some() => {
                self.recording.positions[position].exit = blocks.then_some(seen.probe);
            }
            (Purpose::OnEntry, _) => {
                if let Some(attempt) = self.recording.positions[position].reached_by {
                    self.decide(attempt, seen, test, blocks);
                }
            }
            (Purpose::FullBoard, _) if blocks => {
                let full = attempt.map_or(position, |attempt| self.take(attempt));
                self.recording.positions[full].refused_by = Some(test.unwrap_or(seen));
            }
            // A base case inside the loop is about the board with this round's queen on it.
            (Purpose::Base, _) if attempt.is_some() || !is_in_round => {
                let asked_of = attempt.map_or(position, |attempt| self.take(attempt));
                let here = &mut self.recording.positions[asked_of];
                if !here.meets_base {
                    (here.base, here.meets_base) = (Some(seen), blocks);
                }
            }
            _ => {}
        }
    }

    fn decide(&mut self, attempt: usize, gate: Seen, test: Option<Seen>, blocks: bool) {
        let attempt = &mut self.recording.tries[attempt];
        (attempt.gate, attempt.test, attempt.is_refused) = (Some(gate), test, blocks);
        attempt.led_to = attempt.led_to.filter(|_| !blocks);
    }

    /// The position that a try leads to.
    fn take(&mut self, attempt: usize) -> usize {
        let Try { position, square, led_to, .. } = self.recording.tries[attempt];
        if let Some(known) = led_to {
            return known;
        }
        let Position { ref queens, search, .. } = self.recording.positions[position];
        // A recursion without end would make ever longer lists.
        let kept = queens.iter().copied().chain([square]).take(LARGEST + 1);
        let next = self.add(Position {
            queens: kept.collect(),
            search,
            reached_by: Some(attempt),
            ..Position::default()
        });
        self.recording.tries[attempt].led_to = Some(next);
        next
    }

    fn add(&mut self, position: Position) -> usize {
        let number = self.recording.positions.len();
        if self.wired.outlines[position.search].style != Style::Recursive {
            self.latest.insert(position.queens.clone(), number);
        }
        self.recording.positions.push(position);
        number
    }

    fn position_with(&mut self, queens: Vec<Square>) -> usize {
        if let Some(&known) = self.latest.get(&queens) {
            return known;
        }
        // Only the first queen is ever placed outside the loop.
        self.recording.has_strays |=
            queens.len() > 1 && self.wired.outlines[0].style == Style::Listed;
        self.add(Position { queens, ..Position::default() })
    }

    /// The position of the last queens that were taken above this row.
    fn position_above(&mut self, row: usize) -> usize {
        let last_taken = self.recording.tries.iter().rev().find_map(|attempt| attempt.led_to);
        let queens = last_taken.map_or(&[][..], |taken| &self.recording.positions[taken].queens);
        let queens: Vec<Square> = queens.iter().copied().filter(|queen| queen.row < row).collect();
        self.recording.has_strays |= row > 0 && self.recording.tries.is_empty();
        self.position_with(queens)
    }
}

/// Neither the end of a scan decides anything, nor an `if` whose branch is not taken.
fn has_a_say(atom: Node, holds: bool) -> bool {
    match holder_of(atom) {
        Some(holder) if holder.is(Kind::If) => {
            holds && holder.condition().is_some_and(|all| settles(atom, holds, all))
        }
        holder => holder.is_none(),
    }
}
