//! Reads the boards or the count out of whatever a program prints.
//!
//! The text is made `plain` and split into `runs` between its words. Runs that have one of the
//! `shapes` become `pieces`, pieces become `boards`, and some of those are the `answer`.
//! No step skips what looks like part of a board: it passes it on for the checker to report.

mod answer;
mod boards;
mod cells;
mod pieces;
mod plain;
mod prose;
mod resemblance;
mod runs;
mod shapes;
mod size;
mod totals;

use anyhow::{Result, ensure};

use crate::checker::{BOARDS, COUNT, LARGEST_LISTED, ONE, Task, Value, solution_count};
use boards::{Form, Shown};
use plain::plain;
use prose::Certainty;

/// Enough text to find the size from. It holds one board of n = 10,000 as sentences.
const SAMPLE_BYTES: usize = 1 << 19;

#[derive(Debug)]
pub struct Printed {
    /// In the task's own form, ready for `(task.check)(n, &answer)`.
    pub answer: Value,
    /// A printed total that is plainly the count, and is not the number of solutions.
    pub wrong_total: Option<usize>,
}

impl Printed {
    pub fn is_past_a_limit(&self) -> bool {
        let too_much = Value::Other(pieces::TOO_MUCH.into());
        self.answer == too_much || self.answer.items() == [too_much]
    }
}

/// The error is for text that can be read in two ways with two verdicts, and gives both readings.
pub fn read(text: &str, n: usize, task: &Task) -> Result<Printed> {
    ensure!(n <= task.largest_n, "the task {} goes up to n = {}", task.id, task.largest_n);
    let text = plain(text);
    if *task == COUNT {
        return Ok(Printed { answer: totals::count(&text, n)?, wrong_total: None });
    }
    let candidates = answer::candidates(&text, n);
    answer::ensure_forms_agree(&candidates, n, task)?;
    let boards = answer::without_copies(&candidates);
    let is_wrong = |&total: &usize| {
        // Where all boards are due, a total that only counts the wrong ones adds nothing.
        let is_news = *task == ONE || total != boards.len();
        is_news && n <= LARGEST_LISTED && total != solution_count(n)
    };
    let wrong_total = totals::plain_total(&text, n).filter(is_wrong);
    Ok(Printed { answer: answer::in_form_of(task, &boards, n), wrong_total })
}

/// What the text shows at an n that has several solutions: several boards, one, or only a number.
pub fn task_of(text: &str, n: usize) -> Option<&'static Task> {
    let text = plain(text);
    let candidates = answer::candidates(&text, n);
    // In "8: 92" the two numbers are no square.
    let is_stray = |board: &Shown| board.form == Form::Squares && board.printed.items().len() == 1;
    match answer::without_copies(&candidates).iter().filter(|board| !is_stray(board)).count() {
        0 => match totals::likeliest(&text, n)? {
            (Certainty::Echo | Certainty::Denial, _) => None,
            _ => Some(&COUNT),
        },
        1 => Some(&ONE),
        _ => Some(&BOARDS),
    }
}

/// Whether the count stands alone or is called one. Any other number may count something else.
pub fn has_plain_count(text: &str, n: usize) -> bool {
    let likeliest = totals::likeliest(&plain(text), n);
    !matches!(likeliest, Some((Certainty::Labelled | Certainty::Subset, _)))
}

/// Whether a sentence in the text says that there is no solution.
pub fn denies(text: &str) -> bool {
    totals::outer_lines(&plain(text)).any(prose::denies_solutions)
}

/// The size that the boards in the text have or, if there are none, that the text names.
pub fn likely_n(text: &str) -> Option<usize> {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
    let text = plain(&text[..end]);
    let named = || totals::outer_lines(&text).filter_map(prose::named_size).last();
    size::of_boards(&text).or_else(named).filter(|&n| n > 0)
}
