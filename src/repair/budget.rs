//! The search's budget. It is counted in work, so a file gets the same answer on every machine.
//!
//! A unit is about a millisecond of a small machine with a warm cache.

use std::env;
use std::time::{Duration, Instant};

use crate::language::Language;

const UNITS: u64 = 16_000;
/// Only on a far slower machine does the clock run out first. The report then says so.
const LONGEST_SECONDS: u64 = 25;
const SECONDS_VARIABLE: &str = "NQUEENS_SEARCH_SECONDS";

pub struct Budget {
    left: u64,
    started: Instant,
    is_compiled: bool,
}

impl Budget {
    pub fn new(language: &Language) -> Self {
        Self { left: UNITS, started: Instant::now(), is_compiled: language.is_compiled() }
    }

    /// For work whose amount is bounded in another way.
    pub fn unlimited() -> Self {
        Self { left: u64::MAX, started: Instant::now(), is_compiled: false }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0 || self.ran_out_of_time()
    }

    pub fn ran_out_of_time(&self) -> bool {
        let asked = env::var(SECONDS_VARIABLE).ok().and_then(|seconds| seconds.parse().ok());
        let longest = Duration::from_secs(asked.unwrap_or(LONGEST_SECONDS));
        self.left > 0 && self.left <= UNITS && self.started.elapsed() > longest
    }

    pub fn charge_build(&mut self, variants: usize) {
        let (start, for_each) = if self.is_compiled { (750, 3) } else { (30, 1) };
        self.charge(start + for_each * variants as u64);
    }

    pub fn charge_judgement(&mut self, has_run: bool) {
        self.charge_build(0);
        self.charge(if has_run { 400 } else { 30 });
    }

    pub fn charge_call(&mut self, steps: u64, new_processes: usize, is_whole_program: bool) {
        let start = if self.is_compiled && !is_whole_program { 4 } else { 30 };
        let steps_in_a_unit = if self.is_compiled { 20_000 } else { 3_000 };
        self.charge(steps / steps_in_a_unit + start * new_processes as u64);
    }

    pub fn charge(&mut self, units: u64) {
        self.left = self.left.saturating_sub(units);
    }
}
