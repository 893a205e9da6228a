//! Linux: Landlock guards files, seccomp guards the rest, and /proc tells what is in use.

mod files;
mod keeper;
pub mod proc;
mod syscalls;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{MOST_FILE_BYTES, Role, Sandbox, Usage};
pub use keeper::{keep_watch, start_keeper};
use proc::Folder;

/// A stack of the usual size, so that a verdict does not depend on the user's `ulimit`.
const RESOURCES: [(Resource, u64); 4] = [
    (Resource::Core, 0),
    (Resource::Fsize, MOST_FILE_BYTES),
    (Resource::Nofile, 256),
    (Resource::Stack, 8 << 20),
];

/// Which guards can be loaded. A container may refuse one that the kernel has.
struct Guards {
    files: bool,
    syscalls: bool,
    privileges: bool,
}

/// Each guard holds for one thread, so a thread that ends at once can try it.
static GUARDS: LazyLock<Guards> = LazyLock::new(|| {
    let loads = |guard: fn() -> bool| thread::spawn(guard).join().unwrap_or(false);
    Guards {
        files: loads(files::can_load),
        syscalls: loads(syscalls::can_load),
        privileges: loads(|| drop_privileges().is_ok()),
    }
});

/// Why confinement is incomplete here, if it is. The guards that do exist are still applied.
pub fn confinement_gap() -> Option<&'static str> {
    if !GUARDS.files || !files::is_complete() {
        Some("the Landlock of Linux 6.2 cannot be loaded here")
    } else if !GUARDS.syscalls {
        Some("seccomp filters cannot be loaded here")
    } else if !GUARDS.privileges {
        Some("privileges cannot be dropped here")
    } else {
        None
    }
}

/// With no_new_privs, which both guards set, root does not get these back at exec.
fn drop_privileges() -> io::Result<()> {
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    Ok(set_capabilities(None, sets)?)
}

#[allow(unsafe_code)]
pub(super) fn confine(command: &mut Command, sandbox: &Sandbox) -> Result<()> {
    let guards_files = GUARDS.files && files::suits(sandbox.role);
    let mut files = guards_files.then(|| files::rules(sandbox)).transpose()?;
    let mut filters = GUARDS.syscalls.then(|| syscalls::Filters::new(sandbox.role)).transpose()?;
    let drops_privileges = GUARDS.privileges;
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
        if drops_privileges {
            drop_privileges()?;
        }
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
        let process = Folder::of_process(pid);
        let threads = process.threads();
        let ticks_a_second = rustix::param::clock_ticks_per_second();
        total.cpu += Duration::from_millis(process.cpu_ticks() * 1_000 / ticks_a_second);
        total.threads += threads.len() as u64;
        // Running, waiting for a core or a disk, or stopped: none of these is the program idling.
        total.is_active |= threads.iter().filter_map(Folder::state).any(|one| "RDT".contains(one));
        // Any live thread knows the memory. The first may have ended alone.
        total.peak_bytes += threads.iter().find_map(Folder::peak_kib).unwrap_or(0) << 10;
        if role == Role::Compiler {
            pids.extend(threads.iter().flat_map(Folder::children));
        }
    }
    total
}
