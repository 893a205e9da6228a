//! Runs one command under limits, confined where the system allows. Knows nothing of queens.

mod interrupt;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
pub mod platform;
mod process;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, Result};

pub use interrupt::{catch_interrupts, interrupted, scratch_prefix, set_cancelled, should_stop};
pub use platform::{confinement_gap, keep_watch};
pub use process::{Ending, KEPT_BYTES, Process};

pub const MOST_THREADS: u64 = 1_024;
pub const MOST_FILE_BYTES: u64 = 128 << 20;
pub const MOST_FILES: usize = 1_024;
/// The binary must answer this argument by calling [`keep_watch`].
pub const KEEPER_COMMAND: &str = "keep-watch";
/// What compilers need to find their linkers and system libraries.
const COMPILER_VARIABLES: [&str; 6] =
    ["PATH", "SDKROOT", "DEVELOPER_DIR", "LIB", "ProgramData", "ProgramFiles(x86)"];

/// A compiler may start processes and make folders. A program may not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Compiler,
    Program,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Where the system tells, only the time in which the process is idle counts.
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

#[derive(Default)]
struct Usage {
    cpu: Duration,
    peak_bytes: u64,
    threads: u64,
    is_active: bool,
}

/// Files to stand in for standard input and standard output.
pub struct Streams {
    pub input: File,
    pub output: File,
}

#[derive(Clone, Copy)]
pub struct Sandbox<'a> {
    /// The working folder, and the only one that can be written.
    pub scratch: &'a Path,
    /// What can be read beside the system's folders.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub readable: &'a [PathBuf],
    pub role: Role,
    pub limits: Limits,
}

impl<'a> Sandbox<'a> {
    /// The process gets the variables set on `command`, and almost none of the user's.
    /// Without `streams` it has no input, and all of its output is collected as its prints.
    pub fn start(self, mut command: Command, streams: Option<&Streams>) -> Result<Process<'a>> {
        self.set_environment(&mut command);
        let (prints, writer) = io::pipe()?;
        match streams {
            Some(own) => command.stdin(own.input.try_clone()?).stdout(own.output.try_clone()?),
            None => command.stdin(Stdio::null()).stdout(writer.try_clone()?),
        };
        command.stderr(writer).current_dir(self.scratch);
        platform::confine(&mut command, &self)?;
        let cannot_start = format!("cannot start {}", command.get_program().display());
        Ok(Process::new(command.spawn().context(cannot_start)?, prints, self))
    }

    fn set_environment(&self, command: &mut Command) {
        let set = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
        let set: Vec<_> = set.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let for_compiler = COMPILER_VARIABLES.into_iter().filter(|_| self.role == Role::Compiler);
        // Nothing starts on Windows without SystemRoot.
        let inherited = for_compiler.chain(["SystemRoot"]);
        command.env_clear().env("LC_ALL", "C.UTF-8");
        command.envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, self.scratch)));
        command.envs(inherited.filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(set);
    }
}
