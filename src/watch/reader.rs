//! Reads a log from its first line to its last, and builds the tree.

use super::axes::Axes;
use super::log::{Event, Log};
use super::outline::{Gate, Outline, Purpose, Style, holder_of, settles};
use super::probes::Role;
use super::recording::{Frame, Position, Recording, Seen, Try};
use crate::prelude::*;

#[derive(Default)]
struct Reader<'t> {
    n: usize,
    recording: Recording<'t>,
    frames: HashMap<i64, Frame>,
    /// The number of the frame that is running. Code outside the search has frame 0.
    current: i64,
    call: Option<Node<'t>>,
    /// The last test since the last gate.
    test: Option<Seen<'t>>,
    /// In a search without recursion, the last position with these queens.
    latest: HashMap<Vec<Square>, usize>,
}

pub fn read<'t>(log: &Log<'t>, axes: &[Axes], n: usize) -> Recording<'t> {
    let mut reader = Reader { n, ..Reader::default() };
    log.events.iter().for_each(|event| reader.read(event, axes));
    Recording { last: *reader.frame(), ..reader.recording }
}

impl<'t> Reader<'t> {
    fn read(&mut self, event: &Event<'t>, axes: &[Axes]) {
        let (node, caller) = (event.probe.node, self.current);
        let seen = event.holds.map(|holds| Seen { test: node, holds });
        // All probes but those of tests and values tell their frame first.
        if !event.probe.has_values() && seen.is_none() {
            self.current = event.number(0).unwrap_or(0);
        }
        match (event.probe.role, seen) {
            (Role::Enter(outline), _) => self.enter(outline, caller),
            (Role::Round(outline, _), _) => {
                (self.recording.rounds, self.test) = (self.recording.rounds + 1, None);
                for axes in axes.iter().filter(|axes| event.is_of(axes.probe)) {
                    self.start_round(outline, axes, event);
                }
            }
            (Role::BackInRound, _) => self.call = Some(node),
            (Role::Back, _) => {
                // A call from outside the search starts on an empty board.
                let position = self.frame().position.filter(|_| self.current != 0);
                (*self.frame(), self.call) = (Frame { position, ..Frame::default() }, Some(node));
            }
            (Role::Exit, _) => {
                if let Some(position) = self.frame().position {
                    self.recording.positions[position].exit = Some(node);
                }
            }
            (Role::Take, _) => _ = self.frame().attempt.map(|attempt| self.take(attempt)),
            (Role::Gate(outline, gate), Some(seen)) => self.pass(outline, gate, seen),
            (Role::Test, Some(seen)) if has_a_say(seen) => self.test = Some(seen),
            _ => {}
        }
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.entry(self.current).or_default()
    }

    fn enter(&mut self, outline: &'t Outline, number_of_caller: i64) {
        let caller = self.frames.get(&number_of_caller).copied().unwrap_or_default();
        let position = match (caller.attempt, caller.position) {
            (Some(attempt), _) => Some(self.take(attempt)),
            _ if caller.is_off_board => None,
            (_, Some(same)) => {
                Some(self.add(outline, self.recording.positions[same].queens.clone()))
            }
            // Only a call from outside starts afresh. Any other is below a square off the board.
            (_, None) => (number_of_caller == 0).then(|| self.add(outline, Vec::new())),
        };
        if let Some(position) = position.filter(|_| self.call.is_some()) {
            self.recording.positions[position].call = self.call;
        }
        *self.frame() = Frame { position, ..Frame::default() };
    }

    fn start_round(&mut self, outline: &'t Outline, axes: &Axes, event: &Event) {
        let (known, mut last_queen) = (self.frame().position, None);
        let position = match outline.style {
            Style::Recursive => {
                known.or_else(|| (self.current == 0).then(|| self.add(outline, vec![])))
            }
            Style::ByRow => axes.square(event, 0).map(|one| self.position_above(outline, one.row)),
            Style::Listed => axes.listed(event).map(|queens| self.position_with(outline, queens)),
            Style::Whole => axes.listed(event).map(|mut queens| {
                last_queen = queens.pop();
                self.position_with(outline, queens)
            }),
        };
        let attempt = position.and_then(|position| {
            let (here, round) = (&mut self.recording.positions[position], self.recording.rounds);
            here.rounds += 1;
            let square = last_queen.or(axes.square(event, here.queens.len()))?;
            let attempt = Try { position, square, round, turn: here.rounds, ..Try::default() };
            self.recording.tries.push(attempt);
            Some(self.recording.tries.len() - 1)
        });
        *self.frame() = Frame { position, attempt, is_off_board: attempt.is_none() };
    }

