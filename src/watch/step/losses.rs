//! A solution that the search reaches, and that the answer does not hold as it should.

use anyhow::Result;

use super::absences::missing_base_case;
use super::words::{listed, quoted, values_of, with_values};
use super::{Kind as StepKind, Lead, WrongStep};
use crate::anatomy::{changed_variable, is_printing, name_of};
use crate::checker::Part;
use crate::checker::board::{Board, solution_count};
use crate::checker::task::COUNT;
use crate::syntax::{Kind, Node};
use crate::watch::outline::{Outline, Purpose};
use crate::watch::watched::Watched;

/// `is_exact` says that the search records every solution and nothing else.
pub fn loses_board(
    watched: &Watched,
    position: usize,
    is_exact: bool,
) -> Result<Option<WrongStep>> {
    let here = &watched.recording.positions[position];
    let outline = watched.outline(here);
    let Some(attempt) = here.reached_by.map(|one| &watched.recording.tries[one]) else {
        return Ok(None);
    };
    let step = |part, code: Node, message: String, leads| {
        let step =
            WrongStep::new(watched, StepKind::LosesBoard, Some(position), Lead::at(code, message));
        WrongStep { part, leads, ..step }
    };
    let solution = listed(here.queens.iter().map(|&queen| watched.turned(queen)));
    let reaches = match solution_count(watched.n) {
        2 if is_exact => "Your search reaches both solutions".into(),
        count @ 3.. if is_exact => format!("Your search reaches all {count} solutions"),
        _ => format!("Your search reaches the solution {solution}"),
    };

    if let Some((part, what)) = missing_base_case(outline) {
        let first = outline.function.statements().first().copied().unwrap_or(outline.function);
        let leads = vec![Lead::at(first, "nothing here asks whether the board is full")];
        return Ok(Some(step(
            Some(part),
            outline.function,
            format!("{reaches}, but nothing records it: {what}."),
            leads,
        )));
    }
    if let Some(base) = here.base.filter(|_| !here.meets_base) {
        let (test, values) = (
            watched.node(base.probe),
            values_of(watched, &watched.look_at(attempt.round)?, &[base.probe]),
        );
        let reason = format!(
            "{} on line {} is {}{}",
            quoted(test),
            test.line(),
            base.holds,
            with_values(&values)
        );
        let mut leads = vec![Lead::at(test, "this does not hold for a full board")];
        leads.extend(
            outline
                .first_calls
                .iter()
                .chain([&outline.take])
                .map(|&call| Lead::at(call, "this gives the base case its numbers")),
        );
        let message = format!("{reaches}, but the base case is not met there: {reason}.");
        return Ok(Some(WrongStep { values, ..step(Some(Part::BaseCase), test, message, leads) }));
    }

    let recording = recording_in(outline);
    let code = recording.unwrap_or(outline.take);
    let board = watched.facing.board(&watched.board(here));
    let has_extra_queens =
        |answered: &Board| *answered != board && board.queens().all(|queen| answered.has(queen));
    if watched.answered.iter().any(has_extra_queens) && watched.answers_alone(attempt)? == [board] {
        let message = format!(
            "{reaches}, but line {} records more queens than those. Tried first, this same path \
             gives the right board, so earlier branches have left their queens behind.",
            code.line()
        );
        return Ok(Some(step(Some(Part::Undoing), code, message, leads_on_board(outline))));
    }

    let mut leads = Vec::new();
    let mut message = format!("{reaches}, but {}.", what_came_of_it(watched, board));
    if let Some((parameter, name)) = recording.and_then(|one| copied_parameter(outline, one)) {
        message +=
            &format!(" Line {} changes `{name}`, which is this call's own copy.", code.line());
        leads.push(Lead::at(parameter, format!("each call gets a copy of `{name}`")));
    } else if let Some(call) = dropped_result(outline) {
        message += &format!(
            " What line {} returns is dropped by the call on line {}.",
            code.line(),
            call.line()
        );
        leads.push(Lead::at(
            call,
            format!("nothing is done with what `{}` returns", name_of(outline.function)),
        ));
    } else {
        message += &format!(
            " So the mistake is in what line {} records, or in what becomes of it.",
            code.line()
        );
    }
    leads.extend(leads_in_result(watched, outline, code));
    Ok(Some(step(Some(Part::Result), code, message, leads)))
}

