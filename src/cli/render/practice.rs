//! What is said in a practice folder: the debrief of an attempt, and the hints on a failure.

use super::{BAD, NOTABLE, STRONG, Text, listing, span_of_time, suspects, verdict};
use crate::cli::report::Report;
use crate::practice::{Folder, Lesson, idea_behind};
use crate::prelude::*;
use crate::progress::{Round, seconds_now};

/// "2 attempts, 1 hint, solution shown".
pub fn effort(round: &Round) -> String {
    let shown = if round.solution_shown { ", solution shown" } else { "" };
    format!("{}, {}{shown}", counted(round.attempts.len(), "attempt"), counted(round.hints, "hint"))
}

pub fn write_debrief(text: &mut Text, folder: &Folder, report: &Report) {
    let round = &folder.story.current;
    let until_now = round.started.map(|started| seconds_now().saturating_sub(started));
    let elapsed = round.seconds_to_accepted().or(until_now);
    let clock = round.minutes.zip(elapsed).map_or(String::new(), time_left);

    if !report.judgement.is_accepted() {
        text.line(format!("\nStuck? Try `nqueens hint`.{clock}"));
    } else if round.attempts.last().is_some_and(|last| last.too_slow) {
        let goal = report.assessment.as_ref().and_then(|one| one.goal).unwrap_or_default();
        let demand = format!("\nRight, but this round asks for a search of at most {goal} steps.");
        text.styled_line(NOTABLE, demand).line(format!("`nqueens hint` says how.{clock}"));
    } else {
        let time = span_of_time(elapsed.unwrap_or(0));
        text.styled_line(STRONG, format!("\nAccepted in {time}: {}.{clock}", effort(round)));
        write_what_comes_next(text, folder.lesson);
    }
}

fn time_left((minutes, elapsed): (u64, u64)) -> String {
    let allowed = minutes.saturating_mul(60);
    match allowed.checked_sub(elapsed) {
        Some(left) => format!(" {} left on the clock.", span_of_time(left)),
        None => format!(" {} over your time.", span_of_time(elapsed - allowed)),
    }
}

pub fn write_what_comes_next(text: &mut Text, lesson: &Lesson) {
    text.line("\nAn interviewer would go on:");
    let later = lesson.later().map(|next| (format!("redo {}", next.flags), next.question));
    let always = [
        ("interview --mock".into(), "What does your code do here, and what does it cost?"),
        ("redo --minutes 15".into(), "Write this one again, against the clock."),
    ];
    for (command, question) in later.chain(always) {
        text.line(format!("  nqueens {command:<18} {question}"));
    }
}

/// Writes the next of the step, the idea and the fix. Says whether one was left to give.
pub fn write_hint(text: &mut Text, report: &Report, given: usize) -> bool {
    let judgement = &report.judgement;
    match (given, &report.fix) {
        _ if judgement.is_accepted() => return false,
        _ if report.needs_another_idea() => {
            text.line(format!("{}\n", verdict::ANOTHER_IDEA));
            return false;
        }
        (0, _) => {
            text.push(STRONG, "Your file: ").styled_line(BAD, judgement.headline());
            if let Some(wrong) = report.step() {
                suspects::write_step(text, wrong, &judgement.tree);
            }
            suspects::write(text, report);
            text.line("");
            if report.step().is_some() {
                suspects::write_page_command(text, None, &[]);
            }
            text.line("Ask again for the idea behind it.");
        }
        (1, Some(_)) => write_idea(text, report, "Ask again for the fix."),
        (1, None) => write_idea(text, report, "No small edit was found that mends it."),
        (2, Some(fix)) => listing::write_diff(text.styled_line(STRONG, "The fix"), &fix.diff),
        _ => return false,
    }
    true
}

/// A cause that is only guessed says less than a step that was seen.
fn write_idea(text: &mut Text, report: &Report, outlook: &str) {
    let is_telling = |guess: &&Guess| guess.is_proven || report.step().is_none();
    let guess = report.diagnosis.guesses.first().filter(is_telling);
    text.styled_line(STRONG, "The idea");
    if report.step().is_some() || guess.is_none() {
        text.line(suspects::wrapped(&idea_behind(report.judgement.verdict, report.step())));
    }
    guess.iter().for_each(|guess| write_cause(text, report, guess));
    text.line("").line(outlook);
}

fn write_cause(text: &mut Text, report: &Report, guess: &Guess) {
    let entry = guess.cause.entry();
    let certainty = if guess.is_proven { "The cause is" } else { "The likely cause is" };
    text.line(format!("{certainty} {}: {}.", entry.id, entry.mistake)).line(entry.look_for);
    if report.step().is_some() {
        suspects::write_page_command(text, None, &[]);
    } else if entry.shown.is_some() {
        let n = report.judgement.n.unwrap_or(0).clamp(FIRST_REAL_BOARD, LEETCODE_N);
        text.line(format!("Watch such a mistake happen: nqueens trace {n} --fault {}", entry.id));
    }
}
