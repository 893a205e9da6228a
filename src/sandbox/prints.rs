//! Drains a process's output in bounded memory, keeping its start and its end.

use std::io::{PipeReader, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub const KEPT_BYTES: usize = 64 << 10;
/// Where nothing confines a process, a child that escaped can hold the pipe open for ever.
const LAST_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Prints {
    pub start: Vec<u8>,
    /// A runtime's report of a crash comes last. For short output this overlaps `start`.
    pub end: Vec<u8>,
    pub bytes: u64,
    closed: bool,
}

#[derive(Clone, Default)]
pub struct Collector(Arc<Mutex<Prints>>);

impl Collector {
    pub fn start(mut pipe: PipeReader) -> Self {
        let collector = Self::default();
        let shared = collector.clone();
        thread::spawn(move || {
            let mut buffer = vec![0; KEPT_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                shared.lock().add(&buffer[..length]);
            }
            shared.lock().closed = true;
        });
        collector
    }

    pub fn bytes(&self) -> u64 {
        self.lock().bytes
    }

    pub fn finish(&self) -> Prints {
        let started = Instant::now();
        while !self.lock().closed && started.elapsed() < LAST_WAIT {
            thread::sleep(Duration::from_micros(100));
        }
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Prints> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Prints {
    fn add(&mut self, chunk: &[u8]) {
        self.bytes += chunk.len() as u64;
        let room = KEPT_BYTES - self.start.len();
        self.start.extend(&chunk[..room.min(chunk.len())]);
        if self.end.len() > 2 * KEPT_BYTES {
            self.end.drain(..self.end.len() - KEPT_BYTES);
        }
        self.end.extend(chunk);
    }
}
