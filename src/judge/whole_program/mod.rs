//! A whole program gets n as its input and its argument, and is judged by what it prints.

mod habits;
mod input;
mod refusals;
mod size;

use anyhow::{Context, Result, ensure};

use super::needs::CHECK_INSTEAD;
use super::{Exercise, Judgement, Options, Verdict, Warning, trial};
use crate::checker::Obligation;
use crate::checker::diagnose::FIRST_REAL_BOARD;
use crate::checker::task::{BOARDS, ONE, Task};
use crate::language::Entry;
use crate::runner::{Build, Source};
use crate::syntax::{Kind, Node, Tree, Word};
use habits::Habits;
use input::{Reactions, USUAL_N};
pub use size::warn_of_luck;

const FURTHER_RANDOM_RUNS: usize = 3;

pub fn judge(source: Source, options: &Options, build: Build) -> Result<Judgement> {
    let entry = start_of(source).context("it is no whole program: it has no `main`")?;
    let (judgement, habits) = judge_from(entry, source, options, build)?;
    held_against_input(judgement, &habits, options)
}

/// The file as a whole program if it is one, and otherwise `as_function` as it is.
pub fn instead_of(
    as_function: Judgement,
    source: Source,
    options: &Options,
    build: Build,
) -> Result<Judgement> {
    let may_be_program = options.entry.is_none() && lacks_leetcodes_shape(&as_function);
    let Some(entry) = start_of(source).filter(|_| may_be_program) else { return Ok(as_function) };
    let function = as_function.exercise.entry.as_ref().and_then(Entry::function);
    // A function that the file starts at 0 takes a row, and not n.
    let has_function = function.is_some_and(|function| {
        function.required_arguments == 1
            && !source.tree.code().contains(&format!("{}(0)", function.name))
    });
    let has_solution_class =
        source.tree.definitions().iter().any(|one| one.path(".").contains("Solution."));
    let (as_program, habits) = judge_from(entry, source, options, build)?;

    // A LeetCode function with a line that tries it out is still held to LeetCode's form.
    let returns_list =
        as_function.findings.as_ref().is_some_and(|findings| findings.returned().is_some());
    let is_only_tried_out = returns_list && habits.fixed_size.is_some();
    let prints_answers = habits.task.is_some() && !is_only_tried_out;
    // A function that gives no list, in a program that says that there is no solution, is its helper.
    let is_helper = !has_function || (habits.denies && !returns_list);
    if prints_answers || (is_helper && !has_solution_class) {
        return held_against_input(as_program, &habits, options);
    } else if is_helper {
        // Some contest sites ask for a class `Solution` with a `main`.
        ensure_n_is_enough(&as_program, options)?;
    }
    let also_tried =
        |reason| format!("{reason}. Run as a whole program, it prints no board and no count");
    Ok(Judgement {
        missing_entry: as_function.missing_entry.clone().map(also_tried),
        ..as_function
    })
}

fn lacks_leetcodes_shape(judgement: &Judgement) -> bool {
    let Some(Entry::Function(function)) = &judgement.exercise.entry else { return true };
    let never_answered = judgement.passed.is_empty() && judgement.findings.is_none();
    let returns_something_else = judgement.broken.contains(&Obligation::Format);
    let is_in_solution = function.owners.iter().any(|owner| owner.name == "Solution");
    let is_helper = function.required_arguments != 1;
    !judgement.is_accepted()
        && !is_in_solution
        && (never_answered || returns_something_else || is_helper)
}

fn start_of(source: Source) -> Option<Entry> {
    if source.language.toolchain.runs_top_level {
        return starts_by_itself(source.tree).then_some(Entry::Program(None));
    }
    let main = source.tree.definitions().into_iter().find(|function| function.name == "main")?;
    Some(Entry::Program(Some(main)))
}

/// A library makes calls as it loads too, but none of them prints, loops or names its own functions.
fn starts_by_itself(tree: &Tree) -> bool {
    let definitions = tree.definitions();
    let owners = definitions.iter().flat_map(|one| &one.owners).map(|owner| &owner.name);
    let own_names: Vec<&String> = definitions.iter().map(|one| &one.name).chain(owners).collect();
    let does_work = |call: Node| {
        let is_in_loop = call.ancestors().any(Node::is_loop);
        let prints = call.all(Kind::Name).any(|name| name.means(Word::Print));
        is_in_loop
            || prints
            || own_names.is_empty()
            || own_names.iter().any(|own| call.mentions(own))
    };
    tree.all(Kind::Call).filter(|call| call.enclosing(Kind::Function).is_none()).any(does_work)
}

