//! A report as text: the verdict, the user's own lines, the evidence, and then any guesses.

use super::text::{BAD, FAINT, GOOD, NOTABLE, PLAIN, STRONG, Text, milliseconds};
use super::{listing, step};
use crate::assess::Assessment;
use crate::checker::board::LEETCODE_N;
use crate::checker::diagnose::Diagnosis;
use crate::checker::task::ONE;
use crate::checker::{Findings, Guess, Obligation, counted};
use crate::cli::report::Report;
use crate::input::MIB;
use crate::judge::{Judgement, Options, Verdict, Warning, headline};
use crate::language::Entry;
use crate::repair::{Located, Suspect};
use crate::runner::shorten;
use crate::watch::StepKind;

/// How many lines of prints and of a compiler's text are shown, without `--full` and with it.
const SHOWN_LINES: [usize; 2] = [6, 40];
const SHOWN_PRINT_CHARS: usize = 2_000;
const SHOWN_SUSPECTS: usize = 3;
pub const ANOTHER_IDEA: &str = "Every smaller board is right. But backtracking gives out at about \
                                this size, so larger boards need another idea.";

/// The verdict, and what was judged.
pub fn write_headline(text: &mut Text, judgement: &Judgement, options: &Options) {
    let style = if judgement.is_accepted() { GOOD } else { BAD };
    text.push(STRONG, format!("{}: ", judgement.name));
    text.styled_line(style, headline(judgement.verdict.id(), judgement.n));

    let exercise = &judgement.exercise;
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
    let form =
        if exercise.any_form && !exercise.is_whole_program() { ", in any form," } else { "" };
    let sizes = exercise.sizes_in_words(options);
    let is_guessed = exercise.is_whole_program() && exercise.task == &ONE && options.task.is_none();
    let other_task = if is_guessed { "; pass --task boards if all are asked for" } else { "" };
    text.styled_line(
        FAINT,
        format!("Judged {way}: {}{form} for {sizes}{other_task}.", exercise.task.asks_for),
    );
}

/// What was seen in the runs. It is known before the search for a fix starts.
pub fn write_step(text: &mut Text, report: &Report, full: bool) {
    match report.wrong_step.get() {
        Some(Ok(wrong)) => {
            write_failure(text, report, full);
            step::write(text, wrong, &report.judgement.tree);
        }
        Some(Err(reason)) => {
            _ = text.styled_line(FAINT, format!("No wrong step is shown: {reason}."))
        }
        None => {}
    }
}

