//! Which printed boards are the answer: not the starting board, nor a copy in a second form.

use std::collections::{HashMap, HashSet};
use std::mem::{discriminant, replace};

use anyhow::{Result, bail};
use itertools::Itertools;

use super::boards::{Form, Shown, boards};
use super::{prose, totals};
use crate::checker::{Board, ONE, Task, Value};

/// The boards that a plain text puts forward as solutions.
pub fn candidates(text: &str, n: usize) -> Vec<Shown> {
    let mut candidates = boards(text, n);
    if n == 1 {
        // A lone 0 or 1 may be a cell, a column, a total or an echo of n, so it is never a repeat.
        let mut is_taken = totals::outer_lines(text).any(prose::denies_solutions);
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
pub fn without_copies(candidates: &[Shown]) -> Vec<&Shown> {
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

pub fn in_form_of(task: &Task, boards: &[&Shown], n: usize) -> Value {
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
pub fn ensure_forms_agree(candidates: &[Shown], n: usize, task: &Task) -> Result<()> {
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
