//! Reads the boards or the count out of whatever a program prints.
//!
//! The text is made `plain` and split into `runs` between its words. Runs that have one of the
//! `shapes` become `pieces`, pieces become `boards`, and some of those are the `answer`.
//! No step skips what looks like part of a board: it passes it on for the checker to report.

mod boards;
mod pieces;
mod prose;
mod runs;
mod shapes;

use std::collections::{HashMap, HashSet};
use std::mem::{discriminant, replace};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::checker::{BOARDS, Board, COUNT, LARGEST_LISTED, ONE, Task, Value, solution_count};
use boards::{Form, Shown, boards};
use prose::Certainty;
use runs::plain;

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
        return Ok(Printed { answer: prose::count(&text, n)?, wrong_total: None });
    }
    let candidates = candidates(&text, n);
    ensure_forms_agree(&candidates, n, task)?;
    let boards = without_copies(&candidates);
    let is_wrong = |&total: &usize| {
        // Where all boards are due, a total that only counts the wrong ones adds nothing.
        let is_news = *task == ONE || total != boards.len();
        is_news && n <= LARGEST_LISTED && total != solution_count(n)
    };
    let wrong_total = prose::plain_total(&text, n).filter(is_wrong);
    Ok(Printed { answer: in_form_of(task, &boards, n), wrong_total })
}

/// What the text shows at an n that has several solutions: several boards, one, or only a number.
pub fn task_of(text: &str, n: usize) -> Option<&'static Task> {
    let text = plain(text);
    let candidates = candidates(&text, n);
    // In "8: 92" the two numbers are no square.
    let is_stray = |board: &Shown| board.form == Form::Squares && board.printed.items().len() == 1;
    match without_copies(&candidates).iter().filter(|board| !is_stray(board)).count() {
        0 => match prose::likeliest(&text, n)? {
            (Certainty::Echo | Certainty::Denial, _) => None,
            _ => Some(&COUNT),
        },
        1 => Some(&ONE),
        _ => Some(&BOARDS),
    }
}

/// Whether the count stands alone or is called one. Any other number may count something else.
pub fn has_plain_count(text: &str, n: usize) -> bool {
    let likeliest = prose::likeliest(&plain(text), n);
    !matches!(likeliest, Some((Certainty::Labelled | Certainty::Subset, _)))
}

/// Whether a sentence in the text says that there is no solution.
pub fn denies(text: &str) -> bool {
    prose::outer_lines(&plain(text)).any(prose::denies_solutions)
}

/// The size that the boards in the text have or, if there are none, that the text names.
pub fn likely_n(text: &str) -> Option<usize> {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
    let text = plain(&text[..end]);
    let named = || prose::outer_lines(&text).filter_map(prose::named_size).last();
    boards::of_boards(&text).or_else(named).filter(|&n| n > 0)
}

/// The boards that a plain text puts forward as solutions.
pub fn candidates(text: &str, n: usize) -> Vec<Shown> {
    let mut candidates = boards(text, n);
    if n == 1 {
        // A lone 0 or 1 may be a cell, a column, a total or an echo of n, so it is never a repeat.
        let mut is_taken = prose::outer_lines(text).any(prose::denies_solutions);
        candidates.retain(|board| {
            let is_number = board.queens.is_some() && !matches!(board.form, Form::Grid(..));
            !is_number || !replace(&mut is_taken, true)
        });
    }
    if matches!(n, 2 | 3) {
        candidates.retain(|board| !is_empty(board));
    } else if candidates.iter().take_while(|board| is_empty(board)).count() == 1 {
        // This is the starting board. Several in a row come from a search that kept no copies.
        candidates.remove(0);
    }
    candidates
}

/// Columns of -1 are the usual way to hold no queen.
fn is_empty(board: &Shown) -> bool {
    match board.form {
        Form::Columns(_) => board.printed.items().iter().all(|col| col.number() == Some(-1)),
        _ => board.queens.as_ref().is_some_and(Vec::is_empty),
    }
}

/// A board that comes again in its own form stays, as a repeat.
fn without_copies(candidates: &[Shown]) -> Vec<&Shown> {
    // A list may give the row for each column, so one board's copy may be its transpose.
    if let [first @ Shown { queens: Some(queens), .. }, second] = candidates {
        let transposed = queens.iter().map(|queen| queen.transposed()).sorted().collect();
        if first.form != second.form && second.queens == Some(transposed) {
            return vec![first];
        }
    }
    let mut first_forms = HashMap::new();
    let mut seen = HashSet::new();
    let originals = candidates.iter().filter(|&Shown { form, queens, .. }| {
        let first_form = *first_forms.entry(queens).or_insert(form);
        let is_repeat = !seen.insert((queens, form));
        queens.is_none() || is_repeat || first_form == form
    });
    originals.collect()
}

fn in_form_of(task: &Task, boards: &[&Shown], n: usize) -> Value {
    if *task == ONE {
        // A right board does not excuse a wrong one beside it.
        let wrong = boards.iter().find(|board| !(ONE.check)(n, &board.printed).is_accepted());
        return wrong.or(boards.first()).map_or(Value::List(Vec::new()), |one| one.printed.clone());
    }
    let rewritten = |board: &&Shown| match &board.queens {
        Some(queens) => Value::from_rows(Board::new(n, queens.iter().copied()).strings()),
        None => board.printed.clone(),
    };
    Value::List(boards.iter().map(rewritten).collect())
}

/// Where the whole answer is printed in two forms and only one is right, either may be meant.
fn ensure_forms_agree(candidates: &[Shown], n: usize, task: &Task) -> Result<()> {
    let by_form = candidates.iter().into_group_map_by(|board| &board.form);
    let Some((first, second)) = by_form.values().collect_tuple() else { return Ok(()) };
    let is_whole = |board: &Shown| board.queens.as_ref().is_some_and(|queens| queens.len() == n);
    let is_same_kind = discriminant(&first[0].form) == discriminant(&second[0].form);
    if first.len() != second.len() || is_same_kind || !candidates.iter().all(is_whole) {
        return Ok(());
    }
    let is_right = |boards| (task.check)(n, &in_form_of(task, boards, n)).is_accepted();
    let (right, wrong) = match (is_right(first), is_right(second)) {
        (true, false) => (&first[0].printed, &second[0].printed),
        (false, true) => (&second[0].printed, &first[0].printed),
        _ => return Ok(()),
    };
    bail!(
        "the answer for n = {n} is printed in two forms that differ: \
         it is right in the form of {right}, and wrong in the form of {wrong}"
    )
}
