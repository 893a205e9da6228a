//! A search that leaves the way to a solution, or that comes to one position twice.

use super::decisions::{bounds_of_loop, free_bits, refuses_safe};
use super::words::{listed, outcome_of, values_on_entering, with_values};
use super::{StepKind, WrongStep};
use crate::prelude::*;
use crate::watch::flow::settings_in;
use crate::watch::leads::{self, GOES_ON};
use crate::watch::recording::{Position, Seen, Try};
use crate::watch::watched::Watched;

/// The earliest departure is looked for among so many of the missing solutions.
const MOST_SOLUTIONS: usize = 12;
const MOST_LISTED_TRIES: usize = 4;

/// A square that leads from a position towards a missing solution, and its try if it had one.
struct Way<'t> {
    watched: &'t Watched<'t>,
    here: &'t Position<'t>,
    square: Square,
    attempt: Option<&'t Try<'t>>,
}

/// Follows each missing solution down the tree, to the first place where the search leaves one.
pub fn departure(watched: &Watched, missed: &[Board]) -> Result<Option<WrongStep>> {
    let ways = missed.iter().take(MOST_SOLUTIONS).filter_map(|one| Way::last_to(one, watched));
    // A refusal is a decision that was seen, which says more than one that was never taken.
    let first = ways.min_by_key(|way| (way.attempt.is_none(), way.here.number));
    first.map(|way| way.departure()).transpose()
}

impl<'t> Way<'t> {
    /// The deepest position on the way to a solution, and the square that would lead on from it.
    fn last_to(solution: &Board, watched: &'t Watched) -> Option<Self> {
        let (n, recording) = (watched.n, &watched.recording);
        let mut in_order: Vec<Square> = solution.queens().collect();
        if recording.tries.first().is_some_and(|first| first.square.row + 1 == n) {
            in_order.reverse();
        }
        let is_on_the_way = |one: &&Position| match watched.takes_any_row(one) {
            _ if one.queens.len() >= n => false,
            true => one.queens.iter().all(|&queen| solution.has(queen)),
            false => in_order.starts_with(&one.queens),
        };
        let here =
            recording.reached().filter(is_on_the_way).min_by_key(|one| n - one.queens.len())?;

        in_order.retain(|square| !here.queens.contains(square));
        let try_of = |square: &Square| recording.tries_in(here).find(|one| one.square == *square);
        let tried =
            in_order.iter().find(|one| watched.takes_any_row(here) && try_of(one).is_some());
        let square = *tried.or(in_order.first())?;
        Some(Self { watched, here, square, attempt: try_of(&square) })
    }

    fn departure(&self) -> Result<WrongStep> {
        let Self { watched, here, square, attempt } = *self;
        if let Some(attempt) = attempt {
            let Some(test) = attempt.refused_by else { return Ok(self.never_followed()) };
            return refuses_safe(watched, attempt, test);
        }
        match (watched.recording.tries_in(here).next(), here.base, here.call) {
            (None, Some(base), _) if here.meets_base => self.cut_off_by(base),
            (Some(first), _, Some(call)) if self.is_in_other_row(first) => {
                let (line, level, row) = (call.line(), watched.facing.level(), first.square.row);
                let reason = format!("line {line} goes on with {level} {row}, not {}", square.row);
                let mut step = self.step(call, reason);
                step.suspect([call], GOES_ON);
                Ok(step)
            }
            _ => self.left_out_by_loop(),
        }
    }

    fn is_in_other_row(&self, attempt: &Try) -> bool {
        attempt.square.row != self.square.row && !self.watched.takes_any_row(self.here)
    }

    /// No test has turned the square down, and yet nothing is searched below it.
    fn never_followed(&self) -> WrongStep {
        let (take, line) = (self.here.outline.take, self.here.outline.take.line());
        let reason = format!("the loop comes to it, but line {line} starts no search below it");
        let mut step = self.step(take, reason);
        step.suspect([take], "this should go on from the new queen");
        step
    }

    fn cut_off_by(&self, base: Seen) -> Result<WrongStep> {
        let (here, placed) = (self.here, self.here.queens.len());
        let values = values_on_entering(self.watched, here, base.test)?;
        let reason = format!("after {}, {}", counted(placed, "queen"), outcome_of(base, &values));
        let mut step = self.step(base.test, reason);
        if placed == 0 {
            let settings = settings_in(base.test.tree.root(), base.test);
            step.suspect(settings.into_iter().rev().take(2), "this sets what the base case reads");
        }
        // A base case that is one queen early has its own bound wrong, and any other its numbers.
        step.suspect(here.call.filter(|_| placed + 1 != step.n), GOES_ON);
        step.suspect([base.test], "this ends the search before the board is full");
        step.suspect(here.call, GOES_ON);
        Ok(WrongStep { part: Some(Part::BaseCase), values, ..step })
    }

