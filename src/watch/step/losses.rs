//! A solution that the search reaches, and that the answer does not hold as it should.

use anyhow::Result;

use super::absences::missing_base_case;
use super::flow::{collections_in, helpers_of, jumps_over_undo, makers_of};
use super::words::{listed, outcome_of, values_in};
use super::{StepKind, WrongStep};
use crate::anatomy::{Anatomy, changed_variable, is_printing, name_of, owner_of};
use crate::checker::board::{Board, solution_count};
use crate::checker::task::COUNT;
use crate::checker::value::Value;
use crate::checker::{Part, counted};
use crate::syntax::{Kind, Node, regex};
use crate::watch::outline::Outline;
use crate::watch::watched::Watched;

/// What the answer has in place of the boards that the search reached.
#[derive(PartialEq)]
enum Loss {
    Nothing,
    OtherNumber,
    /// As many boards, but without a queen or all alike.
    Blank,
    Misdrawn,
}

pub fn loses_board(watched: &Watched, position: usize, has_all: bool) -> Result<Option<WrongStep>> {
    let (here, outline) = (watched.position(position), watched.outline(position));
    let unmet_base = here.base.filter(|_| !here.meets_base);
    let recording = recording_in(&watched.wired.anatomy, outline).unwrap_or(outline.take);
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
        step.say(
            "tried first, this same path gives the right board, \
                  so earlier branches have left something behind",
        );
        step.suspect(jumps_over_undo(&watched.wired.anatomy, outline), "this skips the undo");
        suspect_clearing(&mut step, outline);
    } else {
        step.part = Some(Part::Result);
        let (loss, what) = what_came_of(watched, position);
        step.say(format!("{reaches}, but {what}"));
        suspect_result(&mut step, watched, outline, recording, &loss);
    }
    Ok(Some(step))
}

fn has_queens_of_other_branches(watched: &Watched, position: usize) -> Result<bool> {
    let board = watched.facing.board(&watched.board(position));
    let has_more = |one: &Board| *one != board && board.queens().all(|queen| one.has(queen));
    let is_too_long = |one: &Value| one.items().len() > watched.n;
    let items = watched.answer().map_or(&[][..], Value::items);
    let is_crowded = watched.answered.iter().any(has_more) || items.iter().any(is_too_long);
    match watched.recording.try_before(position).filter(|_| is_crowded) {
        Some(attempt) => Ok(watched.answers_alone(attempt)? == [board]),
        None => Ok(false),
    }
}

fn what_came_of(watched: &Watched, position: usize) -> (Loss, String) {
    let Some(answer) = watched.answer() else { return (Loss::Nothing, "has no answer".into()) };
    let is_printed = watched.wired.judgement.exercise.is_whole_program();
    let (items, recorded) = (answer.items(), watched.recorded().count());
    let is_blank = watched.answered.iter().any(|board| board.queens().next().is_none())
        || (items.len() > 1 && items.iter().all(|item| *item == items[0]));
    let loss = if is_blank { Loss::Blank } else { Loss::Misdrawn };
    let in_its_place =
        watched.recorded().position(|one| one == position).and_then(|at| items.get(at));
    match (answer, in_its_place) {
        _ if watched.task() == &COUNT && answer.number() > Some(0) => (
            Loss::OtherNumber,
            format!("it counts {}, and the answer is {answer}", counted(recorded, "board")),
        ),
        _ if watched.task() == &COUNT => (Loss::Nothing, format!("the answer is {answer}")),
        (Value::Text(_), _) if is_printed => {
            (loss, "what it prints cannot be read as boards".into())
        }
        _ if items.is_empty() && is_printed => (Loss::Nothing, "it prints none".into()),
        _ if items.is_empty() => (Loss::Nothing, format!("the answer is {answer}")),
        (_, Some(item)) if items.len() == recorded && !is_printed => {
            let is_nested = item.items().iter().any(|row| !row.items().is_empty());
            let first_row = item.items().first().filter(|_| is_nested);
            let shown = first_row.map_or(item.to_string(), |row| format!("[{row}, ...]"));
            (loss, format!("in place of this one the answer has {shown}"))
        }
        _ if watched.times_answered(&watched.board(position)) > 0 => {
            let (recorded, returned) = (counted(recorded, "board"), items.len());
            (Loss::OtherNumber, format!("it records {recorded}, and the answer has {returned}"))
        }
        _ => (loss, "this board is not in the answer".into()),
    }
}

