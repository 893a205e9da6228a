//! A safety test that decides wrongly, and whether the test or an undo is at fault.

use super::absences::{gaps_in_test, idle_in_test, missing_base_case};
use super::words::{
    Values, name_of_line, outcome_of, quoted, values_in, values_on_entering, with_values,
};
use super::{StepKind, WrongStep};
use crate::prelude::*;
use crate::watch::leads::{SCAN, suspect_test, suspect_undo};
use crate::watch::log::Event;
use crate::watch::outline::{Outline, Style};
use crate::watch::recording::{Position, Seen, Try};
use crate::watch::watched::Watched;

/// The first queen that was let in under attack, on the way to this position.
pub fn takes_attacked(watched: &Watched, end: &Position) -> Result<Option<WrongStep>> {
    let (path, board) = (watched.recording.path_to(end), watched.facing.board(end.board));
    let attacked = path.iter().find_map(|&one| Some((one, *watched.attacks_on(one).first()?)));
    // A search through whole placements has one test for all of their queens.
    let of_placement = path.last().copied().zip(board.attacks().next());
    let Some((attempt, attack)) = attacked.or(of_placement) else { return Ok(None) };

    let (here, outline) = (watched.position_of(attempt), end.outline);
    let code = attempt.gate.unwrap_or(outline.take);
    let mut step = decision(watched, StepKind::TakesAttacked, attempt, code)?;
    let [attacker, square] = attack.queens;
    if attacked.is_none() {
        step.queens = board.queens().filter(|&queen| queen != square).collect();
        step.square = Some(square);
    }
    step.tell(format!("line {} takes {square}, which {attacker} attacks", code.line()));

    let events = watched.look_at(attempt.round)?;
    let guard = test_in_charge(watched, attack.line);
    let test = guard.map(|guard| guard.test);
    step.values = values_in(watched, &events, test.unwrap_or(code));
    if step.values.is_empty() {
        step.values = values_in(watched, &events, code);
    }
    if step.part == Some(Part::Undoing) {
        step.say("tried first, this same path is refused, so the test is right");
        let values = with_values(&without_grids(&step.values));
        step.say(format!("an earlier branch has freed a square that is still attacked{values}"));
        suspect_undo(&mut step, outline, test.unwrap_or(code));
        return Ok(Some(step));
    }

    step.leads = gaps_in_test(outline);
    let (idle, line) = (idle_in_test(watched, outline), name_of_line(attack.line));
    let why = match (step.leads.first(), guard, idle.first()) {
        (Some(gap), _, _) => gap.message.clone(),
        (_, Some(guard), _) => {
            let what = explain_miss(&mut step, outline, attempt, &events, guard);
            format!("line {} finds other attacks along a {line}, {what}", guard.test.line())
        }
        (_, _, Some(idle)) => format!("in the whole run, {}", idle.message),
        _ if attempt.gate.is_some() => {
            step.suspect(unheeded_refusal(attempt), "this runs, and turns nothing down");
            format!("no square is ever turned down just for an attack along a {line}")
        }
        _ => {
            step.values = bounds_of_loop(watched, here)?;
            match free_bits(here, &step.values) {
                Some((_, bits)) => format!("its bit is in {bits}"),
                None => format!("the loop takes all that it gets{}", with_values(&step.values)),
            }
        }
    };
    step.say(why);
    step.leads.extend(idle.into_iter().take(2));
    suspect_test(&mut step, outline, test);
    Ok(Some(step))
}

/// Suspects what kept a test that works elsewhere from working here. Returns what that test did.
fn explain_miss(
    step: &mut WrongStep,
    outline: &Outline,
    attempt: &Try,
    events: &[Event],
    guard: Seen,
) -> String {
    let (test, scan) = (guard.test, outline.scan_around(guard.test));
    let own = events.iter().filter(|event| event.probe.node == test);
    let outcomes: Vec<bool> = own.filter_map(|event| event.holds).collect();
    if outcomes.contains(&guard.holds) {
        let mut settings = scan.into_iter().flat_map(|scan| scan.all(Kind::Assignment));
        let flag = settings.rfind(|one| one.has(Kind::Boolean));
        step.suspect(flag, "this may overwrite what was found");
        return "and finds one here too, but that is lost".into();
    }
    let base = outline.base().filter(|_| attempt.gate.is_none());
    step.suspect(base.map(|base| base.condition), "this comes before the last queen is tested");
    // A test that is tied to another by `and` may be kept from running by that one.
    let is_tied = test.outer().is_some_and(|all| all.means(Word::And));
    step.suspect(scan.filter(|_| !is_tied), "this scan may end before it comes to that queen");
    let values = without_grids(&step.values);
    match (outcomes.last(), scan) {
        (None, _) => format!("but here {} is never asked", quoted(test)),
        (_, Some(_)) => format!("but its last look here finds none{}", with_values(&values)),
        (Some(&holds), _) => format!("but here {}", outcome_of(Seen { test, holds }, &values)),
    }
}

/// The report draws the board, so a sentence need not quote it.
fn without_grids(values: &Values) -> Values {
    values.iter().filter(|(_, value)| rows_of(value).len() < 3).cloned().collect()
}

/// The values from which the loop of a position gets its squares.
pub fn bounds_of_loop(watched: &Watched, here: &Position) -> Result<Values> {
    let has_source = here.outline.choice.is_sifted() && here.outline.is_recursive();
    let looping = here.outline.choice.looping.statement().filter(|_| has_source);
    looping.map_or(Ok(Values::new()), |looping| values_on_entering(watched, here, looping))
}

/// In a loop over bits: the mask, and its name and bits in words.
pub fn free_bits(here: &Position, bounds: &Values) -> Option<(i64, String)> {
    let (name, value) = here.outline.choice.mask().and(bounds.first())?;
    let (mask, width): (i64, usize) = (value.parse().ok()?, here.board.n());
    Some((mask, format!("{name} = 0b{mask:0width$b}")))
}

