//! Calls a built program, in as few processes as it can.

use std::collections::VecDeque;
use std::fs::File;

use super::session::{Call, Extras, Footprint, Session};
use super::{NoRoom, Outcome, Program};
use crate::input::MIB;
use crate::prelude::*;
use crate::sandbox::Limits;

/// The calls are passed in one variable, and Windows allows that 32,767 characters.
const MOST_CALLS_AT_ONCE: usize = 1_500;
const MOST_LOG_BYTES: u64 = 64 * MIB;

/// Once a call fails, the other calls of its variant are left out.
pub struct Calls<'a> {
    program: &'a Program,
    limits: Limits,
    waiting: VecDeque<Call>,
    session: Option<Session<'a>>,
    pub processes: usize,
}

impl Program {
    pub fn calls(&self, calls: impl IntoIterator<Item = Call>, limits: Limits) -> Calls<'_> {
        let waiting = calls.into_iter().collect();
        Calls { program: self, limits, waiting, session: None, processes: 0 }
    }

    /// Lets a process run many variants, for a file that leaves nothing behind in it.
    pub fn sharing_processes(self, shares_process: bool) -> Self {
        Self { shares_process, ..self }
    }

    /// One call, in a fresh process.
    pub fn call(&self, n: usize, limits: Limits) -> Result<(Outcome, Footprint)> {
        self.call_once(n, limits, Extras::default())
    }

    /// One run of a whole program. It gets this input, and the first line as its argument too.
    pub fn call_with_input(&self, input: &str, limits: Limits) -> Result<(Outcome, Footprint)> {
        self.call_once(1, limits, Extras { input: Some(input), watch: None })
    }

    /// One call of a program with probes in it, under these settings. Gives what they wrote too.
    pub fn call_watched(&self, n: usize, limits: Limits, watch: &str) -> Result<(Outcome, String)> {
        let path = self.scratch.path().join("watched.log");
        // The file is opened before the run, since a program may put anything under that name.
        let _ = fs::remove_file(&path);
        let log = File::create_new(path).context(NoRoom)?;
        let (outcome, _) = self.call_once(n, limits, Extras { watch: Some(watch), input: None })?;
        let mut bytes = Vec::new();
        log.take(MOST_LOG_BYTES).read_to_end(&mut bytes)?;
        Ok((outcome, String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn call_once(&self, n: usize, limits: Limits, extras: Extras) -> Result<(Outcome, Footprint)> {
        let mut session = Session::new(self, &[Call::plain(n)], limits, extras)?;
        Ok((session.next(n)?, session.finish()))
    }
}

impl Calls<'_> {
    pub fn next(&mut self) -> Result<Option<(Call, Outcome)>> {
        let Some(&call) = self.waiting.front() else { return Ok(None) };
        let mut session = match self.session.take().filter(|session| session.will_make(call)) {
            Some(session) => session,
            None => {
                self.processes += 1;
                Session::new(self.program, &self.next_batch(call), self.limits, Extras::default())?
            }
        };
        let outcome = session.next(call.n)?;
        self.session = Some(session);
        self.waiting.pop_front();
        if outcome.answer().is_none() {
            self.waiting.retain(|later| later.variant != call.variant);
        }
        Ok(Some((call, outcome)))
    }

    /// The footprint of the last process.
    pub fn finish(self) -> Footprint {
        self.session.map(Session::finish).unwrap_or_default()
    }

    /// Makes all the calls, for their footprint alone.
    pub fn finish_all(mut self) -> Result<Footprint> {
        while self.next()?.is_some() {}
        Ok(self.finish())
    }

    /// The calls that the next process is to make.
    fn next_batch(&self, first: Call) -> Vec<Call> {
        let Program { is_whole_program, shares_process, .. } = *self.program;
        if is_whole_program && !shares_process {
            return vec![first];
        }
        let first_left_out = self.waiting.get(MOST_CALLS_AT_ONCE);
        let fits = |call: &Call| first_left_out.is_none_or(|later| call.variant != later.variant);
        let joins = |call: &Call| call.variant == first.variant || (shares_process && fits(call));
        self.waiting.iter().copied().take_while(joins).collect()
    }
}
