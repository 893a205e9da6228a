//! The edits that an error message points to.

use super::{Edit, Editor, Reason, reason, typos_between};
use crate::anatomy::Anatomy;
use crate::checker::Cause;
use crate::checker::task::Task;
use crate::language::Language;
use crate::syntax::{Change, Kind, regex};

const MISNAMED: Reason =
    reason(Cause::MissingEntry, 0, "this is not the name that the judge calls");

/// What a compiler or a runtime said.
#[derive(Clone, Copy)]
pub struct Complaint<'a> {
    pub message: &'a str,
    pub line: Option<usize>,
    pub is_from_compiler: bool,
}

/// The edits that might silence the complaint, the likeliest first.
pub fn mends(anatomy: &Anatomy, language: &'static Language, complaint: Complaint) -> Vec<Edit> {
    let Some(line) = complaint.line else { return Vec::new() };
    // Only the first error counts, since the later ones often follow from it.
    let first_error: String = complaint.message.split_inclusive('\n').take(5).collect();
    let unknown = regex(language.messages.unknown_name).captures(&first_error);
    let unknown = unknown.and_then(|found| Some(found.iter().skip(1).flatten().next()?.as_str()));

    let mut edits = patterns_on(line, anatomy, language);
    for edit in &mut edits {
        let replaces_unknown =
            |one: &Change| Some(&anatomy.tree.text()[one.span.clone()]) == unknown;
        let is_old_syntax = edit.cause == Cause::PythonTwo && complaint.is_from_compiler;
        if is_old_syntax || edit.changes.iter().all(replaces_unknown) {
            edit.rarity = 0;
        }
    }

    let mut editor = Editor::new(anatomy, language);
    editor.notes_to_comments(line);
    editor.remove_import(line, &first_error);
    editor.add_modifier(&first_error);
    if let Some(name) = unknown {
        editor.declare_or_respell(name, line, &first_error);
    }
    if complaint.is_from_compiler {
        editor.punctuation(line, &first_error);
    }
    edits.extend(editor.finish());
    edits.sort_by_key(|edit| edit.rarity);
    edits
}

/// A language's own patterns apply on the line that is named, and wherever they fit besides.
fn patterns_on(line: usize, anatomy: &Anatomy, language: &'static Language) -> Vec<Edit> {
    let tree = anatomy.tree;
    let mut editor = Editor::new(anatomy, language);
    editor.rewrites_forwards(Some(line));
    let mut edits = editor.finish();
    let is_on_line = |change: &Change| tree.line_at(change.span.start) == line;
    let could_help = |edit: &Edit| !tree.has_errors() || edit.cause == Cause::PythonTwo;
    edits.retain(|edit| edit.changes.iter().any(is_on_line) && could_help(edit));
    edits.sort_by_key(|edit| std::cmp::Reverse(edit.changes.len()));
    edits
}

/// Gives the entry point's name to a function whose own name is close to it.
pub fn rename_entry(anatomy: &Anatomy, language: &'static Language, task: &Task) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    let stub = language.programs.named(&format!("stub_{}", task.id));
    let wanted = task.entry_names.into_iter().find(|name| stub.contains(name)).unwrap_or_default();
    for name in anatomy.functions.iter().filter_map(|function| function.function_name()) {
        if typos_between(name.text(), wanted) <= 3 {
            let uses = anatomy.tree.all(Kind::Name).filter(|used| used.text() == name.text());
            editor.add(name, uses.map(|used| Change::replace(used.span(), wanted)), MISNAMED);
        }
    }
    editor.finish()
}