/// A `return` inside a callback leaves only that callback.
fn unheeded_refusal<'t>(attempt: &Try<'t>) -> Option<Node<'t>> {
    let refusal = attempt.test?.enclosing(Kind::If)?.last_statement()?;
    let is_in_callback = refusal.enclosing(Kind::Function)?.has_parent(Kind::Arguments);
    Some(refusal).filter(|one| one.action().is(Kind::Return) && is_in_callback)
}

/// A test turns down a safe square, or the full board that this square makes.
pub fn refuses_safe(watched: &Watched, attempt: &Try, seen: Seen) -> Result<WrongStep> {
    let (test, outline) = (seen.test, watched.position_of(attempt).outline);
    let mut step = decision(watched, StepKind::RefusesSafe, attempt, test)?;
    step.values = values_in(watched, &watched.look_at(attempt.round)?, test);
    let (square, reason) = (watched.turned(attempt.square), outcome_of(seen, &step.values));
    step.tell(format!("line {} turns down {square}, which is safe: {reason}", test.line()));
    if step.part == Some(Part::Undoing) {
        step.say(
            "tried first, this same path is taken, so an earlier branch has left something behind",
        );
        step.left_behind.extend(queen_left_behind(watched, attempt, test));
        suspect_undo(&mut step, outline, test);
        return Ok(step);
    }

    if let Some((name, _)) = step.values.iter().find(|(_, value)| has_equal_rows(value)) {
        step.say(format!("every row of `{name}` is the same"));
        let maker = outline.anatomy.makers_of(test).pop();
        step.suspect(maker, "this may make one row, and use it n times");
    }
    let gaps = gaps_in_test(outline);
    let lacking = gaps.iter().map(|gap| gap.message.clone()).chain(missing_base_case(outline));
    lacking.take(2).for_each(|what| step.say(what));
    step.leads.extend(gaps);
    let is_negative = step.values.iter().any(|(_, value)| value.starts_with('-'));
    if step.queens.is_empty() || (is_negative && test.has(Kind::Index)) {
        step.suspect(outline.scan_around(test), SCAN);
    }
    suspect_test(&mut step, outline, Some(test));
    Ok(step)
}

/// The last queen that was taken back from the line of attack that this test is in charge of.
fn queen_left_behind(watched: &Watched, attempt: &Try, test: Node) -> Option<Square> {
    let (here, square) = (watched.position_of(attempt), attempt.square);
    let earlier = watched.recording.tries.iter().take_while(|one| one.round < attempt.round);
    let taken = earlier.filter(|one| one.led_to.is_some()).map(|one| one.square);
    let gone: Vec<Square> = taken.filter(|queen| !here.queens.contains(queen)).collect();

    let mut lines = Line::ALL.to_vec();
    lines.retain(|&line| test_in_charge(watched, line).is_none_or(|guard| guard.test == test));
    let shares_line = |queen: Square| {
        lines.iter().any(|line| line.key(watched.turned(queen)) == line.key(watched.turned(square)))
    };
    // A scan sees the levels above, and perhaps the square itself. A set has marks of any level.
    let is_set = here.outline.scan_around(test).is_none();
    let is_in_sight = |queen: Square| {
        queen.row < square.row || (is_set && (queen.row > square.row || queen == square))
    };
    let last = gone.iter().rfind(|&&queen| is_in_sight(queen) && shares_line(queen));
    last.or(gone.iter().find(|&&queen| queen == square)).map(|&queen| watched.turned(queen))
}

fn rows_of(printed_grid: &str) -> Vec<&str> {
    let innermost = regex(r"[\[{]([^\[\]{}]+)[\]}]");
    innermost.captures_iter(printed_grid).filter_map(|row| Some(row.get(1)?.as_str())).collect()
}

/// Whether a grid has one row again and again, with something on it.
fn has_equal_rows(printed_grid: &str) -> bool {
    let rows = rows_of(printed_grid);
    let [first, _, _, ..] = rows[..] else { return false };
    let cells: Vec<&str> = first.split(", ").collect();
    rows.iter().all(|row| *row == first) && cells.iter().any(|cell| *cell != cells[0])
}

/// If the same path decides otherwise when it comes first, an earlier branch has left a change.
fn decision(watched: &Watched, kind: StepKind, attempt: &Try, code: Node) -> Result<WrongStep> {
    let (here, is_taken) = (watched.position_of(attempt), attempt.led_to.is_some());
    let mut step = kind.at(watched, Some(here), code);
    (step.square, step.round) = (Some(watched.turned(attempt.square)), Some(attempt.round));
    let earlier = watched.recording.tries.partition_point(|one| one.round < attempt.round);
    let is_first_branch = here.outline.is_recursive() && earlier <= step.queens.len();
    let is_of_full_board =
        (kind == StepKind::RefusesSafe && is_taken) || here.outline.style == Style::Whole;
    let is_test = is_first_branch || is_of_full_board;
    let alone = if is_test { Some(is_taken) } else { watched.takes_it_first(attempt)? };
    step.part = alone.map(|takes| if takes == is_taken { Part::SafetyTest } else { Part::Undoing });
    Ok(step)
}

/// The test that turns down squares which are attacked along this kind of line alone.
fn test_in_charge<'t>(watched: &Watched<'t>, line: Line) -> Option<Seen<'t>> {
    let is_of_that_line = |one: &&Try| {
        let attacks = watched.attacks_on(one);
        !attacks.is_empty() && attacks.iter().all(|attack| attack.line == line)
    };
    watched.recording.tries.iter().filter(is_of_that_line).find_map(|one| one.refused_by)
}
