//! A safety test that decides wrongly, and whether the test or an undo is at fault.

use anyhow::Result;

use super::absences::{gaps_in_test, idle_in_test, missing_base_case};
use super::words::{Values, name_of_line, outcome_of, quoted, values_in, with_queens, with_values};
use super::{StepKind, WrongStep};
use crate::checker::Part;
use crate::checker::board::{Attack, Line, Square};
use crate::syntax::{Kind, Node, Word, regex};
use crate::watch::log::Event;
use crate::watch::outline::Style;
use crate::watch::recording::{Seen, Try};
use crate::watch::watched::Watched;

const LEFT_BEHIND: &str =
    "tried first, this same path is taken, so an earlier branch has left something behind";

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
    let guard = test_in_charge(watched, attack.line);
    let test = guard.map(|one| watched.node(one.probe));
    step.values = values_in(watched, &events, test.unwrap_or(code));
    if step.values.is_empty() {
        step.values = values_in(watched, &events, code);
    }
    if step.part == Some(Part::Undoing) {
        step.say("tried first, this same path is refused, so the test is right");
        let values = with_values(&without_grids(&step.values));
        step.say(format!("an earlier branch has freed a square that is still attacked{values}"));
        step.leads(watched).in_undo(test.unwrap_or(code));
        return Ok(Some(step));
    }

    step.leads = gaps_in_test(&watched.wired.anatomy, outline);
    let idle = idle_in_test(watched, outline);
    let line = name_of_line(attack.line);
    match (step.leads.first().cloned(), guard, idle.first()) {
        (Some(gap), _, _) => step.say(gap.message),
        (_, Some(guard), _) => {
            let what = tell_of_miss(&mut step, watched, attempt, &events, guard);
            let number = watched.node(guard.probe).line();
            step.say(format!("line {number} finds other attacks along a {line}, {what}"));
        }
        (_, _, Some(idle)) => step.say(format!("in the whole run, {}", idle.message)),
        _ if attempt.gate.is_some() => {
            step.say(format!("no square is ever turned down just for an attack along a {line}"));
            step.suspect(unheeded_refusal(watched, attempt), "this runs, and turns nothing down");
        }
        _ => {
            step.values = bounds_of_loop(watched, attempt.position)?;
            match free_bits(watched, attempt.position, &step.values) {
                Some((_, bits)) => step.say(format!("its bit is in {bits}")),
                None => step
                    .say(format!("the loop takes all that it gets{}", with_values(&step.values))),
            }
        }
    }
    step.leads.extend(idle.into_iter().take(2));
    step.leads(watched).in_test(test);
    Ok(Some(step))
}

/// Suspects what kept a test that works elsewhere from working here. Returns what that test did.
fn tell_of_miss(
    step: &mut WrongStep,
    watched: &Watched,
    attempt: &Try,
    events: &[Event],
    guard: Seen,
) -> String {
    let (test, outline) = (watched.node(guard.probe), watched.outline(attempt.position));
    let scan = outline.scan_around(test);
    let own = events.iter().filter(|event| event.probe == guard.probe);
    let outcomes: Vec<bool> = own.filter_map(|event| event.holds).collect();
    let values = without_grids(&step.values);
    if outcomes.contains(&guard.holds) {
        let flags = scan.into_iter().flat_map(|scan| scan.all(Kind::Assignment).rev());
        step.suspect(
            flags.filter(|one| one.has(Kind::Boolean)).take(1),
            "this may overwrite what was found",
        );
        return "and finds one here too, but that is lost".into();
    }
    if attempt.gate.is_none() {
        let base = outline.base().map(|base| base.condition);
        step.suspect(base, "this comes before the last queen is tested");
    }
    // A test that is tied to another by `and` may be kept from running by that one.
    let is_tied = test.outer().is_some_and(|all| all.means(Word::And));
    step.suspect(scan.filter(|_| !is_tied), "this scan may end before it comes to that queen");
    match outcomes.last() {
        None => format!("but here {} is never asked", quoted(test)),
        Some(_) if scan.is_some() => {
            format!("but its last look here finds none{}", with_values(&values))
        }
        Some(&holds) => {
            format!("but here {}", outcome_of(watched, Seen { holds, ..guard }, &values))
        }
    }
}

/// The report draws the board, so a sentence need not quote it.
fn without_grids(values: &Values) -> Values {
    values.iter().filter(|(_, value)| rows_of(value).len() < 3).cloned().collect()
}

