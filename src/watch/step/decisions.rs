//! A safety test that decides wrongly, and whether the test or an undo is at fault.

use anyhow::Result;

use super::absences::{helpers_of, idle_in_test, missing_base_case};
use super::words::{Values, name_of_line, quoted, values_of, with_queens, with_values};
use super::{Kind as StepKind, Lead, WrongStep};
use crate::anatomy::{changed_variable, is_changed_in};
use crate::checker::Part;
use crate::checker::board::{Attack, Line, Square};
use crate::syntax::{Kind, Node};
use crate::watch::outline::{Outline, Style};
use crate::watch::probes::Role;
use crate::watch::recording::{Seen, Try};
use crate::watch::watched::Watched;

/// The first queen that was let in under attack, on the way to this position.
pub fn takes_attacked(watched: &Watched, position: usize) -> Result<Option<WrongStep>> {
    let recording = &watched.recording;
    let with_attack = |one: &Try| {
        let queens = &recording.positions[one.position].queens;
        queens
            .iter()
            .find_map(|&queen| Attack::between(watched.turned(queen), watched.turned(one.square)))
    };
    let path = recording.path_to(position);
    let Some((attempt, attack)) = path.iter().find_map(|&one| Some((one, with_attack(one)?)))
    else {
        return lets_placement_pass(watched, position);
    };
    let here = &recording.positions[attempt.position];
    let outline = watched.outline(here);
    let code = attempt.gate.map_or(outline.take, |gate| whole_test(watched, gate));
    let values = values_of_gates(watched, attempt)?;
    let [attacker, square] = attack.queens;
    let (start, line) = (with_queens(watched, &here.queens), code.line());
    let mut message = format!("{start}, line {line} takes {square}, which {attacker} attacks.");

    let guard = test_in_charge(watched, attack.line);
    let part = part_at_fault(watched, attempt)?;
    let leads = if part == Some(Part::Undoing) {
        let leads = leads_in_undo(watched, outline, guard.unwrap_or(code));
        message += " Tried first, this same path is refused, so the test is right: \
                    an earlier branch has freed a square that is still attacked.";
        leads
    } else {
        let idle = idle_in_test(watched, outline);
        let line = name_of_line(attack.line);
        message += &match idle.first() {
            Some(idle) => format!(" In the whole run, {}.", idle.message),
            None if guard.is_none() && attempt.gate.is_some() => {
                format!(" No square is ever turned down for its {line} alone.")
            }
            None => format!(" The test misses their {line}{}.", with_values(&values)),
        };
        [idle, leads_in_test(watched, outline, guard, &format!("the {line}"))].concat()
    };
    let step = WrongStep::new(
        watched,
        StepKind::TakesAttacked,
        Some(attempt.position),
        Lead::at(code, message),
    );
    Ok(Some(WrongStep { part, values, leads, ..in_try(watched, step, attempt) }))
}

/// A search through whole placements has one test for all of their queens.
fn lets_placement_pass(watched: &Watched, position: usize) -> Result<Option<WrongStep>> {
    let here = &watched.recording.positions[position];
    let board = watched.facing.board(&watched.board(here));
    let (Some(attack), Some(attempt)) = (board.attacks().next(), here.reached_by) else {
        return Ok(None);
    };
    let (outline, attempt, [attacker, square]) =
        (watched.outline(here), &watched.recording.tries[attempt], attack.queens);
    let values = values_of_gates(watched, attempt)?;
    let message = format!(
        "Line {} lets a placement pass in which {attacker} attacks {square}{}.",
        outline.take.line(),
        with_values(&values)
    );
    let step = WrongStep::new(
        watched,
        StepKind::TakesAttacked,
        Some(attempt.position),
        Lead::at(outline.take, message),
    );
    let leads =
        [idle_in_test(watched, outline), leads_in_test(watched, outline, None, "this attack")]
            .concat();
    let queens = board.queens().filter(|&queen| queen != square).collect();
    let step = in_try(watched, step, attempt);
    Ok(Some(WrongStep {
        part: Some(Part::SafetyTest),
        queens,
        square: Some(square),
        values,
        leads,
        ..step
    }))
}

