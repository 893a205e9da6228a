//! How a drill, a mark and a key look.

use serde_json::{Value, json};

use super::{BAD, FAINT, GOOD, PLAIN, STRONG, Text, listing, suspects};
use crate::review::{Drill, Mark, Mistake, named_lines};

pub fn write(text: &mut Text, drill: &Drill) {
    let Drill { id, language, level, source, .. } = drill;
    text.styled_line(STRONG, format!("drill {id} ({}, level {level})", language.id));
    let Some(request) = &drill.pull_request else {
        return listing::write(text, source, language, true);
    };
    let note = "The code worked before. The line numbers are those of the new file.\n";
    text.line(format!("Pull request: {}", request.description)).styled_line(FAINT, note);
    listing::write_change(text, &request.base, source);
}

pub fn write_mark(text: &mut Text, drill: &Drill, mark: &Mark) {
    if mark.is_right() {
        text.styled_line(GOOD, "Right.");
    } else if mark.has_right_lines() {
        text.styled_line(BAD, "The right line, but it breaks something else.");
    } else {
        text.push(BAD, "Wrong.");
        if !mark.false_alarms.is_empty() {
            let lines = named_lines(&mark.false_alarms);
            text.push(PLAIN, format!(" There is nothing to mend on {lines}."));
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
    for Mistake { line, lines, cause, comment } in &drill.mistakes {
        text.styled_line(STRONG, format!("Line {line}: {cause}")).line(format!("  {comment}"));
        let others: Vec<usize> = lines.iter().copied().filter(|other| other != line).collect();
        if !others.is_empty() {
            text.styled_line(FAINT, format!("  Pointing at {} counts too.", named_lines(&others)));
        }
        text.line("");
    }
    text.line(drill.summary());
    for reassurance in &drill.reassurances {
        text.line(reassurance);
    }
    if let Some(failure) = &drill.failure {
        if let Some(step) = &failure.step {
            text.styled_line(STRONG, "\nThe wrong step").line(suspects::wrapped(step));
        }
        listing::write_diff(text.styled_line(STRONG, "\nThe fix"), &drill.fix());
        text.styled_line(STRONG, "\nThe smallest failing board").push(PLAIN, &failure.evidence);
    }
}

/// Nothing in it gives the answer away.
pub fn json(drill: &Drill) -> Value {
    let request = drill.pull_request.as_ref();
    json!({
        "id": drill.id,
        "lang": drill.language.id,
        "level": drill.level,
        "kind": drill.kind().to_string(),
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
        "fix": failure.map(|_| drill.fix()),
        "breaks": Vec::from_iter(failure.into_iter().flat_map(|failure| &failure.breaks)),
        "mistakes": drill.mistakes,
        "fixed_source": drill.fixed_source,
    })
}
