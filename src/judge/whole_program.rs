//! A whole program gets n as its input and its argument, and is judged by what it prints.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use anyhow::{Context, Result, ensure};

use super::{Exercise, Judgement, Options, Warning, trial};
use crate::checker::Obligation;
use crate::checker::board::{LARGEST, LARGEST_LISTED, solution_count};
use crate::checker::diagnose::FIRST_REAL_BOARD;
use crate::checker::task::{BOARDS, COUNT, Task};
use crate::checker::value::Value;
use crate::input::printed;
use crate::language::Entry;
use crate::runner::{Build, Outcome, Program, Source};
use crate::syntax::{Idiom, Kind, Tree, regex};

/// Both have several solutions, and not equally many.
const PROBED_SIZES: [usize; 2] = [5, 6];
/// Tried only when those show nothing, as a faulty search may find no board there.
const FURTHER_SIZES: [usize; 3] = [4, 8, 1];

/// What a program's output shows of it.
#[derive(Default)]
struct Habits {
    task: Option<&'static Task>,
    fixed_size: Option<usize>,
    /// Whether it crashes, denies that there is a solution, or says nothing.
    fails: bool,
    is_silent: bool,
    denies: bool,
}

pub fn judge(source: Source, options: &Options, build: Build) -> Result<Judgement> {
    let entry = start_of(source).context("it is no whole program: it has no `main`")?;
    Ok(judge_from(entry, source, options, build)?.0)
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
    let fails_as_program = habits.fails && is_helper && !has_solution_class;
    ensure!(
        !(fails_as_program && habits.is_silent && reads_in_a_loop(source)),
        "it prints nothing, and reads in a loop, so it may wait for more input than n: make it read n alone"
    );
    if prints_answers || fails_as_program {
        return Ok(as_program);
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
        let mut top_level =
            source.tree.all(Kind::Call).filter(|call| call.enclosing(Kind::Function).is_none());
        return top_level.next().map(|_| Entry::Program(None));
    }
    let main = source.tree.definitions().into_iter().find(|function| function.name == "main")?;
    Some(Entry::Program(Some(main)))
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
            let habits = Habits { fails: true, ..Habits::default() };
            return Ok((trial::compile_error(source, error, exercise, build)?, habits));
        }
    };
    let habits = habits_of(&program, source, options)?;
    exercise.task = options.task.or(habits.task).unwrap_or(&BOARDS);
    exercise.task_is_assumed = options.task.or(habits.task).is_none();
    exercise.fixed_size = habits.fixed_size;
    let (task, n) = (exercise.task, habits.fixed_size.unwrap_or(options.max_n));
    ensure!(
        n <= task.largest_n,
        "the task {} goes up to n = {}, and not to {n}",
        task.id,
        task.largest_n
    );

    let mut judgement = trial::judge_built(source, program, exercise, options, build)?;
    judgement.warnings.extend(habits.fixed_size.map(|n| {
        Warning::new(
            "fixed-size",
            format!("the program ignores n, so it was judged at n = {n} alone"),
        )
    }));
    Ok((judgement, habits))
}