pub fn refuses_safe(
    watched: &Watched,
    attempt: &Try,
    seen: Option<Seen>,
) -> Result<Option<WrongStep>> {
    let here = &watched.recording.positions[attempt.position];
    let outline = watched.outline(here);
    let Some(seen) = seen else { return Ok(None) };
    let atom = watched.node(seen.probe);
    let values = values_of(watched, &watched.look_at(attempt.round)?, &[seen.probe]);
    let (start, square) = (with_queens(watched, &here.queens), watched.turned(attempt.square));
    let reason = format!("{} is {}{}", quoted(atom), seen.holds, with_values(&values));
    let mut message =
        format!("{start}, line {} turns down {square}, which is safe: {reason}.", atom.line());

    let part = part_at_fault(watched, attempt)?;
    let leads = if part == Some(Part::Undoing) {
        message += " Tried first, this same path is taken, so an earlier branch has left something behind.";
        leads_in_undo(watched, outline, atom)
    } else {
        let mut empty = idle_in_test(watched, outline);
        empty.retain(|idle| idle.message.ends_with("yet"));
        let missing = empty
            .iter()
            .map(|idle| idle.message.clone())
            .chain(missing_base_case(outline).map(|(_, what)| what));
        let missing: Vec<String> = missing.collect();
        if !empty.is_empty() {
            message += &format!(" {}.", missing.join(", and "));
        }
        [empty, leads_in_test(watched, outline, Some(atom), "this square")].concat()
    };
    let step = WrongStep::new(
        watched,
        StepKind::RefusesSafe,
        Some(attempt.position),
        Lead::at(atom, message),
    );
    Ok(Some(WrongStep { part, values, leads, ..in_try(watched, step, attempt) }))
}

/// The base case turns down a full board that is a solution.
pub fn refuses_board(watched: &Watched, position: usize) -> Result<Option<WrongStep>> {
    let here = &watched.recording.positions[position];
    let Some(attempt) = here.reached_by else { return Ok(None) };
    let refused = Try { led_to: None, ..watched.recording.tries[attempt].clone() };
    refuses_safe(watched, &refused, here.refused_by)
}

fn in_try(watched: &Watched, step: WrongStep, attempt: &Try) -> WrongStep {
    let number = watched.recording.tries.iter().position(|one| one.round == attempt.round);
    WrongStep {
        square: Some(watched.turned(attempt.square)),
        moment: (Some(attempt.position), number),
        ..step
    }
}

/// If the same path decides otherwise with no branch before it, such a branch has left something changed.
fn part_at_fault(watched: &Watched, attempt: &Try) -> Result<Option<Part>> {
    let recording = &watched.recording;
    let here = &recording.positions[attempt.position];
    let earlier = recording.tries.iter().take_while(|one| one.round < attempt.round);
    let is_first_branch = earlier.count() <= here.queens.len();
    let is_of_whole_board = recording
        .tries
        .iter()
        .any(|one| one.round == attempt.round && one.led_to != attempt.led_to);
    if is_first_branch || is_of_whole_board || watched.outline(here).style == Style::Whole {
        return Ok(Some(Part::SafetyTest));
    }
    let is_same =
        watched.takes_it_first(attempt)?.map(|is_taken| is_taken == attempt.led_to.is_some());
    Ok(is_same.map(|is_same| if is_same { Part::SafetyTest } else { Part::Undoing }))
}

fn whole_test<'t>(watched: &Watched<'_, 't>, seen: Seen) -> Node<'t> {
    match watched.wired.probes[seen.probe].role {
        Role::Gate(gate) => gate.condition,
        _ => watched.node(seen.probe),
    }
}

fn values_of_gates(watched: &Watched, attempt: &Try) -> Result<Values> {
    let Some(last) = attempt.gate else { return Ok(Values::new()) };
    let test = whole_test(watched, last);
    let atoms: Vec<usize> = (0..watched.wired.probes.len())
        .filter(|&probe| test.contains(watched.node(probe)))
        .collect();
    Ok(values_of(watched, &watched.look_at(attempt.round)?, &atoms))
}

/// The test that turns down other squares which are attacked along this kind of line alone.
fn test_in_charge<'t>(watched: &Watched<'_, 't>, line: Line) -> Option<Node<'t>> {
    let recording = &watched.recording;
    let is_of_that_line = |one: &&Try| {
        let attack =
            |&queen: &Square| Attack::between(watched.turned(queen), watched.turned(one.square));
        let mut attacks =
            recording.positions[one.position].queens.iter().filter_map(attack).peekable();
        one.led_to.is_none()
            && attacks.peek().is_some()
            && attacks.all(|attack| attack.line == line)
    };
    let seen =
        recording.tries.iter().filter(is_of_that_line).find_map(|one| one.test.or(one.gate))?;
    Some(watched.node(seen.probe))
}

