//! Finds the wrong step. It starts from the wrong answer, since right searches do odd things too.

mod absences;
mod deaths;
mod decisions;
mod losses;
mod omissions;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::Result;

use super::Followed;
use super::recording::Position;
use super::watched::Watched;
use crate::checker::board::{Board, Square, sorted_solutions};
use crate::checker::task::{COUNT, ONE};
use crate::checker::{Cause, Part};
use crate::runner::Outcome;
use crate::syntax::Node;

pub use absences::NO_SEARCH;

const NO_STEP: &str = "no step that it takes accounts for the wrong answer";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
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
    pub kind: Kind,
    /// One of the safety test, the undo, the loop, the base case and the result.
    pub part: Option<Part>,
    pub n: usize,
    /// As the program's own board has them.
    pub queens: Vec<Square>,
    pub square: Option<Square>,
    /// The code that took the decision, and what happened there.
    pub place: Lead,
    /// The names and values that the decision read.
    pub values: Vec<(String, String)>,
    /// Where the mistake may be, the likeliest first.
    pub leads: Vec<Lead>,
    /// Where in the recording it is: in which position, and in which try if in any.
    pub(super) moment: (Option<usize>, Option<usize>),
}

/// A piece of the user's code, and a sentence on it.
#[derive(Clone)]
pub struct Lead {
    pub line: usize,
    /// The bytes of that line to mark.
    pub spot: Range<usize>,
    pub message: String,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::TakesAttacked => "takes-attacked",
            Self::RefusesSafe => "refuses-safe",
            Self::NeverTries => "never-tries",
            Self::Repeats => "repeats",
            Self::LosesBoard => "loses-board",
            Self::NeverStarts => "never-starts",
            Self::Dies => "dies",
        }
    }
}

impl Lead {
    fn at(code: Node, message: impl Into<String>) -> Self {
        let (line, start) = (code.line(), code.tree.line_span(code.line()).start);
        let length =
            if code.body().is_some() { code.header().trim_end().len() } else { code.span().len() };
        Self {
            line,
            spot: code.start() - start..code.start() - start + length,
            message: message.into(),
        }
    }
}

