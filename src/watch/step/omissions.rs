//! A search that leaves the way to a solution, or that comes to one position twice.

use anyhow::Result;

use super::decisions::{leads_in_test, refuses_safe};
use super::words::{listed, quoted, values_of, with_queens, with_values};
use super::{Kind as StepKind, Lead, WrongStep};
use crate::anatomy::changed_variable;
use crate::checker::board::{Board, Square};
use crate::checker::{Part, counted};
use crate::syntax::{Kind, Node};
use crate::watch::outline::{Outline, Style};
use crate::watch::probes::Role;
use crate::watch::recording::Position;
use crate::watch::watched::Watched;

/// The earliest departure is looked for among so many of the missing solutions.
const MOST_SOLUTIONS: usize = 12;
const MOST_LISTED_TRIES: usize = 4;

/// Follows each missing solution down the tree, and tells of the first place where the search leaves one.
pub fn departure(watched: &Watched, missed: &[&Board]) -> Result<Option<WrongStep>> {
    let ends = missed
        .iter()
        .take(MOST_SOLUTIONS)
        .filter_map(|solution| last_on_the_way(watched, solution));
    // A refusal is a decision that was seen, which says more than one that was never taken.
    let refusal = |(position, square): (usize, Square)| {
        let tries = watched.recording.positions[position].tries.iter();
        tries.map(|&one| &watched.recording.tries[one]).find(|one| one.square == square)
    };
    let Some(end) = ends.min_by_key(|&end| (refusal(end).is_none(), end.0)) else {
        return Ok(None);
    };
    match refusal(end) {
        Some(attempt) => refuses_safe(watched, attempt, attempt.test.or(attempt.gate)),
        None => never_tries(watched, end.0, end.1).map(Some),
    }
}

/// The deepest position on the way to a solution, and the square that would lead on from it.
fn last_on_the_way(watched: &Watched, solution: &Board) -> Option<(usize, Square)> {
    let recording = &watched.recording;
    let mut in_order: Vec<Square> = solution.queens().collect();
    if recording.tries.first().is_some_and(|first| first.square.row + 1 == watched.n) {
        in_order.reverse();
    }
    let is_on_the_way = |position: &Position| match takes_any_row(watched, position) {
        true => {
            position.queens.iter().all(|&queen| solution.has(queen))
                && position.queens.len() < watched.n
        }
        false => in_order[..watched.n - 1].starts_with(&position.queens),
    };
    let on_the_way = recording.reached().filter(|(_, position)| is_on_the_way(position));
    let (number, position) =
        on_the_way.min_by_key(|(_, position)| watched.n - position.queens.len())?;
    let left = || in_order.iter().copied().filter(|square| !position.queens.contains(square));
    let is_tried =
        |square: &Square| position.tries.iter().any(|&one| recording.tries[one].square == *square);
    let tried = left().find(is_tried).filter(|_| takes_any_row(watched, position));
    Some((number, tried.or(left().next())?))
}

fn takes_any_row(watched: &Watched, position: &Position) -> bool {
    watched.outline(position).choice.picks_rows
        || watched.axes.values().any(|axes| axes.numbers_squares)
}

