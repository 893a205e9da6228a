//! The keeper stops the judged programs for as long as the judge is stopped.
//!
//! The judge enforces its limits by looking, and after Ctrl-Z or SIGSTOP it cannot look.
//! So a second, tiny process looks at the judge.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, mem, thread};

use rustix::process::{self, Pid, Signal};

use super::proc::Folder;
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
    let folder = Folder::of_process(judge.as_raw_pid().unsigned_abs());
    let mut stopped = Vec::new();
    while process::getppid() == Some(judge) {
        if folder.state() == Some('T') {
            stopped = groups_of(&folder);
            signal(&stopped, Signal::STOP);
        } else {
            signal(&mem::take(&mut stopped), Signal::CONT);
        }
        thread::sleep(INTERVAL);
    }
    // The judge was killed while it was stopped. A compiler's children would stay stopped for ever.
    signal(&stopped, Signal::KILL);
}

/// Each child of the judge leads a process group.
fn groups_of(judge: &Folder) -> Vec<Pid> {
    let children = judge.threads().into_iter().flat_map(|thread| thread.children());
    let others = children.filter(|&child| child != std::process::id());
    others.filter_map(|child| Pid::from_raw(child as i32)).collect()
}

fn signal(groups: &[Pid], signal: Signal) {
    for &group in groups {
        let _ = process::kill_process_group(group, signal);
    }
}
