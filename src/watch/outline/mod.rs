//! Where in a file the search tries squares, tests them and takes them. Nothing here runs anything.

mod choice;
mod flat;
mod gates;
mod recursive;

use crate::anatomy::Anatomy;
use crate::prelude::*;
pub use choice::Choice;
pub use gates::{Gate, Purpose, atoms_of, holder_of, settles};

pub struct Outline<'t> {
    pub anatomy: &'t Anatomy<'t>,
    /// The function that holds the search, or the whole file.
    pub function: Node<'t>,
    pub style: Style,
    /// The loop that tries one square a round.
    pub choice: Choice<'t>,
    /// A loop around the first call, which chooses the first queen.
    pub opening: Option<Choice<'t>>,
    /// The recursive call, or else the code that adds a queen.
    pub take: Node<'t>,
    pub gates: Vec<Gate<'t>>,
    /// The calls of the function from inside it, and from outside.
    pub own_calls: Vec<Node<'t>>,
    pub first_calls: Vec<Node<'t>>,
}

/// How the queens that stand in a round are known.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Each call has those of the round that made it.
    Recursive,
    /// They are the last that were taken in the rows above.
    ByRow,
    /// A list holds their columns.
    Listed,
    /// A list holds a whole placement, which is tested only then.
    Whole,
}

/// A file may hold several searches.
pub fn outlines<'t>(anatomy: &'t Anatomy<'t>) -> Vec<Outline<'t>> {
    let of_function = |&function| recursive::outline(anatomy, function);
    let recursive: Vec<Outline> = anatomy.functions.iter().filter_map(of_function).collect();
    if recursive.is_empty() { flat::outline(anatomy).into_iter().collect() } else { recursive }
}

impl<'t> Outline<'t> {
    pub fn is_recursive(&self) -> bool {
        self.style == Style::Recursive
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice<'t>> {
        self.opening.iter().chain([&self.choice])
    }

    pub fn gate_with(&self, atom: Node<'t>) -> Option<&Gate<'t>> {
        self.gates.iter().find(|gate| atoms_of(gate.condition).contains(&atom))
    }

    pub fn tests_in_loop(&self) -> bool {
        self.gates.iter().any(|gate| gate.purpose == Purpose::Safety)
    }

    /// Whether no statement stands for taking a square, so that the gates must tell.
    pub fn takes_at_last_gate(&self) -> bool {
        self.style == Style::Whole || (!self.is_recursive() && self.choice.start.is_none())
    }

    /// The last test of whether the board is full.
    pub fn base(&self) -> Option<&Gate<'t>> {
        self.gates.iter().rfind(|gate| gate.purpose == Purpose::Base)
    }

    /// The code that runs when the board is full.
    pub fn base_branch(&self) -> Option<Node<'t>> {
        let gate = self.base()?;
        let choice = gate.condition.enclosing(Kind::If)?;
        if gate.passes_if { choice.field(&["alternative"]) } else { choice.body() }
    }

    /// The loop around this code, unless it is the one that tries squares.
    pub fn scan_around(&self, code: Node<'t>) -> Option<Node<'t>> {
        code.nearest_loop().filter(|looping| !looping.contains(self.choice.looping))
    }

    /// The last statement of a round, after which an undo that is missing would stand.
    pub fn end_of_undo(&self) -> Node<'t> {
        let call = self.take.statement().unwrap_or(self.take);
        call.later_siblings().last().unwrap_or(call)
    }

    /// The tests that can turn a square down, wherever they stand.
    pub fn safety_tests(&self) -> impl Iterator<Item = Node<'t>> {
        self.gates.iter().filter(|gate| gate.purpose != Purpose::Base).map(|gate| gate.condition)
    }
}
