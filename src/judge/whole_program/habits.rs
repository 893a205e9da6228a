//! What a few runs of a whole program show: which task it solves, and at which size.

use std::num::NonZeroU64;

use super::input::{Reactions, USUAL_N, untimed};
use super::{refusals, size};
use crate::input::printed;
use crate::judge::Options;
use crate::prelude::*;
use crate::runner::{Outcome, Program};

/// Both have several solutions, and not equally many.
const PROBED_SIZES: [usize; 2] = [USUAL_N, 6];
/// Tried only when those show nothing, as a faulty search may find no board there.
const FURTHER_SIZES: [usize; 3] = [4, 8, 1];

#[derive(Default)]
pub struct Habits {
    pub task: Option<&'static Task>,
    pub fixed_size: Option<usize>,
    /// Whether it ignores n, and neither its output nor its source tells its own size.
    pub has_unknown_size: bool,
    /// Whether it prints other boards each time.
    pub is_random: bool,
    /// Whether it says something that gives no solution.
    pub denies: bool,
    /// Whether it says something, and that is no board, no count and no denial.
    pub prints_unknown_form: bool,
}

/// What one run printed, and the size that this shows.
struct Output {
    size: usize,
    text: String,
}

impl Habits {
    pub fn of(program: &Program, tree: &Tree, options: &Options) -> Result<Self> {
        let (mut habits, mut outputs) = (Self::default(), Vec::<Output>::new());
        for n in PROBED_SIZES.into_iter().chain(FURTHER_SIZES) {
            if habits.task.is_some() && !PROBED_SIZES.contains(&n) {
                break;
            }
            let text = match program.call(n, options.limits())?.0 {
                Outcome::Answered { answer: Value::Text(text), .. } => text,
                Outcome::Crashed { .. } => continue,
                _ => break,
            };
            let is_refusal = |usual: &Output| refusals::in_words(&text, &usual.text).is_some();
            if n >= FIRST_REAL_BOARD || !outputs.first().is_some_and(is_refusal) {
                let is_count = is_bare_count(&text, n, program, options)?;
                outputs.push(habits.learn_from(text, n, is_count));
            }
        }
        if let (Some(_), [first, second, ..]) = (habits.task, &outputs[..])
            && first.size == second.size
        {
            habits.fixed_size = Some(first.size);
            habits.is_random = untimed(&first.text) != untimed(&second.text);
        } else if outputs.iter().map(|output| untimed(&output.text)).all_equal() {
            let text = outputs.first().map_or("", |output| &output.text);
            habits.find_hidden_size(text, &Reactions::of(program, options)?, tree)?;
        }
        let is_plain_denial = outputs.iter().any(|output| printed::denies(&output.text));
        // Boards of no one size, such as the rows of a table of counts, have been misread.
        let is_misread = habits.has_unknown_size && habits.task != Some(&COUNT);
        let shows_no_task = habits.task.is_none() || is_misread;
        habits.prints_unknown_form =
            shows_no_task && !is_plain_denial && !is_at_most_a_prompt(&outputs);
        if habits.task == Some(&BOARDS) && outputs.iter().any(is_sample_beside_total) {
            habits.task = Some(&ONE);
        }
        Ok(habits)
    }

    fn learn_from(&mut self, text: String, n: usize, is_count: bool) -> Output {
        let size = printed::likely_n(&text)
            .filter(|&size| size >= FIRST_REAL_BOARD && !is_count)
            .unwrap_or(n);
        // The richer output decides, since a faulty search may find one board or none.
        let shown = printed::task_of(&text, size).or_else(|| printed::task_of(&text, n));
        if is_count {
            self.task = Some(&COUNT);
        } else if self.task.is_none_or(|known| known == &COUNT) || shown == Some(&BOARDS) {
            self.task = shown.or(self.task);
        }
        let says_none =
            printed::read(&text, n, &COUNT).is_ok_and(|read| read.answer.number() == Some(0));
        self.denies |= says_none && !text.trim().is_empty();
        Output { size, text }
    }

    /// For a program that prints this same text for every n, and no board to tell its size by.
    fn find_hidden_size(&mut self, text: &str, reactions: &Reactions, tree: &Tree) -> Result<()> {
        if reactions.depends_on_n()? {
            return Ok(());
        }
        self.fixed_size = size::in_source(tree);
        if let Some(n) = self.fixed_size {
            self.task = printed::task_of(text, n).or(self.task);
        } else if self.task == Some(&COUNT) && !(self.denies && reactions.touches_input()) {
            self.fixed_size = size::of_count(tree, text)?;
            let doubt = "it prints a count and ignores n, and its own size is not clear";
            ensure!(
                self.fixed_size.is_some() || reactions.touches_input(),
                "{doubt}: make it read n"
            );
        }
        self.has_unknown_size = self.fixed_size.is_none() && !reactions.touches_input();
        Ok(())
    }
}

/// A wrong count can look like the columns of a board, but of another size than was asked for.
fn is_bare_count(text: &str, n: usize, program: &Program, options: &Options) -> Result<bool> {
    let digits = text.trim();
    if digits.parse::<NonZeroU64>().is_err() || digits.len() == n {
        return Ok(false);
    }
    Ok(digits.len() < FIRST_REAL_BOARD || Reactions::of(program, options)?.depends_on_n()?)
}

/// One line that is the same for every n cannot be an answer in an unknown form.
fn is_at_most_a_prompt(outputs: &[Output]) -> bool {
    let texts = || outputs.iter().map(|output| output.text.trim());
    texts().all_equal() && texts().all(|text| !text.contains('\n'))
}

/// Some courses ask for the number of solutions, and the first few of them.
fn is_sample_beside_total(&Output { size, ref text }: &Output) -> bool {
    let read = |task: &Task| {
        let read = printed::read(text, size, task).ok()?;
        Some((task.check)(size, &read.answer))
    };
    let is_sample = read(&BOARDS).is_some_and(|boards| {
        let is_few = boards.returned().is_some_and(|shown| 2 * shown <= boards.expected());
        is_few && boards.broken() == [Obligation::Completeness]
    });
    is_sample && read(&COUNT).is_some_and(|count| count.is_accepted())
}