/// The statement of the base case that keeps, counts, prints or returns the board.
fn recording_in<'t>(anatomy: &Anatomy<'t>, outline: &Outline<'t>) -> Option<Node<'t>> {
    let in_branch = last_act_in(outline.base_branch()?)?;
    let helper = Some(in_branch.action())
        .filter(|one| one.is(Kind::Call))
        .and_then(|call| anatomy.callee_of(call));
    helper.and_then(last_act_in).or(Some(in_branch))
}

fn last_act_in(branch: Node<'_>) -> Option<Node<'_>> {
    let statements = || plain_statements(branch);
    let is_in_loop =
        |one: Node| one.ancestors().any(|outer| outer.is_loop() && branch.contains(outer));
    let acts = |one: &Node| {
        let only_names = one.action().operator_text() == "=" && !one.has(Kind::Binary);
        one.is(Kind::Statement) && !is_in_loop(*one) && !is_printing(*one) && !only_names
    };
    let is_bare_return =
        |one: &Node| one.action().is(Kind::Return) && one.action().value().is_none();
    let last = statements().rfind(|one| !is_bare_return(one));
    statements().rfind(|one| acts(one) && !one.has(Kind::Return)).or(last).or(statements().next())
}

fn plain_statements(code: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    code.descendants().filter(|one| one.is_statement() && one.action().body().is_none())
}

fn suspect_clearing(step: &mut WrongStep, outline: &Outline) {
    let writes = plain_statements(outline.choice.looping).filter(|one| {
        let writes_cell = |cell: Node| cell.children().any(|row| row.is(Kind::Index));
        one.action().target().is_some_and(writes_cell)
    });
    let (placing, clearing): (Vec<Node>, Vec<Node>) =
        writes.partition(|one| one.start() < outline.take.start());
    let gap = clearing.is_empty().then(|| outline.end_of_undo());
    step.suspect(clearing, "this has to take the queen off the board");
    step.suspect(gap, "nothing after the recursive call takes the queen off the board");
    step.suspect(
        placing.into_iter().chain([outline.take]),
        "the queen has to be gone again after this",
    );
}

fn suspect_result<'t>(
    step: &mut WrongStep,
    watched: &Watched<'_, 't>,
    outline: &Outline<'t>,
    recording: Node<'t>,
    loss: &Loss,
) {
    let (anatomy, line, take) = (&watched.wired.anatomy, recording.line(), outline.take);
    let returns_value = recording.action().is(Kind::Return) && recording.action().value().is_some();
    if let Some(parameter) = copied_parameter(recording).filter(|_| *loss == Loss::Nothing) {
        let name = parameter.declared_text();
        step.say(format!("line {line} changes `{name}`, which is this call's own copy"));
        // A number cannot be shared, so it has to come back through the call.
        let is_number = recording.action().target().is_some();
        let copiers = if is_number { [take, parameter] } else { [parameter, take] };
        step.suspect(copiers, &format!("each call gets a copy of `{name}`"));
    } else if returns_value && take.has_parent(Kind::Statement) {
        step.say(format!("the call on line {} drops what line {line} returns", take.line()));
        step.suspect(
            [take],
            &format!("nothing is done with what `{}` returns", name_of(outline.function)),
        );
    }

    let list = changed_variable(recording.action());
    let made = (
        list.map_or(Vec::new(), |list| makers_of(anatomy, list)),
        "this makes the list that the boards go into",
    );
    let recorded = (vec![recording], "this records the board");
    let returned = (Vec::from_iter(anatomy.results().pop()), "this gives the answer");
    let (likely, other) = drawing_code(watched, outline, recording);
    let (drawn, set_up) =
        ((likely, "this helps to draw the board"), (other, "this writes on the board"));
    let mut calls = outline.first_calls.clone();
    // A count that is too high has been multiplied outside the search, as for a mirror image.
    let is_too_high = watched.returned() > Some(watched.recorded().count());
    calls.insert(if is_too_high { calls.len() } else { 0 }, take);
    let passed = (calls, "what the search finds comes back through this call");
    let is_count = watched.task() == &COUNT;
    let is_extra =
        watched.answered.len() < watched.answer().map_or(0, |answer| answer.items().len());
    let names_of_list = list.map_or(Vec::new(), |list| collections_in(anatomy, list));
    let names_list = |code: &Node| names_of_list.iter().any(|name| code.mentions(name));
    let returns_other_thing = match watched.answer() {
        Some(Value::List(_)) => list.is_some() && !returned.0.iter().any(names_list),
        other => !is_count || other.is_some_and(Value::is_nothing),
    };
    let likeliest_first = match loss {
        Loss::Nothing if returns_other_thing => [returned, recorded, passed, made],
        Loss::Nothing if returns_value => [passed, recorded, returned, made],
        Loss::Nothing => [recorded, returned, made, passed],
        Loss::OtherNumber if is_count => [passed, recorded, returned, made],
        Loss::OtherNumber if is_extra => [made, recorded, returned, passed],
        Loss::OtherNumber => [recorded, returned, made, passed],
        // A helper makes a new board, which the search cannot have wiped.
        Loss::Blank if helpers_of(anatomy, recording).is_empty() => {
            [recorded, set_up, drawn, returned]
        }
        _ => [drawn, recorded, set_up, returned],
    };
    for (mut code, reason) in likeliest_first {
        code.dedup();
        step.suspect(code.into_iter().take(2), reason);
    }
}

