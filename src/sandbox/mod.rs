//! Runs one command under limits, confined where the system allows. Knows nothing of queens.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod platform;
mod prints;

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use anyhow::{Context, Result, ensure};
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

pub use platform::confinement_gap;
use prints::Collector;
pub use prints::Prints;

const TICK: Duration = Duration::from_millis(1);
const LONGEST_UNSAMPLED: Duration = Duration::from_millis(8);
const TIME_TO_CLEAN_UP: Duration = Duration::from_secs(3);
pub const MOST_THREADS: u64 = 1_024;
pub const MOST_FILE_BYTES: u64 = 128 << 20;
pub const MOST_FILES: usize = 1_024;
/// What compilers need to find their linkers and system libraries.
const COMPILER_VARIABLES: [&str; 6] =
    ["PATH", "SDKROOT", "DEVELOPER_DIR", "LIB", "ProgramData", "ProgramFiles(x86)"];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C an error in every wait, so that processes and folders are dropped in order.
pub fn catch_interrupts() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        // A read from a terminal or a pipe never looks at the flag.
        thread::sleep(TIME_TO_CLEAN_UP);
        std::process::exit(130);
    })?)
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A compiler may start processes and make folders. A program may not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Compiler,
    Program,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub clock: Duration,
    pub memory_bytes: u64,
    pub print_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cpu,
    Clock,
    Memory,
    Threads,
    Prints,
    Files,
}

pub enum Ending {
    Exited(ExitStatus),
    Exceeded(Limit),
}

#[derive(Default)]
struct Usage {
    cpu: Duration,
    peak_bytes: u64,
    threads: u64,
}

pub struct Sandbox<'a> {
    /// The working folder, and the only one that can be written.
    pub scratch: &'a Path,
    /// What can be read beside the system's folders.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub toolchain: &'a [PathBuf],
    pub role: Role,
    pub limits: Limits,
}

impl Sandbox<'_> {
    /// The process gets the variables set on `template`, and almost none of the user's.
    pub fn start(&self, template: &Command) -> Result<Process> {
        let (reader, writer) = io::pipe()?;
        let mut command = Command::new(template.get_program());
        command.args(template.get_args()).current_dir(self.scratch).env_clear();
        command
            .envs(["HOME", "TMPDIR", "TEMP"].map(|name| (name, self.scratch)))
            .env("LC_ALL", "C.UTF-8");
        let for_compiler = COMPILER_VARIABLES.into_iter().filter(|_| self.role == Role::Compiler);
        // Nothing starts on Windows without SystemRoot.
        command.envs(
            for_compiler.chain(["SystemRoot"]).filter_map(|name| Some((name, env::var_os(name)?))),
        );
        command.envs(template.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        platform::confine(&mut command, self)?;

        let child = command
            .spawn()
            .with_context(|| format!("cannot start {}", template.get_program().display()))?;
        let scratch = self.scratch.to_owned();
        Ok(Process {
            child,
            scratch,
            role: self.role,
            limits: self.limits,
            prints: Collector::start(reader),
            born: Instant::now(),
            next_sample: Instant::now(),
            cpu: Duration::ZERO,
            peak_bytes: 0,
            stopped: false,
        })
    }
}

/// Dropping it ends the process and all that it started.
pub struct Process {
    child: Child,
    scratch: PathBuf,
    role: Role,
    limits: Limits,
    prints: Collector,
    born: Instant,
    next_sample: Instant,
    cpu: Duration,
    peak_bytes: u64,
    stopped: bool,
}

impl Process {
    /// Waits until `ready` gives a value or the process ends. Each wait has the full time limits.
    pub fn wait_for<T>(
        &mut self,
        mut ready: impl FnMut() -> Option<T>,
    ) -> Result<Result<T, Ending>> {
        let (started, cpu_before) = (Instant::now(), self.cpu);
        loop {
            ensure!(!interrupted(), "interrupted");
            let exited = self.child.try_wait()?.map(Ending::Exited);
            let is_due = exited.is_some() || Instant::now() >= self.next_sample;
            let exceeded = is_due.then(|| self.exceeded(started, cpu_before)).flatten();
            let ending = exceeded.map(Ending::Exceeded).or(exited);
            // Asked last, so that what came before the ending still counts.
            if let Some(value) = ready() {
                return Ok(Ok(value));
            }
            match ending {
                Some(ending) => return Ok(Err(ending)),
                None => thread::sleep(TICK),
            }
        }
    }

    /// The most memory seen in use, where the system tells.
    pub fn peak_bytes(&self) -> Option<u64> {
        (self.peak_bytes > 0).then_some(self.peak_bytes)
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

    fn exceeded(&mut self, started: Instant, cpu_before: Duration) -> Option<Limit> {
        let usage = platform::usage(self.child.id(), self.role);
        // Often at first, to see a short program at all; then seldom, since a sample has its cost.
        self.next_sample = Instant::now() + (self.born.elapsed() / 4).min(LONGEST_UNSAMPLED);
        self.cpu = usage.cpu;
        self.peak_bytes = self.peak_bytes.max(usage.peak_bytes);
        let checks = [
            (Limit::Memory, usage.peak_bytes > self.limits.memory_bytes),
            (Limit::Threads, usage.threads > MOST_THREADS),
            (Limit::Prints, self.prints.bytes() > self.limits.print_bytes),
            (Limit::Files, self.scratch_is_full()),
            (Limit::Cpu, usage.cpu.saturating_sub(cpu_before) > self.limits.cpu),
            (Limit::Clock, started.elapsed() > self.limits.clock),
        ];
        checks.into_iter().find_map(|(limit, exceeded)| exceeded.then_some(limit))
    }

    fn scratch_is_full(&self) -> bool {
        let entries = fs::read_dir(&self.scratch).into_iter().flatten().take(MOST_FILES + 1);
        let sizes: Vec<u64> =
            entries.filter_map(|entry| Some(entry.ok()?.metadata().ok()?.len())).collect();
        sizes.len() > MOST_FILES || sizes.iter().sum::<u64>() >= MOST_FILE_BYTES
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}
