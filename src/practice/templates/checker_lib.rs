//! The checker of nqueens-kata, copied here by `nqueens new`.

#![allow(dead_code)]

mod board;
mod diagnose;
mod harness;
mod search;
mod verify;

pub use harness::assert_solves;
