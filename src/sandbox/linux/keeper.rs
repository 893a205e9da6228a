//! The keeper stops the judged programs for as long as the judge is stopped.
//!
//! The judge enforces its limits by looking, and after Ctrl-Z or SIGSTOP it cannot look.
//! So a second, tiny process looks at the judge.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use procfs::process::Process;
use rustix::process::{self, Pid, Signal};

use crate::sandbox::KEEPER_COMMAND;

const INTERVAL: Duration = Duration::from_millis(5);

/// Without a keeper the limits still hold whenever the judge runs, so a failure is ignored.
pub fn start_keeper() {
    let Ok(own_binary) = env::current_exe() else { return };
    let mut keeper = Command::new(own_binary);
    keeper.arg(KEEPER_COMMAND).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, it does not get the terminal's signals.
    let _ = keeper.process_group(0).spawn();
}

/// The whole life of the keeper. It ends with the judge.
pub fn keep_watch() {
    let Some(judge) = process::getppid().filter(|parent| !parent.is_init()) else { return };
    let Ok(judge) = Process::new(judge.as_raw_pid()) else { return };
    let mut was_stopped = false;
    while let Some(stat) = judge.stat().ok().filter(|stat| stat.state != 'Z') {
        let is_stopped = stat.state == 'T';
        if is_stopped || was_stopped {
            signal_children(&judge, if is_stopped { Signal::STOP } else { Signal::CONT });
        }
        was_stopped = is_stopped;
        thread::sleep(INTERVAL);
    }
}

/// Each child of the judge leads a process group.
fn signal_children(judge: &Process, signal: Signal) {
    let threads = judge.tasks().into_iter().flatten().flatten();
    let children = threads.flat_map(|thread| thread.children().unwrap_or_default());
    let others = children.filter(|&child| child != std::process::id());
    for group in others.filter_map(|child| Pid::from_raw(child as i32)) {
        let _ = process::kill_process_group(group, signal);
    }
}