    fn pass(&mut self, outline: &Outline, gate: &Gate<'t>, seen: Seen<'t>) {
        let is_settled = settles(seen.test, seen.holds, gate.condition);
        let blocks = is_settled && seen.holds != gate.passes_if;
        let test = self.test.take();
        let refusal = blocks.then_some(test.unwrap_or(seen));
        let Frame { position, attempt, is_off_board } = *self.frame();
        let Some(position) = position else { return };
        let decide = |attempt: &mut Try<'t>| {
            (attempt.gate, attempt.test) = (Some(gate.condition), test.map(|one| one.test));
            (attempt.refused_by, attempt.led_to) = (refusal, attempt.led_to.filter(|_| !blocks));
        };
        match (gate.purpose, attempt) {
            (Purpose::Safety, Some(attempt)) => {
                decide(&mut self.recording.tries[attempt]);
                let is_last = outline.safety_tests().last() == Some(gate.condition);
                if outline.takes_at_last_gate() && is_last && is_settled && !blocks {
                    self.take(attempt);
                }
            }
            // Where the loop tests the squares, this is a flag that ends the search.
            (Purpose::OnEntry, _) if outline.tests_in_loop() => {
                self.recording.positions[position].exit = blocks.then_some(seen.test);
            }
            (Purpose::OnEntry, _) => {
                if let Some(attempt) = self.recording.positions[position].reached_by {
                    decide(&mut self.recording.tries[attempt]);
                }
            }
            (Purpose::FullBoard, _) if blocks => {
                let full = attempt.map_or(position, |attempt| self.take(attempt));
                self.recording.positions[full].refused_by = refusal;
            }
            // A base case inside the loop is about the board with this round's queen on it.
            (Purpose::Base, _) if !is_off_board => {
                let asked_of = attempt.map_or(position, |attempt| self.take(attempt));
                let here = &mut self.recording.positions[asked_of];
                if !here.meets_base {
                    (here.base, here.meets_base) = (Some(seen), blocks);
                }
            }
            _ => {}
        }
    }

    /// The position that a try leads to.
    fn take(&mut self, attempt: usize) -> usize {
        let Try { position, square, led_to, .. } = self.recording.tries[attempt];
        if let Some(known) = led_to {
            return known;
        }
        let Position { ref queens, outline, .. } = self.recording.positions[position];
        // A recursion without end would make ever longer lists.
        let kept = queens.iter().copied().chain([square]).take(LARGEST + 1);
        let next = self.add(outline, kept.collect());
        let there = &mut self.recording.positions[next];
        (there.reached_by, there.call) = (Some(attempt), Some(outline.take));
        self.recording.tries[attempt].led_to = Some(next);
        next
    }

    fn add(&mut self, outline: &'t Outline, queens: Vec<Square>) -> usize {
        let number = self.recording.positions.len();
        if !outline.is_recursive() {
            self.latest.insert(queens.clone(), number);
        }
        self.recording.positions.push(Position {
            number,
            outline,
            board: Board::new(self.n, queens.iter().copied()),
            queens,
            reached_by: None,
            call: None,
            rounds: 0,
            base: None,
            meets_base: false,
            refused_by: None,
            exit: None,
        });
        number
    }

    fn position_with(&mut self, outline: &'t Outline, queens: Vec<Square>) -> usize {
        if let Some(&known) = self.latest.get(&queens) {
            return known;
        }
        // Only the first queen is ever placed outside the loop.
        self.recording.has_strays |= queens.len() > 1 && outline.style == Style::Listed;
        self.add(outline, queens)
    }

    /// The position of the last queens that were taken above this row.
    fn position_above(&mut self, outline: &'t Outline, row: usize) -> usize {
        let last_taken = self.recording.tries.iter().rev().find_map(|attempt| attempt.led_to);
        let queens = last_taken.map_or(&[][..], |taken| &self.recording.positions[taken].queens);
        let queens = queens.iter().copied().filter(|queen| queen.row < row).collect();
        self.recording.has_strays |= row > 0 && self.recording.tries.is_empty();
        self.position_with(outline, queens)
    }
}

/// Neither the end of a scan decides anything, nor an `if` whose branch is not taken.
fn has_a_say(Seen { test, holds }: Seen) -> bool {
    holder_of(test).is_none_or(|holder| {
        let is_taken = holds && holder.condition().is_some_and(|all| settles(test, holds, all));
        holder.is(Kind::If) && is_taken
    })
}
