//! The three tasks. All that differs between them is defined here.

use std::collections::HashMap;

use super::board::{self, Attack, Board, LARGEST, LARGEST_LISTED, Line, Square};
use super::diagnose::explanations::{self, Observation};
use super::value::Value;
use super::{Findings, Guess, Obligation, placements};

/// Up to here every size is tried. Beyond it, a spread of sizes stands for the rest.
const EVERY_SIZE_UP_TO: usize = 64;
/// The known constructions treat n by its remainder of 6 or of 12.
const REMAINDERS: usize = 12;

pub struct Task {
    pub id: &'static str,
    /// What the task asks for, as in "one board for each n".
    pub asks_for: &'static str,
    /// The entry point's name, in both spellings.
    pub entry_names: [&'static str; 2],
    pub largest_n: usize,
    /// Holds an answer to the task's own form.
    pub check: fn(usize, &Value) -> Findings,
    /// Rewrites an answer in the task's own form, as far as it can be read.
    pub from_any_form: fn(usize, &Value) -> Value,
    /// The likely causes of wrong answers.
    pub explain: fn(&[Observation]) -> Vec<Guess>,
}

pub static TASKS: [&Task; 3] = [&BOARDS, &COUNT, &ONE];

pub static BOARDS: Task = Task {
    id: "boards",
    asks_for: "every board",
    entry_names: ["solve_n_queens", "solveNQueens"],
    largest_n: LARGEST_LISTED,
    check: Findings::of_boards,
    from_any_form: placements::as_leetcode,
    explain: explanations::explain_boards,
};

pub static COUNT: Task = Task {
    id: "count",
    asks_for: "the number of boards",
    entry_names: ["total_n_queens", "totalNQueens"],
    largest_n: LARGEST,
    check: check_count,
    from_any_form: |_, answer| answer.clone(),
    explain: explanations::explain_counts,
};

pub static ONE: Task = Task {
    id: "one",
    asks_for: "one board",
    entry_names: ["place_queens", "placeQueens"],
    largest_n: 10_000,
    check: check_one,
    from_any_form: |_, answer| answer.clone(),
    explain: explanations::explain_single_boards,
};

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Task {
    pub fn named(id: &str) -> Option<&'static Self> {
        TASKS.into_iter().find(|task| task.id == id)
    }

    pub fn check_any_form(&self, n: usize, answer: &Value) -> Findings {
        (self.check)(n, &(self.from_any_form)(n, answer))
    }
}

/// The names of all tasks' entry points.
pub fn entry_names() -> impl Iterator<Item = &'static str> {
    TASKS.iter().flat_map(|task| task.entry_names)
}

/// The sizes to try, in rising order. The last is `max_n`.
pub fn sizes(max_n: usize) -> Vec<usize> {
    let mut sizes: Vec<usize> = (1..=max_n.min(EVERY_SIZE_UP_TO)).collect();
    if max_n > EVERY_SIZE_UP_TO {
        // A stride of one more than a multiple of 12 meets each remainder once.
        let stride = (max_n - EVERY_SIZE_UP_TO) / (REMAINDERS * REMAINDERS) * REMAINDERS + 1;
        let spread = (0..REMAINDERS).rev().map(|steps| max_n - steps * stride);
        sizes.extend(spread.filter(|&n| n > EVERY_SIZE_UP_TO));
    }
    sizes
}

fn check_count(n: usize, answer: &Value) -> Findings {
    let expected = board::solution_count(n);
    let mut findings = Findings::new(n, expected);
    let Some(count) = answer.number().and_then(|number| usize::try_from(number).ok()) else {
        return findings.not_a("count", answer);
    };
    findings.returned = Some(count);
    if count > expected {
        findings.unsound.count = count - expected;
        let remark = "the count is too high, so some board is unsafe or is counted twice";
        findings.remark = Some((Obligation::Soundness, remark.into()));
    } else if count < expected {
        findings.missing.count = expected - count;
        let remark = "the count is too low, so some solution is not counted";
        findings.remark = Some((Obligation::Completeness, remark.into()));
    }
    findings
}

fn check_one(n: usize, answer: &Value) -> Findings {
    let has_solution = n != 2 && n != 3;
    let mut findings = Findings::new(n, usize::from(has_solution));
    let Some(queens) = placements::single(n, answer) else {
        return findings.not_a(&format!("list of {n} columns or a board of {n} rows"), answer);
    };
    findings.returned = Some(usize::from(!queens.is_empty()));
    if queens.is_empty() {
        if has_solution {
            findings.missing.count = 1;
            let remark = format!("no board is given, but n = {n} has a solution");
            findings.remark = Some((Obligation::Completeness, remark));
        }
        return findings;
    }
    let miscount = format!("the number of queens is {}, not {n}", queens.len());
    let flaw = first_attack(&queens).map(|attack| attack.to_string());
    match flaw.or((queens.len() != n).then_some(miscount)) {
        None => {}
        Some(_) if n <= LARGEST => findings.unsound.add((0, Board::new(n, queens))),
        Some(flaw) => {
            findings.unsound.count = 1;
            findings.remark = Some((Obligation::Soundness, flaw));
        }
    }
    findings
}

/// Takes time and memory in proportion to the number of queens.
fn first_attack(queens: &[Square]) -> Option<Attack> {
    let mut holders = Line::ALL.map(|line| (line, HashMap::new()));
    for &queen in queens {
        for (line, holder_of_key) in &mut holders {
            if let Some(earlier) = holder_of_key.insert(line.key(queen), queen) {
                return Some(Attack { queens: [earlier, queen], line: *line });
            }
        }
    }
    None
}
