//! A file without an entry point of a known name may still have just one function to call.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::needs::CHECK_INSTEAD;
use super::{Exercise, Judgement, Options, building, trial};
use crate::checker::{BOARDS, COUNT, ONE, Value, entry_names, placements};
use crate::language::Entry;
use crate::runner::Outcome;
use crate::syntax::{Definition, Kind, Node, Tree, Word, regex, typos_between};

/// No list of boards of this size looks like one board.
const PROBED_N: usize = 7;
const MOST_TYPOS: usize = 3;
/// A parameter with one of these in it is declared as something else than an integer.
const NO_INTEGER: &str = r"(?i)[\[<*&]|str|list|bool|char|float|double";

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
    let is_main =
        |function: &Node| function.function_name().is_some_and(|one| one.text() == "main");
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
    let is_parameter =
        |node: Option<Node>| node.is_some_and(|one| one.text() == parameter.declared_text());
    let holds_items = function.descendants().any(|node| match node.kind() {
        Kind::Index | Kind::Member => is_parameter(node.children().next()),
        Kind::Call => node.means(Word::Length) && is_parameter(node.arguments().pop()),
        Kind::ForEach => is_parameter(node.iterable()),
        _ => false,
    });
    let is_constructor = tree.spellings(Word::Constructor).any(|name| name == definition.name)
        || definition.owners.iter().any(|owner| owner.name == definition.name);
    !holds_items && !is_constructor && !regex(NO_INTEGER).is_match(parameter.text())
}

/// What the function returns tells its task. `None` if it cannot be called.
pub fn judge(file: &Judgement) -> Result<Option<Judgement>> {
    let Some(function) = lone_function(&file.tree, &file.options) else { return Ok(None) };
    let (name, entry) = (function.path("."), Some(Entry::Function(function)));
    let exercise =
        Exercise { entry, entry_is_guessed: true, any_form: true, ..file.exercise.clone() };
    let mut built = building::build(file, exercise)?;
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
