//! Finds the wrong step. It starts from the wrong answer, since right searches do odd things too.

use super::{WrongStep, absences, deaths, decisions, losses, omissions};
use crate::prelude::*;
use crate::runner::Outcome;
use crate::watch::recording::Position;
use crate::watch::unfollowed;
use crate::watch::watched::Watched;

pub const NO_SEARCH: &str = "no loop was found that tries squares and takes them";
const NO_STEP: &str = "no step that it takes accounts for the wrong answer";

pub fn find(watched: &Watched) -> Result<WrongStep> {
    let step = match &watched.outcome {
        Some(Outcome::Crashed { message, line, .. }) => deaths::crash(watched, message, *line)?,
        None if watched.log.spins => {
            deaths::endless_scan(watched)?.or_else(|| wasted_work(watched))
        }
        None => deaths::endless_choice(watched).or_else(|| wasted_work(watched)),
        _ if watched.is_right && watched.subject.judgement.hit_limit() => wasted_work(watched),
        _ if watched.is_right => bail!(unfollowed("in a fresh process it gives the right answer")),
        _ if watched.recording.positions.is_empty() => absences::never_starts(watched),
        _ => match behind_surplus_board(watched)? {
            None => behind_missing_solution(watched)?,
            found => found,
        },
    };
    let has_search = !watched.subject.outlines.is_empty();
    step.ok_or_else(|| unfollowed(if has_search { NO_STEP } else { NO_SEARCH }))
}

/// A search is too slow for a reason that one step shows, if most of its work is done twice.
fn wasted_work(watched: &Watched) -> Option<WrongStep> {
    let repeats = repeated(watched.recording.reached());
    let is_most = 2 * repeats.len() > watched.recording.reached().count();
    is_most.then(|| omissions::repeats(watched, repeats[0]))
}

/// Each position whose queens an earlier one had, after that one.
fn repeated<'t>(positions: impl Iterator<Item = &'t Position<'t>>) -> Vec<[&'t Position<'t>; 2]> {
    let mut first_with = BTreeMap::new();
    let with_queens = positions.filter(|one| !one.queens.is_empty());
    let with_first = with_queens.map(|one| [*first_with.entry(one.board).or_insert(one), one]);
    with_first.filter(|[first, again]| first.number != again.number).collect()
}

/// A board that the answer should not have leads back to where it came from.
fn behind_surplus_board(watched: &Watched) -> Result<Option<WrongStep>> {
    let (task, n, recording) = (watched.task(), watched.n, &watched.recording);
    // Where the answer's boards cannot be read, their number may show that all were kept.
    let keeps_all = watched.returned() == Some(recording.recorded().count());
    let has_too_many = keeps_all && task != &ONE && watched.returned() > Some(solution_count(n));
    let is_kept =
        |one: &Position, times| has_too_many || watched.times_answered(one.board) >= times;

    // Where a level has gone to the wrong row, the test is asked the wrong question.
    let is_fair = |one: &&Position| {
        let is_in_order = one.queens.windows(2).all(|pair| pair[0].row.abs_diff(pair[1].row) == 1);
        let starts_at_edge = one.queens.first().is_some_and(|top| [0, n - 1].contains(&top.row));
        (is_in_order && starts_at_edge) || watched.takes_any_row(one)
    };
    let kept = recording.recorded().filter(|one| is_kept(one, 1) || (keeps_all && task == &COUNT));
    if let Some(unsound) = kept.filter(is_fair).find(|one| one.board.attacks().next().is_some()) {
        return decisions::takes_attacked(watched, unsound);
    }
    let twice = repeated(recording.recorded());
    let is_kept_twice = twice.first().is_some_and(|[one, _]| is_kept(one, 2));
    Ok(is_kept_twice.then(|| omissions::repeats(watched, repeated(recording.reached())[0])))
}

/// A solution that the answer lacks was either never reached, or lost afterwards.
fn behind_missing_solution(watched: &Watched) -> Result<Option<WrongStep>> {
    let (task, n, recording) = (watched.task(), watched.n, &watched.recording);
    let is_solution = |one: &&Position| one.queens.len() == n && one.board.is_solution();
    let full: Vec<&Position> = recording.reached().filter(is_solution).collect();
    let reached: BTreeSet<Board> = full.iter().map(|one| one.board).collect();
    let (returned, recorded) = (watched.returned(), recording.recorded().count());
    let is_answered = |board: &Board| watched.times_answered(*board) > 0;

    // A program that mirrors its boards need not reach both images.
    let has_image = |board: &Board| reached.contains(&board.mirrored());
    let mut missed: Vec<Board> = sorted_solutions(n).to_vec();
    missed.retain(|board| !reached.contains(board));
    if missed.iter().any(is_answered) || (task == &COUNT && returned > Some(recorded)) {
        missed.retain(|board| !has_image(board));
    }
    let explains_answer = match task {
        _ if task == &ONE => reached.is_empty(),
        _ if task == &COUNT => returned.is_none_or(|all| all == recorded || all == 2 * recorded),
        _ => !missed.iter().any(is_answered),
    };
    if !missed.is_empty() && explains_answer && !watched.log.is_cut {
        return omissions::departure(watched, &missed);
    }

    let lost = match task {
        _ if task == &COUNT => full.first().filter(|_| returned < Some(reached.len())),
        _ => full.iter().find(|one| !is_answered(&one.board)),
    };
    // If it mirrors them, the boards whose image it reaches as well come twice.
    let spoiled = full.iter().find(|one| has_image(&one.board)).or(full.first());
    let is_search_right = (missed.is_empty() && recorded == reached.len()) || task == &ONE;
    let Some(here) = lost.or(spoiled.filter(|_| is_search_right)) else { return Ok(None) };
    Ok(match (here.refused_by, recording.try_before(here)) {
        (Some(test), Some(attempt)) => Some(decisions::refuses_safe(watched, attempt, test)?),
        (Some(_), None) => None,
        (None, _) => Some(losses::loses_board(watched, here, reached.len() == solution_count(n))?),
    })
}