/// `test` is the atom that should have decided otherwise about `matter`, if one is known.
pub fn leads_in_test(
    watched: &Watched,
    outline: &Outline,
    test: Option<Node>,
    matter: &str,
) -> Vec<Lead> {
    let mut leads = Vec::new();
    let looping = outline.choice.looping;
    if let Some(mask) = outline.choice.mask() {
        leads.push(Lead::at(outline.take, "this works out the masks of the next level"));
        let settings = outline
            .function
            .descendants()
            .filter(|one| one.value().is_some() && one.declared_text() == mask.text());
        leads.extend(settings.take(1).map(|one| Lead::at(one, "this works out the free squares")));
        return leads;
    }
    let Some(test) =
        test.or(watched.wired.anatomy.place_of(Part::SafetyTest)).or(outline.safety_tests().last())
    else {
        return vec![Lead::at(looping, "this loop takes every square")];
    };
    let decides = format!("this decides about {matter}");
    // A helper that turns a square down with no test of its own does so by how it ends.
    let helper = helpers_of(watched, test).into_iter().next();
    let ends = helper.into_iter().flat_map(|helper| helper.all(Kind::Return).next_back());
    leads.extend(ends.chain([test]).map(|code| Lead::at(code, &decides)));
    let scan =
        test.ancestors().find(|outer| outer.is_loop()).filter(|&scan| !scan.contains(looping));
    leads
        .extend(scan.map(|scan| Lead::at(scan, "this chooses the squares that the test looks at")));
    let (marks, _) = changes_of(watched, outline, test);
    leads.extend(marks.into_iter().map(|mark| Lead::at(mark, "this writes what the test reads")));
    leads
}

pub fn leads_in_undo(watched: &Watched, outline: &Outline, test: Node) -> Vec<Lead> {
    let (marks, undos) = changes_of(watched, outline, test);
    let mut leads: Vec<Lead> = undos
        .iter()
        .map(|&undo| Lead::at(undo, "this undo does not give back what was there before"))
        .collect();
    let statement = outline.take.statement().unwrap_or(outline.take);
    let last = statement.later_siblings().last().unwrap_or(statement);
    if undos.is_empty() {
        leads.push(Lead::at(
            last,
            "nothing after the recursive call takes back what the test reads",
        ));
    }
    leads.extend(marks.into_iter().map(|mark| Lead::at(mark, "this change outlasts its branch")));
    leads.push(Lead::at(
        statement,
        "after this call, all should be as it was before the queen was placed",
    ));
    leads
}

/// The statements of the search that change what a test reads: those before the call, and those after.
fn changes_of<'t>(
    watched: &Watched<'_, 't>,
    outline: &Outline<'t>,
    test: Node<'t>,
) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
    let variables = &watched.wired.anatomy.variables;
    let readers = [test].into_iter().chain(helpers_of(watched, test));
    let names = readers.flat_map(|reader| reader.all(Kind::Name)).map(Node::text);
    let read: Vec<&str> = names
        .filter(|name| variables.is_collection(name) && !["self", "this"].contains(name))
        .collect();
    let is_change = |statement: &Node| {
        let action = statement.action();
        statement.is(Kind::Statement)
            && action.body().is_none()
            && !statement.contains(outline.take)
            && (changed_variable(action).is_some()
                || action.is(Kind::Assignment)
                || action.is(Kind::Call))
    };
    let changes_read = |statement: &Node<'t>| {
        let mut writers = [*statement].into_iter().chain(helpers_of(watched, *statement));
        writers.any(|writer| read.iter().any(|name| is_changed_in(writer, name)))
    };
    let changes: Vec<Node> = outline.function.descendants().filter(is_change).collect();
    let mut found: Vec<Node> = changes.iter().copied().filter(changes_read).collect();
    // A helper may know the board under another name, and a copy may share its rows.
    let is_known_here = read.iter().any(|name| outline.function.mentions(name));
    if found.is_empty()
        && (!is_known_here
            || !helpers_of(watched, outline.safety_tests().last().unwrap_or(test)).is_empty())
    {
        found = changes.into_iter().filter(|one| outline.choice.looping.contains(*one)).collect();
    }
    found.into_iter().partition(|change| change.start() < outline.take.start())
}
