#![doc = include_str!("../docs/library.md")]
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
pub(crate) mod prelude;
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