fn judge_from(
    entry: Entry,
    source: Source,
    options: &Options,
    build: Build,
) -> Result<(Judgement, Habits)> {
    let (build, program) = trial::build_in_any_edition(source, Some(&entry), build)?;
    let mut exercise =
        Exercise { entry: Some(entry), any_form: true, ..Exercise::without_entry(options) };
    let program = match program {
        Ok(program) => program,
        Err(error) => {
            return Ok((trial::compile_error(source, error, exercise, build)?, Habits::default()));
        }
    };
    let habits = Habits::of(&program, source.tree, options)?;
    exercise.task = options.task.or(habits.task).unwrap_or(&BOARDS);
    exercise.task_is_assumed = options.task.or(habits.task).is_none();
    exercise.fixed_size = habits.fixed_size;
    let Task { id, largest_n, .. } = exercise.task;
    match habits.fixed_size {
        Some(n) => ensure!(
            n <= *largest_n,
            "what it prints looks like n = {n}, and the task {id} goes up to n = {largest_n}"
        ),
        None => trial::ensure_size_fits(exercise.task, options)?,
    }

    let judgement = trial::judge_built(source, program, exercise, options, build)?;
    let mut judgement = refusals::judge_the_rest(judgement, source, options)?;
    if habits.is_random {
        look_for_unsound_run(&mut judgement, options)?;
    }
    judgement.prints_unknown_form = habits.prints_unknown_form;
    judgement.warnings.extend(habits.fixed_size.map(|n| {
        Warning::new(
            "fixed-size",
            format!("the program ignores n, so it was judged at n = {n} alone"),
        )
    }));
    Ok((judgement, habits))
}

/// One right board from a random search may be luck. It may give up, but must not print an attack.
fn look_for_unsound_run(judgement: &mut Judgement, options: &Options) -> Result<()> {
    let (exercise, mut runs_left) = (judgement.exercise.clone(), FURTHER_RANDOM_RUNS);
    while judgement.is_accepted()
        && runs_left > 0
        && let (Some(n), Some(program)) = (exercise.fixed_size, &judgement.program)
    {
        let (outcome, footprint) = program.call(n, options.limits())?;
        let (outcome, _) = trial::in_tasks_form(&exercise, n, outcome)?;
        let findings = outcome.answer().map(|answer| (exercise.task.check)(n, answer));
        if findings.is_some_and(|findings| findings.count(Obligation::Soundness) > 0) {
            judgement.fail(n, &outcome, options);
            (judgement.footprint, judgement.passed) = (footprint, Vec::new());
        }
        runs_left -= 1;
    }
    Ok(())
}

/// A failure stands only if the program got the input that it wants, and names n only if it took it.
fn held_against_input(
    mut judgement: Judgement,
    habits: &Habits,
    options: &Options,
) -> Result<Judgement> {
    ensure_n_is_enough(&judgement, options)?;
    ensure_size_suits_search(&judgement, options)?;
    if habits.has_unknown_size && !habits.prints_unknown_form {
        judgement.n = None;
        if judgement.verdict == Verdict::WrongAnswer {
            judgement.findings = None;
            judgement.message = Some("it prints no solution, whatever n it is given".into());
        }
    }
    Ok(judgement)
}

fn ensure_n_is_enough(judgement: &Judgement, options: &Options) -> Result<()> {
    let has_coped = judgement.is_accepted() || judgement.passed.iter().any(|one| one.n >= USUAL_N);
    let Some(program) = judgement.program.as_ref().filter(|_| !has_coped) else { return Ok(()) };
    ensure!(
        !Reactions::of(program, options)?.waits_for_more()?,
        "it needs other input than n, such as a flag, a choice or a number of cases, so there is \
         no verdict. {CHECK_INSTEAD}"
    );
    Ok(())
}

/// A random search may go on for ever where there is no solution, or nothing to choose from.
fn ensure_size_suits_search(judgement: &Judgement, options: &Options) -> Result<()> {
    let (Some(n @ ..FIRST_REAL_BOARD), Some(program)) = (judgement.n, &judgement.program) else {
        return Ok(());
    };
    let exercise = Exercise { task: &ONE, ..judgement.exercise.clone() };
    let has_solution = |outcome| {
        let read = trial::in_tasks_form(&exercise, USUAL_N, outcome);
        read.is_ok_and(|(outcome, _)| outcome.is_right(&ONE, USUAL_N))
    };
    let works_beyond = has_solution(program.call(USUAL_N, options.limits())?.0);
    ensure!(
        !(works_beyond && Reactions::of(program, options)?.is_random()?),
        "it searches at random, which cannot settle a board as small as n = {n}, so there is no \
         verdict. --min-n {FIRST_REAL_BOARD} judges it on the others"
    );
    Ok(())
}
