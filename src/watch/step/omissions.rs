//! A search that leaves the way to a solution, or that comes to one position twice.

use anyhow::Result;

use super::decisions::{bounds_of_loop, free_bits, refuses_safe};
use super::words::{listed, outcome_of, values_in, with_queens, with_values};
use super::{StepKind, WrongStep};
use crate::checker::board::{Board, Square};
use crate::checker::{Part, counted};
use crate::syntax::Node;
use crate::watch::watched::Watched;

/// The earliest departure is looked for among so many of the missing solutions.
const MOST_SOLUTIONS: usize = 12;
const MOST_LISTED_TRIES: usize = 4;

/// A square that leads from a position towards a missing solution.
struct Way<'a, 'w, 't> {
    watched: &'a Watched<'w, 't>,
    position: usize,
    square: Square,
}

/// Follows each missing solution down the tree, and tells of the first place where the search leaves one.
pub fn departure(watched: &Watched, missed: &[Board]) -> Result<Option<WrongStep>> {
    let ways = missed.iter().take(MOST_SOLUTIONS).filter_map(|one| last_way_to(watched, one));
    let refusal = |way: &Way| watched.tries_in(way.position).find(|one| one.square == way.square);
    // A refusal is a decision that was seen, which says more than one that was never taken.
    let Some(way) = ways.min_by_key(|way| (refusal(way).is_none(), way.position)) else {
        return Ok(None);
    };
    match refusal(&way).map(|attempt| (attempt, attempt.refused_by())) {
        Some((attempt, Some(test))) => refuses_safe(watched, attempt, test),
        Some(_) => Ok(Some(way.never_followed())),
        None => way.never_tried().map(Some),
    }
}

/// The deepest position on the way to a solution, and the square that would lead on from it.
fn last_way_to<'a, 'w, 't>(
    watched: &'a Watched<'w, 't>,
    solution: &Board,
) -> Option<Way<'a, 'w, 't>> {
    let mut in_order: Vec<Square> = solution.queens().collect();
    if watched.recording.tries.first().is_some_and(|first| first.square.row + 1 == watched.n) {
        in_order.reverse();
    }
    let queens_in = |position: usize| &watched.position(position).queens;
    let is_on_the_way = |&position: &usize| match watched.takes_any_row(position) {
        _ if queens_in(position).len() >= watched.n => false,
        true => queens_in(position).iter().all(|&queen| solution.has(queen)),
        false => in_order.starts_with(queens_in(position)),
    };
    let on_the_way = watched.recording.reached().filter(is_on_the_way);
    let position = on_the_way.min_by_key(|&position| watched.n - queens_in(position).len())?;

    in_order.retain(|square| !queens_in(position).contains(square));
    let is_tried = |square: &&Square| watched.tries_in(position).any(|one| one.square == **square);
    let tried = in_order.iter().find(is_tried).filter(|_| watched.takes_any_row(position));
    Some(Way { watched, position, square: *tried.or(in_order.first())? })
}

impl<'t> Way<'_, '_, 't> {
    /// No test has turned the square down, and yet nothing is searched below it.
    fn never_followed(&self) -> WrongStep {
        let take = self.watched.outline(self.position).take;
        let reason =
            format!("the loop comes to it, but line {} starts no search below it", take.line());
        let mut step = self.step(Part::Loop, take, reason);
        step.suspect([take], "this should go on from the new queen");
        step
    }

    fn never_tried(&self) -> Result<WrongStep> {
        let (watched, here) = (self.watched, self.watched.position(self.position));
        let first_tried = watched.tries_in(self.position).next().map(|one| one.square);
        let is_other_row =
            |first: &Square| first.row != self.square.row && !watched.takes_any_row(self.position);
        let call = watched.call_before(self.position);

        let mut step;
        if let Some(base) = here.base.filter(|_| here.meets_base && first_tried.is_none()) {
            let test = watched.node(base.probe);
            let values = values_in(watched, &watched.look_on_entering(self.position)?, test);
            let (queens, outcome) =
                (counted(here.queens.len(), "queen"), outcome_of(watched, base, &values));
            step = self.step(Part::BaseCase, test, format!("after {queens}, {outcome}"));
            step.values = values;
            if here.queens.is_empty() {
                let origins = watched.wired.anatomy.origins_of(test);
                step.suspect(origins.into_iter().take(2), "this sets what the base case reads");
            }
            // A base case that is one queen early has its own bound wrong, and any other its numbers.
            let is_one_early = here.queens.len() + 1 == watched.n;
            step.suspect(call.filter(|_| !is_one_early), "this says where the search goes on");
            step.suspect([test], "this ends the search before the board is full");
            step.suspect(call, "this says where the search goes on");
        } else if let Some((first, call)) = first_tried.filter(is_other_row).zip(call) {
            let (line, level) = (call.line(), watched.facing.level());
            let reason =
                format!("line {line} goes on with {level} {}, not {}", first.row, self.square.row);
            step = self.step(Part::Loop, call, reason);
            step.suspect([call], "this says where the search goes on");
        } else {
            step = self.left_out_by_loop()?;
        }
        Ok(step)
    }

