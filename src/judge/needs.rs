//! What lies behind a failure that a compiler cannot know, such as something that is absent here.

use super::{Judgement, Submission, Verdict, judge, solutions_in};
use crate::language::{ANOTHER_FILE, Entry, LANGUAGES, Need, Sign, Tool};
use crate::prelude::*;
use crate::runner::{find_tool, first_lines};

pub const CHECK_INSTEAD: &str =
    "To check its boards, run it yourself, and pipe or paste them into `nqueens check`";
/// How the runtimes word a refusal by the sandbox.
const REFUSED: &str = r"(?x) Operation\ not\ permitted | Permission\ ?(denied|Denied|Error)
    | EPERM | EACCES | AccessDenied | File\ too\ large | EFBIG | SIGXFSZ";
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

pub fn ensure_met(judgement: &Judgement) -> Result<()> {
    if judgement.is_accepted() {
        return Ok(());
    }
    let Judgement { language, options, .. } = judgement;
    let said = judgement.message.as_deref().map(first_lines);
    let error = said.map_or(String::new(), |said| format!("\nIt failed with:\n{said}"));
    if let Some(what) = what_is_lacking(judgement, &find_tool(language, &options.folder)?) {
        let place = judgement.line.map_or("it".to_owned(), |line| format!("line {line}"));
        let own_test = &language.messages.own_test;
        bail!("{place} needs {what}, so there is no verdict. {CHECK_INSTEAD}{own_test}.{error}");
    }
    if let Some((ending, name)) = language.relative.filter(|_| judgement.does_not_build()) {
        ensure!(
            !judgement.name.to_lowercase().ends_with(ending),
            "{name} is judged as {}, and this file does not build as that, so there is no \
             verdict. {CHECK_INSTEAD}.{error}",
            language.name
        );
    }
    if let Some(reason) = judgement.missing_entry.as_ref().filter(|_| !judgement.does_not_build()) {
        let has_no_function = judgement.tree.definitions().is_empty();
        let is_for_leetcode = options.task.is_some() || judgement.tree.has_solution_class();
        ensure!(
            is_for_leetcode || has_no_function || options.entry.is_some(),
            "it has nothing to call, and does not start by itself: {reason}. Name a function of n \
             with --entry, or let the file call its search and print the boards"
        );
    }
    Ok(())
}

/// What the file would need here to get past its failure, if that is the matter.
pub fn what_is_lacking(judgement: &Judgement, tool: &Tool) -> Option<&'static str> {
    let line = judgement.line.map_or("", |line| judgement.tree.line_text(line));
    let error = judgement.message.as_ref().map(|message| format!("{message}\n{line}"));
    let (code, is_program) = (judgement.tree.code(), !has_named_entry(judgement));
    let is_lacking = |need: &&Need| {
        let (sign, text) = match &need.sign {
            Sign::Error(sign) => (sign, error.as_deref()),
            Sign::ErrorOfProgram(sign) => (sign, error.as_deref().filter(|_| is_program)),
            Sign::Code(sign) if need.since.is_some() => (sign, Some(&*code)),
            Sign::Code(sign) => (sign, shows_nothing(judgement).then_some(&*code)),
        };
        let is_excused =
            |text: &str| need.unless.as_ref().is_some_and(|one| regex(one).is_match(text));
        need.since.is_none_or(|since| tool.version < since)
            && text.is_some_and(|text| regex(sign).is_match(text) && !is_excused(text))
    };
    let listed = judgement.language.messages.needs.iter().find(is_lacking).map(|need| &*need.what);
    listed.or(is_declared_elsewhere(judgement).then_some(ANOTHER_FILE))
}

/// Whether a file builds, has no entry point by which it would owe an answer, and gives none.
fn shows_nothing(judgement: &Judgement) -> bool {
    !has_named_entry(judgement)
        && !judgement.does_not_build()
        && judgement.passed.iter().all(|call| call.boards == 0)
        && judgement.returned().unwrap_or(0) == 0
}

fn has_named_entry(judgement: &Judgement) -> bool {
    let exercise = &judgement.exercise;
    matches!(exercise.entry, Some(Entry::Function(_))) && !exercise.entry_is_guessed
}

/// Whether the compiler misses a name that the file imports, or a class that is no misspelt one.
fn is_declared_elsewhere(judgement: &Judgement) -> bool {
    let (language, tree) = (judgement.language, &judgement.tree);
    let message = judgement.message.as_ref().filter(|_| judgement.does_not_build());
    let messages = &language.messages;
    let name = message.and_then(|text| first_capture(&messages.unknown_name, text));
    let Some(name) = name else { return false };
    let is_own = |code: &&str| messages.own_import.iter().any(|sign| regex(sign).is_match(code));
    let mut own_imports = tree.all(Kind::Import).map(Node::text).filter(is_own);
    if own_imports.any(|import| regex(&format!(r"\b{name}\b")).is_match(import)) {
        return true;
    }
    let known = [&tree.code(), language.programs.named("sets")].concat();
    let is_class = |word: &&str| regex("^[A-Z].*[a-z]").is_match(word);
    let mut classes = known.split(|symbol: char| !symbol.is_alphanumeric()).filter(is_class);
    messages.sees_sibling_classes
        && is_class(&name)
        && !has_named_entry(judgement)
        && !classes.any(|other| other != name && typos_between(other, name) <= 1)
}

pub fn add_notes(judgement: &mut Judgement) {
    let Some(message) = &mut judgement.message else { return };
    if regex(REFUSED).is_match(message) {
        *message += "\nnote: the judge forbids this. A program may not start processes, \
                     use the network, make folders or large files, \
                     or touch files outside its own folder";
    }
    let curly_quote = judgement.tree.code().find(CURLY_QUOTES);
    if let Some(offset) = curly_quote.filter(|_| judgement.verdict == Verdict::CompileError) {
        let line = judgement.tree.line_at(offset);
        let advice = "as a word processor makes them: retype them";
        *message += &format!("\nnote: line {line} has curly quotes, {advice}");
    }
}

/// What becomes of a file that does not build, if another language reads it without a flaw.
pub fn as_another_language(judgement: &Judgement) -> Option<String> {
    let text = judgement.tree.text();
    if judgement.verdict != Verdict::CompileError || !judgement.tree.has_errors() {
        return None;
    }
    let language = LANGUAGES.iter().copied().find(|other| {
        let tree = other.parse(text);
        !tree.has_errors() && !solutions_in(&tree, &judgement.options).is_empty()
    })?;
    let outcome = match judge(Submission { language, ..judgement.with_text(text) }) {
        Ok(other) if other.verdict == Verdict::CompileError => return None,
        Ok(other) => format!(" As such, its verdict is: {}.", other.headline()),
        Err(_) => String::new(),
    };
    let (name, ending) = (language.name, language.endings[0]);
    Some(format!("This file is written in {name}, so its name should end in .{ending}.{outcome}"))
}
