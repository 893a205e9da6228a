//! Adding, removing and moving statements in the layout that the file already has.

use super::Editor;
use crate::prelude::*;

impl Editor<'_, '_> {
    pub(super) fn ended(&self, statement: &str) -> String {
        format!("{statement}{}", self.phrases.statement_end)
    }

    /// `left + right`, with spaces if the file is mostly written with them.
    pub(super) fn joined(&self, left: &str, operator: &str, right: &str) -> String {
        let count = |pattern| regex(pattern).find_iter(self.tree.text()).count();
        let space = if count(r"\w[+-]\w") > count(r"\w [+-] \w") { "" } else { " " };
        format!("{left}{space}{operator}{space}{right}")
    }

    /// `text` is one or more statements, indented as if they stood at the margin.
    pub(super) fn insert_after(&self, statement: Node, text: &str) -> Change {
        let has_own_line = statement.has_parent(Kind::Block) && ends_its_line(statement);
        if has_own_line && statement.starts_its_line() {
            let end = statement.last_line_span().end;
            Change::insert(end, indented(&format!("\n{text}"), statement.indentation()))
        } else if self.phrases.blocks_by_indentation {
            Change::insert(statement.end(), format!("; {text}"))
        } else if statement.has_parent(Kind::Block) {
            Change::insert(statement.end(), format!(" {text}"))
        } else {
            statement.becomes(format!("{{ {} {text} }}", statement.text()))
        }
    }

    pub(super) fn insert_before(&self, statement: Node, text: &str) -> Change {
        if statement.starts_its_line() {
            let lines = indented(&format!("{text}\n"), statement.indentation());
            Change::insert(statement.start(), lines)
        } else {
            let separator = if self.phrases.blocks_by_indentation { "; " } else { " " };
            Change::insert(statement.start(), format!("{text}{separator}"))
        }
    }

    /// Removes a run of statements, unless that would leave a body without any.
    pub(super) fn delete(&self, first: Node, last: Node) -> Option<Change> {
        let is_everything = first.previous_sibling().is_none() && last.next_sibling().is_none();
        let needs_a_body = self.phrases.blocks_by_indentation && is_everything;
        let is_bare_body = first.is_statement() && !first.has_parent(Kind::Block);
        (!needs_a_body && !is_bare_body).then(|| Change::replace(whole_lines(first, last), ""))
    }
}

/// The span from `first` to `last`. If nothing else is on their lines, it takes those whole.
fn whole_lines(first: Node, last: Node) -> Range<usize> {
    let tree = first.tree;
    if first.starts_its_line() && ends_its_line(last) {
        tree.line_span(first.line()).start..tree.line_span(last.last_line() + 1).start
    } else {
        first.start()..last.end()
    }
}

/// Whether nothing but a comment follows on its last line.
fn ends_its_line(node: Node) -> bool {
    let end = node.last_line_span().end;
    let rest = node.tree.text().get(node.end()..end).unwrap_or_default().trim();
    rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
}

/// The text from `first` to `last`, as it would stand at the margin.
pub fn at_margin(first: Node, last: Node) -> String {
    unindented(&first.tree.text()[first.start()..last.end()], first)
}

/// Takes the indentation of `first` off the lines of a text that starts at that statement.
pub fn unindented(text: &str, first: Node) -> String {
    text.trim_end().replace(&format!("\n{}", first.indentation()), "\n")
}

/// Indents every line but the first, and leaves empty lines in between empty.
pub fn indented(text: &str, indentation: &str) -> String {
    text.replace('\n', &format!("\n{indentation}")).replace(&format!("\n{indentation}\n"), "\n\n")
}