/// The values from which the loop of a position gets its squares.
pub fn bounds_of_loop(watched: &Watched, position: usize) -> Result<Values> {
    let outline = watched.outline(position);
    let has_source = outline.choice.mask().is_some() || outline.choice.is_sifted();
    let looping = outline.choice.looping.statement();
    let Some(looping) = looping.filter(|_| has_source && outline.style == Style::Recursive) else {
        return Ok(Values::new());
    };
    Ok(values_in(watched, &watched.look_on_entering(position)?, looping))
}

/// In a loop over bits: the mask, and its name and bits in words.
pub fn free_bits(watched: &Watched, position: usize, bounds: &Values) -> Option<(i64, String)> {
    watched.outline(position).choice.mask()?;
    let (name, value) = bounds.first()?;
    let (mask, width): (i64, usize) = (value.parse().ok()?, watched.n);
    Some((mask, format!("{name} = 0b{mask:0width$b}")))
}

/// A `return` inside a callback leaves only that callback.
fn unheeded_refusal<'t>(watched: &Watched<'_, 't>, attempt: &Try) -> Option<Node<'t>> {
    let refusal = watched.node(attempt.test?.probe).enclosing(Kind::If)?.last_statement()?;
    let is_in_callback = refusal.enclosing(Kind::Function)?.has_parent(Kind::Arguments);
    Some(refusal).filter(|one| one.action().is(Kind::Return) && is_in_callback)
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
        step.suspect(anatomy.makers_of(test).pop(), "this may make one row, and use it n times");
    }
    if step.part == Some(Part::Undoing) {
        step.say(LEFT_BEHIND);
        step.left_behind.extend(queen_left_behind(watched, attempt, seen));
        step.leads(watched).in_undo(test);
        return Ok(Some(step));
    }
    let gaps = gaps_in_test(anatomy, outline);
    let lacking = gaps.iter().map(|gap| gap.message.clone()).chain(missing_base_case(outline));
    lacking.take(2).for_each(|what| step.say(what));
    step.leads.extend(gaps);
    let is_negative = step.values.iter().any(|(_, value)| value.starts_with('-'));
    if step.queens.is_empty() || (is_negative && test.has(Kind::Index)) {
        step.suspect(outline.scan_around(test), "this chooses the squares that the test looks at");
    }
    step.leads(watched).in_test(Some(test));
    Ok(Some(step))
}

/// The last queen that was taken back from the line of attack that this test is in charge of.
fn queen_left_behind(watched: &Watched, attempt: &Try, seen: Seen) -> Option<Square> {
    let (standing, square) = (&watched.position(attempt.position).queens, attempt.square);
    let scans = watched.outline(attempt.position).scan_around(watched.node(seen.probe)).is_some();
    let earlier = watched
        .recording
        .tries
        .iter()
        .filter(|one| one.round < attempt.round && one.led_to.is_some());
    let gone: Vec<Square> =
        earlier.map(|one| one.square).filter(|queen| !standing.contains(queen)).collect();

    let mut lines = Line::ALL.to_vec();
    lines.retain(|&line| test_in_charge(watched, line).is_none_or(|test| test.probe == seen.probe));
    let shares_line = |queen: Square| {
        lines.iter().any(|line| line.key(watched.turned(queen)) == line.key(watched.turned(square)))
    };
    // A scan looks at the levels above, and perhaps at the square itself. A set has the marks of any level.
    let is_in_sight = |queen: Square| {
        queen.row < square.row || (!scans && (queen.row > square.row || queen == square))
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
    let is_recursive = watched.outline(attempt.position).style == Style::Recursive;
    let is_first_branch = is_recursive && earlier.count() <= step.queens.len();
    let is_of_full_board = (kind == StepKind::RefusesSafe && attempt.led_to.is_some())
        || watched.outline(attempt.position).style == Style::Whole;
    let is_same = match is_first_branch || is_of_full_board {
        true => Some(true),
        false => watched.takes_it_first(attempt)?.map(|takes| takes == attempt.led_to.is_some()),
    };
    step.part = is_same.map(|is_same| if is_same { Part::SafetyTest } else { Part::Undoing });
    Ok(step)
}

/// The test that turns down squares which are attacked along this kind of line alone.
fn test_in_charge(watched: &Watched, line: Line) -> Option<Seen> {
    let is_of_that_line = |one: &&Try| {
        let attacks = watched.attacks_on(one);
        !attacks.is_empty() && attacks.iter().all(|attack: &Attack| attack.line == line)
    };
    watched.recording.tries.iter().filter(is_of_that_line).find_map(Try::refused_by)
}
