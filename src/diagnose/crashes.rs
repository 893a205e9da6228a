//! What a runtime's error message, and the sizes at which it comes, say about the mistake.

use super::cause::{Cause, Guess, any_of};
use super::reading::Reading;
use super::{Observation, replay};

const BAD_INDEX: [&str; 8] = [
    "index out of",
    "indexoutofbounds",
    "out of bounds",
    "out-of-bounds",
    "out_of_range",
    "buffer-overflow",
    "buffer-underflow",
    "__pos <",
];
const ABSENT_KEY: [&str; 2] = ["keyerror", "x not in list"];

pub fn explain(observations: &[Observation], readings: &[Reading]) -> Vec<Guess> {
    let crashes: Vec<(usize, &String)> = observations
        .iter()
        .filter_map(|seen| Some((seen.n, seen.outcome.as_ref().err()?)))
        .collect();
    let Some(&(n, message)) = crashes.first() else {
        return Vec::new();
    };
    let message = message.to_lowercase();
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));

    if mentions(&["stack overflow"]) {
        any_of(&[Cause::BaseCase, Cause::RowStep], &format!("at n = {n} the recursion never ends"))
    } else if mentions(&BAD_INDEX) || indexes_undefined(&message) {
        bad_index(n, readings)
    } else if mentions(&ABSENT_KEY) {
        absent_key(&crashes, readings)
    } else {
        Vec::new()
    }
}

/// JavaScript reads past an array quietly, and fails only on indexing what it got.
fn indexes_undefined(message: &str) -> bool {
    message.contains("of undefined")
        && message.split('\'').nth(1).is_some_and(|key| key.parse::<i32>().is_ok())
}

fn bad_index(n: usize, readings: &[Reading]) -> Vec<Guess> {
    let survives_only_unsolvable =
        readings.len() == 2 && readings.iter().all(|reading| reading.solutions.is_empty());
    let fact = format!("at n = {n} an index is out of range");
    if survives_only_unsolvable {
        let fact = format!("{fact}, but not at n = 2 or 3, where no board is ever filled");
        any_of(&[Cause::BaseCase, Cause::IndexRange], &fact)
    } else if n == 1 {
        any_of(&[Cause::IndexRange, Cause::BaseCase, Cause::RowStep], &fact)
    } else {
        any_of(&[Cause::IndexRange], &fact)
    }
}

/// A set that lacks a key at the undo was given another key, or the same key twice.
fn absent_key(crashes: &[(usize, &String)], readings: &[Reading]) -> Vec<Guess> {
    let key =
        |&(n, message): &(usize, &String)| Some((n, message.rsplit(' ').next()?.parse().ok()?));
    let keys: Option<Vec<(usize, i32)>> = crashes.iter().map(key).collect();
    let replayed = keys.map(|keys| replay::explain(readings, &keys)).unwrap_or_default();
    if !replayed.is_empty() {
        return replayed;
    }
    let fact = format!(
        "at n = {} a key is not there: it was added under another key, or by two queens and removed twice",
        crashes[0].0
    );
    any_of(&[Cause::MissingUndo, Cause::NoDiagonalCheck, Cause::NoAntiDiagonalCheck], &fact)
}