    fn left_out_by_loop(&self) -> Result<WrongStep> {
        let (watched, here, outline) = (self.watched, self.here, self.here.outline);
        let opening = outline.opening.as_ref().filter(|_| here.queens.is_empty());
        let choice = opening.unwrap_or(&outline.choice);
        let (looping, line) = (choice.looping, choice.looping.line());
        let tries = || watched.recording.tries_in(here);
        let tried: Vec<Square> = tries().map(|one| watched.turned(one.square)).collect();
        let values = bounds_of_loop(watched, here)?;
        let free = free_bits(here, &values).filter(|_| opening.is_none());

        let mut step;
        if let Some((_, bits)) = free.filter(|(mask, _)| mask >> self.square.col & 1 == 0) {
            step = StepKind::RefusesSafe.at(watched, Some(here), looping);
            let square = watched.turned(self.square);
            step.square = Some(square);
            step.tell(format!("line {line} leaves out {square}, which is safe"));
            step.say(format!("its bit is not in {bits}"));
            leads::suspect_sieve(&mut step, outline);
        } else if let Some(exit) = here.exit {
            let reason = match tried.last() {
                Some(last) => format!("line {} leaves the loop after {last}", exit.line()),
                None => format!("line {} ends the call before its loop", exit.line()),
            };
            step = self.step(exit, reason);
            step.suspect([exit], "this leaves the loop while squares are still untried");
        } else {
            let start = with_values(&values).replace(", with", ", starting with");
            let reason = match &tried[..] {
                [] => "no square is tried from this board".into(),
                [first, .., last] if tried.len() > MOST_LISTED_TRIES => {
                    format!("the loop on line {line} goes from {first} to {last} without it")
                }
                _ => format!("the loop on line {line} tries only {}", listed(&tried)),
            };
            step = self.step(looping, reason + &start);
            step.part.take_if(|_| choice.is_sifted());
            if here.rounds == 0 {
                leads::suspect_early_end(&mut step, outline);
            }
            leads::suspect_sieve(&mut step, outline);
        }
        let moves =
            choice.moves().into_iter().filter(|_| tries().any(|one| self.is_in_other_row(one)));
        step.suspect(moves, "this moves the search to another row, and leaves it there");
        step.suspect([looping], "this loop chooses the squares to try");
        step.suspect(here.call.filter(|_| tried.is_empty()), GOES_ON);
        Ok(WrongStep { values, ..step })
    }

    fn step(&self, code: Node, reason: String) -> WrongStep {
        let mut step = StepKind::NeverTries.at(self.watched, Some(self.here), code);
        let square = self.watched.turned(self.square);
        step.tell(format!(
            "the search never tries {square}, which leads to a missing solution: {reason}"
        ));
        WrongStep { part: Some(Part::Loop), square: Some(square), ..step }
    }
}

pub fn repeats(watched: &Watched, [first, again]: [&Position; 2]) -> WrongStep {
    let (recording, choice) = (&watched.recording, &again.outline.choice);
    let root_of = |end| recording.path_to(end).first().map_or(end.number, |one| one.position);
    let restart =
        recording.positions[root_of(again)].call.filter(|_| root_of(first) != root_of(again));
    let swapped = first.queens.iter().zip(&again.queens).find(|(one, other)| one != other);

    let (code, how, reason) = if let Some(call) = restart {
        let how = format!("line {} starts a whole search again", call.line());
        (call, how, "this starts a search that has been made before")
    } else if let Some((&one, &other)) = swapped {
        let (one, other) = (watched.turned(one), watched.turned(other));
        let how = format!("it has placed {one} before {other}, and now after it");
        (choice.outermost(), how, "this lets the same queens be placed in any order")
    } else {
        (choice.looping, "it tries the same square again".into(), "this comes to one square twice")
    };
    let mut step = StepKind::Repeats.at(watched, Some(again), code);
    let queens = listed(&step.queens);
    step.say(format!("the search comes to the board with {queens} for a second time: {how}"));
    leads::suspect_skipped_undo(&mut step, again.outline);
    step.part = Some(if step.leads.is_empty() { Part::Loop } else { Part::Undoing });
    leads::suspect_step_back(&mut step, again.outline);
    step.suspect([code], reason);
    step.suspect(again.call, GOES_ON);
    step
}
