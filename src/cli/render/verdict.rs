//! A report as text: the verdict, the user's own lines, the evidence, and then any guesses.

use super::text::{BAD, FAINT, GOOD, NOTABLE, STRONG, Text};
use super::{evidence, listing, step, suspects};
use crate::checker::{Diagnosis, Guess, ONE};
use crate::cli::report::Report;
use crate::judge::{Judgement, Note, Verdict};
use crate::language::Entry;

pub const ANOTHER_IDEA: &str = "Every smaller board is right. But backtracking gives out at about \
                                this size, so larger boards need another idea.";

/// The verdict, and what was judged.
pub fn write_headline(text: &mut Text, judgement: &Judgement) {
    let style = if judgement.is_accepted() { GOOD } else { BAD };
    text.push(STRONG, format!("{}: ", judgement.name)).styled_line(style, judgement.headline());

    let Judgement { exercise, options, .. } = judgement;
    let way = match &exercise.entry {
        _ if judgement.verdict == Verdict::CompileError => return,
        // Such a program has ignored each n that it was given.
        _ if !judgement.is_accepted() && judgement.n.is_none() => return,
        Some(Entry::Function(function)) if exercise.entry_is_guessed => {
            format!("{}, the one function of n that nothing else calls", function.path("."))
        }
        Some(Entry::Function(function)) => function.path("."),
        Some(Entry::Program(_)) => "what the program prints".into(),
        None => return,
    };
    let (task, is_program) = (exercise.task.asks_for, exercise.is_whole_program());
    let form = if exercise.any_form && !is_program { ", in any form," } else { "" };
    let sizes = exercise.sizes_in_words(options);
    let is_guessed = is_program && exercise.task == &ONE && options.task.is_none();
    let other_task = if is_guessed { "; pass --task boards if all are asked for" } else { "" };
    text.styled_line(FAINT, format!("Judged {way}: {task}{form} for {sizes}{other_task}."));
}

/// What was seen in the runs. It is known before the search for a fix starts.
pub fn write_step(text: &mut Text, report: &Report, full: bool) {
    if let Some(wrong) = report.step() {
        evidence::write_failure(text, report, full);
        step::write(text, wrong, &report.judgement.tree);
    } else if let Some(Err(reason)) = report.wrong_step.get() {
        text.styled_line(FAINT, format!("No wrong step is shown: {reason}."));
    }
}

pub fn write_details(text: &mut Text, report: &Report, full: bool) {
    let Report { judgement, diagnosis, .. } = report;
    suspects::write(text, report);
    suspects::write_outcome_of_search(text, report);
    write_form_advice(text, diagnosis);
    if report.step().is_none() {
        evidence::write_failure(text, report, full);
    }
    if report.needs_another_idea() {
        text.line(format!("\n{ANOTHER_IDEA}"));
    }
    let is_proven = report.repaired().is_some();
    let is_explained = is_proven || report.step().is_some() || report.needs_another_idea();
    if full || !is_explained {
        evidence::write_prints(text, judgement, full);
    }
    if full && judgement.is_accepted() {
        evidence::write_calls(text, judgement);
    }
    if !is_proven && (full || !is_explained) {
        write_guesses(text, &diagnosis.guesses, full);
    }
    write_notes(text, report);
    write_warnings(text, &judgement.warnings);
    if !full && judgement.findings.is_some() {
        text.styled_line(FAINT, "\n--full shows all the evidence.");
    }
}

/// The later guesses may be as likely as the first, so each gets at least a line.
fn write_guesses(text: &mut Text, guesses: &[Guess], full: bool) {
    for (index, guess) in guesses.iter().enumerate() {
        let entry = guess.cause.entry();
        if full || index == 0 {
            text.line(format!("\n{guess}"));
        } else {
            text.line(format!("Also possible: {}: {}.", entry.id, entry.mistake));
        }
    }
}

pub fn write_form_advice(text: &mut Text, diagnosis: &Diagnosis) {
    if diagnosis.placements_are_right {
        let advice = "--any-form judges the placements alone.";
        text.line(format!("\nEvery placement is right, and only the form is wrong. {advice}"));
    }
}

fn write_notes(text: &mut Text, report: &Report) {
    for note in report.notes() {
        let Some(line) = note.line.filter(|_| note.is_criticism()) else {
            text.line("").line(&note.message);
            continue;
        };
        text.styled_line(STRONG, format!("\nLine {line}: {}", note.id));
        listing::write_carets(text, &report.judgement.tree, line, 0..usize::MAX, NOTABLE);
        // What is wrong and what would be better each get a line, so that both fit the screen.
        listing::write_remark(text, &note.message.replacen(". ", ".\n        ", 1));
    }
}

pub fn write_warnings(text: &mut Text, warnings: &[Note]) {
    for Note { id, message, .. } in warnings {
        text.push(NOTABLE, format!("\nwarning ({id})")).line(format!(": {message}"));
    }
}
