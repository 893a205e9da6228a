//! How a drill, a mark and a key look.

use serde_json::{Value, json};

use super::text::{BAD, FAINT, GOOD, PLAIN, STRONG, Text};
use super::{listing, step};
use crate::review::Drill;
use crate::review::answer::Mark;

pub fn write(text: &mut Text, drill: &Drill) {
    text.styled_line(
        STRONG,
        format!("drill {} ({}, level {})", drill.id, drill.language.id, drill.level),
    );
    match &drill.pull_request {
        Some(request) => {
            text.line(format!("Pull request: {}", request.description));
            text.styled_line(
                FAINT,
                "The code worked before. The line numbers are those of the new file.\n",
            );
            listing::write_change(text, &request.base, &drill.source);
        }
        None => listing::write(text, &drill.source, drill.language, true),
    }
}

pub fn write_mark(text: &mut Text, drill: &Drill, mark: &Mark) {
    if mark.is_right() {
        text.styled_line(GOOD, "Right.");
    } else if mark.has_right_lines() {
        text.styled_line(BAD, "The right line, but it breaks something else.");
    } else {
        text.push(BAD, "Wrong.");
        if !mark.false_alarms.is_empty() {
            text.push(
                PLAIN,
                format!(" There is nothing to mend on {}.", named_lines(&mark.false_alarms)),
            );
        }
        match (mark.missed.len(), drill.mistakes.len()) {
            (0, _) => text.line(""),
            (1, 1) => text.line(" You missed the mistake."),
            (missed, all) => text.line(format!(" You missed {missed} of {all} mistakes.")),
        };
    }
    write_key(text.line(""), drill);
}

pub fn write_key(text: &mut Text, drill: &Drill) {
    for mistake in &drill.mistakes {
        text.styled_line(STRONG, format!("Line {}: {}", mistake.line, mistake.cause));
        text.line(format!("  {}", mistake.comment));
        let others: Vec<usize> =
            mistake.lines.iter().copied().filter(|&line| line != mistake.line).collect();
        if !others.is_empty() {
            text.styled_line(FAINT, format!("  Pointing at {} counts too.", named_lines(&others)));
        }
        text.line("");
    }
    text.line(drill.summary());
    for reassurance in &drill.reassurances {
        text.line(reassurance);
    }
    if let (Some(fix), Some(failure)) = (drill.fix(), &drill.failure) {
        if let Some(step) = &failure.step {
            text.styled_line(STRONG, "\nThe wrong step").line(step::wrapped(step));
        }
        listing::write_diff(text.styled_line(STRONG, "\nThe fix"), &fix);
        text.styled_line(STRONG, "\nThe smallest failing board").push(PLAIN, &failure.evidence);
    }
}

/// "line 3", "lines 3, 7".
fn named_lines(lines: &[usize]) -> String {
    let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
    format!("line{} {}", if lines.len() == 1 { "" } else { "s" }, numbers.join(", "))
}

/// Nothing in it gives the answer away.
pub fn json(drill: &Drill) -> Value {
    let request = drill.pull_request.as_ref();
    json!({
        "id": drill.id,
        "lang": drill.language.id,
        "level": drill.level,
        "kind": drill.kind().id(),
        "source": drill.source,
        "base": request.map(|request| &request.base),
        "description": request.map(|request| &request.description),
    })
}

pub fn key_json(drill: &Drill) -> Value {
    let failure = drill.failure.as_ref();
    json!({
        "lines": drill.lines(),
        "cause": drill.mistakes.first().map(|mistake| &mistake.cause),
        "broken": failure.map_or(&[][..], |failure| &failure.broken),
        "n": failure.map(|failure| failure.n),
        "explanation": drill.explanation(),
        "step": failure.map(|failure| &failure.step),
        "fix": drill.fix(),
        "breaks": Vec::from_iter(failure.into_iter().flat_map(|failure| &failure.breaks)),
        "mistakes": drill.mistakes,
        "fixed_source": drill.fixed_source,
    })
}
