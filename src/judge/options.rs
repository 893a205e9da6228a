//! What can be asked of the judge.

use std::path::PathBuf;
use std::time::Duration;

use crate::checker::{LEETCODE_N, Task};
use crate::input::MIB;
use crate::language::{Build, Mode};
use crate::sandbox::Limits;

pub(super) const MOST_PRINT_MIB: u64 = 256;
/// Above this size the calls take longer than an optimised build does.
const LARGEST_QUICK_N: usize = 10;

#[derive(Clone)]
pub struct Options {
    /// Without one, the entry point or the output decides.
    pub task: Option<&'static Task>,
    /// A function, a class, `Class.function`, or the line of a definition.
    pub entry: Option<String>,
    pub any_form: bool,
    pub whole_program: bool,
    pub min_n: usize,
    pub max_n: usize,
    /// CPU time for one call.
    pub time_limit: Duration,
    pub memory_mib: u64,
    /// The folder whose settings choose the toolchain.
    pub folder: PathBuf,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            task: None,
            entry: None,
            any_form: false,
            whole_program: false,
            min_n: 1,
            max_n: LEETCODE_N,
            time_limit: Duration::from_secs(4),
            memory_mib: 512,
            folder: ".".into(),
        }
    }
}

impl Options {
    pub fn usual_build(&self) -> Build {
        Build {
            mode: Mode::Checked,
            uses_cache: true,
            older_edition: false,
            has_long_calls: self.max_n > LARGEST_QUICK_N,
            memory_mib: self.memory_mib,
        }
    }

    pub fn limits(&self) -> Limits {
        Limits {
            cpu: self.time_limit,
            clock: 3 * self.time_limit,
            memory_bytes: self.memory_mib * MIB,
            print_bytes: MOST_PRINT_MIB * MIB,
        }
    }
}
