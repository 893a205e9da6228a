//! A solution that the search reaches, and that the answer does not hold as it should.

use super::absences::missing_base_case;
use super::words::{LONGEST_TEXT, listed, outcome_of, values_on_entering};
use super::{StepKind, WrongStep};
use crate::prelude::*;
use crate::watch::leads::{Loss, copied_parameter, recording_in, suspect_clearing, suspect_result};
use crate::watch::recording::Position;
use crate::watch::watched::Watched;

pub fn loses_board(watched: &Watched, here: &Position, has_all: bool) -> Result<WrongStep> {
    let (outline, unmet_base) = (here.outline, here.base.filter(|_| !here.meets_base));
    let code = match unmet_base {
        Some(base) => base.test,
        None if missing_base_case(outline).is_some() => outline.function,
        None => recording_in(outline),
    };
    let mut step = StepKind::LosesBoard.at(watched, Some(here), code);
    let reaches = match solution_count(watched.n) {
        2 if has_all => "your search reaches both solutions".into(),
        count @ 3.. if has_all => format!("your search reaches all {count} solutions"),
        _ => format!("your search reaches the solution {}", listed(&step.queens)),
    };

    step.part = Some(Part::BaseCase);
    if let Some(what) = missing_base_case(outline) {
        step.say(format!("{reaches}, but {what}"));
        let first = outline.function.statements().first().copied();
        step.suspect(first, "nothing here asks whether the board is full");
    } else if let Some(base) = unmet_base {
        step.values = values_on_entering(watched, here, code)?;
        let reason = outcome_of(base, &step.values);
        step.say(format!("{reaches}, but a full board does not meet the base case: {reason}"));
        step.suspect([code], "this does not hold for a full board");
        let calls = outline.first_calls.iter().copied().chain([outline.take]);
        step.suspect(calls, "this gives the base case its numbers");
    } else if let Some(left_behind) = queens_of_other_branches(watched, here)? {
        (step.part, step.left_behind) = (Some(Part::Undoing), left_behind);
        step.say(format!("{reaches}, but line {} records more than those queens", code.line()));
        step.say("tried first, this same path gives the right board");
        step.say("so earlier branches have left something behind");
        suspect_clearing(&mut step, outline);
    } else {
        step.part = Some(Part::Result);
        let (loss, what) = what_came_of(watched, here);
        step.say(format!("{reaches}, but {what}"));
        tell_of_way_back(&mut step, outline.take, code, loss);
        suspect_result(&mut step, outline, loss, watched.task() == &COUNT);
    }
    Ok(step)
}

/// Says so if the code shows that what is recorded cannot get back to the caller.
fn tell_of_way_back(step: &mut WrongStep, call: Node, recording: Node, loss: Loss) {
    let (action, line) = (recording.action(), recording.line());
    let returns_value = action.is(Kind::Return) && action.value().is_some();
    if let Some(parameter) = copied_parameter(recording).filter(|_| loss == Loss::Nothing) {
        let name = parameter.declared_text();
        step.say(format!("line {line} changes `{name}`, which is this call's own copy"));
        // A number cannot be shared, so it has to come back through the call.
        let copiers = if action.target().is_some() { [call, parameter] } else { [parameter, call] };
        step.suspect(copiers, &format!("each call gets a copy of `{name}`"));
    } else if returns_value && loss != Loss::Misdrawn && call.has_parent(Kind::Statement) {
        step.say(format!("the call on line {} drops what line {line} returns", call.line()));
        step.suspect([call], "nothing is done with what this call returns");
    }
}

/// `None` unless the answer has a board with too much on it, but not from this path alone.
fn queens_of_other_branches(watched: &Watched, here: &Position) -> Result<Option<Vec<Square>>> {
    let board = watched.facing.board(here.board);
    let has_more = |one: &&Board| **one != board && board.queens().all(|queen| one.has(queen));
    let crowded = watched.answered.iter().find(has_more);
    let is_too_much = crowded.is_some() || watched.has_too_tall_board(watched.answer());
    let attempt = watched.recording.try_before(here).filter(|_| is_too_much);
    let Some(attempt) = attempt else { return Ok(None) };
    let others = crowded.into_iter().flat_map(Board::queens).filter(|&queen| !board.has(queen));
    Ok(watched.answers_alone(attempt, board)?.then(|| others.collect()))
}

fn what_came_of(watched: &Watched, here: &Position) -> (Loss, String) {
    let Some(answer) = watched.answer() else { return (Loss::Nothing, "has no answer".into()) };
    let is_printed = watched.subject.judgement.exercise.is_whole_program();
    let (items, recorded) = (answer.items(), watched.recording.recorded().count());
    let boards = counted(recorded, "board");

    let (is_text, is_list) = (matches!(answer, Value::Text(_)), matches!(answer, Value::List(_)));
    match answer.number().filter(|_| watched.task() == &COUNT) {
        Some(0) => (Loss::Nothing, "the answer is 0".into()),
        Some(count) => (Loss::Miscounted, format!("it counts {boards}, and the answer is {count}")),
        _ if is_printed && is_text => (Loss::Misdrawn, "what it prints cannot be read".into()),
        _ if !is_list => (Loss::OtherThing, format!("the answer is {answer}")),
        _ if items.is_empty() && is_printed => {
            (Loss::Nothing, "no board is found in what it prints".into())
        }
        _ if items.is_empty() => (Loss::Nothing, "the answer is []".into()),
        _ if items.len() == recorded && !is_printed => {
            let place = watched.recording.recorded().position(|one| one.number == here.number);
            let instead = in_short(&items[place.unwrap_or_default()], watched.n);
            (Loss::Misdrawn, format!("in place of this one the answer has {instead}"))
        }
        _ if watched.times_answered(here.board) > 0 => {
            (Loss::Miscounted, format!("it records {boards}, and the answer has {}", items.len()))
        }
        _ => (Loss::Misdrawn, "this board is not in the answer".into()),
    }
}

/// A list of lists shows its first, since a value shows only one level.
fn in_short(board: &Value, n: usize) -> String {
    match board.items().first() {
        Some(Value::Text(_)) if board.items().len() == n + 1 => {
            format!("a board of {} rows", n + 1)
        }
        Some(row @ Value::List(_)) => format!("[{row}, ...]"),
        _ => cut(&board.to_string(), LONGEST_TEXT),
    }
}
