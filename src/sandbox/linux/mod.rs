//! Linux: Landlock guards files, seccomp guards the rest, and /proc tells what is in use.

mod files;
mod syscalls;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use procfs::process::Process;
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{MOST_FILE_BYTES, Role, Sandbox, Usage};

/// A stack of the usual size, so that a verdict does not depend on the user's `ulimit`.
const RESOURCES: [(Resource, u64); 4] = [
    (Resource::Core, 0),
    (Resource::Fsize, MOST_FILE_BYTES),
    (Resource::Nofile, 256),
    (Resource::Stack, 8 << 20),
];

/// Why confinement is incomplete here, if it is. The guards that do exist are still applied.
pub fn confinement_gap() -> Option<&'static str> {
    if !files::supported() {
        Some("this kernel lacks the Landlock of Linux 6.2")
    } else if !syscalls::supported() {
        Some("this kernel or processor has no seccomp filters")
    } else {
        None
    }
}

#[allow(unsafe_code)]
pub(super) fn confine(command: &mut Command, sandbox: &Sandbox) -> Result<()> {
    let mut files = Some(files::rules(sandbox)?);
    let mut filters =
        syscalls::supported().then(|| syscalls::Filters::new(sandbox.role)).transpose()?;
    let enter = move || -> io::Result<()> {
        // A session of its own has no terminal to type into, and is one group to kill.
        process::setsid()?;
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        for (resource, most) in RESOURCES {
            let most =
                Some(process::getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
            process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        // SAFETY: this takes no pointers, and only marks descriptors that the judge inherited
        // to close at exec. It fails only on kernels that are reported as unconfined.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        // With no_new_privs, which both guards set, root does not get these back at exec.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        files.take().map_or(Ok(()), files::enforce)?;
        filters.as_mut().map_or(Ok(()), syscalls::Filters::enforce)
    };
    // SAFETY: the hook runs between fork and exec. It makes system calls on rules that were
    // built beforehand, and takes no lock that another thread could have held at the fork.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// A compiler's usage includes its children's. A program can have none.
pub(super) fn usage(pid: u32, role: Role) -> Usage {
    let mut total = Usage::default();
    let mut pids = vec![pid];
    while let Some(pid) = pids.pop() {
        let Ok(process) = Process::new(pid as i32) else { continue };
        let Ok(stat) = process.stat() else { continue };
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        total.cpu += Duration::from_millis(ticks * 1_000 / procfs::ticks_per_second());
        total.threads += stat.num_threads.unsigned_abs();
        let tasks = || process.tasks().into_iter().flatten().flatten();
        // Any live thread knows the memory. The first may have ended alone.
        total.peak_bytes += tasks().find_map(|task| task.status().ok()?.vmhwm).unwrap_or(0) << 10;
        if role == Role::Compiler {
            pids.extend(tasks().flat_map(|task| task.children().unwrap_or_default()));
        }
    }
    total
}
