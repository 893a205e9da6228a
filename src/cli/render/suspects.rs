//! The wrong step, the lines that a report points at, and how the search for a fix ended.

use super::{BAD, FAINT, NOTABLE, STRONG, Text, listing, on_one_line};
use crate::cli::report::Report;
use crate::prelude::*;
use crate::repair::{Located, Suspect};
use crate::watch::{StepKind, WrongStep};

const SHOWN_SUSPICIONS: usize = 3;
/// One edit may change a long run of lines in the same way.
const QUOTED_LINES: usize = 6;
const WIDTH: usize = 96;

/// The proven lines, or else the suspected ones. Lines with the same sentence share it.
pub fn write(text: &mut Text, report: &Report) {
    let suspects = report.located.iter().flat_map(|located| &located.suspects);
    let sentences = suspects.clone().map(|suspect| &suspect.message).unique();
    let saying = |sentence| suspects.clone().filter(|one| &one.message == sentence).collect_vec();
    let mut groups = sentences.map(saying).collect_vec();
    let is_proven = report.repaired().is_some();
    groups.retain(|group| group.iter().any(|suspect| suspect.proven) == is_proven);
    if !is_proven {
        // The step has shown its own line, and has said more of it than a suspicion can.
        let step_line = report.step().map(|step| step.place.line);
        groups.truncate(SHOWN_SUSPICIONS - usize::from(step_line.is_some()));
        groups.retain(|group| Some(group[0].line) != step_line);
    }
    groups.iter().for_each(|group| write_group(text, report, group, is_proven));
}

fn write_group(text: &mut Text, report: &Report, group: &[&Suspect], is_proven: bool) {
    let (style, certainty) = if is_proven { (BAD, "proven") } else { (NOTABLE, "only suspected") };
    let noun = if group.len() == 1 { "Line" } else { "Lines" };
    let lines = group.iter().map(|suspect| suspect.line).sorted().join(", ");
    let cause = group[0].cause.map_or(String::new(), |cause| format!(": {}", cause.id()));
    text.styled_line(STRONG, format!("\n{noun} {lines}, {certainty}{cause}"));

    let told = report.step().map(|step| step.place.message.to_lowercase());
    let is_told = told.is_some_and(|told| told.contains(&group[0].message.to_lowercase()));
    let quoted = group.iter().take(QUOTED_LINES).sorted_by_key(|suspect| suspect.line);
    for Suspect { line, spot, message, .. } in quoted {
        listing::write_carets(text, &report.judgement.tree, *line, spot.clone(), style);
        // The sentence may quote the code of the best line, so it stands below that.
        if *line == group[0].line && !is_told {
            listing::write_remark(text, message);
        }
    }
    if group.len() > QUOTED_LINES {
        text.styled_line(FAINT, format!("  ... and {} more", group.len() - QUOTED_LINES));
    }
}

pub fn write_outcome_of_search(text: &mut Text, report: &Report) {
    let Some(Located { summary, repaired, .. }) = &report.located else { return };
    if let Some(fix) = &report.fix {
        listing::write_diff(text.line(summary).styled_line(STRONG, "\nThe fix"), &fix.diff);
        if let Some(reason) = fix.obstacle {
            text.line(format!("No diff applies to this file: {reason}. Make the change by hand."));
        }
    } else if repaired.is_some() {
        text.line(format!("{summary} --fix shows how."));
    } else if !summary.is_empty() {
        text.line(format!("\n{summary}"));
    }
}

pub fn write_step(text: &mut Text, step: &WrongStep, tree: &Tree) {
    text.styled_line(STRONG, format!("\nThe wrong step, at n = {}", step.n));
    if !step.queens.is_empty() || step.square.is_some() {
        text.line(drawing(step));
    }
    listing::write_carets(text, tree, step.place.line, step.place.spot.clone(), BAD);
    text.line(wrapped(&step.place.message));
}

/// The command that makes the page of this search. A practice folder around here needs no `path`.
pub fn write_page_command(text: &mut Text, path: Option<&Path>, flags: &[&str]) {
    // A name such as `8` or `-x.py` would be read as a size or a flag.
    let is_misread = |name: &str| name.starts_with('-') || name.parse::<f64>().is_ok();
    let name = path.map(|path| path.display().to_string());
    let name = name.map(|name| if is_misread(&name) { format!("./{name}") } else { name });
    let words = name.as_deref().into_iter().chain(flags.iter().copied());
    if let Ok(words) = shlex::try_join(words.chain(["--html", "search.html"])) {
        let words = on_one_line(&words);
        text.line(format!("See it happen, beside your code: nqueens trace {words}"));
    }
}

/// A square that is taken wrongly has its queen and her attack. Any other has a question mark.
fn drawing(step: &WrongStep) -> String {
    let taken = step.square.filter(|_| step.kind == StepKind::TakesAttacked);
    let board = Board::new(step.n, step.queens.iter().copied().chain(taken));
    let attack_on =
        |square: Square| step.queens.iter().find_map(|&queen| Attack::between(queen, square));
    board.drawing_with(taken.and_then(attack_on), step.square.filter(|_| taken.is_none()))
}

/// Lines break at spaces, but never inside a square such as (1, 2), or around an equals sign.
pub fn wrapped(sentences: &str) -> String {
    let mut lines = vec![String::new()];
    let words = regex(r"\(\d+, \d+\)\S*|\S+ = \S+|\S+");
    for word in words.find_iter(sentences).map(|word| word.as_str()) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n").trim().into()
}
