//! Chooses the function to call, or says why there is no one choice.

use super::needs::CHECK_INSTEAD;
use super::{Exercise, Judgement, Options, Submission, trial};
use crate::language::Entry;
use crate::prelude::*;
use crate::runner::Outcome;

/// GeeksforGeeks asks for every board under this name, as columns from 1.
const ANY_FORM_NAMES: [&str; 2] = ["nQueen", "n_queen"];
const MOST_LISTED: usize = 20;
/// No list of boards of this size looks like one board.
const PROBED_N: usize = 7;
const MOST_TYPOS: usize = 3;
/// A parameter with one of these in it is declared as something else than an integer.
const NO_INTEGER: &str = r"(?i)[\[<*&]|str|list|bool|char|float|double";

/// The tree that comes back has no other definition under the chosen one's name.
pub fn choose(Submission { text, language, options, .. }: Submission) -> Result<(Tree, Exercise)> {
    let tree = language.parse(text);
    let solutions = solutions_in(&tree, options);
    ensure!(
        solutions.len() <= 1,
        "it holds several solutions: {}. Pick one with --entry and its name or line, \
         or judge them all with --all",
        solutions.iter().take(MOST_LISTED).map(describe).join(", ")
    );
    let usual = Exercise::without_entry(options);
    let Some(chosen) = solutions.first() else { return Ok((tree, usual)) };
    let exercise = Exercise {
        task: options.task.or_else(|| task_of(chosen)).unwrap_or(&BOARDS),
        any_form: options.any_form || ANY_FORM_NAMES.contains(&chosen.name.as_str()),
        entry: Some(Entry::Function(chosen.clone())),
        ..usual
    };
    let removals = remove_namesakes(&tree, chosen);
    Ok((language.parse(apply(text, removals)), exercise))
}

/// The definitions that could be the entry point.
pub fn solutions_in(tree: &Tree, options: &Options) -> Vec<Definition> {
    let wanted = options.entry.as_ref().map(|name| name.replace("::", "."));
    let fits_task = |function: &Definition| {
        task_of(function).is_some_and(|task| options.task.is_none_or(|asked| asked == task))
    };
    let is_wanted = |function: &Definition| match wanted.as_deref() {
        None => fits_task(function),
        Some(name) => {
            let names_its_owner = function.owners.iter().any(|owner| owner.name == name);
            [function.name.clone(), function.path("."), function.line.to_string()]
                .contains(&name.to_owned())
                || (names_its_owner && fits_task(function))
        }
    };
    let mut candidates = tree.definitions();
    candidates.retain(is_wanted);

    // An overloaded helper takes more than n.
    prefer(&mut candidates, |function| function.required_arguments == 1);
    for task in TASKS {
        prefer(&mut candidates, |function| task.entry_names.contains(&function.name.as_str()));
    }
    // A wrapper outranks the one function that it wraps.
    if let [first, second] = &candidates[..] {
        match (calls(tree, first, second), calls(tree, second, first)) {
            (true, false) => drop(candidates.remove(1)),
            (false, true) => drop(candidates.remove(0)),
            _ => {}
        }
    }
    candidates
}

fn task_of(function: &Definition) -> Option<&'static Task> {
    let name = function.name.as_str();
    let by_own_name = TASKS.into_iter().find(|task| task.entry_names.contains(&name));
    by_own_name.or(ANY_FORM_NAMES.contains(&name).then_some(&BOARDS))
}

fn prefer(candidates: &mut Vec<Definition>, is_better: impl Fn(&Definition) -> bool) {
    if candidates.iter().any(&is_better) {
        candidates.retain(is_better);
    }
}

fn calls(tree: &Tree, caller: &Definition, callee: &Definition) -> bool {
    let mut inside = tree.all(Kind::Call).filter(|call| caller.span.contains(&call.start()));
    inside.any(|call| call.callee_text() == callee.name)
}

fn describe(function: &Definition) -> String {
    format!("{} (line {})", function.path("."), function.line)
}

/// It offers the nearest name. `None` if a syntax error may be all that hides the definition.
pub fn why_missing(checked: &Judgement) -> Option<String> {
    let Judgement { tree, options, .. } = checked;
    if checked.does_not_build() && entry_names().any(|name| tree.text().contains(name)) {
        return None;
    }
    let usual_names = options.task.unwrap_or(&BOARDS).entry_names;
    let wanted = options.entry.as_deref().unwrap_or(usual_names[0]);
    let others = tree.definitions().into_iter().filter(|function| function.name != "main");
    let nearest = others.min_by_key(|function| typos_between(&function.name, wanted));

    let names = options.entry.clone().unwrap_or_else(|| usual_names.join(" or "));
    let offer = nearest.map(|function| format!("; the nearest name is {}", describe(&function)));
    Some(format!("the file defines no {names}{}", offer.unwrap_or_default()))
}

