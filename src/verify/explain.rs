//! Findings as text. Everything here is a fact; guesses belong to `diagnose`.

use std::fmt::{self, Display, Formatter};

use super::{Findings, Obligation, Sample};
use crate::board::{Board, LEETCODE_N};

/// "1 board", "2 boards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Findings {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let returned = self.returned.map_or("no list".to_owned(), |count| counted(count, "board"));
        writeln!(f, "n = {}: {returned} returned, {} expected", self.n, self.expected)?;
        for (obligation, faults) in self.tallies() {
            let state = match (faults, self.malformed.count) {
                (0, 0) => "ok",
                (0, _) => "unknown",
                _ => "BROKEN",
            };
            writeln!(f, "  {obligation:<13} {state}")?;
        }

        list(f, Obligation::Format, &self.malformed, String::clone)?;
        list(f, Obligation::Soundness, &self.unsound, unsound)?;
        list(f, Obligation::Completeness, &self.missing, |board| {
            format!("this solution is missing\n{}", board.drawing(None))
        })?;
        if let Some(prefix) = &self.lost_prefix {
            lost_branch(f, self.n, prefix)?;
        }
        list(f, Obligation::Uniqueness, &self.repeated, |([first, again], board)| {
            format!("board {again} repeats board {first}\n{}", board.drawing(None))
        })
    }
}

fn list<T>(
    f: &mut Formatter,
    obligation: Obligation,
    sample: &Sample<T>,
    describe: impl Fn(&T) -> String,
) -> fmt::Result {
    for example in &sample.first {
        writeln!(f, "\n{obligation}: {}", describe(example))?;
    }
    match sample.count - sample.first.len() {
        0 => Ok(()),
        more => writeln!(f, "  ... and {more} more"),
    }
}

fn unsound((position, board): &(usize, Board)) -> String {
    let attack = board.attacks().next();
    let miscounted = board.queen_count() != board.n();
    let count = || format!("the number of queens is {}, not {}", board.queen_count(), board.n());
    let facts = [miscounted.then(count), attack.map(|attack| attack.to_string())];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    format!("on board {position}, {}\n{}", facts.join(", and "), board.drawing(attack))
}

fn lost_branch(f: &mut Formatter, n: usize, prefix: &[usize]) -> fmt::Result {
    let columns: Vec<String> = prefix.iter().map(usize::to_string).collect();
    let columns = columns.join(",");
    let flag = if prefix.is_empty() {
        writeln!(f, "  Every solution is missing.")?;
        String::new()
    } else {
        writeln!(f, "  Every solution whose columns, from the top, start {columns} is missing.")?;
        format!(" --prefix {columns}")
    };
    if n <= LEETCODE_N {
        writeln!(f, "  See what a right search does there: nqueens trace {n}{flag}")?;
    }
    Ok(())
}
