//! Ends all waiting early, so that processes and folders are dropped in order.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, process, thread};

use anyhow::Result;

const TIME_TO_CLEAN_UP: Duration = Duration::from_secs(3);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C an error in every wait, and makes the limits hold after Ctrl-Z.
pub fn catch_interrupts() -> Result<()> {
    super::platform::start_keeper();
    Ok(ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Relaxed);
        // A read from a terminal or a pipe never looks at the flag.
        thread::sleep(TIME_TO_CLEAN_UP);
        remove_scratch_folders();
        process::exit(130);
    })?)
}

/// How the name of each of this process's temporary folders starts.
pub fn scratch_prefix() -> String {
    static MARK: LazyLock<u32> = LazyLock::new(|| fastrand::u32(..));
    format!("nqueens-{:08x}-", *MARK)
}

/// An exit drops nothing, so the folders are found by their names.
fn remove_scratch_folders() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&scratch_prefix()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// While this is set, every wait is an error too. Unlike Ctrl-C, it can be taken back.
pub fn set_cancelled(cancelled: bool) {
    CANCELLED.store(cancelled, Relaxed);
}

pub fn should_stop() -> bool {
    interrupted() || CANCELLED.load(Relaxed)
}
