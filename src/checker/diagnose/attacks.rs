//! What the attacks on unsound boards say about the safety test.

use crate::checker::board::{Board, Line};
use crate::checker::{Cause, Guess};

/// Fewer unsound boards than this are an accident, not a hole in the test.
const FEWEST_BOARDS: usize = 3;
/// This many are enough to meet every kind of attack that a search lets through.
const MOST_BOARDS: usize = 20_000;

/// Names the lines that are open. Only a replay can show that a test is missing altogether.
pub fn explain(boards: impl Iterator<Item = Board>) -> Vec<Guess> {
    // Other boards have attacks for other reasons, such as queens left behind.
    let has_one_queen_a_level = |board: &Board| {
        let levels = board.lines_held(Line::Row).max(board.lines_held(Line::Column));
        board.queen_count() == board.n() && levels == board.n()
    };
    let complete = boards.take(MOST_BOARDS).filter(has_one_queen_a_level);
    let unsound: Vec<Board> = complete.filter(|board| !board.is_solution()).collect();
    if unsound.len() < FEWEST_BOARDS {
        return Vec::new();
    }
    let is_open = |line: &Line| {
        unsound.iter().any(|board| board.attacks().any(|attack| attack.line == *line))
    };
    let open_lines = Line::ALL.into_iter().filter(is_open).map(|line| match line {
        Line::Row | Line::Column => format!("{}s", line.name()),
        _ => format!("the {} diagonals", line.stroke().trim()),
    });
    let open_lines = open_lines.collect::<Vec<_>>().join(" and ");
    vec![Cause::LeakyTest.because(format!("queens attack each other along {open_lines}"))]
}

/// One slip that explains two missing tests is likelier than two slips.
pub fn one_slip_for(replayed: &[Guess]) -> Vec<Guess> {
    let starts_with =
        |causes: [Cause; 2]| replayed.iter().map(|guess| guess.cause).take(2).eq(causes);
    if !starts_with([Cause::NoColumnCheck, Cause::NoAntiDiagonalCheck]) {
        return Vec::new();
    }
    let fact = "only \\ attacks are stopped, as when a search by rows scans to the left, \
                or a search by columns scans upwards";
    vec![Cause::RowColMixup.because(fact)]
}
