//! N-Queens (LeetCode 51) as a kata, with a checker that explains.
//!
//! # The problem
//!
//! Place n queens on an n by n board so that no two share a row, a column or a diagonal, and
//! return every such board. [`Solution`] does it in the shape that LeetCode asks for:
//!
//! ```
//! let boards = nqueens_kata::Solution::solve_n_queens(4);
//! assert_eq!(boards.len(), 2);
//! assert_eq!(boards[0], [".Q..", "...Q", "Q...", "..Q."]);
//! ```
//!
//! Its source, in [`kata::sets`], is the place to start reading.
//!
//! # Test your own solution
//!
//! Add this crate as a dev-dependency with `default-features = false`, and hand your function
//! to [`assert_solves`] in a test. This solver stops at its first board, so the assertion fails:
//!
//! ```should_panic
//! fn mine(n: i32) -> Vec<Vec<String>> {
//!     let mut boards = nqueens_kata::kata::scan::solve_n_queens(n);
//!     boards.truncate(1);
//!     boards
//! }
//!
//! nqueens_kata::assert_solves(mine);
//! ```
//!
//! The message says that `completeness` broke at n = 4, draws the missing board, and names
//! `first-only` as the likely cause.
//!
//! [`assert_counts`] and [`assert_places`] do the same for the number of boards, and for one board.
//!
//! # Check one answer
//!
//! [`verify::check`] gives the same facts as a value:
//!
//! ```
//! use nqueens_kata::verify::{Obligation, check};
//!
//! let boards = [vec!["Q.".to_owned(), ".Q".to_owned()]];
//! let findings = check(2, &boards);
//! assert_eq!(findings.broken(), [Obligation::Soundness]);
//! assert!(findings.to_string().contains("(0, 0) and (1, 1) share one diagonal"));
//! ```
//!
//! # Count larger boards
//!
//! [`count::count`] finds how many boards there are without building them:
//!
//! ```
//! assert_eq!(nqueens_kata::count::count(10), Ok(724));
//! ```
//!
//! # The command
//!
//! The default feature `cli` adds the `nqueens` command: a judge that finds the faulty line in five
//! languages, a tracer, practice folders and review drills. See `nqueens --help`.

// Parts of the checker's modules serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

pub(crate) mod checker;
pub mod count;
pub mod kata;

/// The checker: boards in, broken obligations with their evidence out.
///
/// It accepts the boards in any order, and never calls the solutions in [`kata`].
pub mod verify {
    pub use crate::checker::{Findings, Obligation, check};
}

#[cfg(feature = "cli")]
pub(crate) mod anatomy;
#[cfg(feature = "cli")]
pub(crate) mod assess;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
pub(crate) mod edit;
#[cfg(feature = "cli")]
pub(crate) mod folder;
#[cfg(feature = "cli")]
pub(crate) mod input;
#[cfg(feature = "cli")]
pub(crate) mod interview;
#[cfg(feature = "cli")]
pub(crate) mod judge;
#[cfg(feature = "cli")]
pub(crate) mod language;
#[cfg(feature = "cli")]
pub(crate) mod practice;
#[cfg(feature = "cli")]
pub(crate) mod progress;
#[cfg(feature = "cli")]
pub(crate) mod repair;
#[cfg(feature = "cli")]
pub(crate) mod review;
#[cfg(feature = "cli")]
pub(crate) mod runner;
#[cfg(feature = "cli")]
pub(crate) mod sandbox;
#[cfg(feature = "cli")]
pub(crate) mod syntax;
#[cfg(feature = "cli")]
pub(crate) mod trace;
#[cfg(feature = "cli")]
pub(crate) mod watch;

pub use checker::assertion::{Assertion, assert_counts, assert_places, assert_solves};
pub use kata::sets::Solution;
