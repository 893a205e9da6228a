//! Which lines the attacks lie on says which tests are missing.

use super::cause::{Cause, Guess};
use super::reading::Reading;
use crate::board::{Attack, Board, Line};

pub const CAUSES: [Cause; 4] =
    [Cause::NoColumnCheck, Cause::NoDiagonalCheck, Cause::NoAntiDiagonalCheck, Cause::AdjacentOnly];
/// Fewer unsound boards than this are an accident, not a missing test.
const FEWEST_BOARDS: usize = 3;
/// Enough to meet every kind of attack that a search lets through.
const MOST_BOARDS: usize = 20_000;

pub fn explain(readings: &[Reading]) -> Vec<Guess> {
    let boards = readings.iter().flat_map(|reading| &reading.boards).take(MOST_BOARDS);
    let unsound: Vec<&Board> = boards
        .filter(|board| has_one_queen_a_level(board) && board.attacks().next().is_some())
        .collect();
    if unsound.len() < FEWEST_BOARDS {
        return Vec::new();
    }
    let find = |wanted: &dyn Fn(&Attack) -> bool| {
        unsound.iter().find_map(|board| {
            let attack = board.attacks().find(wanted)?;
            Some(format!("at n = {}, {attack}", board.n()))
        })
    };
    let touching = |attack: &Attack| attack.queens[0].row + 1 == attack.queens[1].row;

    let straight = find(&|attack| matches!(attack.line, Line::Column | Line::Row));
    let mut guesses = Vec::from_iter(straight.map(|fact| Cause::NoColumnCheck.because(fact)));
    for (line, cause) in
        [(Line::Diagonal, Cause::NoDiagonalCheck), (Line::AntiDiagonal, Cause::NoAntiDiagonalCheck)]
    {
        if let Some(fact) = find(&|attack| attack.line == line && touching(attack)) {
            guesses.push(cause.because(fact));
        } else if let Some(fact) = find(&|attack| attack.line == line) {
            guesses.push(Cause::AdjacentOnly.because(format!("{fact}, but neighbours never do")));
        }
    }

    let causes: Vec<Cause> = guesses.iter().map(|guess| guess.cause).collect();
    if causes == [Cause::NoColumnCheck, Cause::NoAntiDiagonalCheck] {
        // One slip that explains both beats two slips.
        let fact = "only \\ attacks are stopped, as when a search by rows scans to the left, \
                    or a search by columns scans upwards";
        guesses.insert(0, Cause::RowColMixup.because(fact));
    } else if readings.iter().any(|reading| !reading.missing().is_empty()) {
        let fact = "attacks get through and solutions are lost too, as when a test looks at the wrong squares";
        guesses.insert(causes.len().min(2), Cause::RowColMixup.because(fact));
    }
    guesses
}

/// Other boards have attacks for other reasons, such as queens left behind.
fn has_one_queen_a_level(board: &Board) -> bool {
    let distinct = |line: Line| {
        board.queens().fold(0_u32, |seen, queen| seen | 1 << line.key(queen)).count_ones()
    };
    let n = board.n();
    board.queen_count() == n && [Line::Row, Line::Column].map(distinct).contains(&(n as u32))
}
