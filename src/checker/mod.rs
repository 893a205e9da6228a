//! Everything that can be said of an answer without seeing the program. It needs std alone.
//!
//! It never calls the solutions in `kata`, so breaking one cannot break its explanation.

pub mod assertion;
pub mod board;
mod catalogue;
pub mod diagnose;
mod explain;
mod findings;
pub mod placements;
pub mod search;
pub mod task;
pub mod value;

pub use findings::{Findings, Obligation, check};
#[allow(unused_imports, reason = "only the command uses some of these")]
pub(crate) use {
    board::{Attack, Board, LARGEST, LARGEST_LISTED, LEETCODE_N, Line, Square},
    board::{solution_count, sorted_solutions},
    catalogue::{Cause, Guess, Part},
    diagnose::{Diagnosis, EVIDENCE_N, FIRST_REAL_BOARD, Observation, best_guesses, diagnose},
    explain::counted,
    findings::Sample,
    task::{BOARDS, COUNT, ONE, TASKS, Task, entry_names},
    value::Value,
};
