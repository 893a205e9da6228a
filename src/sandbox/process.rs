//! A running process, watched for its limits.

use std::io::{PipeReader, Read};
use std::process::{Child, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use super::{
    Limit, MOST_FILE_BYTES, MOST_FILES, MOST_THREADS, Role, Sandbox, platform, should_stop,
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

const TICK: Duration = Duration::from_micros(500);
const LONGEST_UNSAMPLED: Duration = Duration::from_millis(8);
/// A longer gap between two samples means that the judge was stopped, starved or suspended.
const LONGEST_COUNTED_GAP: Duration = Duration::from_millis(40);
/// A process that wants to run for this long without using up its CPU time is getting none.
const LONGEST_STARVATION: Duration = Duration::from_secs(600);
pub const KEPT_BYTES: usize = 64 << 10;
/// Where nothing confines a process, a child that escaped can hold the pipe open for ever.
const LAST_WAIT: Duration = Duration::from_secs(1);

pub enum Ending {
    Exited(ExitStatus),
    Exceeded(Limit),
}

/// Dropping it ends the process and all that it started.
pub struct Process<'a> {
    child: Child,
    sandbox: Sandbox<'a>,
    prints: Collector,
    born: Instant,
    last_sample: Instant,
    cpu: Duration,
    /// The most memory seen in use, where the system tells.
    pub peak_bytes: Option<u64>,
    stopped: bool,
}

/// The time that one wait has been charged.
#[derive(Default)]
struct Charged {
    cpu: Duration,
    idle: Duration,
    active: Duration,
}

impl<'a> Process<'a> {
    pub(super) fn new(child: Child, prints: PipeReader, sandbox: Sandbox<'a>) -> Self {
        Self {
            child,
            sandbox,
            prints: Collector::start(prints),
            born: Instant::now(),
            last_sample: Instant::now(),
            cpu: Duration::ZERO,
            peak_bytes: None,
            stopped: false,
        }
    }

    /// Waits until `is_ready`, or else gives the ending. Each wait has the full time limits.
    pub fn wait_until(&mut self, mut is_ready: impl FnMut() -> bool) -> Result<Option<Ending>> {
        let mut charged = Charged::default();
        loop {
            ensure!(!should_stop(), "interrupted");
            ensure!(
                charged.active < LONGEST_STARVATION + self.sandbox.limits.clock,
                "this machine is too busy to run the program: try again later"
            );
            let exited = self.child.try_wait()?.map(Ending::Exited);
            // Samples come often at first, to see a short program at all, and then seldom.
            let interval = (self.born.elapsed() / 4).min(LONGEST_UNSAMPLED);
            let is_due = exited.is_some() || self.last_sample.elapsed() >= interval;
            let exceeded = if is_due { self.sample(&mut charged) } else { None };
            // This is asked last, so that what came before the ending still counts.
            if is_ready() {
                return Ok(None);
            }
            match exceeded.map(Ending::Exceeded).or(exited) {
                Some(ending) => return Ok(Some(ending)),
                None => thread::sleep(TICK),
            }
        }
    }

    pub fn wait(&mut self) -> Result<Ending> {
        loop {
            if let Some(ending) = self.wait_until(|| false)? {
                return Ok(ending);
            }
        }
    }

    /// Ends the process, and gives what it printed.
    pub fn stop(&mut self) -> Prints {
        if !std::mem::replace(&mut self.stopped, true) {
            #[cfg(unix)]
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
        self.prints.finish()
    }

    fn sample(&mut self, charged: &mut Charged) -> Option<Limit> {
        let Sandbox { role, limits, .. } = self.sandbox;
        let usage = platform::usage(self.child.id(), role);
        let gap = self.last_sample.elapsed().min(LONGEST_COUNTED_GAP);
        self.last_sample = Instant::now();
        // A busy machine keeps a process waiting, which is no fault of the process.
        *(if usage.is_active { &mut charged.active } else { &mut charged.idle }) += gap;
        charged.cpu += usage.cpu.saturating_sub(self.cpu);
        self.cpu = self.cpu.max(usage.cpu);
        self.peak_bytes = self.peak_bytes.max(Some(usage.peak_bytes).filter(|&bytes| bytes > 0));

        let checks = [
            (Limit::Memory, usage.peak_bytes > limits.memory_bytes),
            (Limit::Threads, usage.threads > MOST_THREADS),
            (Limit::Prints, self.prints.bytes() > limits.print_bytes),
            (Limit::Files, role == Role::Program && self.scratch_is_full()),
            (Limit::Cpu, charged.cpu > limits.cpu),
            (Limit::Clock, charged.idle > limits.clock),
        ];
        checks.into_iter().find_map(|(limit, exceeded)| exceeded.then_some(limit))
    }

    fn scratch_is_full(&self) -> bool {
        let entries = fs::read_dir(self.sandbox.scratch).into_iter().flatten().take(MOST_FILES + 1);
        let sizes: Vec<u64> =
            entries.filter_map(|entry| Some(entry.ok()?.metadata().ok()?.len())).collect();
        sizes.len() > MOST_FILES || sizes.iter().sum::<u64>() >= MOST_FILE_BYTES
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

#[derive(Clone, Default)]
pub struct Prints {
    pub start: Vec<u8>,
    /// A runtime's report of a crash comes last. For short output this overlaps `start`.
    pub end: Vec<u8>,
    pub bytes: u64,
    closed: bool,
}

#[derive(Clone, Default)]
struct Collector(Arc<Mutex<Prints>>);

impl Collector {
    pub fn start(mut pipe: PipeReader) -> Self {
        let collector = Self::default();
        let shared = collector.clone();
        thread::spawn(move || {
            let mut buffer = vec![0; KEPT_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                shared.lock().add(&buffer[..length]);
            }
            shared.lock().closed = true;
        });
        collector
    }

    pub fn bytes(&self) -> u64 {
        self.lock().bytes
    }

    pub fn finish(&self) -> Prints {
        let started = Instant::now();
        while !self.lock().closed && started.elapsed() < LAST_WAIT {
            thread::sleep(Duration::from_micros(100));
        }
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Prints> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Prints {
    fn add(&mut self, chunk: &[u8]) {
        self.bytes += chunk.len() as u64;
        let room = KEPT_BYTES - self.start.len();
        self.start.extend(&chunk[..room.min(chunk.len())]);
        if self.end.len() > 2 * KEPT_BYTES {
            self.end.drain(..self.end.len() - KEPT_BYTES);
        }
        self.end.extend(chunk);
    }
}
