//! A report as text: the verdict, the user's own lines, the evidence, and then any guesses.

use super::{BAD, FAINT, GOOD, NOTABLE, PLAIN, STRONG, Text, listing, suspects};
use crate::cli::report::Report;
use crate::input::MIB;
use crate::judge::{Judgement, Note, Passed, Verdict};
use crate::language::Entry;
use crate::prelude::*;
use crate::runner::shorten;
use crate::watch::StepKind;

pub const ANOTHER_IDEA: &str = "Every smaller board is right. But backtracking gives out at about \
                                this size, so larger boards need another idea.";
/// How many lines of prints and of a compiler's text are shown, without `--full` and with it.
const SHOWN_LINES: [usize; 2] = [6, 40];
const SHOWN_PRINT_CHARS: usize = 2_000;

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
        write_failure(text, report, full);
        suspects::write_step(text, wrong, &report.judgement.tree);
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
        write_failure(text, report, full);
    }
    if report.needs_another_idea() {
        text.line(format!("\n{ANOTHER_IDEA}"));
    }
    let is_proven = report.repaired().is_some();
    let is_explained = is_proven || report.step().is_some() || report.needs_another_idea();
    if full || !is_explained {
        write_prints(text, judgement, full);
    }
    if full && judgement.is_accepted() {
        write_calls(text, judgement);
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

fn write_failure(text: &mut Text, report: &Report, full: bool) {
    let judgement = &report.judgement;
    if judgement.broken.contains(&Obligation::Repeatability) {
        let seen = "this call is right in a fresh process, and goes wrong after earlier calls";
        text.line(format!("\nrepeatability: {seen}"));
    }
    match &judgement.findings {
        Some(findings) if full => write_findings(text.line(""), findings, &report.diagnosis),
        // The step draws the board that matters.
        Some(findings) if report.step().is_some() => {
            let is_words = |line: &&str| !line.starts_with("  ") && !line.ends_with("is missing");
            text.lines(findings.smallest_evidence().lines().filter(is_words));
        }
        Some(findings) => _ = text.line("").push(PLAIN, findings.smallest_evidence()),
        None => {}
    }
    judgement.message.iter().for_each(|message| write_error(text, report, message, full));
}

fn write_error(text: &mut Text, report: &Report, message: &str, full: bool) {
    let (Judgement { verdict, name, tree, line, .. }, step) = (&report.judgement, report.step());
    let step_tells_it = step.is_some_and(|step| step.kind == StepKind::Dies);
    if *verdict == Verdict::RuntimeError && step_tells_it && !full && !message.contains('\n') {
        return;
    }
    if step.is_none() {
        text.line("");
    }
    let mut lines = message.lines();
    text.lines(lines.by_ref().take(SHOWN_LINES[usize::from(full)]));
    text.lines(lines.filter(|line| line.starts_with("note: ")));

    // The step or a compiler may quote the line too.
    let Some(line) = line.filter(|&line| step.is_none_or(|step| step.place.line != line)) else {
        return;
    };
    let excerpt = shorten(tree.line_text(line).trim());
    if *verdict != Verdict::CompileError || !message.contains(&excerpt) {
        text.line(format!("  {name}:{line}: {excerpt}"));
    }
}

pub fn write_findings(text: &mut Text, findings: &Findings, diagnosis: &Diagnosis) {
    let plainer = diagnosis.plainer.iter().map(|plainer| ("\nPlainer to see at ", plainer));
    for (label, findings) in [("", findings)].into_iter().chain(plainer) {
        text.push(PLAIN, format!("{label}{findings}"));
        if let Some(prefix) = findings.lost_prefix().filter(|_| findings.n() <= LEETCODE_N) {
            let flag = if prefix.is_empty() { "" } else { " --prefix " };
            let arguments = format!("{}{flag}{}", findings.n(), prefix.iter().join(","));
            text.line(format!("  See what a right search does there: nqueens trace {arguments}"));
        }
    }
}

fn write_calls(text: &mut Text, judgement: &Judgement) {
    for Passed { n, boards, time } in &judgement.passed {
        let noun = if *boards == 1 { "board " } else { "boards" };
        let milliseconds = time.as_secs_f64() * 1e3;
        text.line(format!("  n = {n:<2} {boards:>5} {noun} {milliseconds:>8.2} ms"));
    }
    if let Some(bytes) = judgement.footprint.peak_bytes {
        text.line(format!("  memory: {:.1} MiB", bytes as f64 / MIB as f64));
    }
}

fn write_prints(text: &mut Text, judgement: &Judgement, full: bool) {
    let footprint = &judgement.footprint;
    let is_just_the_answer = judgement.is_accepted() && judgement.exercise.is_whole_program();
    if footprint.prints.is_empty() || (is_just_the_answer && !full) {
        return;
    }
    let lines = footprint.prints.split_inclusive('\n').take(SHOWN_LINES[usize::from(full)]);
    let shown: String = lines.flat_map(str::chars).take(SHOWN_PRINT_CHARS).collect();
    text.line("\nThe program printed:");
    for line in shown.lines() {
        text.push(FAINT, "  | ").line(line);
    }
    if shown.len() < footprint.prints.len() {
        let bytes = counted(footprint.printed_bytes as usize, "byte");
        text.styled_line(FAINT, format!("  ... {bytes} in all"));
    }
}
