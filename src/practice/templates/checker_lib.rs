//! The checker of nqueens-kata, copied here by `nqueens new`.

#![allow(dead_code)]

mod checker;

pub use checker::assertion::{Assertion, assert_solves};