pub fn write_details(text: &mut Text, report: &Report, full: bool) {
    let (judgement, diagnosis) = (&report.judgement, &report.diagnosis);
    let is_proven = report.located.as_ref().is_some_and(|located| located.repaired.is_some());
    write_suspects(text, report);
    write_outcome_of_search(text, report);
    write_form_advice(text, diagnosis);
    if report.step().is_none() {
        write_failure(text, report, full);
    }
    if report.needs_another_idea() {
        text.line(format!("\n{ANOTHER_IDEA}"));
    }
    let is_explained = is_proven || report.step().is_some() || report.needs_another_idea();
    if full || !is_explained {
        write_prints(text, judgement, full);
    }
    if full {
        write_calls(text, judgement);
    }
    if !is_proven && (full || !is_explained) {
        write_guesses(text, &diagnosis.guesses, full);
    }
    if let Some(assessment) = &report.assessment {
        write_notes(text, judgement, assessment);
    }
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

/// The proven lines, or else the suspected ones. Lines with the same sentence share it.
pub fn write_suspects(text: &mut Text, report: &Report) {
    let Some(located) = &report.located else { return };
    let is_proven = located.repaired.is_some();
    let mut groups: Vec<Vec<&Suspect>> = Vec::new();
    for suspect in &located.suspects {
        match groups.iter_mut().find(|group| group[0].message == suspect.message) {
            Some(group) => group.push(suspect),
            None => groups.push(vec![suspect]),
        }
    }
    groups.retain(|group| group.iter().any(|suspect| suspect.proven) == is_proven);
    // The step has shown its own line, and has said more of it than a suspicion can.
    let step_line = report.step().map(|step| step.place.line).filter(|_| !is_proven);
    let is_on_step = |group: &Vec<&Suspect>| Some(group[0].line) == step_line;
    let most = match step_line {
        _ if is_proven => usize::MAX,
        Some(_) => SHOWN_SUSPECTS - 1,
        None => SHOWN_SUSPECTS,
    };
    for group in groups.iter().take(most).filter(|group| !is_on_step(group)) {
        let mut lines: Vec<usize> = group.iter().map(|suspect| suspect.line).collect();
        lines.sort_unstable();
        let lines: Vec<String> = lines.iter().map(usize::to_string).collect();
        let noun = if lines.len() == 1 { "Line" } else { "Lines" };
        let (style, certainty) =
            if is_proven { (BAD, "proven") } else { (NOTABLE, "only suspected") };
        let Suspect { line, spot, message, cause, .. } = group[0];
        let cause = cause.map_or(String::new(), |cause| format!(": {}", cause.id()));
        text.styled_line(STRONG, format!("\n{noun} {}, {certainty}{cause}", lines.join(", ")));
        let (tree, told) = (&report.judgement.tree, report.step().map(|step| &step.place.message));
        match told.is_some_and(|told| told.to_lowercase().contains(&message.to_lowercase())) {
            true => listing::write_carets(text, tree, *line, spot.clone(), style),
            false => listing::write_marked(text, tree, *line, spot.clone(), (style, message)),
        }
    }
}

fn write_outcome_of_search(text: &mut Text, report: &Report) {
    let Some(Located { summary, repaired, .. }) = &report.located else { return };
    if let Some(fix) = &report.fix {
        listing::write_diff(text.line(summary).styled_line(STRONG, "\nThe fix"), &fix.diff);
        if let Some(obstacle) = fix.obstacle {
            text.line(format!(
                "No diff applies to this file: {obstacle}. Make the change by hand."
            ));
        }
    } else if repaired.is_some() {
        text.line(format!("{summary} --fix shows how."));
    } else if !summary.is_empty() {
        text.line(format!("\n{summary}"));
    }
}

pub fn write_form_advice(text: &mut Text, diagnosis: &Diagnosis) {
    if diagnosis.placements_are_right {
        text.line("\nEvery placement is right, and only the form is wrong. --any-form judges the placements alone.");
    }
}

fn write_failure(text: &mut Text, report: &Report, full: bool) {
    let judgement = &report.judgement;
    if judgement.broken.contains(&Obligation::Repeatability) {
        text.line("\nrepeatability: this call is right in a fresh process, and goes wrong after earlier calls");
    }
    match &judgement.findings {
        // The step has drawn the board that matters.
        Some(findings) if !full && report.step().is_some() => {
            let evidence = findings.smallest_evidence();
            let is_words = |line: &&str| !line.starts_with("  ") && !line.ends_with("is missing");
            evidence.lines().filter(is_words).for_each(|line| _ = text.line(line));
        }
        Some(findings) => write_findings(text.line(""), findings, &report.diagnosis, full),
        None => {}
    }
    let is_told = |message: &&String| {
        let is_crash = judgement.verdict == Verdict::RuntimeError;
        let step_dies = report.step().is_some_and(|step| step.kind == StepKind::Dies);
        is_crash && step_dies && !full && !message.contains('\n')
    };
    let Some(message) = judgement.message.as_ref().filter(|one| !is_told(one)) else { return };
    let lines: Vec<&str> = message.lines().collect();
    let is_shown = |&(index, line): &(usize, &&str)| {
        index < SHOWN_LINES[usize::from(full)] || line.starts_with("note: ")
    };
    if report.step().is_none() {
        text.line("");
    }
    for (_, line) in lines.iter().enumerate().filter(is_shown) {
        text.line(line);
    }
    // A compiler may have quoted the line already.
    let excerpt = judgement.line.map(|line| (line, shorten(judgement.tree.line_text(line).trim())));
    let is_quoted =
        |excerpt: &str| judgement.verdict == Verdict::CompileError && message.contains(excerpt);
    let is_shown = |line: usize| report.step().is_some_and(|step| step.place.line == line);
    if let Some((line, excerpt)) = excerpt.filter(|(line, one)| !is_quoted(one) && !is_shown(*line))
    {
        text.line(format!("  {}:{line}: {excerpt}", judgement.name));
    }
}

/// The short form is the first example of the first broken obligation.
pub fn write_findings(text: &mut Text, findings: &Findings, diagnosis: &Diagnosis, full: bool) {
    if !full {
        text.push(PLAIN, findings.smallest_evidence());
        return;
    }
    for (label, findings) in
        [("", Some(findings)), ("\nPlainer to see at ", diagnosis.plainer.as_ref())]
    {
        let Some(findings) = findings else { continue };
        text.push(PLAIN, format!("{label}{findings}"));
        if let Some(prefix) = findings.lost_prefix().filter(|_| findings.n() <= LEETCODE_N) {
            let columns: Vec<String> = prefix.iter().map(usize::to_string).collect();
            let flag = if prefix.is_empty() {
                String::new()
            } else {
                format!(" --prefix {}", columns.join(","))
            };
            text.line(format!(
                "  See what a right search does there: nqueens trace {}{flag}",
                findings.n()
            ));
        }
    }
}

fn write_calls(text: &mut Text, judgement: &Judgement) {
    for call in judgement.passed.iter().filter(|_| judgement.is_accepted()) {
        let noun = if call.boards == 1 { "board " } else { "boards" };
        text.line(format!(
            "  n = {:<2} {:>5} {noun} {:>11}",
            call.n,
            call.boards,
            milliseconds(call.time)
        ));
    }
    if let Some(bytes) = judgement.footprint.peak_bytes.filter(|_| judgement.is_accepted()) {
        text.line(format!("  memory: {:.1} MiB", bytes as f64 / MIB as f64));
    }
}

fn write_prints(text: &mut Text, judgement: &Judgement, full: bool) {
    let footprint = &judgement.footprint;
    // What a right program printed is just its answer.
    if footprint.prints.is_empty()
        || (judgement.is_accepted() && judgement.exercise.is_whole_program() && !full)
    {
        return;
    }
    let lines = footprint.prints.split_inclusive('\n').take(SHOWN_LINES[usize::from(full)]);
    let shown: String = lines.flat_map(str::chars).take(SHOWN_PRINT_CHARS).collect();
    text.line("\nThe program printed:");
    for line in shown.lines() {
        text.push(FAINT, "  | ").line(line);
    }
    if shown.len() < footprint.prints.len() {
        text.styled_line(
            FAINT,
            format!("  ... {} in all", counted(footprint.printed_bytes as usize, "byte")),
        );
    }
}

fn write_notes(text: &mut Text, judgement: &Judgement, assessment: &Assessment) {
    for note in &assessment.notes {
        text.line("");
        let Some(line) = note.line.filter(|_| note.is_criticism()) else {
            text.line(&note.message);
            continue;
        };
        // What is wrong and what would be better each get a line, so that both fit the screen.
        let message = note.message.replacen(". ", ".\n        ", 1);
        text.styled_line(STRONG, format!("Line {line}: {}", note.id));
        listing::write_marked(text, &judgement.tree, line, 0..usize::MAX, (NOTABLE, &message));
    }
}

pub fn write_warnings(text: &mut Text, warnings: &[Warning]) {
    for warning in warnings {
        text.push(NOTABLE, format!("\nwarning ({})", warning.id))
            .line(format!(": {}", warning.message));
    }
}
