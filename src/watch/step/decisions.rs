//! A safety test that decides wrongly, and whether the test or an undo is at fault.

use anyhow::Result;

use super::absences::{gaps_in_test, idle_in_test, missing_base_case};
use super::flow::{helpers_of, makers_of, marks_and_undos, scan_around, settings_in, workings_of};
use super::words::{name_of_line, outcome_of, values_in, with_queens, with_values};
use super::{StepKind, WrongStep};
use crate::checker::Part;
use crate::checker::board::{Attack, Line};
use crate::syntax::{Kind, Node, regex};
use crate::watch::log::Event;
use crate::watch::outline::{Outline, Style};
use crate::watch::recording::{Seen, Try};
use crate::watch::watched::Watched;

/// The first queen that was let in under attack, on the way to this position.
pub fn takes_attacked(watched: &Watched, position: usize) -> Result<Option<WrongStep>> {
    let path = watched.recording.path_to(position);
    let attacked = path.iter().find_map(|&one| Some((one, *watched.attacks_on(one).first()?)));
    // A search through whole placements has one test for all of their queens.
    let board = watched.facing.board(&watched.board(position));
    let of_placement = || path.last().copied().zip(board.attacks().next());
    let Some((attempt, attack)) = attacked.or_else(of_placement) else { return Ok(None) };

    let outline = watched.outline(attempt.position);
    let code = attempt.gate.map_or(outline.take, |gate| watched.whole_test(gate));
    let mut step = decision(watched, StepKind::TakesAttacked, attempt, code)?;
    let [attacker, square] = attack.queens;
    if attacked.is_none() {
        step.queens = board.queens().filter(|&queen| queen != square).collect();
        step.square = Some(square);
    }
    let (start, line) = (with_queens(&step.queens), code.line());
    step.say(format!("{start}, line {line} takes {square}, which {attacker} attacks"));

    let events = watched.look_at(attempt.round)?;
    step.values = values_in(watched, &events, code);
    let guard = test_in_charge(watched, attack.line);
    if step.part == Some(Part::Undoing) {
        step.say(
            "tried first, this same path is refused, so the test is right: \
                  an earlier branch has freed a square that is still attacked",
        );
        suspect_undo(&mut step, watched, outline, guard.map_or(code, |one| watched.node(one)));
        return Ok(Some(step));
    }
    let (gaps, idle) =
        (gaps_in_test(&watched.wired.anatomy, outline), idle_in_test(watched, outline));
    let line = name_of_line(attack.line);
    match (gaps.first(), idle.first(), guard) {
        (Some(gap), _, _) => step.say(&gap.message),
        (_, Some(idle), None) => step.say(format!("in the whole run, {}", idle.message)),
        (_, _, Some(guard)) => tell_of_miss(&mut step, watched, &events, guard, line),
        _ if attempt.gate.is_some() => {
            step.say(format!("no test ever finds an attack along a {line} alone"))
        }
        _ => {}
    }
    step.leads = [gaps, idle, step.leads].concat();
    suspect_test(&mut step, watched, outline, guard.map(|one| watched.node(one)));
    Ok(Some(step))
}

/// What the test that finds such attacks elsewhere did in this round.
fn tell_of_miss(
    step: &mut WrongStep,
    watched: &Watched,
    events: &[Event],
    guard: usize,
    line: &str,
) {
    let (test, scan) =
        (watched.node(guard), scan_around(watched.node(guard), &watched.wired.outlines));
    let looks: Vec<bool> = events
        .iter()
        .filter(|event| event.probe == guard)
        .filter_map(|event| event.holds)
        .collect();
    let values = values_in(watched, events, test);
    let what = match looks.last() {
        None => "here it is never asked".into(),
        Some(_) if scan.is_some() => {
            format!("here its scan ends{}", with_values(&values).replacen(',', "", 1))
        }
        Some(&holds) => {
            format!("here {}", outcome_of(watched, Seen { probe: guard, holds }, &values))
        }
    };
    step.say(format!("line {} finds other attacks along a {line}, but {what}", test.line()));
    if !values.is_empty() {
        step.values = values;
    }
    if looks.len() < step.queens.len() {
        step.suspect(scan, "this scan may end before it comes to that queen");
    }
}

pub fn refuses_safe(watched: &Watched, attempt: &Try, seen: Seen) -> Result<Option<WrongStep>> {
    let (anatomy, outline) = (&watched.wired.anatomy, watched.outline(attempt.position));
    let (test, square) = (watched.node(seen.probe), watched.turned(attempt.square));
    let mut step = decision(watched, StepKind::RefusesSafe, attempt, test)?;
    step.values = values_in(watched, &watched.look_at(attempt.round)?, test);
    let (start, reason) = (with_queens(&step.queens), outcome_of(watched, seen, &step.values));
    step.say(format!("{start}, line {} turns down {square}, which is safe: {reason}", test.line()));

    let alike = step.values.iter().find(|(_, value)| has_equal_rows(value));
    if let Some((name, _)) = alike.cloned().filter(|_| step.part != Some(Part::Undoing)) {
        step.say(format!("every row of `{name}` is the same"));
        step.suspect(makers_of(anatomy, test).pop(), "this may make one row, and use it n times");
    }
    if step.part == Some(Part::Undoing) {
        step.say(
            "tried first, this same path is taken, so an earlier branch has left something behind",
        );
        suspect_undo(&mut step, watched, outline, test);
        return Ok(Some(step));
    }
    let gaps = gaps_in_test(anatomy, outline);
    let lacking = gaps.iter().map(|gap| gap.message.clone()).chain(missing_base_case(outline));
    lacking.take(2).for_each(|what| step.say(what));
    step.leads.extend(gaps);
    suspect_test(&mut step, watched, outline, Some(test));
    Ok(Some(step))
}

