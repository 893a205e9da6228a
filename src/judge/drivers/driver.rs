//! Usage: driver ANSWERS N...
//!
//! It is compiled for every verdict, so it keeps to little generic code.

use std::fs::File;
use std::io::Write;
use std::panic::PanicHookInfo;

#[path = "solution.rs"]
mod solution;

/// The user's file imports this by a glob, which a `Solution` of its own outranks.
mod fallback {
    pub struct Solution;
}

pub use fallback::Solution;

/// The judge appends `Judge::call` to the user's file.
pub struct Judge;

fn main() {
    std::panic::set_hook(Box::new(report_panic));
    #[cfg(has_entry)]
    for n in std::env::args().skip(2) {
        let started = std::time::Instant::now();
        let answer = Judge::call(n.parse().unwrap());
        let nanos = started.elapsed().as_nanos();
        // `()` would read as an empty list.
        let answer: &dyn std::fmt::Debug =
            if size_of_val(&answer) == 0 { &None::<u8> } else { &answer };
        send(&format!("answer {nanos} {answer:?}\n"));
    }
}

fn report_panic(panic: &PanicHookInfo) {
    let payload = panic.payload();
    let message = match payload.downcast_ref::<String>() {
        Some(formatted) => formatted,
        None => *payload.downcast_ref::<&str>().unwrap_or(&"panicked"),
    };
    let place = match panic.location() {
        Some(place) if place.file() == "solution.rs" => place.to_string(),
        _ => std::backtrace::Backtrace::force_capture().to_string(),
    };
    send(&format!("error {:?}\n", [message, &place]));
}

fn send(record: &str) {
    let _ = std::io::stdout().flush();
    let path = std::env::args().nth(1).unwrap();
    let _ = File::options().append(true).open(path).unwrap().write_all(record.as_bytes());
}
