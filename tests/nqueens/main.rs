//! The `nqueens` command, run as its users run it.

mod boards;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod count;
mod judge_files;
#[cfg(target_os = "linux")]
mod judge_limits;
mod judge_many;
mod manual;
mod page;
mod practice;
mod progress;
mod review;
mod review_make;
mod review_mark;
#[cfg(unix)]
mod review_quiz;
mod support;
mod trace;
