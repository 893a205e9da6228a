//! A crash or a loop without end, with the queens that stood at the time.

use super::absences::{is_empty, missing_base_case, never_starts};
use super::words::{Values, in_backticks, quoted, values_in, with_queens, with_values};
use super::{Lead, StepKind, WrongStep, broadly};
use crate::anatomy::{name_of, owner_of};
use crate::prelude::*;
use crate::watch::flow::settings_in;
use crate::watch::leads::{GOES_ON, suspect_step_back};
use crate::watch::log::MOST_STEPS_IN_A_ROUND;
use crate::watch::probes::Role;
use crate::watch::recording::{Position, Recording};
use crate::watch::watched::Watched;

/// No search that ends comes to one square of one position this often.
const MOST_REPEATS: usize = 100;
/// An unsigned number wraps round.
const BELOW_ZERO: &str = r"^(-|\d{10,}$)";
const EMPTY: &str = r#"^[\[\]{}"', ]*$"#;

pub fn crash(watched: &Watched, error: &str, line: Option<usize>) -> Result<Option<WrongStep>> {
    let (judgement, anatomy) = (watched.subject.judgement, watched.subject.anatomy);
    if error.starts_with("stack overflow") {
        return Ok(endless_recursion(watched));
    }
    let is_on_line =
        |one: &Node| Some(one.line()) == line && (one.is_statement() || one.is(Kind::Function));
    let Some(code) = judgement.tree.nodes().find(is_on_line).filter(|_| !watched.log.is_cut) else {
        return Ok(None);
    };
    if watched.recording.positions.is_empty() && owner_of(code).is_some_and(is_empty) {
        return Ok(never_starts(watched));
    }
    // Where a function has nothing to return, the runtime names the line on which it starts.
    let sign =
        judgement.language.messages.missing_return.as_deref().filter(|sign| error.contains(sign));
    if let Some(last) = sign.and(code.last_statement()) {
        let what = format!("`{}` comes to its end without a `return`", name_of(code));
        let mut step = dies(watched, code, &what, Values::new());
        let message = "nothing is returned after this".into();
        step.leads.push(Lead { line: last.last_line(), spot: 0..usize::MAX, message });
        step.part = Some(Part::Result);
        return Ok(Some(step));
    }

    // Of the probes on that line, the last to report is the one at which it died.
    let events = watched.look_at(watched.recording.rounds)?;
    let mut reporters = events.iter().map(|event| event.probe);
    let last = reporters.rfind(|probe| probe.has_values() && Some(probe.node.line()) == line);
    let code = last.map_or(code, |probe| probe.node);
    let values = last.map_or(Values::new(), |_| values_in(watched, &events, code));
    let mut step = dies(watched, code, &format!("line {} dies", code.line()), values);
    step.say(format!("the error is {}", in_backticks(error.lines().next().unwrap_or_default())));
    step.part = anatomy.part_of(code).and_then(broadly);
    if let Some(here) = step.position {
        suspect_overrun_base_case(&mut step, &watched.recording.positions[here]);
    }
    suspect_operands(&mut step, watched, code, error);
    Ok(Some(step))
}

/// The line that dies is seldom the faulty one, if its index or its array is.
fn suspect_operands(step: &mut WrongStep, watched: &Watched, code: Node, error: &str) {
    let (anatomy, outline) = (watched.subject.anatomy, watched.subject.outlines.first());
    let (maker, workings) = (anatomy.makers_of(code).first().copied(), anatomy.workings_of(code));
    let choice =
        outline.map(|one| one.choice.looping).filter(|_| watched.recording.last.is_off_board);
    let scan = outline.and_then(|outline| outline.scan_around(code));
    let has_value = |pattern| step.values.iter().any(|(_, value)| regex(pattern).is_match(value));
    let (is_negative, is_empty) = (has_value(BELOW_ZERO), has_value(EMPTY));
    let messages = &watched.subject.judgement.language.messages;
    let is_bad_index = regex(&messages.bad_index).is_match(error)
        && (code.text().contains('[') || code.shows(Idiom::Item));

    if regex(&messages.nothing_there).is_match(error) || (is_bad_index && is_empty) {
        step.suspect(maker, "this is where it is made");
    } else if is_bad_index {
        step.suspect(choice.into_iter().chain(scan), "this lets the index leave the board");
        match scan.and_then(Node::body) {
            Some(body) => step.suspect(settings_in(body, code), "this moves the index"),
            None if is_negative => step.suspect(workings, "this works out the index"),
            None => step.suspect(maker, "this gives it its size"),
        }
    }
    step.suspect([code], "the program dies here");
    step.suspect(maker, "this is where it is made");
}

