//! Notes that stand in a file without a comment mark.

use super::Editor;
use crate::prelude::*;

/// What starts a line of code in every language.
const CODE_START: &str = r"(if|else|for|while|return)\b|[)\]}{]";
/// What diffs, Markdown and web pages leave behind.
const LEFTOVER: &str = r"(?x) ^( @@\  | diff\ --git | index\ \w+\.\. | \+\+\+\  | ---\  | \\\ No\ newline
    | new\ file\ mode | ``` | ~~~ | <!-- | </?[a-z]+[^<>]*>$ | https?:// )";
/// Two words in a row, a label, or an item of a list.
const WORDS: &str =
    r"^\W*[\w'’]+,?\s+[A-Za-z(]|^[\w ()-]+:($|\s|[A-Z])|^\d+[.)]|^[-*=_]{3}|^[-*•]\s";

impl Editor<'_, '_> {
    pub(super) fn notes_to_comments(&mut self, error_line: usize) {
        let tree = self.tree;
        let notes = self.notes();
        // All at once is quickest. If that takes in a line of code, one at a time still gets there.
        let is_near = notes.first().is_some_and(|&line| line <= error_line + 1);
        self.comment_out(&notes, if is_near { 0 } else { 4 });

        let holds_error = |one: Node| (one.line()..=one.last_line()).contains(&error_line);
        let is_code = tree.all(Kind::Function).any(holds_error) || self.is_plainly_code(error_line);
        if notes.contains(&error_line) {
            self.comment_out(&[error_line], 1);
        } else if !is_code {
            self.comment_out(&[error_line], 5);
        }
    }

    /// The lines that seem not to be code.
    fn notes(&self) -> Vec<usize> {
        let lines = lines_outside_comments(self.tree).into_iter();
        let is_last_code = |line: &usize| match self.phrases.blocks_by_indentation {
            true => !self.tree.indentation(*line).is_empty() && !self.is_note(*line),
            false => self.tree.line_text(*line).trim_end_matches([' ', ';']).ends_with('}'),
        };
        let first_code = lines.clone().find(|&line| self.is_plainly_code(line)).unwrap_or(0);
        let code = first_code..=lines.clone().rfind(is_last_code).unwrap_or(usize::MAX);
        let is_outside = |line: usize| !code.contains(&line) && !self.parses_alone(line);
        lines.filter(|&line| self.is_note(line) || is_outside(line)).collect()
    }

    fn comment_out(&mut self, lines: &[usize], rarity: u8) {
        let (tree, mark) = (self.tree, format!("{} ", self.phrases.comment));
        let changes = lines.iter().map(|&line| Change::insert(tree.margin(line).end, &mark));
        let edit = self.offer_text("bare-note", changes.collect());
        edit.spot.end = tree.line_span(tree.line_at(edit.spot.start)).end;
        edit.rarity = rarity;
    }

    fn is_plainly_code(&self, line: usize) -> bool {
        let whole = self.tree.line_text(line).trim();
        let before_comment =
            whole.split(&self.phrases.comment).next().unwrap_or_default().trim_end();
        let text = if before_comment.is_empty() { whole } else { before_comment };

        let opens_or_ends = text.ends_with([';', '{'])
            || self.tree.line_text(line + 1).trim_start().starts_with('{');
        let has_code_marks =
            text.contains(['(', '=', ':', ';', '{', '<', '.', '[']) || text.split(' ').count() <= 4;
        let has_many_words = regex(r"^(\w+ ){5}").is_match(text) && !text.ends_with(':');
        let is_sentence = text.ends_with('.') || has_many_words;
        let start = regex(&format!("^(?:{CODE_START}|{})", self.phrases.code_start));
        opens_or_ends || (start.is_match(text) && has_code_marks && !is_sentence)
    }

    fn is_note(&self, line: usize) -> bool {
        let tree = self.tree;
        let text = tree.line_text(line).trim();
        let continues = line > 1
            && tree.line_text(line - 1).trim_end().ends_with(['(', '[', ',', '\\', '=', '&', '|']);
        let is_label = regex(r"^[A-Z][\w ]*:").is_match(text);
        let is_prose = regex(WORDS).is_match(text)
            && (is_label || !self.parses_alone(line))
            && !text.contains(" = ");
        regex(LEFTOVER).is_match(text) || (is_prose && !continues && !self.is_plainly_code(line))
    }

    fn parses_alone(&self, line: usize) -> bool {
        let text = self.tree.line_text(line).trim();
        let is_bare = regex(r"^(\w+|[A-Z]\w*\s*:.*)$").is_match(text);
        self.is_plainly_code(line) || (!is_bare && !self.language.parse(text).has_errors())
    }
}

/// The lines that are not empty, and do not start inside a comment or a string of several lines.
fn lines_outside_comments(tree: &Tree) -> Vec<usize> {
    let is_long = |span: &Range<usize>| {
        let text = &tree.text()[span.clone()];
        !text.starts_with(['"', '\'']) || text.starts_with("\"\"\"") || text.starts_with("'''")
    };
    let spans = tree.spans_of_comments_and_strings().into_iter().filter(is_long).collect_vec();
    let is_outside = |&line: &usize| {
        let start = tree.margin(line).end;
        !tree.line_text(line).trim().is_empty() && !spans.iter().any(|span| span.contains(&start))
    };
    (1..=tree.text().lines().count()).filter(is_outside).collect()
}
