//! Findings as text. Everything here is a fact; guesses belong to `diagnose`.

use std::fmt::{self, Display, Formatter};

use super::board::Board;
use super::{Findings, Obligation};

/// "1 board", "2 boards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Findings {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}", self.totals())?;
        for obligation in Self::OF_ONE_ANSWER {
            let state = match (self.count(obligation), self.malformed.count) {
                (0, 0) => "ok",
                (0, _) => "unknown",
                _ => "BROKEN",
            };
            writeln!(f, "  {obligation:<13} {state}")?;
        }
        for obligation in self.broken() {
            let examples = self.examples(obligation);
            for example in &examples {
                writeln!(f, "\n{obligation}: {example}")?;
            }
            let more = self.count(obligation) - examples.len();
            if more > 0 && self.remark.is_none() {
                writeln!(f, "  ... and {more} more")?;
            }
            if let (Obligation::Completeness, Some(prefix)) = (obligation, &self.lost_prefix) {
                writeln!(f, "  {}", lost_branch(prefix))?;
            }
        }
        Ok(())
    }
}

impl Findings {
    /// The totals, and one example of the first broken obligation.
    pub(crate) fn smallest_evidence(&self) -> String {
        let mut text = self.totals() + "\n";
        if let Some(&obligation) = self.broken().first() {
            text += &format!("{obligation}: {}\n", self.examples(obligation)[0]);
        }
        text
    }

    fn totals(&self) -> String {
        let returned =
            self.returned.map_or("nothing usable".into(), |count| counted(count, "board"));
        format!("n = {}: {returned} returned, {} expected", self.n, self.expected)
    }

    fn examples(&self, obligation: Obligation) -> Vec<String> {
        if let Some((_, remark)) = self.remark.as_ref().filter(|(about, _)| *about == obligation) {
            return vec![remark.clone()];
        }
        match obligation {
            Obligation::Format => self.malformed.first.clone(),
            Obligation::Soundness => self.unsound.first.iter().map(unsound).collect(),
            Obligation::Completeness => self.missing.first.iter().map(missing).collect(),
            _ => self.repeated.first.iter().map(repeated).collect(),
        }
    }
}

fn unsound((position, board): &(usize, Board)) -> String {
    let attack = board.attacks().next();
    let mut facts = Vec::new();
    if board.queen_count() != board.n() {
        facts.push(format!("the number of queens is {}, not {}", board.queen_count(), board.n()));
    }
    facts.extend(attack.map(|attack| attack.to_string()));
    format!("on board {position}, {}\n{}", facts.join(", and "), board.drawing_with(attack, None))
}

fn missing(board: &Board) -> String {
    format!("this solution is missing\n{}", board.drawing_with(None, None))
}

fn repeated(([first, again], board): &([usize; 2], Board)) -> String {
    format!("board {again} repeats board {first}\n{}", board.drawing_with(None, None))
}

fn lost_branch(prefix: &[usize]) -> String {
    if prefix.is_empty() {
        return "Every solution is missing.".into();
    }
    let columns: Vec<String> = prefix.iter().map(usize::to_string).collect();
    format!("Every solution whose columns, from the top, start {} is missing.", columns.join(","))
}
