//! What a runtime's error message, and the sizes at which it comes, say about the mistake.

use super::{Observation, any_of, replay};
use crate::checker::{Cause, Guess};

const BAD_INDEX: [&str; 7] = [
    "index out of",
    "indexoutofbounds",
    "out of bounds",
    "out-of-bounds",
    "out_of_range",
    "buffer-overflow",
    "buffer-underflow",
];

/// Most crashes have many possible causes, and get no guess.
pub fn explain(observations: &[Observation]) -> Vec<Guess> {
    let crash = |seen: &Observation| Some((seen.n, seen.outcome.as_ref().err()?.to_lowercase()));
    let crashes: Vec<(usize, String)> = observations.iter().filter_map(crash).collect();
    let Some((n, message)) = crashes.first() else {
        return Vec::new();
    };
    let survivors = observations.iter().filter(|seen| seen.outcome.is_ok()).map(|seen| seen.n);

    if message.contains("stack overflow") {
        any_of(&[Cause::BaseCase, Cause::RowStep], &format!("at n = {n} the recursion never ends"))
    } else if BAD_INDEX.iter().any(|phrase| message.contains(phrase)) && survivors.eq([2, 3]) {
        let fact = "an index is out of range, but not at n = 2 or 3, where no board is ever filled";
        any_of(&[Cause::BaseCase], fact)
    } else if message.starts_with("keyerror") {
        absent_keys(&crashes)
    } else {
        Vec::new()
    }
}

/// A set that lacks a key at the undo was given another key, or the same key twice.
fn absent_keys(crashes: &[(usize, String)]) -> Vec<Guess> {
    let key = |(n, message): &(usize, String)| {
        Some((*n, message.rsplit(' ').next()?.trim_start_matches('-').parse().ok()?))
    };
    let keys: Option<Vec<(usize, usize)>> = crashes.iter().map(key).collect();
    // The first key that anyone looks up is 0, so that one alone shows nothing.
    let telling = keys.filter(|keys| keys.iter().any(|&(_, key)| key != 0));
    telling.map(|keys| replay::of_absent_keys(&keys)).unwrap_or_default()
}
