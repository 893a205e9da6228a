//! The edits that an error message points to.

use super::{Edit, Editor, reason};
use crate::anatomy::Anatomy;
use crate::checker::Cause;
use crate::checker::task::Task;
use crate::language::Language;
use crate::syntax::{Change, Kind, regex};

/// What a compiler or a runtime said.
#[derive(Clone, Copy)]
pub struct Complaint<'a> {
    pub message: &'a str,
    pub line: Option<usize>,
    pub is_from_compiler: bool,
}

/// The edits that might silence the complaint, the likeliest first.
pub fn mends(anatomy: &Anatomy, language: &'static Language, complaint: Complaint) -> Vec<Edit> {
    let tree = anatomy.tree;
    let mut editor = Editor::new(anatomy, language);
    let Some(line) = complaint.line else { return Vec::new() };

    // A language's own patterns apply on the line that is named, and wherever they fit besides.
    editor.rewrites_forwards(Some(line));
    let mut patterned = std::mem::replace(&mut editor, Editor::new(anatomy, language)).finish();
    let is_on_line = |change: &Change| tree.line_at(change.span.start) == line;
    let could_help = |edit: &Edit| !tree.has_errors() || edit.cause == Cause::PythonTwo;
    patterned.retain(|edit| edit.changes.iter().any(is_on_line) && could_help(edit));
    patterned.sort_by_key(|edit| std::cmp::Reverse(edit.changes.len()));
    for edit in patterned
        .iter_mut()
        .filter(|edit| edit.cause == Cause::PythonTwo && complaint.is_from_compiler)
    {
        edit.rarity = 0;
    }

    // Only the first error counts, since the later ones often follow from it.
    let first_error: String = complaint.message.split_inclusive('\n').take(5).collect();
    let unknown = regex(language.messages.unknown_name).captures(&first_error);
    let unknown = unknown.and_then(|found| found.iter().skip(1).flatten().next());
    editor.notes_to_comments(line);
    editor.remove_import(line, &first_error);
    editor.add_modifier(&first_error);
    if let Some(name) = unknown {
        editor.declare_or_respell(name.as_str(), line, &first_error);
        // A pattern that replaces the very name that is unknown is as good as certain.
        for edit in patterned.iter_mut().filter(|edit| {
            edit.changes.iter().all(|one| &tree.text()[one.span.clone()] == name.as_str())
        }) {
            edit.rarity = 0;
        }
    }
    if complaint.is_from_compiler {
        editor.punctuation(line, &first_error);
    }
    let mut edits = [patterned, editor.finish()].concat();
    edits.sort_by_key(|edit| edit.rarity);
    edits
}

/// Gives the entry point's name to a function whose own name is close to it.
pub fn rename_entry(anatomy: &Anatomy, language: &'static Language, task: &Task) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let stub = language.programs.named(&format!("stub_{}", task.id));
    let wanted = task.entry_names.into_iter().find(|name| stub.contains(name)).unwrap_or_default();
    for name in anatomy.functions.iter().filter_map(|function| function.function_name()) {
        if strsim::damerau_levenshtein(&plain(name.text()), &plain(wanted)) <= 3 {
            let uses = anatomy.tree.all(Kind::Name).filter(|used| used.text() == name.text());
            let changes = uses.map(|used| Change::replace(used.span(), wanted)).collect();
            editor.add(
                name,
                changes,
                reason(Cause::MissingEntry, 0, "this is not the name that the judge calls"),
            );
        }
    }
    editor.finish()
}
