//! A crash or a loop without end, with the queens that stood at the time.

use anyhow::Result;

use super::absences::{is_empty, missing_base_case, never_starts};
use super::words::{Values, quoted, values_of, with_queens, with_values};
use super::{Kind as StepKind, Lead, WrongStep, broadly};
use crate::anatomy::{name_of, owner_of};
use crate::checker::Part;
use crate::syntax::{Kind, Node};
use crate::watch::log::Event;
use crate::watch::outline::Purpose;
use crate::watch::probes::Role;
use crate::watch::watched::Watched;

/// No search that ends comes to one square of one position this often.
const MOST_REPEATS: usize = 100;

pub fn crash(watched: &Watched, error: &str, line: Option<usize>) -> Result<Option<WrongStep>> {
    let (tree, anatomy) = (&watched.wired.judgement.tree, &watched.wired.anatomy);
    if error.starts_with("stack overflow") {
        return Ok(endless_recursion(watched));
    }
    let on_line =
        |node: &Node| Some(node.line()) == line && (node.is_statement() || node.is(Kind::Function));
    let Some(code) = tree.nodes().find(on_line).filter(|_| !watched.log.is_cut) else {
        return Ok(None);
    };
    if watched.recording.positions.is_empty() && owner_of(code).is_some_and(is_empty) {
        return Ok(never_starts(watched).ok());
    }
    let events = watched.look_at(watched.recording.rounds)?;
    let has_values = |event: &&Event| event.holds.is_none() && !event.values.is_empty();
    let last = events.iter().filter(has_values).map(|event| event.probe).rfind(|&probe| {
        let probe = &watched.wired.probes[probe];
        Some(probe.node.line()) == line && (probe.is_atom() || matches!(probe.role, Role::Values))
    });
    let values = values_of(watched, &events, &Vec::from_iter(last));
    let code = last.map_or(code, |probe| watched.node(probe));

    // Where a function has nothing to return, the runtime names the line on which it starts.
    if code.is(Kind::Function)
        && watched
            .wired
            .judgement
            .language
            .messages
            .missing_return
            .is_some_and(|sign| error.contains(sign))
    {
        let end = code.last_statement().map_or(code.last_line(), Node::last_line);
        let what = format!("`{}` comes to its end without a `return`", name_of(code));
        let leads = vec![Lead {
            line: end,
            spot: 0..usize::MAX,
            message: "nothing is returned after this".into(),
        }];
        return Ok(Some(WrongStep {
            part: Some(Part::Result),
            leads,
            ..dies(watched, code, &what, values)
        }));
    }
    let what = format!("line {} dies{}", code.line(), with_values(&values));
    let mut step = dies(watched, code, &what, values);
    step.part = anatomy.part_of(code).and_then(broadly);
    step.leads = vec![Lead::at(code, "the program dies here")];
    let scan = code.ancestors().find(|outer| outer.is_loop());
    step.leads.extend(scan.map(|scan| Lead::at(scan, "this loop gives it its numbers")));
    if let Some((lead, remark)) = overrun_base_case(watched) {
        step.place.message += &format!(" The board is full, but {remark}.");
        step.leads.insert(0, lead);
        step.part = Some(Part::BaseCase);
    }
    Ok(Some(step))
}

fn dies(watched: &Watched, code: Node, what: &str, values: Values) -> WrongStep {
    let recording = &watched.recording;
    let (position, square) = recording.last.unzip();
    let square = square.flatten().map(|square| watched.turned(square));
    let when = match position {
        Some(position) => with_queens(watched, &recording.positions[position].queens),
        None if recording.positions.is_empty() => "Before any square is tried".into(),
        None => "Outside the search, or past the edge of the board".into(),
    };
    let at = square.map_or(String::new(), |square| format!(" and the search at {square}"));
    let step = WrongStep::new(
        watched,
        StepKind::Dies,
        position,
        Lead::at(code, format!("{when}{at}, {what}.")),
    );
    WrongStep { square, values, moment: (position, recording.tries.len().checked_sub(1)), ..step }
}

/// The base case, if the run ended below a full board that it let pass.
fn overrun_base_case(watched: &Watched) -> Option<(Lead, String)> {
    let here = &watched.recording.positions[watched.recording.last?.0];
    let outline = watched.outline(here);
    let has_gone_on = here.queens.len() >= watched.n && here.has_rounds();
    if let Some((_, what)) = missing_base_case(outline).filter(|_| has_gone_on) {
        return Some((
            Lead::at(outline.function, "nothing here asks whether the board is full"),
            what,
        ));
    }
    let test = watched.node(here.base.filter(|_| has_gone_on)?.probe);
    Some(match here.meets_base {
        true => (
            Lead::at(test.enclosing(Kind::If)?.last_statement()?, "the search goes on after this"),
            "the search goes on after its base case".into(),
        ),
        false => (
            Lead::at(test, "this does not hold for a full board"),
            format!("the base case {} is not met", quoted(test)),
        ),
    })
}