impl WrongStep {
    /// A step in one position of the recording, of which nothing more is known yet.
    fn new(watched: &Watched, kind: Kind, position: Option<usize>, place: Lead) -> Self {
        let queens =
            position.map_or(&[][..], |position| &watched.recording.positions[position].queens);
        let queens = queens.iter().take(watched.n).map(|&queen| watched.turned(queen)).collect();
        let (values, leads) = Default::default();
        Self {
            kind,
            part: None,
            n: watched.n,
            queens,
            square: None,
            place,
            values,
            leads,
            moment: (position, None),
        }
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

    /// Whether a cause that the answers suggest lies in a part that was seen to be right.
    pub fn rules_out(&self, cause: Cause) -> bool {
        let sound: &[Part] = match (self.kind, self.part) {
            (Kind::TakesAttacked | Kind::RefusesSafe, Some(Part::Undoing)) => &[Part::SafetyTest],
            (Kind::TakesAttacked | Kind::RefusesSafe, Some(Part::SafetyTest)) => &[Part::Undoing],
            (Kind::LosesBoard, _) => &[Part::SafetyTest, Part::Loop],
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

pub(super) fn find(watched: &Watched) -> Result<Followed<WrongStep>> {
    let is_too_slow = watched.wired.judgement.hit_limit();
    let step = match &watched.outcome {
        Some(Outcome::Crashed { message, line, .. }) => deaths::crash(watched, message, *line)?,
        None => deaths::endless_loop(watched)?.or_else(|| wasted_work(watched)),
        Some(_) if watched.is_right() && is_too_slow => wasted_work(watched),
        Some(_) if watched.is_right() => {
            return Ok(Err("in a fresh process it gives the right answer".into()));
        }
        Some(_) if watched.recording.positions.is_empty() => {
            return Ok(absences::never_starts(watched));
        }
        Some(_) => behind_wrong_answer(watched)?,
    };
    let has_search = !watched.wired.outlines.is_empty();
    Ok(step.ok_or(if has_search { NO_STEP } else { NO_SEARCH }.into()))
}

/// A search is too slow for a reason that one step shows, if most of its work is done twice.
fn wasted_work(watched: &Watched) -> Option<WrongStep> {
    let repeated = repeated(watched, watched.recording.reached());
    let is_most = 2 * repeated.len() > watched.recording.reached().count();
    omissions::repeats(watched, *repeated.first().filter(|_| is_most)?)
}

/// Each position whose queens an earlier one had, after that one.
fn repeated<'a>(
    watched: &Watched,
    positions: impl Iterator<Item = (usize, &'a Position)>,
) -> Vec<[usize; 2]> {
    let mut first_with = BTreeMap::new();
    let with_queens = positions.filter(|(_, position)| !position.queens.is_empty());
    let pairs = with_queens.map(|(number, position)| {
        [*first_with.entry(watched.board(position)).or_insert(number), number]
    });
    pairs.filter(|[first, again]| first != again).collect()
}

fn behind_wrong_answer(watched: &Watched) -> Result<Option<WrongStep>> {
    let task = watched.wired.judgement.exercise.task;
    let Some(answer) = watched.answer() else { return Ok(None) };
    let findings = task.check_any_form(watched.n, answer);
    let (returned, recorded) = (findings.returned(), watched.recorded().count());
    let has_too_many =
        task != &ONE && returned > Some(findings.expected()) && returned == Some(recorded);
    let times_answered = |position: &Position| {
        let board = watched.facing.board(&watched.board(position));
        watched.answered.iter().filter(|&&answered| answered == board).count()
    };

    // A board that the answer should not have leads back to where it came from.
    let is_unsound = |position: &Position| watched.board(position).attacks().next().is_some();
    let mut unsound = watched.recorded().filter(|(_, position)| is_unsound(position));
    let accounts_for_count = task == &COUNT && returned == Some(recorded);
    let is_answered =
        |position: &Position| has_too_many || accounts_for_count || times_answered(position) > 0;
    if let Some((number, _)) = unsound.find(|(_, position)| is_answered(position)) {
        return decisions::takes_attacked(watched, number);
    }
    let twice = repeated(watched, watched.recorded());
    if twice.first().is_some_and(|&[first, _]| {
        has_too_many || times_answered(&watched.recording.positions[first]) > 1
    }) {
        return Ok(omissions::repeats(watched, repeated(watched, watched.recording.reached())[0]));
    }
    behind_missing_solution(watched, returned, recorded)
}

/// A solution that the answer lacks was either never reached, or lost afterwards.
fn behind_missing_solution(
    watched: &Watched,
    returned: Option<usize>,
    recorded: usize,
) -> Result<Option<WrongStep>> {
    let (task, n) = (watched.wired.judgement.exercise.task, watched.n);
    let solutions = sorted_solutions(n);
    let is_solution = |position: &Position| {
        position.queens.len() == n && solutions.binary_search(&watched.board(position)).is_ok()
    };
    let full: Vec<(usize, &Position)> =
        watched.recording.reached().filter(|(_, one)| is_solution(one)).collect();
    let reached: BTreeSet<Board> =
        full.iter().map(|(_, position)| watched.board(position)).collect();
    let is_answered =
        |board: &Board| watched.answered.binary_search(&watched.facing.board(board)).is_ok();

    // A program that mirrors its boards need not reach both images.
    let mirrored = |board: &Board| {
        Board::new(n, board.queens().map(|queen| Square::new(queen.row, n - 1 - queen.col)))
    };
    let unreached = || solutions.iter().filter(|board| !reached.contains(board));
    let mirrors = unreached().any(is_answered) || (task == &COUNT && returned > Some(recorded));
    let is_out_of_reach = |board: &&Board| !(mirrors && reached.contains(&mirrored(board)));
    let (unexplained, missed): (Vec<&Board>, Vec<&Board>) =
        unreached().filter(is_out_of_reach).partition(|board| is_answered(board));
    let is_accounted_for = match task {
        _ if task == &ONE => reached.is_empty(),
        _ if task == &COUNT => {
            returned.is_none_or(|count| count == recorded || count == 2 * recorded)
        }
        _ => unexplained.is_empty(),
    };
    if !missed.is_empty() && is_accounted_for && !watched.log.is_cut {
        return omissions::departure(watched, &missed);
    }

    let is_lost = |position: &Position| match task {
        _ if task == &COUNT => returned < Some(reached.len()),
        _ => !is_answered(&watched.board(position)),
    };
    let is_exact = reached.len() == solutions.len() && recorded == solutions.len();
    let lost = full.iter().find(|(_, position)| is_lost(position));
    match lost.or(full.first().filter(|_| is_exact || task == &ONE)) {
        Some(&(number, position)) if position.refused_by.is_some() => {
            decisions::refuses_board(watched, number)
        }
        Some(&(number, _)) => losses::loses_board(watched, number, is_exact),
        None => Ok(None),
    }
}