    fn left_out_by_loop(&self) -> Result<WrongStep> {
        let (watched, outline) = (self.watched, self.watched.outline(self.position));
        let here = watched.position(self.position);
        let opening = outline.opening.as_ref().filter(|_| here.queens.is_empty());
        let choice = opening.unwrap_or(&outline.choice);
        let (looping, line) = (choice.looping, choice.looping.line());
        let tried: Vec<Square> = watched.tries_in(self.position).map(|one| one.square).collect();
        let shown: Vec<Square> = tried.iter().map(|&one| watched.turned(one)).collect();

        let values = bounds_of_loop(watched, self.position)?;
        let free = free_bits(watched, self.position, &values).filter(|_| opening.is_none());

        let mut step;
        if let Some((_, bits)) = free.filter(|(mask, _)| mask >> self.square.col & 1 == 0) {
            step = StepKind::RefusesSafe.at(watched, Some(self.position), looping);
            let (start, square) = (with_queens(&step.queens), watched.turned(self.square));
            step.say(format!("{start}, line {line} leaves out {square}, which is safe"));
            step.say(format!("its bit is not in {bits}"));
            step.square = Some(square);
            step.leads(watched).in_sieve();
        } else if let Some(exit) = here.exit.map(|exit| watched.node(exit)) {
            let what = shown.last().map_or("ends the call before its loop".into(), |last| {
                format!("leaves the loop after {last}")
            });
            step = self.step(Part::Loop, exit, format!("line {} {what}", exit.line()));
            step.suspect([exit], "this leaves the loop while squares are still untried");
        } else {
            let (the_loop, start) = (
                format!("the loop on line {line}"),
                with_values(&values).replace(", with", ", starting with"),
            );
            let reason = match &shown[..] {
                [] => format!("no square is tried from this board{start}"),
                [first, .., last] if shown.len() > MOST_LISTED_TRIES => {
                    format!("{the_loop} goes from {first} to {last} without it{start}")
                }
                _ => format!("{the_loop} tries only {}{start}", listed(&shown)),
            };
            step = self.step(Part::Loop, looping, reason);
            step.part.take_if(|_| choice.mask().is_some() || choice.is_sifted());
            if !here.has_rounds() {
                step.leads(watched).in_early_end();
            }
            step.leads(watched).in_sieve();
        }
        if tried.iter().any(|one| one.row != self.square.row)
            && !watched.takes_any_row(self.position)
        {
            step.suspect(
                choice.moves(),
                "this moves the search to another row, and leaves it there",
            );
        }
        let call = watched.call_before(self.position).filter(|_| tried.is_empty());
        step.leads(watched).in_loop(choice, call);
        step.values = values;
        Ok(step)
    }

    fn step(&self, part: Part, code: Node<'t>, reason: String) -> WrongStep {
        let mut step = StepKind::NeverTries.at(self.watched, Some(self.position), code);
        let (start, square) = (with_queens(&step.queens), self.watched.turned(self.square));
        step.say(format!(
            "{start}, the search never tries {square}, which leads to a missing solution: {reason}"
        ));
        (step.part, step.square) = (Some(part), Some(square));
        step
    }
}

pub fn repeats(watched: &Watched, [first, again]: [usize; 2]) -> WrongStep {
    let choice = &watched.outline(again).choice;
    let root_of =
        |position| watched.recording.path_to(position).first().map_or(position, |one| one.position);
    let restart = watched.call_before(root_of(again)).filter(|_| root_of(first) != root_of(again));
    let mut orders = watched.position(first).queens.iter().zip(&watched.position(again).queens);

    let (code, how, reason) = match (restart, orders.find(|(one, other)| one != other)) {
        (Some(call), _) => {
            let how = format!("line {} starts a whole search again", call.line());
            (call, how, "this starts a search that has been made before")
        }
        (None, Some((&one, &other))) => {
            let (one, other) = (watched.turned(one), watched.turned(other));
            let how = format!("it has placed {one} before {other}, and now after it");
            (
                choice.outer.unwrap_or(choice.looping),
                how,
                "this lets the same queens be placed in any order",
            )
        }
        (None, None) => (
            choice.looping,
            "it tries the same square again".into(),
            "this comes to one square twice",
        ),
    };
    let mut step = StepKind::Repeats.at(watched, Some(again), code);
    let queens = listed(&step.queens);
    step.say(format!("the search comes to the board with {queens} for a second time: {how}"));
    let jumps = step.leads(watched).jumps_over_undo();
    step.part = Some(if jumps.is_empty() { Part::Loop } else { Part::Undoing });
    step.suspect(jumps, "this skips the undo");
    step.leads(watched).in_step_back();
    step.suspect([code], reason);
    step.suspect(watched.call_before(again), "this says where the search goes on");
    step
}
