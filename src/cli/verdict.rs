//! A report as text: the verdict, then the facts, then the guesses.

use super::output::{BAD, FAINT, GOOD, NOTABLE, PLAIN, STRONG, Text, milliseconds};
use crate::checker::{Obligation, counted};
use crate::input::MIB;
use crate::judge::{Report, Verdict, headline};

const SHOWN_PRINT_LINES: usize = 12;
const SHOWN_PRINT_CHARS: usize = 1_000;

pub fn write(text: &mut Text, name: &str, report: &Report) {
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
    text.push(STRONG, format!("{name}: "))
        .styled_line(style, headline(report.verdict.id(), report.n));

    if report.broken.contains(&Obligation::Repeatability) {
        text.line("repeatability: this call is right in a fresh process, and goes wrong after earlier calls");
    }
    if let Some(findings) = &report.findings {
        text.push(PLAIN, findings);
    }
    if let Some(message) = &report.message {
        text.line(message);
    }
    // A compiler may have quoted the line already.
    if let (Some(line), Some(excerpt)) = (report.line, &report.excerpt)
        && !report
            .message
            .as_ref()
            .is_some_and(|message| report.n.is_none() && message.contains(excerpt))
    {
        text.line(format!("  {name}:{line}: {excerpt}"));
    }
    if report.verdict == Verdict::Accepted {
        write_calls(text, report);
    }
    write_prints(text, report);
    text.push(PLAIN, &report.diagnosis);
    for warning in &report.warnings {
        text.push(NOTABLE, format!("\nwarning ({})", warning.id))
            .line(format!(": {}", warning.message));
    }
}

fn write_calls(text: &mut Text, report: &Report) {
    for call in &report.calls {
        let noun = if call.boards == 1 { "board " } else { "boards" };
        text.line(format!(
            "  n = {:<2} {:>5} {noun} {:>11}",
            call.n,
            call.boards,
            milliseconds(call.time)
        ));
    }
    if let Some(bytes) = report.footprint.peak_bytes {
        text.line(format!("  memory: {:.1} MiB", bytes as f64 / MIB as f64));
    }
}

fn write_prints(text: &mut Text, report: &Report) {
    let footprint = &report.footprint;
    if footprint.prints.is_empty() {
        return;
    }
    let lines = footprint.prints.split_inclusive('\n').take(SHOWN_PRINT_LINES);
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
