//! A class's marks, by person and by drill.

use itertools::chain;

use super::Text;
use super::table::Table;
use crate::prelude::*;
use crate::review::{CORRECT, Handin, Marked, Pack, Packed, Repair};

pub const BY_PERSON: [&str; 6] =
    ["person", "score", "out_of", "false_alarms", "breaks_right", "repairs_pass"];
const BY_DRILL: [&str; 8] =
    ["drill", "key", "right", "missed", "false_alarms", "no_answer", "unread", "repairs_pass"];

/// What the columns of [`BY_DRILL`] count, from the third on.
const TALLIES: [fn(&Marked) -> bool; 6] = [
    |marked| marked.right,
    |marked| marked.lines.is_some() && !marked.missed.is_empty(),
    |marked| marked.false_alarm,
    |marked| marked.lines.is_none() && !marked.unread,
    |marked| marked.unread,
    |marked| marked.is_mended,
];

/// A table by person, then one by drill. The drills that fewest people got right come first.
pub fn write(text: &mut Text, handins: &[Handin], pack: &Pack) {
    let row = |handin: &Handin| chain(totals(handin), [handin.unread.to_string()]).collect();
    let heading = [&BY_PERSON[..], &["unread"]].concat();
    Table { heading: &heading, rows: handins.iter().map(row).collect() }.write(text);

    let tallies = |drill: usize| {
        TALLIES.map(|counts| handins.iter().filter(|one| counts(&one.drills[drill])).count())
    };
    let drills = pack.drills.iter().zip((0..).map(tallies));
    let rows = drills.sorted_by_key(|(_, [right, ..])| *right).map(|(packed, tallies)| {
        chain([packed.file.clone(), key_of(packed)], tallies.map(|one| one.to_string())).collect()
    });
    Table { heading: &BY_DRILL, rows: rows.collect() }.write(text.line(""));
}

pub fn save_csv(handins: &[Handin], pack: &Pack, path: &Path, is_for_excel: bool) -> Result<()> {
    let files = pack.drills.iter().map(|packed| packed.file.as_str());
    let heading: Vec<&str> = chain!(BY_PERSON, files, ["remarks", "unread"]).collect();
    let row = |handin: &Handin| {
        let points = handin.drills.iter().map(|marked| u8::from(marked.right).to_string());
        chain!(totals(handin), points, [remarks(handin), handin.unread.to_string()]).collect()
    };
    let rows = handins.iter().map(row).collect();
    Table { heading: &heading, rows }.save_csv(path, is_for_excel)
}

/// The columns of [`BY_PERSON`].
fn totals(handin: &Handin) -> impl Iterator<Item = String> {
    let count = |counts: fn(&&Marked) -> bool| handin.drills.iter().filter(counts).count();
    let false_alarms = count(|marked| marked.false_alarm);
    let breaks_right = count(|marked| marked.breaks_right == Some(true));
    let repairs = count(|marked| marked.is_mended);
    let numbers = [handin.score, handin.out_of, false_alarms, breaks_right, repairs];
    chain([handin.person.clone()], numbers.map(|number| number.to_string()))
}

fn remarks(handin: &Handin) -> String {
    let replaced = handin.drills.iter().filter(|marked| marked.repair == Repair::Replaced);
    let replaced = replaced.map(|marked| format!("{} is no longer the drill", marked.file));
    handin.problems.iter().cloned().chain(replaced).join("; ")
}

/// "stale-cell (line 12)".
fn key_of(Packed { drill, .. }: &Packed) -> String {
    let mistakes = drill.mistakes.iter().map(|one| format!("{} (line {})", one.cause, one.line));
    if drill.mistakes.is_empty() { CORRECT.into() } else { mistakes.format(", ").to_string() }
}
