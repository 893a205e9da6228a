//! Timing for ratios: the contestants take turns, so that a busy moment slows them all.

use std::hint::black_box;
use std::time::Instant;

/// The best time of each, in seconds.
pub fn fastest<T, const N: usize>(rounds: usize, contestants: [&dyn Fn() -> T; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, contestant) in best.iter_mut().zip(contestants) {
            let started = Instant::now();
            drop(black_box(contestant()));
            *best = best.min(started.elapsed().as_secs_f64());
        }
    }
    best
}
