//! A whole program gets n as its input and its argument, and is judged by what it prints.

mod habits;
mod input;
mod refusals;
mod size;

use super::needs::CHECK_INSTEAD;
use super::{Exercise, Judgement, Note, Verdict, trial};
use crate::language::Entry;
use crate::prelude::*;
use crate::runner::Source;
use habits::Habits;
use input::{Reactions, USUAL_N};
pub use size::warn_of_luck;

const FURTHER_RANDOM_RUNS: usize = 3;

pub fn judge(file: &Judgement) -> Result<Judgement> {
    let (judgement, habits) = judge_by_habits(file)?;
    held_against_input(judgement, &habits)
}

/// The file as a whole program if it is one, and otherwise `as_function` as it is.
pub fn instead_of(as_function: Judgement, file: &Judgement) -> Result<Judgement> {
    let may_be_program = file.options.entry.is_none() && lacks_leetcodes_shape(&as_function);
    if !may_be_program || start_of(file.source()).is_none() {
        return Ok(as_function);
    }
    let function = as_function.exercise.entry.as_ref().and_then(Entry::function);
    // A function that the file starts at 0 takes a row, and not n.
    let starts_at_zero = |name: &str| file.tree.code().contains(&format!("{name}(0)"));
    let has_function =
        function.is_some_and(|one| one.required_arguments == 1 && !starts_at_zero(&one.name));
    let (as_program, habits) = judge_by_habits(file)?;

    // A LeetCode function with a line that tries it out is still held to LeetCode's form.
    let returns_list = as_function.returned().is_some();
    let ignores_n = habits.fixed_size.is_some() || habits.has_unknown_size;
    let prints_answers = habits.task.is_some() && !(returns_list && ignores_n);
    // A function that gives no list, in a program that says "no solution", is its helper.
    let is_helper = !has_function || (habits.denies && !returns_list);
    if prints_answers || (is_helper && !file.tree.has_solution_class()) {
        return held_against_input(as_program, &habits);
    } else if is_helper {
        // Some contest sites ask for a class `Solution` with a `main`.
        ensure_n_is_enough(&as_program)?;
    }
    let also_tried = ". Run as a whole program, it prints no board and no count";
    let missing_entry = as_function.missing_entry.map(|reason| reason + also_tried);
    Ok(Judgement { missing_entry, ..as_function })
}

fn lacks_leetcodes_shape(judgement: &Judgement) -> bool {
    let Some(Entry::Function(function)) = &judgement.exercise.entry else { return true };
    let never_answered = judgement.passed.is_empty() && judgement.findings.is_none();
    let returns_something_else = judgement.broken.contains(&Obligation::Format);
    let is_helper = function.required_arguments != 1;
    let is_excused = judgement.is_accepted() || function.is_in_solution();
    !is_excused && (never_answered || returns_something_else || is_helper)
}

fn start_of(source: Source) -> Option<Entry> {
    if source.language.toolchain.runs_top_level {
        return starts_by_itself(source.tree).then_some(Entry::Program(None));
    }
    let main = source.tree.definitions().into_iter().find(|function| function.name == "main")?;
    Some(Entry::Program(Some(main)))
}

/// A library makes calls as it loads too, but none prints, loops or names its own functions.
fn starts_by_itself(tree: &Tree) -> bool {
    let definitions = tree.definitions();
    let owners = definitions.iter().flat_map(|one| &one.owners).map(|owner| &owner.name);
    let own_names: Vec<&String> = definitions.iter().map(|one| &one.name).chain(owners).collect();
    let does_work = |call: Node| {
        let prints = call.names().any(|name| name.means(Word::Print));
        let is_own = own_names.is_empty() || own_names.iter().any(|own| call.mentions(own));
        prints || is_own || call.ancestors().any(Node::is_loop)
    };
    tree.all(Kind::Call).filter(|call| call.enclosing(Kind::Function).is_none()).any(does_work)
}

