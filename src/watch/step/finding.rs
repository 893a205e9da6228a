//! Finds the wrong step. It starts from the wrong answer, since right searches do odd things too.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::{NO_SEARCH, WrongStep, absences, deaths, decisions, losses, omissions};
use crate::checker::board::{Board, Square, sorted_solutions};
use crate::checker::task::{COUNT, ONE};
use crate::runner::Outcome;
use crate::watch::Followed;
use crate::watch::watched::Watched;

const NO_STEP: &str = "no step that it takes accounts for the wrong answer";

pub fn find(watched: &Watched) -> Result<Followed<WrongStep>> {
    let is_too_slow = watched.wired.judgement.hit_limit();
    let step = match &watched.outcome {
        Some(Outcome::Crashed { message, line, .. }) => deaths::crash(watched, message, *line)?,
        None => deaths::endless_loop(watched)?.or_else(|| wasted_work(watched)),
        Some(_) if watched.is_right && is_too_slow => wasted_work(watched),
        Some(_) if watched.is_right => {
            return Ok(Err("in a fresh process it gives the right answer".into()));
        }
        Some(_) if watched.recording.positions.is_empty() => absences::never_starts(watched),
        Some(_) => match behind_surplus_board(watched)? {
            None => behind_missing_solution(watched)?,
            found => found,
        },
    };
    let has_search = !watched.wired.outlines.is_empty();
    Ok(step.ok_or(if has_search { NO_STEP } else { NO_SEARCH }.into()))
}

/// A search is too slow for a reason that one step shows, if most of its work is done twice.
fn wasted_work(watched: &Watched) -> Option<WrongStep> {
    let repeats = repeated(watched, watched.recording.reached());
    let is_most = 2 * repeats.len() > watched.recording.reached().count();
    Some(omissions::repeats(watched, *repeats.first().filter(|_| is_most)?))
}

/// Each position whose queens an earlier one had, after that one.
fn repeated(watched: &Watched, positions: impl Iterator<Item = usize>) -> Vec<[usize; 2]> {
    let mut first_with = BTreeMap::new();
    let with_queens = positions.filter(|&number| !watched.position(number).queens.is_empty());
    let with_first = |number| [*first_with.entry(watched.board(number)).or_insert(number), number];
    with_queens.map(with_first).filter(|[first, again]| first != again).collect()
}

/// A board that the answer should not have leads back to where it came from.
fn behind_surplus_board(watched: &Watched) -> Result<Option<WrongStep>> {
    let (task, solutions) = (watched.task(), sorted_solutions(watched.n).len());
    // Where the answer's boards cannot be read, their number may show that all were kept.
    let keeps_all = watched.returned() == Some(watched.recorded().count());
    let has_too_many = keeps_all && task != &ONE && watched.returned() > Some(solutions);
    let times_answered = |position: usize| watched.times_answered(&watched.board(position));

    let is_unsound = |&position: &usize| {
        let is_kept = has_too_many || (keeps_all && task == &COUNT) || times_answered(position) > 0;
        // Where a level has gone to the wrong row, the test is asked the wrong question.
        let queens = &watched.position(position).queens;
        let is_in_order = queens.windows(2).all(|pair| pair[0].row.abs_diff(pair[1].row) == 1);
        let starts_at_edge =
            queens.first().is_some_and(|first| [0, watched.n - 1].contains(&first.row));
        let is_fair = (is_in_order && starts_at_edge) || watched.takes_any_row(position);
        is_kept && is_fair && watched.board(position).attacks().next().is_some()
    };
    if let Some(position) = watched.recorded().find(is_unsound) {
        return decisions::takes_attacked(watched, position);
    }
    let twice = repeated(watched, watched.recorded());
    let is_kept_twice = twice.first().is_some_and(|one| has_too_many || times_answered(one[0]) > 1);
    let earliest = || repeated(watched, watched.recording.reached())[0];
    Ok(is_kept_twice.then(|| omissions::repeats(watched, earliest())))
}

/// A solution that the answer lacks was either never reached, or lost afterwards.
fn behind_missing_solution(watched: &Watched) -> Result<Option<WrongStep>> {
    let (task, solutions) = (watched.task(), sorted_solutions(watched.n));
    let is_solution = |&number: &usize| {
        watched.position(number).queens.len() == watched.n
            && solutions.binary_search(&watched.board(number)).is_ok()
    };
    let full: Vec<usize> = watched.recording.reached().filter(is_solution).collect();
    let reached: BTreeSet<Board> = full.iter().map(|&number| watched.board(number)).collect();
    let (returned, recorded) = (watched.returned(), watched.recorded().count());
    let is_answered = |board: &Board| watched.times_answered(board) > 0;

    // A program that mirrors its boards need not reach both images.
    let mut missed: Vec<Board> = solutions.to_vec();
    missed.retain(|board| !reached.contains(board));
    if missed.iter().any(is_answered) || (task == &COUNT && returned > Some(recorded)) {
        missed.retain(|board| !reached.contains(&mirrored(board)));
    }
    let explains_answer = match task {
        _ if task == &ONE => reached.is_empty(),
        _ if task == &COUNT => {
            returned.is_none_or(|count| count == recorded || count == 2 * recorded)
        }
        _ => !missed.iter().any(is_answered),
    };
    if !missed.is_empty() && explains_answer && !watched.log.is_cut {
        return omissions::departure(watched, &missed);
    }

    let is_lost = |&&number: &&usize| match task {
        _ if task == &COUNT => returned < Some(reached.len()),
        _ => !is_answered(&watched.board(number)),
    };
    let is_search_right = missed.is_empty() && recorded == reached.len();
    // If it mirrors them, the boards whose image it reaches as well come twice.
    let has_image = |&&number: &&usize| reached.contains(&mirrored(&watched.board(number)));
    let spoiled =
        full.iter().find(has_image).or(full.first()).filter(|_| is_search_right || task == &ONE);
    let Some(&number) = full.iter().find(is_lost).or(spoiled) else { return Ok(None) };
    match watched.position(number).refused_by {
        Some(test) => decisions::refuses_board(watched, number, test),
        None => losses::loses_board(watched, number, reached.len() == solutions.len()),
    }
}

fn mirrored(board: &Board) -> Board {
    let image = |queen: Square| Square::new(queen.row, board.n() - 1 - queen.col);
    Board::new(board.n(), board.queens().map(image))
}
