//! What the runs of a file gave: its boards, its error, its prints and its times.

use itertools::Itertools;

use super::text::{FAINT, PLAIN, Text};
use crate::checker::{Diagnosis, Findings, LEETCODE_N, Obligation, counted};
use crate::cli::report::Report;
use crate::input::MIB;
use crate::judge::{Judgement, Passed, Verdict};
use crate::runner::shorten;
use crate::watch::StepKind;

/// How many lines of prints and of a compiler's text are shown, without `--full` and with it.
const SHOWN_LINES: [usize; 2] = [6, 40];
const SHOWN_PRINT_CHARS: usize = 2_000;

pub fn write_failure(text: &mut Text, report: &Report, full: bool) {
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

pub fn write_calls(text: &mut Text, judgement: &Judgement) {
    for Passed { n, boards, time } in &judgement.passed {
        let noun = if *boards == 1 { "board " } else { "boards" };
        let milliseconds = time.as_secs_f64() * 1e3;
        text.line(format!("  n = {n:<2} {boards:>5} {noun} {milliseconds:>8.2} ms"));
    }
    if let Some(bytes) = judgement.footprint.peak_bytes {
        text.line(format!("  memory: {:.1} MiB", bytes as f64 / MIB as f64));
    }
}

pub fn write_prints(text: &mut Text, judgement: &Judgement, full: bool) {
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