/// Whether a printed grid has one row again and again, with something on it.
fn has_equal_rows(grid: &str) -> bool {
    let innermost = regex(r"[\[{]([^\[\]{}]+)[\]}]");
    let rows: Vec<&str> = innermost.find_iter(grid).map(|row| row.as_str()).collect();
    let [first, _, _, ..] = rows[..] else { return false };
    let cells: Vec<&str> = first[1..first.len() - 1].split(',').map(str::trim).collect();
    rows.iter().all(|row| *row == first) && cells.iter().any(|cell| *cell != cells[0])
}

/// The base case turns down a full board that is a solution.
pub fn refuses_board(watched: &Watched, position: usize, seen: Seen) -> Result<Option<WrongStep>> {
    let Some(attempt) = watched.recording.try_before(position) else { return Ok(None) };
    refuses_safe(watched, attempt, seen)
}

/// If the same path decides otherwise with no branch before it, such a branch has left something changed.
fn decision(watched: &Watched, kind: StepKind, attempt: &Try, code: Node) -> Result<WrongStep> {
    let mut step = kind.at(watched, Some(attempt.position), code);
    (step.square, step.round) = (Some(watched.turned(attempt.square)), Some(attempt.round));
    let earlier = watched.recording.tries.iter().take_while(|one| one.round < attempt.round);
    let is_first_branch = earlier.count() <= step.queens.len();
    let is_of_full_board = (kind == StepKind::RefusesSafe && attempt.led_to.is_some())
        || watched.outline(attempt.position).style == Style::Whole;
    let is_same = match is_first_branch || is_of_full_board {
        true => Some(true),
        false => watched.takes_it_first(attempt)?.map(|takes| takes == attempt.led_to.is_some()),
    };
    step.part = is_same.map(|is_same| if is_same { Part::SafetyTest } else { Part::Undoing });
    Ok(step)
}

/// The probe of the test that turns down squares which are attacked along this kind of line alone.
fn test_in_charge(watched: &Watched, line: Line) -> Option<usize> {
    let is_of_that_line = |one: &&Try| {
        let attacks = watched.attacks_on(one);
        !attacks.is_empty() && attacks.iter().all(|attack: &Attack| attack.line == line)
    };
    let refusals = watched.recording.tries.iter().filter(|one| one.led_to.is_none());
    Some(refusals.filter(is_of_that_line).find_map(Try::decided_by)?.probe)
}

/// `test` is the atom that should have decided otherwise, if one is known.
pub fn suspect_test<'t>(
    step: &mut WrongStep,
    watched: &Watched<'_, 't>,
    outline: &Outline<'t>,
    test: Option<Node<'t>>,
) {
    let anatomy = &watched.wired.anatomy;
    if let Some(mask) = outline.choice.mask() {
        let shifts = workings_of(anatomy, outline.take).into_iter();
        let shifts = shifts.filter(|one| regex("<<|>>").is_match(one.text()));
        step.suspect(shifts.chain([outline.take]), "this works out the masks of the next level");
        let free = settings_in(outline.function, mask).first().copied();
        return step.suspect(free, "this works out the free squares");
    }
    // A test that is missing would stand after the last one that is there.
    let gate = outline.safety_tests().last();
    let helper = test.or(gate).and_then(|one| helpers_of(anatomy, one).first().copied());
    let last_in_helper = helper.and_then(|one| one.all(Kind::If).next_back()?.condition());
    let Some(test) = test.or(last_in_helper).or(gate) else { return };

    // A sum or a difference is the usual key. Anything else is more likely to be the mistake.
    let is_usual = |one: &Node| !one.has(Kind::Call) && !one.text().contains(['*', '/', '%']);
    let (usual, unusual): (Vec<_>, Vec<_>) =
        workings_of(anatomy, test).into_iter().partition(is_usual);
    step.suspect(unusual, "this works out what the test looks up");
    // A helper that has no test of its own for a square decides by how it ends.
    let end = helper.and_then(|one| one.all(Kind::Return).next_back());
    let decisions = if Some(test) == gate { [end, Some(test)] } else { [Some(test), end] };
    let scan = scan_around(test, &watched.wired.outlines);
    step.suspect(decisions[0], "this decides about the square");
    step.suspect(scan, "this chooses the squares that the test looks at");
    step.suspect(decisions[1], "this decides about the square");
    step.suspect(usual, "this works out what the test looks up");
    step.suspect(marks_and_undos(anatomy, outline, test).0, "this writes what the test reads");
}

fn suspect_undo<'t>(
    step: &mut WrongStep,
    watched: &Watched<'_, 't>,
    outline: &Outline<'t>,
    test: Node<'t>,
) {
    let (marks, undos) = marks_and_undos(&watched.wired.anatomy, outline, test);
    let gap = undos.is_empty().then(|| outline.end_of_undo());
    step.suspect(undos, "this undo does not give back what was there before");
    step.suspect(gap, "nothing after the recursive call takes back what the test reads");
    step.suspect(marks, "this change outlasts its branch");
    step.suspect([outline.take], "after this call, all should be as it was before the queen came");
}