fn never_tries(watched: &Watched, position: usize, square: Square) -> Result<WrongStep> {
    let recording = &watched.recording;
    let here = &recording.positions[position];
    let outline = watched.outline(here);
    let choice =
        outline.opening.as_ref().filter(|_| here.queens.is_empty()).unwrap_or(&outline.choice);
    let tried: Vec<Square> = here.tries.iter().map(|&one| recording.tries[one].square).collect();
    let round = here.reached_by.map_or(0, |one| recording.tries[one].round);
    let (start, shown) = (with_queens(watched, &here.queens), watched.turned(square));
    let step = |kind, part, code: Node, message: String| {
        let step = WrongStep::new(watched, kind, Some(position), Lead::at(code, message));
        WrongStep { part, square: Some(shown), ..step }
    };
    let never = |part, code: Node, reason: String| {
        let message = format!(
            "{start}, the search never tries {shown}, which leads to a missing solution: {reason}."
        );
        step(StepKind::NeverTries, Some(part), code, message)
    };

    if let Some(base) = here.base.filter(|_| here.meets_base && tried.is_empty()) {
        let (test, values) =
            (watched.node(base.probe), values_of(watched, &watched.look_at(round)?, &[base.probe]));
        let queens = counted(here.queens.len(), "queen");
        let reason = format!(
            "after {queens}, {} on line {} is already {}{}",
            quoted(test),
            test.line(),
            base.holds,
            with_values(&values)
        );
        let mut leads = vec![Lead::at(test, "this ends the search before the board is full")];
        leads.extend(lead_in_call(watched, here));
        return Ok(WrongStep { values, leads, ..never(Part::BaseCase, test, reason) });
    }
    if let Some(lead) = lead_in_call(watched, here).filter(|_| {
        tried.first().is_some_and(|first| first.row != square.row) && !takes_any_row(watched, here)
    }) {
        let level = watched.facing.level();
        let reason =
            format!("line {} goes on with {level} {}, not {}", lead.line, tried[0].row, square.row);
        let call = here.call.map_or(outline.take, |call| watched.node(call));
        return Ok(WrongStep {
            leads: [vec![lead], counter_changes(outline)].concat(),
            ..never(Part::Loop, call, reason)
        });
    }

    let is_bounds = |probe: &usize| {
        let probe = &watched.wired.probes[*probe];
        matches!(probe.role, Role::Values) && probe.node.action() == choice.looping
    };
    let bounds: Vec<usize> = (0..watched.wired.probes.len()).filter(is_bounds).collect();
    let asks = outline.style == Style::Recursive && (choice.mask().is_some() || choice.is_sifted());
    let values =
        if asks { values_of(watched, &watched.look_at(round)?, &bounds) } else { Vec::new() };
    let mask = values
        .first()
        .filter(|_| choice.mask().is_some())
        .and_then(|(_, mask)| mask.parse::<i64>().ok());
    if let Some(mask) = mask.filter(|mask| mask >> square.col & 1 == 0) {
        let (name, line, width) = (&values[0].0, choice.looping.line(), watched.n);
        let message = format!(
            "{start}, line {line} leaves out {shown}, which is safe: its bit is not set in {name} = 0b{mask:0width$b}."
        );
        let leads = leads_in_test(watched, outline, None, "this square");
        return Ok(WrongStep {
            values,
            leads,
            ..step(StepKind::RefusesSafe, None, choice.looping, message)
        });
    }

    let turned: Vec<Square> = tried.iter().map(|&one| watched.turned(one)).collect();
    let in_loop = Lead::at(choice.looping, "this loop chooses the squares to try");
    if let Some(exit) = here.exit.map(|exit| watched.node(exit)) {
        let when =
            turned.last().map_or("before its first square".into(), |last| format!("after {last}"));
        let leads =
            vec![Lead::at(exit, "this leaves the loop while squares are still untried"), in_loop];
        return Ok(WrongStep {
            leads,
            ..never(Part::Loop, exit, format!("line {} leaves the loop {when}", exit.line()))
        });
    }
    let what = match turned.len() {
        0 => "tries no square".into(),
        1..=MOST_LISTED_TRIES => format!("tries only {}", listed(turned)),
        _ => format!("goes from {} to {} without it", turned[0], turned[turned.len() - 1]),
    };
    let reason =
        format!("the loop on line {} {what}{}", choice.looping.line(), with_values(&values));
    let strays = tried.iter().any(|one| one.row != square.row) && !takes_any_row(watched, here);
    let leads = if strays {
        [counter_changes(outline), vec![in_loop]]
    } else {
        [vec![in_loop], counter_changes(outline)]
    };
    let step =
        WrongStep { values, leads: leads.concat(), ..never(Part::Loop, choice.looping, reason) };
    Ok(WrongStep { part: step.part.filter(|_| !choice.is_sifted()), ..step })
}

fn lead_in_call(watched: &Watched, position: &Position) -> Option<Lead> {
    let call = position.call.map(|call| watched.node(call));
    let call = call.or(position.reached_by.map(|_| watched.outline(position).take))?;
    Some(Lead::at(call, "this says where the search goes on"))
}

/// The statements inside the loop that change its row or its counter.
fn counter_changes(outline: &Outline) -> Vec<Lead> {
    let choice = &outline.choice;
    let is_coordinate = |name: Node| {
        name.text() == choice.counter || choice.rows.iter().any(|row| row == name.text())
    };
    let moves = |action: &Node| {
        matches!(action.kind(), Kind::Assignment | Kind::Increment)
            && changed_variable(*action).is_some_and(is_coordinate)
    };
    let inside = choice.looping.body().into_iter().flat_map(Node::descendants);
    inside
        .filter(moves)
        .map(|action| Lead::at(action, "this moves the loop's own square"))
        .collect()
}

pub fn repeats(watched: &Watched, [first, again]: [usize; 2]) -> Option<WrongStep> {
    let recording = &watched.recording;
    let (first_queens, here) = (&recording.positions[first].queens, &recording.positions[again]);
    let outline = watched.outline(here);
    let order = |queens: &[Square]| {
        queens
            .iter()
            .map(|&queen| watched.turned(queen).to_string())
            .collect::<Vec<_>>()
            .join(" then ")
    };
    let root_of =
        |position: usize| recording.path_to(position).first().map_or(position, |one| one.position);
    let restart =
        recording.positions[root_of(again)].call.filter(|_| root_of(first) != root_of(again));

    let (code, how, lead) = match restart.map(|call| watched.node(call)) {
        Some(call) => (
            call,
            format!("line {} starts a whole search again", call.line()),
            "this starts a search that has been made before",
        ),
        None if *first_queens != here.queens => {
            let looping = outline.choice.outer.unwrap_or(outline.choice.looping);
            let how =
                format!("first as {}, and now as {}", order(first_queens), order(&here.queens));
            (looping, how, "this loop lets the same queens be placed in any order")
        }
        None => (
            outline.choice.looping,
            "it tries the same square again".into(),
            "this loop comes to one square twice",
        ),
    };
    let queens = listed(here.queens.iter().map(|&queen| watched.turned(queen)));
    let message = format!(
        "The search comes to the board with {queens} for a second time, and repeats all that follows from it: {how}."
    );
    let step = WrongStep::new(watched, StepKind::Repeats, Some(again), Lead::at(code, message));
    let leads =
        [Some(Lead::at(code, lead)), lead_in_call(watched, here)].into_iter().flatten().collect();
    Some(WrongStep { part: Some(Part::Loop), leads, ..step })
}
