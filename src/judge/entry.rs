//! Chooses the function to call, or says why there is no one choice.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::{Exercise, Judgement, Options};
use crate::checker::{BOARDS, TASKS, Task, entry_names};
use crate::language::{Entry, Language};
use crate::syntax::{Change, Definition, Kind, Tree, apply};

/// GeeksforGeeks asks for every board under this name, as columns from 1.
const ANY_FORM_NAMES: [&str; 2] = ["nQueen", "n_queen"];
const MOST_LISTED: usize = 20;

/// The tree that comes back has no other definition under the chosen one's name.
pub fn choose(tree: Tree, language: &Language, options: &Options) -> Result<(Tree, Exercise)> {
    let solutions = solutions_in(&tree, options);
    ensure!(
        solutions.len() <= 1,
        "it holds several solutions: {}. Pick one with --entry and its name or line, \
         or judge them all with --all",
        solutions.iter().take(MOST_LISTED).map(|one| describe(&tree, one)).join(", ")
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
    let tree =
        if removals.is_empty() { tree } else { language.parse(apply(tree.text(), removals)) };
    Ok((tree, exercise))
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
            [function.name.clone(), function.path("."), line_of(tree, function).to_string()]
                .contains(&name.to_owned())
                || (names_its_owner && fits_task(function))
        }
    };
    let mut candidates: Vec<Definition> =
        tree.definitions().into_iter().filter(is_wanted).collect();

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

fn line_of(tree: &Tree, function: &Definition) -> usize {
    tree.line_at(function.name_span.start)
}

fn describe(tree: &Tree, function: &Definition) -> String {
    format!("{} (line {})", function.path("."), line_of(tree, function))
}

/// It offers the nearest name. `None` if a syntax error may be all that hides the definition.
pub fn why_missing(checked: &Judgement) -> Option<String> {
    let Judgement { tree, options, .. } = checked;
    if checked.does_not_build() && entry_names().any(|name| tree.text().contains(name)) {
        return None;
    }
    let usual_names = options.task.unwrap_or(&BOARDS).entry_names;
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let wanted = plain(options.entry.as_deref().unwrap_or(usual_names[0]));
    let likeness = |function: &Definition| strsim::jaro_winkler(&plain(&function.name), &wanted);
    let others = tree.definitions().into_iter().filter(|function| function.name != "main");
    let nearest = others.max_by(|first, second| likeness(first).total_cmp(&likeness(second)));

    let names = options.entry.clone().unwrap_or_else(|| usual_names.join(" or "));
    let offer =
        nearest.map(|function| format!("; the nearest name is {}", describe(tree, &function)));
    Some(format!("the file defines no {names}{}", offer.unwrap_or_default()))
}

/// Another definition under the entry's own path would shadow it, or fail the build.
fn remove_namesakes(tree: &Tree, entry: &Definition) -> Vec<Change> {
    let class_of = |function: &Definition| function.owners.last().map(|owner| owner.span.clone());
    let is_namesake = |other: &Definition| {
        other.span != entry.span
            && other.path(".") == entry.path(".")
            && other.required_arguments == 1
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
