//! The `nqueens` command, run as its users run it.

mod boards;
mod cache;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod corpus;
mod count;
mod courses;
mod documents;
mod editors;
mod forms;
mod judge_files;
#[cfg(target_os = "linux")]
mod judge_limits;
mod judge_many;
mod keeping;
mod locating;
#[cfg(target_os = "linux")]
mod machines;
mod manual;
mod mock;
mod notes;
mod own_page;
mod page;
mod practice;
#[path = "../fixtures/programs.rs"]
mod programs;
mod progress;
mod reports;
mod review;
mod review_make;
mod review_mark;
#[cfg(unix)]
mod review_quiz;
#[path = "../fixtures/shapes.rs"]
mod shapes;
#[path = "../fixtures/slips.rs"]
#[allow(dead_code, reason = "the errors are for tests that start no toolchain")]
mod slips;
mod support;
mod trace;
mod watching;
