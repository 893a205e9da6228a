//! The wrong step: what happened, where, and which code may be at fault.

mod absences;
mod deaths;
mod decisions;
mod finding;
mod losses;
mod omissions;
mod words;

use super::recording::Position;
use super::watched::Watched;
use crate::prelude::*;
pub(super) use finding::{NO_SEARCH, find};
pub use words::{listed, name_of_line, with_queens};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum StepKind {
    TakesAttacked,
    RefusesSafe,
    NeverTries,
    Repeats,
    LosesBoard,
    NeverStarts,
    Dies,
}

#[derive(Clone)]
pub struct WrongStep {
    pub kind: StepKind,
    /// One of the safety test, the undo, the loop, the base case and the result.
    pub part: Option<Part>,
    pub n: usize,
    /// As the program's own board has them.
    pub queens: Vec<Square>,
    pub square: Option<Square>,
    /// The queens of earlier branches, of which something is still there.
    pub left_behind: Vec<Square>,
    /// The code that took the decision, and what happened there.
    pub place: Lead,
    /// The names and values that the decision read.
    pub values: Vec<(String, String)>,
    /// Where the mistake may be, the likeliest first.
    pub leads: Vec<Lead>,
    /// Where in the recording it is: in which position, and in which round if in any.
    pub(super) position: Option<usize>,
    pub(super) round: Option<usize>,
}

/// A piece of the user's code, and a sentence on it.
#[derive(Clone)]
pub struct Lead {
    pub line: usize,
    /// The bytes of that line to mark.
    pub spot: Range<usize>,
    pub message: String,
}

impl Lead {
    fn at(code: Node, message: impl Into<String>) -> Self {
        let start = code.start() - code.tree.line_span(code.line()).start;
        let marked = if code.body().is_some() { code.header().trim_end() } else { code.text() };
        Self { line: code.line(), spot: start..start + marked.len(), message: message.into() }
    }
}

impl StepKind {
    /// A step at this code and in this position, of which nothing is said yet.
    fn at(self, watched: &Watched, here: Option<&Position>, code: Node) -> WrongStep {
        let queens = here.iter().flat_map(|here| &here.queens);
        WrongStep {
            kind: self,
            part: None,
            n: watched.n,
            queens: queens.take(watched.n).map(|&queen| watched.turned(queen)).collect(),
            square: None,
            left_behind: Vec::new(),
            place: Lead::at(code, ""),
            values: Vec::new(),
            leads: Vec::new(),
            position: here.map(|here| here.number),
            round: None,
        }
    }
}

impl WrongStep {
    /// Adds a sentence to the message.
    fn say(&mut self, sentence: impl AsRef<str>) {
        let (message, sentence) = (&mut self.place.message, sentence.as_ref());
        let gap = if message.is_empty() { "" } else { " " };
        let first = sentence.chars().next().map_or(0, char::len_utf8);
        *message += &format!("{gap}{}{}.", sentence[..first].to_uppercase(), &sentence[first..]);
    }

    /// The first sentence, which starts with the queens that stand.
    fn tell(&mut self, what: String) {
        self.say(format!("{}, {what}", with_queens(&self.queens)));
    }

    /// Adds leads, which are less likely than those so far.
    pub(super) fn suspect<'t>(&mut self, code: impl IntoIterator<Item = Node<'t>>, reason: &str) {
        self.leads.extend(code.into_iter().map(|one| Lead::at(one, reason)));
    }

    /// The part as JSON names it.
    pub fn part_id(&self) -> Option<&'static str> {
        Some(match self.part? {
            Part::SafetyTest => "test",
            Part::Undoing => "undo",
            Part::Loop => "loop",
            Part::BaseCase => "base-case",
            _ => "result",
        })
    }

    /// Whether code in this part of a search can be what the step shows to be at fault.
    pub fn bears_on(&self, part: Part) -> bool {
        // A mark that is never taken back may as well be one that should not have been made.
        let is_marking = part == Part::Placing && self.part == Some(Part::Undoing);
        self.part.is_some() && (self.part == broadly(part) || is_marking)
    }

    pub fn points_to(&self, line: usize) -> bool {
        self.leads.iter().any(|lead| lead.line == line)
    }

    /// Whether a cause that the answers suggest lies in a part that was seen to be right.
    pub fn rules_out(&self, cause: Cause) -> bool {
        let is_decision = matches!(self.kind, StepKind::TakesAttacked | StepKind::RefusesSafe);
        let sound: &[Part] = match self.part {
            Some(Part::Undoing) if is_decision => &[Part::SafetyTest],
            Some(Part::SafetyTest) if is_decision => &[Part::Undoing],
            _ if self.kind == StepKind::LosesBoard => &[Part::SafetyTest, Part::Loop],
            _ => &[],
        };
        cause.entry().parts.first().is_some_and(|part| sound.contains(part))
    }
}

/// The five parts that a step tells apart.
fn broadly(part: Part) -> Option<Part> {
    match part {
        Part::Setup => None,
        Part::Placing => Some(Part::SafetyTest),
        Part::Recursion | Part::FirstCall => Some(Part::Loop),
        Part::Recording => Some(Part::Result),
        other => Some(other),
    }
}