/// Another definition under the entry's own path would shadow it, or fail the build.
fn remove_namesakes(tree: &Tree, entry: &Definition) -> Vec<Change> {
    let class_of = |function: &Definition| function.owners.last().map(|owner| owner.span.clone());
    let is_namesake = |other: &Definition| {
        let has_same_path = other.path(".") == entry.path(".");
        has_same_path && other.span != entry.span && other.required_arguments == 1
    };
    let removal = |other: Definition| match class_of(&other) {
        Some(class) if Some(&class) != class_of(entry).as_ref() => {
            Change::blank(tree.text(), class)
        }
        // The new name is unique by its offset, and keeps its length so that every offset holds.
        _ => {
            let length = other.name_span.len();
            let name = format!("_{:_<length$}", other.name_span.start);
            Change::replace(other.name_span, &name[..length])
        }
    };
    let namesakes = tree.definitions().into_iter().filter(is_namesake);
    if calls(tree, entry, entry) { Vec::new() } else { namesakes.map(removal).collect() }
}

/// The only function of one integer that nothing else calls, in a file that starts nothing.
fn lone_function(tree: &Tree, options: &Options) -> Option<Definition> {
    let definitions = tree.definitions();
    let is_for_leetcode = definitions.iter().any(is_misspelt_entry);
    if options.entry.is_some() || is_for_leetcode || starts_itself(tree, &definitions) {
        return None;
    }
    let is_unused = |function: &Definition| {
        let mut calls = tree.all(Kind::Call).filter(|call| !function.span.contains(&call.start()));
        !calls.any(|call| call.callee_text() == function.name)
    };
    let candidates = definitions.into_iter().filter(|one| takes_an_integer(tree, one));
    // A function with two names has two definitions.
    candidates.filter(is_unused).unique_by(|function| function.span.clone()).exactly_one().ok()
}

/// LeetCode would refuse such a file, so the learner has to hear of it.
fn is_misspelt_entry(function: &Definition) -> bool {
    function.is_in_solution()
        && entry_names().any(|name| typos_between(&function.name, name) <= MOST_TYPOS)
}

fn starts_itself(tree: &Tree, definitions: &[Definition]) -> bool {
    let is_own = |call: Node| definitions.iter().any(|one| one.name == call.callee_text());
    let is_started = |call: Node| {
        call.enclosing(Kind::Function).is_none() && (is_own(call) || call.means(Word::Print))
    };
    let is_main = |function: &Node| function.function_name().map(Node::text) == Some("main");
    let mut mains = tree.all(Kind::Function).filter(is_main);
    tree.all(Kind::Call).any(is_started) || mains.any(|main| main.has(Kind::Call))
}

fn takes_an_integer(tree: &Tree, definition: &Definition) -> bool {
    let function = tree.all(Kind::Function).find(|node| node.span() == definition.span);
    let parameters = function.map(Node::parameters_without_self).unwrap_or_default();
    let (Some(function), Some(parameter), ..=1) =
        (function, parameters.first(), definition.required_arguments)
    else {
        return false;
    };
    let is_parameter = |node: Option<Node>| node.map(Node::text) == Some(parameter.declared_text());
    let holds_items = function.descendants().any(|node| match node.kind() {
        Kind::Index | Kind::Member => is_parameter(node.children().next()),
        Kind::Call => node.means(Word::Length) && is_parameter(node.arguments().pop()),
        Kind::ForEach => is_parameter(node.iterable()),
        _ => false,
    });
    let is_constructor = tree.spellings(Word::Constructor).any(|name| name == definition.name)
        || definition.owners.iter().any(|owner| owner.name == definition.name);
    !holds_items && !is_constructor && !parameter.fits(NO_INTEGER)
}

/// What the function returns tells its task. `None` if it cannot be called.
pub fn judge_lone_function(file: &Judgement) -> Result<Option<Judgement>> {
    let Some(function) = lone_function(&file.tree, &file.options) else { return Ok(None) };
    let (name, entry) = (function.path("."), Some(Entry::Function(function)));
    let exercise =
        Exercise { entry, entry_is_guessed: true, any_form: true, ..file.exercise.clone() };
    let mut built = trial::build(file, exercise)?;
    let Some(outcome) = built.call_again(PROBED_N)? else { return Ok(None) };
    let task = match outcome {
        Outcome::Crashed { line: None, .. } => return Ok(None),
        Outcome::Answered { answer, .. } if answer.number().is_some() => &COUNT,
        Outcome::Answered { answer: list @ Value::List(_), .. } => {
            let queens = placements::single(PROBED_N, &list).unwrap_or_default();
            if queens.len() == PROBED_N { &ONE } else { &BOARDS }
        }
        Outcome::Answered { answer, .. } => bail!(
            "nothing calls {name}, and it returns {answer}, which is no board and no count. \
             Let the file call it with n. {CHECK_INSTEAD}"
        ),
        _ => &BOARDS,
    };
    built.exercise.task = file.options.task.unwrap_or(task);
    trial::judge(built).map(Some)
}
