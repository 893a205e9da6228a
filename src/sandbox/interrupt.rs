//! Ends all waiting early, so that processes and folders are dropped in order.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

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
        std::process::exit(130);
    })?)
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
