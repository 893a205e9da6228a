//! Tells a whole program that is wrong from one whose prints the judge has not understood.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::log::{Orders, Wired};
use super::watched::Watched;
use super::{LAST_LUCKY_N, MOST_TRACED_LINES, wire};
use crate::checker::Findings;
use crate::checker::board::{Board, LARGEST_LISTED, solution_count};
use crate::judge::{Judgement, Options};
use crate::runner::first_lines;

/// Why a wrong answer may be the judge's misreading.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// Nothing reads as an answer.
    UnknownForm,
    /// Just one board is a solution, as with a search that shows its way there.
    OneAmongOthers,
    /// Some text looks like a board, and is none.
    Unreadable,
    /// There are unfinished boards or second copies.
    Surplus,
}

/// What the search was seen to do. From the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Search {
    Wrong,
    Unclear,
    /// It finds solutions that are not among the boards that were read.
    Right,
    RightAndPrinted,
}

/// Fails where the program may well be right.
pub fn ensure_understood(judgement: &Judgement, options: &Options) -> Result<()> {
    let (Some(n), Some(findings)) = (judgement.n, &judgement.findings) else { return Ok(()) };
    let Some(doubt) = doubt_about(judgement, findings) else { return Ok(()) };
    let mut search = Search::Unclear;
    if let Ok(wired) = wire(judgement, options)? {
        search = search_at(&wired, n)?;
        if judgement.exercise.fixed_size.is_none() && n < LAST_LUCKY_N {
            search = search.min(search_at(&wired, LAST_LUCKY_N)?);
        }
    }
    let least_in_its_favour = match doubt {
        Doubt::UnknownForm | Doubt::OneAmongOthers => Search::Unclear,
        Doubt::Unreadable => Search::Right,
        Doubt::Surplus => Search::RightAndPrinted,
    };
    if search < least_in_its_favour {
        return Ok(());
    }
    let what = match doubt {
        Doubt::Unreadable => findings.malformed().first().cloned().unwrap_or_default(),
        Doubt::UnknownForm => "it has no board and no count in a form that the judge knows".into(),
        _ => "it has other boards beside its solutions".into(),
    };
    let praise = if search >= Search::Right { "its search finds right boards, but " } else { "" };
    bail!(
        "{praise}what it prints is not understood, so there is no verdict: {what}. \
         Let it print each solution once, as rows of Q and dots, and no other board.\n\
         It starts with:\n{}",
        first_lines(&judgement.footprint.prints)
    )
}

fn doubt_about(judgement: &Judgement, findings: &Findings) -> Option<Doubt> {
    let Findings { n, returned, ref malformed, ref unsound, ref repeated, .. } = *findings;
    let is_unfinished = |(_, board): &(usize, Board)| (1..n).contains(&board.queen_count());
    let is_one_among_others = !unsound.first.is_empty() && returned == Some(unsound.count + 1);
    match () {
        _ if !judgement.exercise.is_whole_program() => None,
        _ if judgement.prints_unknown_form => Some(Doubt::UnknownForm),
        _ if malformed.count > 0 => Some(Doubt::Unreadable),
        _ if is_one_among_others && findings.expected() > 0 => Some(Doubt::OneAmongOthers),
        _ if unsound.first.iter().any(is_unfinished) || repeated.count > 0 => Some(Doubt::Surplus),
        _ => None,
    }
}

fn search_at(wired: &Wired, n: usize) -> Result<Search> {
    if n > LARGEST_LISTED {
        return Ok(Search::Unclear);
    }
    let orders = Orders { most_lines: MOST_TRACED_LINES, ..Orders::plain(n) };
    let Ok(watched) = Watched::run(wired, &orders)? else { return Ok(Search::Unclear) };
    let found: Vec<Board> = watched.recorded().map(|position| watched.board(position)).collect();
    let is_whole = !watched.log.is_cut && !watched.recording.positions.is_empty();
    let solutions = solution_count(n);
    Ok(match found.len() {
        _ if !found.iter().all(Board::is_solution) => Search::Wrong,
        _ if found.iter().sorted().dedup().count() < found.len() => Search::Wrong,
        0 if is_whole && solutions > 0 => Search::Wrong,
        // It may find one half, and mirror it.
        count if !is_whole || (count != solutions && count != 1) => Search::Unclear,
        _ if found.iter().all(|board| watched.times_answered(board) > 0) => Search::RightAndPrinted,
        _ => Search::Right,
    })
}
