//! The search as it ran: a tree of positions, and the squares that were tried in each.
//!
//! Here a level of the search is a row. `Facing` turns squares onto the program's own board.

use std::iter::successors;

use super::outline::Outline;
use crate::prelude::*;

/// A test, and what it came out as.
#[derive(Clone, Copy)]
pub struct Seen<'t> {
    pub test: Node<'t>,
    pub holds: bool,
}

/// One visit to a board with some queens on it.
pub struct Position<'t> {
    /// Its place among all positions.
    pub number: usize,
    pub outline: &'t Outline<'t>,
    /// In the order in which they were placed.
    pub queens: Vec<Square>,
    pub board: Board,
    /// The try that led here, and the call.
    pub reached_by: Option<usize>,
    pub call: Option<Node<'t>>,
    /// How many rounds its loop has started, on the board or off it.
    pub rounds: usize,
    /// The last test of the base case, and whether it was met.
    pub base: Option<Seen<'t>>,
    pub meets_base: bool,
    /// The test of the whole board that turned it down.
    pub refused_by: Option<Seen<'t>>,
    /// The jump that ended its loop.
    pub exit: Option<Node<'t>>,
}

#[derive(Default)]
pub struct Try<'t> {
    pub position: usize,
    pub square: Square,
    /// Its number among all rounds, and among those of its position. Both count from 1.
    pub round: usize,
    pub turn: usize,
    /// The position that it led to, if the square was taken.
    pub led_to: Option<usize>,
    /// The last safety gate, and the last test inside it that had a say.
    pub gate: Option<Node<'t>>,
    pub test: Option<Node<'t>>,
    /// The test that had the last word, if it turned the square down.
    pub refused_by: Option<Seen<'t>>,
}

/// Where a call of the search is: at a position, and perhaps in one of its tries.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub position: Option<usize>,
    pub attempt: Option<usize>,
    /// Whether it is in a round whose square is off the board.
    pub is_off_board: bool,
}

#[derive(Default)]
pub struct Recording<'t> {
    pub positions: Vec<Position<'t>>,
    pub tries: Vec<Try<'t>>,
    pub rounds: usize,
    /// Where the run was when it ended.
    pub last: Frame,
    /// Whether a search without recursion was seen on a board that it had not built.
    pub has_strays: bool,
}

impl Position<'_> {
    /// Whether the search takes it for a finished board.
    pub fn is_recorded(&self) -> bool {
        let is_full = self.queens.len() == self.board.n();
        self.refused_by.is_none() && (self.meets_base || (is_full && !self.outline.is_recursive()))
    }
}

impl<'t> Recording<'t> {
    pub fn tries_in(&self, position: &Position) -> impl Iterator<Item = &Try<'t>> {
        self.tries.iter().filter(|one| one.position == position.number)
    }

    pub fn try_before(&self, position: &Position) -> Option<&Try<'t>> {
        Some(&self.tries[position.reached_by?])
    }

    /// The tries that led to a position, from the first queen on.
    pub fn path_to(&self, position: &Position) -> Vec<&Try<'t>> {
        let earlier = |one: &&Try| self.try_before(&self.positions[one.position]);
        let mut path: Vec<&Try> = successors(self.try_before(position), earlier).collect();
        path.reverse();
        path
    }

    /// The positions that the search has reached, without those that it took back unseen.
    pub fn reached(&self) -> impl Iterator<Item = &Position<'t>> {
        self.positions.iter().filter(|position| {
            self.try_before(position).is_none_or(|one| one.led_to == Some(position.number))
        })
    }

    pub fn recorded(&self) -> impl Iterator<Item = &Position<'t>> {
        self.reached().filter(|position| position.is_recorded())
    }
}
