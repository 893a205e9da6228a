//! Counts solutions without listing them. A reader of the kata never has to come in here.
//!
//! ```
//! use nqueens_kata::count::{Counter, Engine, count};
//!
//! assert_eq!(count(8)?, 92);
//! assert_eq!(Counter::new(8).engine(Engine::Scalar).threads(1).unique()?, 12);
//! # Ok::<(), nqueens_kata::count::Error>(())
//! ```

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
pub(crate) mod borders;
pub(crate) mod kernel;
mod symmetric;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::{fmt, thread};

use borders::Row;

/// The count for 27 is the largest that is known.
pub(crate) const LARGEST_N: usize = 27;
/// More threads than this add no speed, and each one costs a stack and buffers.
const MOST_THREADS_A_CORE: usize = 4;

/// The number of solutions for `n` in `1..=27`, on all cores with the best engine.
pub fn count(n: usize) -> Result<u64, Error> {
    Counter::new(n).total()
}

/// The instructions to count with. All give the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The widest that this CPU has.
    Auto,
    /// Any CPU.
    Scalar,
    /// x86-64 with AVX2.
    Avx2,
    /// x86-64 with AVX-512F.
    Avx512,
}

/// Counts the ways to fill the rows inside one border.
type Kernel = Box<dyn Fn(&[Row]) -> u64 + Sync>;

impl Engine {
    #[cfg_attr(not(target_arch = "x86_64"), allow(clippy::only_used_in_recursion))]
    fn kernel(self, n: usize) -> Option<Kernel> {
        match self {
            Self::Auto => [Self::Avx512, Self::Avx2, Self::Scalar]
                .into_iter()
                .find_map(|engine| engine.kernel(n)),
            Self::Scalar => Some(Box::new(|rows| kernel::count::<_, 1>(kernel::Portable, rows))),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::Avx2::detect()
                .map(|lanes| -> Kernel { Box::new(move |rows| lanes.count(rows, n)) }),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::Avx512::detect()
                .map(|lanes| -> Kernel { Box::new(move |rows| lanes.count(rows, n)) }),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx2 | Self::Avx512 => None,
        }
    }
}

/// Why a count was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// n is not in `1..=27`.
    Size,
    /// The part is not one of the parts.
    Part,
    /// This CPU lacks the engine.
    Engine(Engine),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size => write!(f, "n must be in 1..={LARGEST_N}"),
            Self::Part => write!(f, "part I of K must have I in 1..=K"),
            Self::Engine(engine) => {
                let name = format!("{engine:?}").to_lowercase();
                write!(f, "this CPU cannot run the {name} engine; auto picks the best that it can")
            }
        }
    }
}

impl std::error::Error for Error {}

/// A count with options.
#[derive(Clone, Copy)]
pub struct Counter<'a> {
    n: usize,
    engine: Engine,
    threads: Option<usize>,
    progress: &'a (dyn Fn(usize, usize) + Sync),
}

impl<'a> Counter<'a> {
    /// Counts for `n`, on all cores with the best engine.
    pub fn new(n: usize) -> Self {
        Self { n, engine: Engine::Auto, threads: None, progress: &|_, _| {} }
    }

    /// Uses this engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Uses this many threads: at least one, and at most four for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Tells `progress` how many borders are done, and how many there are.
    pub(crate) fn on_progress(self, progress: &'a (dyn Fn(usize, usize) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// The number of solutions.
    pub fn total(self) -> Result<u64, Error> {
        self.part(1, 1)
    }

    /// The number of solutions that differ by more than a turn or a mirror.
    pub fn unique(self) -> Result<u64, Error> {
        Ok(symmetric::classes(self.n, self.total()?))
    }

    /// The share of part `index`, counted from 1, of `parts`. The shares sum to the total, take
    /// about equally long, and depend on neither the engine nor the threads.
    pub fn part(self, index: usize, parts: usize) -> Result<u64, Error> {
        if !(1..=LARGEST_N).contains(&self.n) {
            return Err(Error::Size);
        }
        if !(1..=parts).contains(&index) {
            return Err(Error::Part);
        }
        let kernel = self.engine.kernel(self.n).ok_or(Error::Engine(self.engine))?;
        let all_borders = borders::all(self.n).into_iter();
        let borders: Vec<_> = all_borders.skip(index - 1).step_by(parts).collect();

        let (next, done, total) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicU64::new(0));
        let work = || {
            while let Some(border) = borders.get(next.fetch_add(1, Relaxed)) {
                total.fetch_add(border.weight * kernel(&border.rows(self.n)), Relaxed);
                (self.progress)(done.fetch_add(1, Relaxed) + 1, borders.len());
            }
        };
        (self.progress)(0, borders.len());
        thread::scope(|scope| {
            for _ in 1..self.thread_count().min(borders.len()) {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        Ok(total.into_inner())
    }

    fn thread_count(self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        self.threads.unwrap_or(cores).min(MOST_THREADS_A_CORE * cores)
    }
}