fn dies(watched: &Watched, code: Node, what: &str, values: Values) -> WrongStep {
    let Recording { positions, tries, last, .. } = &watched.recording;
    let mut step = StepKind::Dies.at(watched, last.position.map(|here| &positions[here]), code);
    step.square = last.attempt.map(|attempt| watched.turned(tries[attempt].square));
    step.round = tries.last().map(|last| last.round);
    let when = match (last.position, step.square) {
        (_, Some(square)) => format!("{}, while {square} is tried", with_queens(&step.queens)),
        (Some(_), None) => with_queens(&step.queens),
        _ if positions.is_empty() => "before any square is tried".into(),
        _ => "outside the search, or past the edge of the board".into(),
    };
    step.say(format!("{when}, {what}{}", with_values(&values)));
    WrongStep { values, ..step }
}

/// The base case, if the run ended below a full board that it let pass.
fn suspect_overrun_base_case(step: &mut WrongStep, here: &Position) {
    let (code, what) = match (missing_base_case(here.outline), here.base) {
        _ if here.queens.len() < step.n || here.rounds == 0 => return,
        (Some(what), _) => (here.outline.function.statements().first().copied(), what),
        (None, Some(_)) if here.meets_base => {
            let last = here.outline.base_branch().and_then(|branch| branch.children().last());
            (last, "the search goes on after its base case".into())
        }
        (_, Some(base)) => {
            (Some(base.test), format!("the base case {} is not met", quoted(base.test)))
        }
        (None, None) => return,
    };
    step.say(format!("the board is full, but {what}"));
    step.suspect(code, "this does not end the search on a full board");
    step.part = Some(Part::BaseCase);
}

fn endless_recursion(watched: &Watched) -> Option<WrongStep> {
    let free_levels = |one: &&Position| watched.n.saturating_sub(one.queens.len());
    let deepest = watched.recording.reached().min_by_key(free_levels)?;
    let Position { queens, outline, .. } = deepest;
    let in_one_row = queens.windows(2).find(|pair| pair[0].row == pair[1].row);
    let base = outline.base().map(|gate| gate.condition);
    let reason = match (in_one_row, base) {
        (Some(pair), _) => format!("it stays in {} {}", watched.facing.level(), pair[0].row),
        (None, Some(test)) => format!("{} on line {} does not stop it", quoted(test), test.line()),
        (None, None) => missing_base_case(outline)?,
    };
    let mut step = StepKind::Dies.at(watched, Some(deepest), outline.take);
    step.tell(format!("the call on line {} goes on without end: {reason}", outline.take.line()));
    step.suspect([outline.take], GOES_ON);
    step.suspect([base.unwrap_or(outline.function)], "nothing here ends the recursion");
    if in_one_row.is_some() {
        step.part = Some(Part::Loop);
    } else if queens.len() >= watched.n {
        step.part = Some(Part::BaseCase);
        step.leads.reverse();
    }
    Some(step)
}

/// The loop that tries squares comes back to one.
pub fn endless_choice(watched: &Watched) -> Option<WrongStep> {
    let last = watched.recording.tries.last()?;
    let here = watched.position_of(last);
    let at_square = || watched.recording.tries_in(here).filter(|one| one.square == last.square);
    at_square().nth(MOST_REPEATS)?;
    let (choice, square) = (&here.outline.choice, watched.turned(last.square));
    let mut step = StepKind::Dies.at(watched, Some(here), choice.looping);
    let line = step.place.line;
    step.tell(format!("the loop on line {line} comes back to {square} again and again"));
    (step.part, step.square) = (Some(Part::Loop), Some(square));
    step.round = at_square().nth(2).map(|third| third.round);
    suspect_step_back(&mut step, here.outline);
    let jumps = choice.looping.all(Kind::Continue).filter(|_| last.led_to.is_none());
    step.suspect(jumps, "this starts the next round, perhaps without moving on");
    step.suspect(choice.moves(), "this does not move the loop on in every round");
    step.suspect([choice.looping], "this loop never ends");
    Some(step)
}

/// Another loop goes round, while the search stays at one square.
pub fn endless_scan(watched: &Watched) -> Result<Option<WrongStep>> {
    let events = watched.look_at(watched.recording.rounds)?;
    let lately = events[events.len() / 2..].iter().map(|event| event.probe);
    let mut bodies = lately.filter(|probe| matches!(probe.role, Role::Body));
    let scan = bodies.find_map(|probe| Some((probe.node, probe.node.condition()?)));
    let Some((scan, test)) = scan else { return Ok(None) };
    let line = scan.line();
    let what =
        format!("the loop on line {line} is still going after {MOST_STEPS_IN_A_ROUND} steps");
    let mut step = dies(watched, scan, &what, values_in(watched, &events, test));
    step.part = watched.subject.anatomy.part_of(scan).and_then(broadly);
    let ends = [scan].into_iter().chain(settings_in(scan, test)).chain(scan.last_statement());
    step.suspect(ends, "this does not bring the loop to its end");
    Ok(Some(step))
}
