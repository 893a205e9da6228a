//! The edits that an error message points to.

use super::book::{Rule, Site};
use super::{Edit, Editor};
use crate::anatomy::Anatomy;
use crate::language::Language;
use crate::prelude::*;

/// What a compiler or a runtime said.
#[derive(Clone, Copy)]
pub struct Complaint<'a> {
    pub message: &'a str,
    pub line: Option<usize>,
    pub is_from_compiler: bool,
}

/// The edits that might silence the complaint, the likeliest first.
pub fn mends(anatomy: &Anatomy, language: &'static Language, complaint: Complaint) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    editor.wrap_in_class();
    let Some(line) = complaint.line else {
        editor.apply_patterns(|rule| rule.cause == Cause::MissingEntry, false);
        return editor.finish();
    };
    // Only the first error counts, since the later ones often follow from it.
    let first_error: String = complaint.message.split_inclusive('\n').take(5).collect();
    let unknown = first_capture(&language.messages.unknown_name, &first_error);

    editor.notes_to_comments(line);
    if let Some(name) = unknown {
        editor.declare_or_respell(name, line, &first_error);
    }
    if complaint.is_from_compiler {
        editor.punctuation(line, &first_error);
    }

    let mut edits = patterns_on(line, anatomy, language);
    let fits = |sign: &String| regex(sign).is_match(&first_error);
    edits.retain(|edit| edit.rule.after.as_ref().is_none_or(fits));
    for edit in &mut edits {
        let is_unknown = |one: &Change| Some(&anatomy.tree.text()[one.span.clone()]) == unknown;
        // Of several ways to change a type, the message may name the one that it expects.
        let new_type = edit.changes[0].text.rsplit(' ').next().unwrap_or_default();
        if first_error.contains(&format!("expected `{new_type}`")) {
            edit.rarity = edit.rarity.min(1);
        }
        edit.evident_if(edit.changes.iter().all(is_unknown));
    }
    edits.extend(editor.finish());
    edits.sort_by_key(|edit| edit.rarity);
    edits
}

/// The patterns that fit on the line that is named. Those that fit elsewhere too come first.
fn patterns_on(line: usize, anatomy: &Anatomy, language: &'static Language) -> Vec<Edit> {
    let tree = anatomy.tree;
    let mut editor = Editor::new(anatomy, language);
    let may_parse = |rule: &Rule| rule.site == Site::ErrorText || rule.cause == Cause::PythonTwo;
    editor.apply_patterns(|rule| !tree.has_errors() || may_parse(rule), false);
    let mut edits = editor.finish();
    let is_on_line = |change: &Change| tree.line_at(change.span.start) == line;
    edits.retain(|edit| edit.rule.site == Site::ErrorText || edit.changes.iter().any(is_on_line));
    // A type that is wrong on this line may be right on another. If not, the compiler will say so.
    let is_about_type =
        |edit: &Edit| language.phrases.checks_types && edit.rule.cause == Cause::WrongType;
    edits.retain(|edit| !is_about_type(edit) || edit.changes.iter().all(is_on_line));
    edits.sort_by_key(|edit| Reverse(edit.changes.len()));
    edits
}

impl Editor<'_, '_> {
    /// For methods that were copied out of their class.
    fn wrap_in_class(&mut self) -> Option<()> {
        let (tree, functions) = (self.tree, &self.anatomy.functions);
        let (opening, closing) = self.phrases.class_around.as_ref()?.split_once("$S")?;
        let is_method = |function: &&Node| {
            !self.phrases.methods_take_self
                || function.parameters().first().is_some_and(|one| one.means(Word::Own))
        };
        let method = *functions.iter().find(is_method).filter(|_| !tree.root().has(Kind::Class))?;
        let last_line = functions.iter().filter(is_method).map(|one| one.last_line()).max()?;
        // Fields may stand above the first method, but imports stay outside.
        let first_member = tree.root().children().find(|one| !one.is(Kind::Import))?;
        let first_line = if closing.is_empty() { method.line() } else { first_member.line() };

        let mut changes = vec![Change::insert(tree.line_span(first_line).start, opening)];
        if closing.is_empty() && method.indentation().is_empty() {
            let lines = (first_line..=last_line).filter(|&line| !tree.line_text(line).is_empty());
            changes.extend(lines.map(|line| Change::insert(tree.line_span(line).start, "    ")));
        }
        changes.push(Change::insert(tree.line_span(last_line).end, closing));
        self.offer("methods-without-class", method.function_name()?, changes);
        Some(())
    }
}