fn habits_of(program: &Program, source: Source, options: &Options) -> Result<Habits> {
    let mut habits = Habits::default();
    let mut outputs: Vec<(usize, String)> = Vec::new();
    for n in PROBED_SIZES.into_iter().chain(FURTHER_SIZES) {
        if habits.task.is_some() && !PROBED_SIZES.contains(&n) {
            break;
        }
        let text = match program.call(n, options.limits())?.0 {
            Outcome::Answered { answer: Value::Text(text), .. } => text,
            Outcome::Crashed { .. } => {
                habits.fails = true;
                continue;
            }
            _ => {
                let fixed_size = size_in_source(source).filter(|_| outputs.is_empty());
                return Ok(Habits { fails: true, fixed_size, ..habits });
            }
        };
        // A wrong count can look like the columns of a board, but of another size than was asked for.
        let is_count = text.trim().parse::<NonZeroU64>().is_ok()
            && text.trim().len() != n
            && reads_input(source.tree);
        let size = printed::likely_n(&text)
            .filter(|&size| size >= FIRST_REAL_BOARD && !is_count)
            .unwrap_or(n);
        // The richer output decides, since a faulty search may find one board or none.
        let read = || printed::task_of(&text, size).or_else(|| printed::task_of(&text, n));
        let shown = if is_count { Some(&COUNT) } else { read() };
        if habits.task.is_none_or(|known| known == &COUNT) || shown == Some(&BOARDS) {
            habits.task = shown.or(habits.task);
        }
        let says_none =
            printed::read(&text, n, &COUNT).is_ok_and(|read| read.answer.number() == Some(0));
        habits.denies |= says_none && !text.trim().is_empty();
        outputs.push((size, text));
    }
    habits.is_silent = is_at_most_a_prompt(&outputs);
    habits.fails |= habits.is_silent || habits.denies;
    if let (Some(task), [first, second, ..]) = (habits.task, &outputs[..]) {
        habits.fixed_size = fixed_size(task, [first, second], source)?;
    }
    let is_always_the_same = outputs.iter().all(|(_, text)| *text == outputs[0].1);
    if let Some(n) =
        size_in_source(source).filter(|_| habits.fixed_size.is_none() && is_always_the_same)
    {
        let shown = outputs.first().and_then(|(_, text)| printed::task_of(text, n));
        (habits.task, habits.fixed_size) = (shown.or(habits.task), Some(n));
    }
    Ok(habits)
}

/// Such a program may expect a number of cases first, which it does not get here.
fn reads_in_a_loop(source: Source) -> bool {
    let mut loops = source.tree.nodes().filter(|node| node.is_loop());
    loops.any(|one| source.tree.shows(Idiom::ReadsInput, &source.tree.code()[one.span()]))
}

/// A program that reads nothing and shows no board has its size only in its source.
fn size_in_source(source: Source) -> Option<usize> {
    let code = source.tree.code();
    let named =
        r"(?i)(?:\b(?:n|\w*size)(?:\s*:\s*\w+)?\s*=|#\s*define\s+\w+)\s*(\d+)\s*(?m:[;,]|$)";
    let given = r"(?:[^=<>!+-]=|\w\(|[\]\w)],)\s*(\d+)\s*(?m:[;,)]|$)";
    let only_size = |pattern: &str| {
        let pattern = regex(pattern);
        let numbers = pattern.captures_iter(&code).filter_map(|one| one[1].parse().ok());
        let sizes: BTreeSet<usize> =
            numbers.filter(|n| (FIRST_REAL_BOARD..=LARGEST_LISTED).contains(n)).collect();
        sizes.first().copied().filter(|_| sizes.len() == 1)
    };
    only_size(named).or_else(|| only_size(given)).filter(|_| !reads_input(source.tree))
}

fn reads_input(tree: &Tree) -> bool {
    tree.shows(Idiom::ReadsInput, &tree.code())
}

/// One line that is the same for every n cannot be an answer in a form that the judge does not know.
fn is_at_most_a_prompt(outputs: &[(usize, String)]) -> bool {
    let texts: BTreeSet<&str> = outputs.iter().map(|(_, text)| text.trim()).collect();
    texts.len() == 1 && texts.iter().all(|text| !text.contains('\n'))
}

/// The size that a program solves whatever n it is given, if its two outputs show one.
fn fixed_size(
    task: &Task,
    outputs: [&(usize, String); 2],
    source: Source,
) -> Result<Option<usize>> {
    let [(size, text), (other_size, other_text)] = outputs;
    if size == other_size {
        return Ok(Some(*size));
    }
    if task != &COUNT || text != other_text || reads_input(source.tree) {
        return Ok(None);
    }
    // A bare count does not say what it counts, so the size has to come from the source.
    let numbers = source.tree.all(Kind::Number).filter_map(|number| number.text().parse().ok());
    let sizes: BTreeSet<usize> =
        numbers.filter(|size| (FIRST_REAL_BOARD..=LARGEST).contains(size)).collect();
    let count = printed::read(text, *size, task)?.answer.number();
    let is_counted =
        |&size: &usize| size <= LARGEST_LISTED && Some(solution_count(size) as i64) == count;
    let size =
        if sizes.len() == 1 { sizes.first().copied() } else { sizes.into_iter().find(is_counted) };
    let advice = "it prints a count and ignores n, and its own size is not clear: make it read n";
    Ok(Some(size.context(advice)?))
}
