//! Which of the printed boards are the answer: not the starting board, nor a copy in a second form.

use std::collections::{BTreeMap, BTreeSet};

use super::boards::{Form, Shown, boards};
use super::pieces::pieces;
use super::{prose, totals};
use crate::checker::board::Square;
use crate::checker::placements;
use crate::checker::value::Value;

pub struct Candidate {
    pub form: Form,
    pub printed: Value,
    /// In reading order. `None` where the board cannot be read.
    pub queens: Option<Vec<Square>>,
}

/// The boards that a plain text puts forward as solutions.
pub fn candidates(text: &str, n: usize) -> Vec<Candidate> {
    let mut candidates = with_queens(boards(pieces(text, n), n), n);
    if n == 1 {
        // A lone 0 or 1 may be a cell, a column, a total or an echo of n, so it is never a repeat.
        let mut is_taken = totals::outer_lines(text).any(prose::denies_solutions);
        candidates.retain(|board| {
            let is_number = board.queens.is_some() && !matches!(board.form, Form::Grid(..));
            !is_number || !std::mem::replace(&mut is_taken, true)
        });
    }
    let is_empty_at = |index| candidates.get(index).is_some_and(Candidate::is_empty);
    // Several empty boards in a row are the fault of a search that kept no copies.
    let has_starting_board = is_empty_at(0) && !is_empty_at(1);
    if matches!(n, 2 | 3) {
        candidates.retain(|board| !board.is_empty());
    } else if has_starting_board {
        candidates.remove(0);
    }
    candidates
}

impl Candidate {
    /// Columns of -1 are the usual way to hold no queen.
    fn is_empty(&self) -> bool {
        let is_unset = |column: &Value| column.number() == Some(-1);
        match self.form {
            Form::Columns(_) => self.printed.items().iter().all(is_unset),
            _ => self.queens.as_ref().is_some_and(Vec::is_empty),
        }
    }
}

/// Each form counts from 0 or from 1 throughout.
pub fn with_queens(shown: Vec<Shown>, n: usize) -> Vec<Candidate> {
    let mut first_indices = BTreeMap::new();
    let candidate = |(form, printed): Shown| {
        let first_index = *first_indices
            .entry(form.clone())
            .or_insert_with(|| placements::first_index(n, &printed));
        let placement =
            placements::read(n, &printed, first_index).filter(|placement| placement.height == n);
        let mut queens = placement.map(|placement| placement.queens);
        queens.iter_mut().for_each(|queens| queens.sort());
        Candidate { form, printed, queens }
    };
    shown.into_iter().map(candidate).collect()
}

/// The boards of each form, with the fullest form first.
pub fn by_form(candidates: &[Candidate]) -> Vec<Vec<&Candidate>> {
    let mut forms = BTreeMap::<_, Vec<_>>::new();
    for board in candidates {
        forms.entry(&board.form).or_default().push(board);
    }
    let mut forms: Vec<_> = forms.into_values().collect();
    forms.sort_by_key(|boards| std::cmp::Reverse(boards.len()));
    forms
}

/// A board that comes again in its own form stays, as a repeat.
pub fn without_copies(candidates: &[Candidate]) -> Vec<&Candidate> {
    // A list may give the row for each column, so one board's copy may be its transpose.
    let is_pair = candidates.len() == 2;
    let mut first_forms = BTreeMap::new();
    let mut seen = BTreeSet::new();
    let is_no_copy = |board: &&Candidate| {
        let Some(queens) = &board.queens else { return true };
        let key = if is_pair { transposed(queens).min(queens.clone()) } else { queens.clone() };
        let first_form = first_forms.entry(key.clone()).or_insert(board.form.clone());
        let is_repeat = !seen.insert((key, board.form.clone()));
        is_repeat || *first_form == board.form
    };
    candidates.iter().filter(is_no_copy).collect()
}

fn transposed(queens: &[Square]) -> Vec<Square> {
    let mut queens: Vec<Square> = queens.iter().map(|queen| queen.transposed()).collect();
    queens.sort();
    queens
}
