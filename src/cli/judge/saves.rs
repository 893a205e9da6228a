//! `judge --watch`: notices when the files are saved.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::cli::submissions::File;
use crate::sandbox;

const INTERVAL: Duration = Duration::from_millis(100);

/// When each file was saved, and how long it is.
#[derive(Clone, PartialEq)]
pub struct Saves(Vec<(PathBuf, Option<(SystemTime, u64)>)>);

impl Saves {
    /// Looking by name sees an editor that saves by renaming, and works on every file system.
    pub fn of(files: &[File]) -> Self {
        let stamp =
            |path| fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        Self(files.iter().map(|file| (file.path.clone(), stamp(&file.path))).collect())
    }

    /// Does `work`, and cancels it as soon as one of the files is saved again.
    pub fn cancel_on_change<T>(&self, files: &[File], work: impl FnOnce() -> T) -> Option<T> {
        let result = thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if Self::of(files) != *self {
                        sandbox::set_cancelled(true);
                    }
                }
            });
            work()
        });
        let was_cancelled = sandbox::should_stop();
        sandbox::set_cancelled(false);
        (!was_cancelled).then_some(result)
    }

    /// Returns once the files differ from these saves and have held still for one interval.
    pub fn wait_for_change(&self, find: impl Fn() -> Vec<File>) {
        let mut previous = self.clone();
        while !sandbox::interrupted() {
            thread::sleep(INTERVAL);
            let current = Self::of(&find());
            let any_exists = current.0.iter().any(|(_, stamp)| stamp.is_some());
            if current != *self && current == previous && any_exists {
                return;
            }
            previous = current;
        }
    }
}
