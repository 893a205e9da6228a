//! A solution that the search reaches, and that the answer does not hold as it should.

use anyhow::Result;

use super::absences::missing_base_case;
use super::words::{listed, outcome_of, values_in};
use super::{StepKind, WrongStep};
use crate::checker::board::{Board, solution_count};
use crate::checker::task::COUNT;
use crate::checker::value::Value;
use crate::checker::{Part, counted};
use crate::syntax::{Kind, Node};
use crate::watch::leads::{Loss, copied_parameter, recording_in};
use crate::watch::watched::Watched;

pub fn loses_board(watched: &Watched, position: usize, has_all: bool) -> Result<Option<WrongStep>> {
    let (here, outline) = (watched.position(position), watched.outline(position));
    let unmet_base = here.base.filter(|_| !here.meets_base);
    let recording = recording_in(&watched.wired.anatomy, outline);
    let code = match unmet_base {
        Some(base) => watched.node(base.probe),
        None if missing_base_case(outline).is_some() => outline.function,
        None => recording,
    };
    let mut step = StepKind::LosesBoard.at(watched, Some(position), code);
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
        step.values = values_in(watched, &watched.look_on_entering(position)?, code);
        let reason = outcome_of(watched, base, &step.values);
        step.say(format!("{reaches}, but a full board does not meet the base case: {reason}"));
        step.suspect([code], "this does not hold for a full board");
        let calls = outline.first_calls.iter().copied().chain([outline.take]);
        step.suspect(calls, "this gives the base case its numbers");
    } else if has_queens_of_other_branches(watched, position)? {
        step.part = Some(Part::Undoing);
        step.say(format!("{reaches}, but line {} records more than those queens", code.line()));
        step.say("tried first, this same path gives the right board");
        step.say("so earlier branches have left something behind");
        let crowded = crowded_board(watched, position);
        step.left_behind = crowded
            .iter()
            .flat_map(Board::queens)
            .filter(|queen| !step.queens.contains(queen))
            .collect();
        step.leads(watched).in_clearing();
    } else {
        step.part = Some(Part::Result);
        let (loss, what) = what_came_of(watched, position);
        step.say(format!("{reaches}, but {what}"));
        tell_of_way_back(&mut step, watched.outline(position).take, recording, loss);
        let rows = watched.items().iter().flat_map(Value::items).map(Value::to_string);
        let is_count = watched.task() == &COUNT;
        step.leads(watched).in_result(recording, loss, is_count, &rows.collect::<String>());
    }
    Ok(Some(step))
}

/// Says so if the code shows that what is recorded cannot get back to the caller.
fn tell_of_way_back(step: &mut WrongStep, call: Node, recording: Node, loss: Loss) {
    let (action, line) = (recording.action(), recording.line());
    if let Some(parameter) = copied_parameter(recording).filter(|_| loss == Loss::Nothing) {
        let name = parameter.declared_text();
        step.say(format!("line {line} changes `{name}`, which is this call's own copy"));
        // A number cannot be shared, so it has to come back through the call.
        let copiers = if action.target().is_some() { [call, parameter] } else { [parameter, call] };
        step.suspect(copiers, &format!("each call gets a copy of `{name}`"));
    } else if action.is(Kind::Return)
        && action.value().is_some()
        && call.has_parent(Kind::Statement)
    {
        step.say(format!("the call on line {} drops what line {line} returns", call.line()));
        step.suspect(
            [call],
            &format!("nothing is done with what `{}` returns", call.callee_text()),
        );
    }
}

/// A board of the answer that has the queens of this position, and others besides.
fn crowded_board(watched: &Watched, position: usize) -> Option<Board> {
    let board = watched.facing.board(&watched.board(position));
    let has_more = |one: &Board| *one != board && board.queens().all(|queen| one.has(queen));
    watched.answered.iter().copied().find(has_more)
}

fn has_queens_of_other_branches(watched: &Watched, position: usize) -> Result<bool> {
    let board = watched.facing.board(&watched.board(position));
    let is_too_long = |one: &Value| one.items().len() > watched.n;
    let is_crowded =
        crowded_board(watched, position).is_some() || watched.items().iter().any(is_too_long);
    match watched.recording.try_before(position).filter(|_| is_crowded) {
        Some(attempt) => Ok(watched.answers_alone(attempt)? == [board]),
        None => Ok(false),
    }
}

fn what_came_of(watched: &Watched, position: usize) -> (Loss, String) {
    let Some(answer) = watched.answer() else { return (Loss::Nothing, "has no answer".into()) };
    let is_printed = watched.wired.judgement.exercise.is_whole_program();
    let (items, recorded) = (answer.items(), watched.recorded().count());
    let boards = counted(recorded, "board");
    let off = if watched.returned() > Some(recorded) { Loss::TooMany } else { Loss::TooFew };
    let is_blank = watched.answered.iter().any(|board| board.queens().next().is_none())
        || (items.len() > 1 && items.iter().all(|item| *item == items[0]));
    let spoilt = if is_blank { Loss::Blank } else { Loss::Misdrawn };

    match (answer, answer.number().filter(|_| watched.task() == &COUNT)) {
        (_, Some(0)) => (Loss::Nothing, "the answer is 0".into()),
        (_, Some(count)) => (off, format!("it counts {boards}, and the answer is {count}")),
        (Value::Text(_), _) if is_printed => (spoilt, "what it prints cannot be read".into()),
        (Value::List(_), _) if items.is_empty() && is_printed => {
            (Loss::Nothing, "no board is found in what it prints".into())
        }
        (Value::List(_), _) if items.is_empty() => (Loss::Nothing, "the answer is []".into()),
        (Value::List(_), _) if items.len() == recorded && !is_printed => {
            let place = watched.recorded().position(|one| one == position).unwrap_or_default();
            (spoilt, format!("in place of this one the answer has {}", in_short(&items[place])))
        }
        (Value::List(_), _) if watched.times_answered(&watched.board(position)) > 0 => {
            let loss = if watched.answered.len() < items.len() { Loss::Junk } else { off };
            (loss, format!("it records {boards}, and the answer has {}", items.len()))
        }
        (Value::List(_), _) => (spoilt, "this board is not in the answer".into()),
        _ => (Loss::OtherThing, format!("the answer is {answer}")),
    }
}

/// A list of lists shows its first, since a value shows only one level.
fn in_short(board: &Value) -> String {
    match board.items().first() {
        Some(row @ Value::List(_)) => format!("[{row}, ...]"),
        _ => board.to_string(),
    }
}
