//! It is compiled for every verdict, so it keeps to little generic code.

use std::fs::File;
use std::io::Write;
use std::panic::PanicHookInfo;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[path = "solution.rs"]
mod solution;

/// The user's file imports this by a glob, which a `Solution` of its own outranks.
mod nqueens_judge_fallback {
    pub struct Solution;
}

pub use nqueens_judge_fallback::Solution;

/// The judge appends `Judge::call` to the user's file.
pub struct Judge;

static VARIANT: AtomicUsize = AtomicUsize::new(0);
static STEPS: AtomicUsize = AtomicUsize::new(0);
static BUDGET: AtomicUsize = AtomicUsize::new(0);
static HITS: [AtomicUsize; 4096] = [const { AtomicUsize::new(0) }; 4096];

pub fn nqueens_judge_variant() -> usize {
    VARIANT.load(Relaxed)
}

pub fn nqueens_judge_step(counter: usize) {
    HITS[counter].fetch_add(1, Relaxed);
    if STEPS.fetch_add(1, Relaxed) >= BUDGET.load(Relaxed) {
        panic!();
    }
}

/// Gives the counters' hits, and starts them again.
fn counted() -> String {
    let mut steps_left = STEPS.swap(0, Relaxed);
    let (mut text, mut counter) = (String::new(), 0);
    while counter == 0 || (steps_left > 0 && counter < HITS.len()) {
        let hits = HITS[counter].swap(0, Relaxed);
        text += &format!(",{hits}");
        (steps_left, counter) = (steps_left.saturating_sub(hits), counter + 1);
    }
    text.split_off(1)
}

#[cfg(has_entry)]
fn main() {
    std::panic::set_hook(Box::new(report_panic));
    let calls = std::env::var("NQUEENS_CALLS").unwrap();
    let mut words = calls.split(' ');
    let mut next = || words.next()?.parse::<usize>().ok();
    let mut failed = None;
    while let (Some(variant), Some(n), Some(budget)) = (next(), next(), next()) {
        VARIANT.store(variant, Relaxed);
        BUDGET.store(budget, Relaxed);
        if failed != Some(variant) && std::panic::catch_unwind(|| answer(n as u16)).is_err() {
            failed = Some(variant);
        }
    }
}

#[cfg(not(has_entry))]
fn main() {}

#[cfg(has_entry)]
fn answer(n: u16) {
    let started = std::time::Instant::now();
    let answer = Judge::call(n);
    let nanos = started.elapsed().as_nanos();
    // `()` would read as an empty list.
    let answer: &dyn std::fmt::Debug =
        if std::mem::size_of_val(&answer) == 0 { &None::<u8> } else { &answer };
    send(&format!("answer {nanos} {} {answer:?}\n", counted()));
}

fn report_panic(panic: &PanicHookInfo) {
    let (steps, budget) = (STEPS.load(Relaxed), BUDGET.load(Relaxed));
    if steps > budget {
        return send(&format!("spin {}\n", counted()));
    }
    let payload = panic.payload();
    let message = match payload.downcast_ref::<String>() {
        Some(formatted) => formatted,
        None => *payload.downcast_ref::<&str>().unwrap_or(&"panicked"),
    };
    let place = match panic.location() {
        Some(place) if place.file() == "solution.rs" || budget > 0 => place.to_string(),
        _ => std::backtrace::Backtrace::force_capture().to_string(),
    };
    send(&format!("error {} {:?}\n", counted(), [message, &place]));
}

fn send(record: &str) {
    let _ = std::io::stdout().flush();
    let path = std::env::var("NQUEENS_ANSWERS").unwrap();
    let _ = File::options().append(true).open(path).unwrap().write_all(record.as_bytes());
}
