//! What a right file may need, and does not find here. A failure for want of it is no verdict.

use anyhow::{Result, bail, ensure};

use super::Judgement;
use crate::language::{ANOTHER_FILE, Entry, Need, Sign, Tool};
use crate::runner::{find_tool, first_lines};
use crate::syntax::{Kind, Node, first_capture, regex, typos_between};

pub const CHECK_INSTEAD: &str =
    "To check its boards, run it yourself, and pipe or paste them into `nqueens check`";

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
        let functions = judgement.tree.definitions();
        let is_for_leetcode = options.task.is_some()
            || functions.is_empty()
            || functions.iter().any(|function| function.path(".").contains("Solution."));
        ensure!(
            is_for_leetcode || options.entry.is_some(),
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
    let returned = judgement.findings.as_ref().and_then(|findings| findings.returned());
    !has_named_entry(judgement)
        && !judgement.does_not_build()
        && judgement.passed.iter().all(|call| call.boards == 0)
        && returned.unwrap_or(0) == 0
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
