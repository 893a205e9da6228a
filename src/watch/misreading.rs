//! Tells a whole program that is wrong from one whose prints the judge has not understood.

use super::log::{Orders, Wired};
use super::watched::Watched;
use super::{LAST_LUCKY_N, followed, with_probes};
use crate::input::printed;
use crate::judge::Judgement;
use crate::prelude::*;
use crate::runner::{Outcome, first_lines};

const OTHER_BOARDS: &str = "it has other boards beside its solutions";

/// What the search was seen to do, from the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Search {
    Wrong,
    Unclear,
    /// It finds solutions, but they are not all among the boards that were read.
    Right,
    RightAndPrinted,
}

/// The board of n = 1 is one symbol. Whether that is a queen, only the search can tell.
pub fn shows_one_queen_unread(judgement: &Judgement) -> Result<bool> {
    let (exercise, prints) = (&judgement.exercise, &judgement.footprint.prints);
    let lacks_its_board = judgement.n == Some(1) && judgement.findings.is_some();
    let says_something = !prints.trim().is_empty() && !printed::denies(prints);
    let prints_boards = exercise.is_whole_program() && exercise.task != &COUNT;
    if !(prints_boards && lacks_its_board && says_something) {
        return Ok(false);
    }
    let without_board = judgement.call_again(2)?;
    let with_board = judgement.call_again(1)?;
    if with_board.as_ref().map(Outcome::answer) == without_board.as_ref().map(Outcome::answer) {
        return Ok(false);
    }
    let search = followed(with_probes(judgement, |wired| search_at(wired, 1)))?;
    Ok(search.is_ok_and(|search| search >= Search::Right))
}

/// Fails where the program may well be right.
pub fn ensure_understood(judgement: &Judgement) -> Result<()> {
    let (Some(n), Some(findings)) = (judgement.n, &judgement.findings) else { return Ok(()) };
    let Some((what, needs)) = doubt_about(judgement, findings) else { return Ok(()) };
    let may_be_luck = judgement.exercise.fixed_size.is_none() && n < LAST_LUCKY_N;
    let search = with_probes(judgement, |wired| {
        let search = search_at(wired, n)?;
        Ok(if may_be_luck { search.min(search_at(wired, LAST_LUCKY_N)?) } else { search })
    });
    let search = followed(search)?.unwrap_or(Search::Unclear);
    if search < needs {
        return Ok(());
    }
    let praise = if search >= Search::Right { "its search finds right boards, but " } else { "" };
    bail!(
        "{praise}what it prints at n = {n} is not understood, so there is no verdict: {what}. \
         Let it print each solution once, as rows of Q and dots, and no other board.\n\
         It starts with:\n{}",
        first_lines(&judgement.footprint.prints)
    )
}

/// Why a wrong answer may be the judge's misreading, and how good the search must be for that.
fn doubt_about(judgement: &Judgement, findings: &Findings) -> Option<(String, Search)> {
    if !judgement.exercise.is_whole_program() {
        return None;
    }
    let Findings { n, returned, ref unsound, ref repeated, .. } = *findings;
    let prints = &judgement.footprint.prints;
    let read = printed::read(prints, n, judgement.exercise.task);
    let answer = read.map_or(Value::List(Vec::new()), |read| read.answer);
    let has_board_with = |queens: Range<usize>| {
        unsound.first.iter().any(|(_, board)| queens.contains(&board.queen_count()))
    };
    let drawn_rows = prints.lines().filter(|line| !line.contains(char::is_alphabetic));
    let is_one_among_others = !unsound.first.is_empty() && returned == Some(unsound.count + 1);
    let (what, needs) = match findings.malformed().first() {
        _ if judgement.prints_unknown_form => ("it shows no board and no count", Search::Unclear),
        // An empty list among the boards is understood well enough: it is no board.
        Some(_) if answer.items().iter().any(|board| board.to_string() == "[]") => return None,
        // A negative number mostly stands for a queen that was never placed.
        Some(flaw) if has_negative_number(&answer) => (flaw.as_str(), Search::Right),
        Some(flaw) => (flaw.as_str(), Search::Unclear),
        _ if judgement.exercise.task == &COUNT && !printed::has_plain_count(prints, n) => {
            ("none of its numbers is plainly the count", Search::Right)
        }
        // A local search often shows its way to the one solution.
        _ if is_one_among_others && n >= FIRST_REAL_BOARD => (OTHER_BOARDS, Search::Unclear),
        _ if has_board_with(0..1) && drawn_rows.unique().count() >= n.max(FIRST_REAL_BOARD) => {
            ("no symbol in its rows reads as a queen", Search::Right)
        }
        _ if has_board_with(1..n) || repeated.count > 0 => (OTHER_BOARDS, Search::RightAndPrinted),
        _ => return None,
    };
    Some((what.into(), needs))
}

fn has_negative_number(value: &Value) -> bool {
    value.number().is_some_and(i64::is_negative) || value.items().iter().any(has_negative_number)
}

fn search_at(wired: &Wired, n: usize) -> Result<Search> {
    if n > LARGEST_LISTED {
        return Ok(Search::Unclear);
    }
    let watched = followed(Watched::run(wired, &Orders::long(n)))?;
    let Ok(watched) = watched else { return Ok(Search::Unclear) };
    let found: Vec<Board> = watched.recording.recorded().map(|position| position.board).collect();
    let is_whole = !watched.log.is_cut && !watched.recording.positions.is_empty();
    let solutions = solution_count(n);
    Ok(match found.len() {
        _ if found.iter().any(|board| board.attacks().next().is_some()) => Search::Wrong,
        _ if found.iter().any(|board| board.queen_count() == 0) => Search::Wrong,
        // It may solve another size than its prints seemed to have, or several in turn.
        _ if !found.iter().all(Board::is_solution) => Search::Unclear,
        _ if found.iter().sorted().dedup().count() < found.len() => Search::Wrong,
        0 if is_whole && solutions > 0 => Search::Wrong,
        // It may find one half, and mirror it.
        count if !is_whole || (count != solutions && count != 1) => Search::Unclear,
        _ if found.iter().all(|&board| watched.times_answered(board) > 0) => {
            Search::RightAndPrinted
        }
        _ => Search::Right,
    })
}