/// A few runs show what the program solves. It is then held to that.
fn judge_by_habits(file: &Judgement) -> Result<(Judgement, Habits)> {
    let options = &file.options;
    let entry = Some(start_of(file.source()).context("it is no whole program: it has no `main`")?);
    let exercise = Exercise { entry, any_form: true, ..Exercise::without_entry(options) };
    let mut built = trial::build(file, exercise)?;
    let Some(program) = &built.program else { return Ok((built, Habits::default())) };
    let habits = Habits::of(program, &file.tree, options)?;
    built.exercise.task = options.task.or(habits.task).unwrap_or(&BOARDS);
    built.exercise.task_is_assumed = options.task.or(habits.task).is_none();
    built.exercise.fixed_size = habits.fixed_size;

    let mut judgement = refusals::judge_the_rest(trial::judge(built)?)?;
    judgement.prints_unknown_form = habits.prints_unknown_form;
    if let Some(n) = habits.fixed_size {
        if habits.is_random && judgement.is_accepted() {
            look_for_unsound_run(&mut judgement, n)?;
        }
        let message = format!("the program ignores n, so it was judged at n = {n} alone");
        judgement.warnings.push(Note::new("fixed-size", message));
    }
    Ok((judgement, habits))
}

/// One right board from a random search may be luck. It may give up, but must not print an attack.
fn look_for_unsound_run(judgement: &mut Judgement, n: usize) -> Result<()> {
    let Some(program) = &judgement.program else { return Ok(()) };
    for _ in 0..FURTHER_RANDOM_RUNS {
        let (outcome, footprint) = program.call(n, judgement.options.limits())?;
        let outcome = judgement.exercise.outcome_of(n, outcome)?;
        let findings = outcome.findings(judgement.exercise.task, n);
        if findings.is_some_and(|findings| findings.count(Obligation::Soundness) > 0) {
            judgement.fail(n, &outcome);
            (judgement.footprint, judgement.passed) = (footprint, Vec::new());
            break;
        }
    }
    Ok(())
}

/// A failure stands only if the program got the input it wants, and names n only if it took that.
fn held_against_input(mut judgement: Judgement, habits: &Habits) -> Result<Judgement> {
    ensure_n_is_enough(&judgement)?;
    ensure_size_suits_search(&judgement)?;
    if habits.has_unknown_size && !habits.prints_unknown_form {
        judgement.n = None;
        if judgement.verdict == Verdict::WrongAnswer {
            judgement.findings = None;
            judgement.message = Some("it prints no solution, whatever n it is given".into());
        }
    }
    Ok(judgement)
}

fn ensure_n_is_enough(judgement: &Judgement) -> Result<()> {
    let has_coped = judgement.is_accepted() || judgement.passed.iter().any(|one| one.n >= USUAL_N);
    let Some(program) = judgement.program.as_ref().filter(|_| !has_coped) else { return Ok(()) };
    ensure!(
        !Reactions::of(program, &judgement.options)?.waits_for_more()?,
        "it needs other input than n, such as a flag, a choice or a number of cases, so there is \
         no verdict. {CHECK_INSTEAD}"
    );
    Ok(())
}

/// A random search may go on for ever where there is no solution, or nothing to choose from.
fn ensure_size_suits_search(judgement: &Judgement) -> Result<()> {
    let (Some(n @ ..FIRST_REAL_BOARD), Some(program)) = (judgement.n, &judgement.program) else {
        return Ok(());
    };
    let exercise = Exercise { task: &ONE, ..judgement.exercise.clone() };
    let (usual, _) = program.call(USUAL_N, judgement.options.limits())?;
    let works_beyond =
        exercise.outcome_of(USUAL_N, usual).is_ok_and(|one| one.is_right(&ONE, USUAL_N));
    ensure!(
        !(works_beyond && Reactions::of(program, &judgement.options)?.is_random()?),
        "it searches at random, which cannot settle a board as small as n = {n}, so there is no \
         verdict. --min-n {FIRST_REAL_BOARD} judges it on the others"
    );
    Ok(())
}
