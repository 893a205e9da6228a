//! The size of a program that ignores n, and whether it is right at that size only by luck.

use super::input::USUAL_N;
use crate::input::printed;
use crate::judge::{Judgement, Note};
use crate::prelude::*;
use crate::runner::Source;

/// No wrong search gives just the right boards of a larger size.
const LARGEST_LUCKY: usize = 6;

/// A program that shows no board has its size only in its source.
pub fn in_source(tree: &Tree) -> Option<usize> {
    let code = tree.code();
    let named =
        r"(?i)(?:\b(?:n|\w*size)(?:\s*:\s*\w+)?\s*=|#\s*define\s+\w+)\s*(\d+)\s*(?m:[;,]|$)";
    let given = r"(?:[^=<>!+-]=|\w\(|[\]\w)],)\s*(\d+)\s*(?m:[;,)]|$)";
    let compared = r"(?:==|<=?)\s*(\d+)\b";
    let only_size = |pattern: &str| {
        let pattern = regex(pattern);
        let numbers = pattern.captures_iter(&code).filter_map(|one| one[1].parse().ok());
        let sizes = numbers.filter(|n| (FIRST_REAL_BOARD..=LARGEST_LISTED).contains(n));
        sizes.unique().exactly_one().ok()
    };
    [named, given, compared].into_iter().find_map(only_size)
}

/// A bare count does not say its size, so this takes the number in the source that fits it.
pub fn of_count(tree: &Tree, text: &str) -> Result<Option<usize>> {
    let numbers = tree.all(Kind::Number).filter_map(|number| number.text().parse().ok());
    let sizes: BTreeSet<usize> =
        numbers.filter(|size| (FIRST_REAL_BOARD..=LARGEST).contains(size)).collect();
    let count = printed::read(text, USUAL_N, &COUNT)?.answer.number();
    let is_counted =
        |&size: &usize| size <= LARGEST_LISTED && Some(solution_count(size) as i64) == count;
    Ok(if sizes.len() == 1 { sizes.first().copied() } else { sizes.into_iter().find(is_counted) })
}

/// Runs an accepted program once more, with another size written into it.
pub fn warn_of_luck(judgement: &mut Judgement) -> Result<()> {
    let (exercise, tree) = (&judgement.exercise, &judgement.tree);
    let Some(n) = exercise.fixed_size.filter(|_| judgement.is_accepted()) else { return Ok(()) };
    let other = match exercise.task == &ONE {
        true if n > LARGEST_LUCKY => LARGEST_LUCKY,
        false if n > LARGEST_LUCKY => return Ok(()),
        true => 8,
        false => LARGEST_LUCKY.max(n + 1),
    };
    let code = tree.code();
    let places_of = |number: usize| {
        let written = regex(&format!(r"\b{number}\b"));
        written.find_iter(&code).map(|found| found.range()).collect::<Vec<_>>()
    };
    let places = places_of(n);
    // Where the size is written out many times, the last index is too, and would be left behind.
    if places.is_empty() || (other > n && places.len() > 1 && !places_of(n - 1).is_empty()) {
        return Ok(());
    }
    let line = tree.line_at(places[0].start);
    let changes = places.into_iter().map(|place| Change::replace(place, other.to_string()));
    let resized = judgement.language.parse(apply(tree.text(), changes));
    let source = Source { tree: &resized, ..judgement.source() };
    let Ok(program) = source.build(super::start_of(source).as_ref(), judgement.build)? else {
        return Ok(());
    };
    let (outcome, _) = program.call(other, judgement.options.limits())?;
    let read = exercise.outcome_of(other, outcome).ok();
    let Some(findings) = read.and_then(|one| one.findings(exercise.task, other)) else {
        return Ok(());
    };
    let attack = findings.unsound.first.iter().find_map(|(_, board)| board.attacks().next());
    let flaw = match (attack, findings.returned()) {
        (Some(attack), _) => format!("it prints a board on which {attack}"),
        (None, Some(count)) if exercise.task == &COUNT && count > findings.expected() => {
            format!("it counts {count} boards, and there are {}", findings.expected())
        }
        _ => return Ok(()),
    };
    let message = format!("with {other} for the {n} on line {line}, {flaw}");
    judgement.warnings.push(Note::new("lucky-size", message).at(line));
    Ok(())
}