fn what_came_of_it(watched: &Watched, board: Board) -> String {
    let exercise = &watched.wired.judgement.exercise;
    let Some(answer) = watched.answer() else { return String::new() };
    let is_empty = answer.items().is_empty() && !matches!(answer.number(), Some(1..));
    match () {
        _ if exercise.is_whole_program() && exercise.task != &COUNT && is_empty => {
            "no board is printed".into()
        }
        _ if answer.items().is_empty() => format!("the answer is {answer}"),
        _ if watched.answered.contains(&board) => {
            "the answer is not just those boards in the form that is asked for".into()
        }
        _ => "this board is not in the answer".into(),
    }
}

/// The statement of the base case that keeps, counts, prints or returns the board.
fn recording_in<'t>(outline: &Outline<'t>) -> Option<Node<'t>> {
    let gate = outline.gates_for(Purpose::Base).last()?;
    let choice = gate.condition.enclosing(Kind::If)?;
    let branch = if gate.passes_if { choice.field(&["alternative"])? } else { choice.body()? };
    let statements =
        || branch.descendants().filter(|one| one.is_statement() && one.action().body().is_none());
    let is_outermost = |statement: &Node| {
        statement.ancestors().take_while(|&outer| outer != choice).all(|outer| !outer.is_loop())
    };
    let acts = |statement: &Node| {
        statement.is(Kind::Statement)
            && !is_printing(*statement)
            && statement.action().value().is_none_or(|_| statement.action().operator_text() != "=")
    };
    let last_action = statements().filter(is_outermost).filter(acts).last();
    last_action.or(statements().last())
}

/// A number, or a container without `&`, is the called function's own.
fn copied_parameter<'t>(outline: &Outline<'t>, recording: Node<'t>) -> Option<(Node<'t>, &'t str)> {
    let action = recording.action();
    let name = changed_variable(action).filter(|name| !name.is_member_name())?.text();
    let parameter =
        outline.function.parameters().into_iter().find(|one| one.declared_text() == name)?;
    let is_reassigned = action.target().is_some_and(|target| target.is(Kind::Name));
    let is_by_value = parameter.field(&["declarator"]).is_some();
    ((is_reassigned || is_by_value) && !parameter.text().contains(['&', '*', '[']))
        .then_some((parameter, name))
}

/// The recursive call, if the base case returns something and that call stands alone.
fn dropped_result<'t>(outline: &Outline<'t>) -> Option<Node<'t>> {
    let returns_value = recording_in(outline)
        .is_some_and(|one| one.action().is(Kind::Return) && one.action().value().is_some());
    Some(outline.take).filter(|call| returns_value && call.has_parent(Kind::Statement))
}

fn leads_on_board(outline: &Outline) -> Vec<Lead> {
    let statement = outline.take.statement().unwrap_or(outline.take);
    let writes = outline.choice.looping.all(Kind::Assignment).filter(|one| {
        one.target().is_some_and(|cell| cell.children().any(|row| row.is(Kind::Index)))
    });
    let (placing, clearing): (Vec<Node>, Vec<Node>) =
        writes.partition(|one| one.start() < statement.start());
    let gap = statement.later_siblings().last().unwrap_or(statement);
    let first = clearing.first().map_or(
        Lead::at(gap, "nothing after the recursive call takes the queen off the board"),
        |&one| Lead::at(one, "this does not take the queen off the board"),
    );
    [first]
        .into_iter()
        .chain(placing.iter().map(|&one| Lead::at(one, "this queen outlasts her branch")))
        .collect()
}

fn leads_in_result(watched: &Watched, outline: &Outline, recording: Node) -> Vec<Lead> {
    let anatomy = &watched.wired.anatomy;
    let recorded = Lead::at(recording, "this records the board");
    let returned = anatomy.results().pop().map(|code| Lead::at(code, "this gives the answer"));
    let drawn = anatomy.place_of_drawing().map(|code| Lead::at(code, "this draws the board"));
    let placed = outline
        .choice
        .looping
        .all(Kind::Text)
        .next()
        .map(|code| Lead::at(code, "this puts the queen on the board"));
    let has_boards = watched.answer().is_some_and(|answer| !answer.items().is_empty());
    let leads = if has_boards {
        [Some(recorded), drawn, placed, returned]
    } else {
        [returned, Some(recorded), drawn, None]
    };
    leads.into_iter().flatten().collect()
}
