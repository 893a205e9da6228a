//! The search's budget. It is counted in work, so a file gets the same answer on every machine.
//!
//! A unit is about a millisecond of a small machine with a warm cache.

use crate::judge::{Judgement, Options, Verdict};
use crate::language::Costs;
use crate::prelude::*;
use crate::runner::{Hits, Outcome};
use crate::sandbox::{Limit, Limits};

/// A search may cost as much as this many verdicts.
const VERDICTS: u32 = 7;
/// The verdict on a whole program also finds out what it prints, and one on a limit waits for it.
const EXTRA_FOR_SLOW_VERDICTS: u32 = 4_000;
/// Only on a far slower machine does the clock run out first. The report then says so.
const LONGEST_SECONDS: u64 = 25;
const SECONDS_VARIABLE: &str = "NQUEENS_SEARCH_SECONDS";
/// The counters stop nearly every runaway long before this.
const MOST_CPU: Duration = Duration::from_secs(1);
/// Writing and reading one value of an answer costs about as much as this many steps.
const STEPS_FOR_A_VALUE: u64 = 5;

pub struct Budget {
    /// For one call in a trial.
    pub limits: Limits,
    pub costs: &'static Costs,
    left: u32,
    deadline: Option<Instant>,
}

impl Budget {
    /// For work whose amount is bounded in another way.
    pub fn unlimited(costs: &'static Costs, options: &Options) -> Self {
        let limits = Limits { cpu: MOST_CPU, clock: 2 * MOST_CPU, ..options.limits() };
        Self { limits, costs, left: u32::MAX, deadline: None }
    }

    pub fn for_search(judgement: &Judgement) -> Self {
        let costs = &judgement.language.toolchain.costs;
        let mut left = VERDICTS * costs.verdict;
        if judgement.exercise.is_whole_program() {
            left += VERDICTS * 4 * costs.process;
        }
        if judgement.hit_limit() {
            left += EXTRA_FOR_SLOW_VERDICTS;
        }
        let asked = env::var(SECONDS_VARIABLE).ok().and_then(|seconds| seconds.parse().ok());
        let longest = Duration::from_secs(asked.unwrap_or(LONGEST_SECONDS));
        let deadline = Instant::now().checked_add(longest);
        Self { left, deadline, ..Self::unlimited(costs, &judgement.options) }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0 || self.ran_out_of_time()
    }

    pub fn covers_a_build(&self) -> bool {
        self.left > self.costs.build
    }

    pub fn ran_out_of_time(&self) -> bool {
        self.left > 0 && self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    pub fn charge(&mut self, units: u32) {
        self.left = self.left.saturating_sub(units);
    }

    pub fn charge_call(&mut self, outcome: &Outcome) {
        let values = outcome.answer().map_or(0, |answer| answer.size() as u64);
        let steps =
            outcome.hits().map_or(0, Hits::steps).saturating_add(STEPS_FOR_A_VALUE * values);
        self.charge(match outcome {
            Outcome::Exceeded(Limit::Cpu | Limit::Clock) => MOST_CPU.as_millis() as u32,
            _ => u32::try_from(steps).unwrap_or(u32::MAX) / self.costs.steps_in_a_unit,
        });
    }

    pub fn charge_verdict(&mut self, verdict: Option<Verdict>) {
        self.charge(match verdict {
            // Most of a script's verdict is spent on running it.
            Some(Verdict::CompileError) => self.costs.build + self.costs.process,
            Some(Verdict::TimeLimit) => EXTRA_FOR_SLOW_VERDICTS,
            _ => self.costs.verdict,
        });
    }

    /// A search that has mended one mistake for sure has earned the time to look for the next.
    pub fn extend(&mut self) {
        self.left = self.left.saturating_add(self.costs.verdict);
    }
}