/// A number, or a container without `&`, is the called function's own.
fn copied_parameter(recording: Node<'_>) -> Option<Node<'_>> {
    let name = changed_variable(recording.action()).filter(|name| !name.is_member_name())?.text();
    let parameter =
        owner_of(recording)?.parameters().into_iter().find(|one| one.declared_text() == name)?;
    let is_reassigned = recording.action().target().is_some_and(|target| target.is(Kind::Name));
    let is_by_value = parameter.field(&["declarator"]).is_some();
    let is_shared = parameter.text().contains(['&', '*', '[']);
    ((is_reassigned || is_by_value) && !is_shared).then_some(parameter)
}

/// The statements that may spoil the text of a board, the likeliest first, and others that write a symbol.
fn drawing_code<'t>(
    watched: &Watched<'_, 't>,
    outline: &Outline<'t>,
    recording: Node<'t>,
) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
    let anatomy = &watched.wired.anatomy;
    let rows = watched.answer().map_or(&[][..], Value::items).iter().flat_map(Value::items);
    let drawn: String = rows.map(Value::to_string).collect();
    let is_odd = |symbol: char| !"Q.\"'[]".contains(symbol) && drawn.contains(symbol);
    let has_odd_symbol = |code: &Node| code.all(Kind::Text).any(|one| one.text().contains(is_odd));
    let converts = regex(r"(?i)join|to_?string|valueOf|\bstr\(|String\(|repeat|collect");
    let writes = |code: &Node| code.has(Kind::Text) || is_printing(*code);

    let branch = outline.base_branch().unwrap_or(recording);
    let helpers = helpers_of(anatomy, branch);
    let is_in_helper = |code: &Node| helpers.iter().any(|helper| helper.contains(*code));
    let is_near = |code: &Node| branch.contains(*code) || is_in_helper(code);
    let mut statements: Vec<Node> = plain_statements(anatomy.tree.root()).collect();
    statements.retain(|&one| {
        let is_docstring = one.action().is(Kind::Text);
        anatomy.matters(one) && !is_docstring && anatomy.part_of(one) != Some(Part::SafetyTest)
    });
    let with =
        |fits: &dyn Fn(&Node) -> bool| statements.iter().copied().filter(fits).collect::<Vec<_>>();
    let likely = [
        with(&|one| has_odd_symbol(one) && is_near(one)),
        with(&has_odd_symbol),
        with(&|one| converts.is_match(one.text()) && is_near(one)),
        with(&|one| writes(one) && is_near(one)),
        with(&is_in_helper).into_iter().rev().collect(),
    ];
    (likely.concat(), with(&|one| converts.is_match(one.text()) || writes(one)))
}