fn endless_recursion(watched: &Watched) -> Option<WrongStep> {
    let (deepest, here) = watched
        .recording
        .reached()
        .min_by_key(|(_, one)| watched.n.saturating_sub(one.queens.len()))?;
    let outline = watched.outline(here);
    let base = outline.gates_for(Purpose::Base).last().map(|gate| gate.condition);
    let stays = here.queens.windows(2).any(|pair| pair[0].row == pair[1].row);
    let reason = match (base, missing_base_case(outline)) {
        _ if stays => format!("it stays in {} {}", watched.facing.level(), here.queens[1].row),
        (Some(test), _) => format!("{} on line {} does not stop it", quoted(test), test.line()),
        (None, missing) => missing?.1,
    };
    let start = with_queens(watched, &here.queens);
    let message =
        format!("{start}, the call on line {} goes on without end: {reason}.", outline.take.line());
    let mut leads = vec![
        Lead::at(base.unwrap_or(outline.function), "nothing here ends the recursion"),
        Lead::at(outline.take, "this says where the search goes on"),
    ];
    if stays || here.queens.len() < watched.n {
        leads.reverse();
    }
    let part = Some(if stays { Part::Loop } else { Part::BaseCase })
        .filter(|_| stays || here.queens.len() >= watched.n);
    Some(WrongStep {
        part,
        leads,
        ..WrongStep::new(watched, StepKind::Dies, Some(deepest), Lead::at(outline.take, message))
    })
}

pub fn endless_loop(watched: &Watched) -> Result<Option<WrongStep>> {
    let recording = &watched.recording;
    if let Some(last) = recording.tries.last().filter(|_| !watched.log.spins) {
        let here = &recording.positions[last.position];
        let times =
            here.tries.iter().filter(|&&one| recording.tries[one].square == last.square).count();
        if times < MOST_REPEATS {
            return Ok(None);
        }
        let choice = &watched.outline(here).choice;
        let (start, square) = (with_queens(watched, &here.queens), watched.turned(last.square));
        let message = format!(
            "{start}, the loop on line {} comes back to {square} again and again.",
            choice.looping.line()
        );
        let mut leads: Vec<Lead> = choice
            .advancing()
            .iter()
            .map(|&one| Lead::at(one, "this does not move the loop on in every round"))
            .collect();
        leads.extend(last.gate.filter(|_| last.led_to.is_none()).map(|gate| {
            Lead::at(watched.node(gate.probe), "after this test, the loop stays where it is")
        }));
        leads.push(Lead::at(choice.looping, "this loop never ends"));
        let step = WrongStep::new(
            watched,
            StepKind::Dies,
            Some(last.position),
            Lead::at(choice.looping, message),
        );
        return Ok(Some(WrongStep { part: Some(Part::Loop), square: Some(square), leads, ..step }));
    }
    if !watched.log.spins {
        return Ok(None);
    }
    let events = watched.look_at(recording.rounds)?;
    let probes = &watched.wired.probes;
    let goes_round = |&probe: &usize| {
        let rounds = events[events.len() / 2..].iter().filter(|event| event.probe == probe).count();
        matches!(probes[probe].role, Role::Body) && probes[probe].node.is(Kind::While) && rounds > 3
    };
    let Some(looping) = (0..probes.len()).find(goes_round).map(|probe| watched.node(probe)) else {
        return Ok(None);
    };
    let is_in_condition =
        |&probe: &usize| looping.condition().is_some_and(|test| test.contains(watched.node(probe)));
    let values =
        values_of(watched, &events, &Vec::from_iter((0..probes.len()).filter(is_in_condition)));
    let what = format!(
        "the loop on line {} is still going after {} steps{}",
        looping.line(),
        crate::watch::log::MOST_STEPS_IN_A_ROUND,
        with_values(&values)
    );
    let leads = [Some(looping), looping.last_statement()]
        .into_iter()
        .flatten()
        .map(|code| Lead::at(code, "this does not bring the loop to its end"))
        .collect();
    Ok(Some(WrongStep {
        part: watched.wired.anatomy.part_of(looping).and_then(broadly),
        leads,
        ..dies(watched, looping, &what, values)
    }))
}
