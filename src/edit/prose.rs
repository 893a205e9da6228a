//! Text that is not code: notes, and another language's comments.

use std::ops::Range;

use super::Editor;
use crate::syntax::{Change, Kind, Node, Tree, regex};

/// A change to one line, and the rule that makes it.
type Found = (Change, &'static str);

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
        let tree = self.anatomy.tree;
        let notes = self.notes(error_line);
        let line_of = |(change, _): &Found| tree.line_at(change.span.start);
        let on_error_line = notes.iter().find(|note| line_of(note) == error_line).cloned();
        let is_near = notes.iter().any(|note| line_of(note) <= error_line + 1);
        // All at once is quickest. If that takes in a line of code, one at a time still gets there.
        self.add_for_lines(notes, if is_near { 0 } else { 4 });

        let holds_error = |one: Node| (one.line()..=one.last_line()).contains(&error_line);
        let is_code = tree.all(Kind::Function).any(holds_error) || self.is_plainly_code(error_line);
        if let Some(single) = on_error_line {
            self.add_for_lines(vec![single], 1);
        } else if !is_code {
            self.add_for_lines(vec![(self.commented(error_line), "bare-note")], 5);
        }
    }

    /// For each line that seems not to be code, the change that makes a comment of it.
    fn notes(&self, error_line: usize) -> Vec<Found> {
        let tree = self.anatomy.tree;
        let lines = lines_outside_comments(tree);
        let is_last_code = |line: &usize| match self.phrases.blocks_by_indentation {
            true => !tree.indentation(*line).is_empty() && !self.is_note(*line),
            false => tree.line_text(*line).trim_end_matches([' ', ';']).ends_with('}'),
        };
        let first_code =
            lines.iter().copied().find(|&line| self.is_plainly_code(line)).unwrap_or(0);
        let last_code = lines.iter().copied().rfind(is_last_code).unwrap_or(usize::MAX);
        let is_outside =
            |line: usize| !(first_code..=last_code).contains(&line) && !self.parses_alone(line);

        let (mut notes, mut in_foreign_block) = (Vec::new(), false);
        for line in lines {
            let toggles = self.foreign_block_marks(line);
            let is_note = in_foreign_block || toggles > 0 || self.is_note(line) || is_outside(line);
            in_foreign_block ^= toggles == 1;
            let plain_note = is_note.then(|| (self.commented(line), "bare-note"));
            notes.extend(self.foreign_comment(line, error_line).or(plain_note));
        }
        notes
    }

    fn add_for_lines(&mut self, found: Vec<Found>, rarity: u8) {
        let tree = self.anatomy.tree;
        let Some(&(_, rule)) = found.first() else { return };
        let edit = self.offer_text(rule, found.into_iter().map(|(change, _)| change).collect());
        edit.spot.end = tree.line_span(tree.line_at(edit.spot.start)).end;
        edit.rarity = rarity;
    }

    fn starts_as_code(&self, text: &str) -> bool {
        regex(&format!("^(?:{CODE_START}|{})", self.phrases.code_start)).is_match(text)
    }

    fn is_plainly_code(&self, line: usize) -> bool {
        let tree = self.anatomy.tree;
        let whole = tree.line_text(line).trim();
        let before_comment =
            whole.split(&self.phrases.comment).next().unwrap_or_default().trim_end();
        let text = if before_comment.is_empty() { whole } else { before_comment };

        let opens_or_ends =
            text.ends_with([';', '{']) || tree.line_text(line + 1).trim_start().starts_with('{');
        let has_code_marks =
            text.contains(['(', '=', ':', ';', '{', '<', '.', '[']) || text.split(' ').count() <= 4;
        let has_many_words = regex(r"^(\w+ ){5}").is_match(text) && !text.ends_with(':');
        let is_sentence = text.ends_with('.') || has_many_words;
        opens_or_ends || (self.starts_as_code(text) && has_code_marks && !is_sentence)
    }

    fn is_note(&self, line: usize) -> bool {
        let tree = self.anatomy.tree;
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
        let text = self.anatomy.tree.line_text(line).trim();
        let is_bare = regex(r"^(\w+|[A-Z]\w*\s*:.*)$").is_match(text);
        self.is_plainly_code(line) || (!is_bare && !self.language.parse(text).has_errors())
    }

    /// How many marks of another language's block comment the line has.
    fn foreign_block_marks(&self, line: usize) -> usize {
        let marks = &self.phrases.foreign_blocks;
        marks.iter().map(|mark| self.anatomy.tree.line_text(line).matches(mark).count()).sum()
    }

    fn foreign_comment(&self, line: usize, error_line: usize) -> Option<Found> {
        let tree = self.anatomy.tree;
        let (text, start) = (tree.line_text(line), tree.line_span(line).start);
        let mark = &self.phrases.foreign_comment;
        let offset = text.rfind(&format!(" {mark}")).map(|space| space + 1).or(text.find(mark))?;
        let offset =
            if text.trim_start().starts_with(mark) { tree.indentation(line).len() } else { offset };
        let (before, after) = (text[..offset].trim(), &text[offset + mark.len()..]);

        let is_operator = self.phrases.foreign_comment_is_operator;
        let is_words = regex(r"^\s*[A-Za-z][\w-]*,? [A-Za-z]").is_match(after)
            && !regex(r"^\s*\w+ (if|for|and|or|in)\b").is_match(after);
        let is_comment = !is_operator
            || before.is_empty()
            || before.ends_with(':')
            || is_words
            || line == error_line;
        let is_quoted =
            before.matches(['"', '\'']).count() % 2 == 1 || before.contains(&self.phrases.comment);
        let is_directive = !is_operator && self.starts_as_code(text.trim());
        let span = start + offset..start + offset + mark.len();
        (is_comment && !is_quoted && !is_directive)
            .then(|| (Change::replace(span, &self.phrases.comment), "foreign-comment"))
    }

    fn commented(&self, line: usize) -> Change {
        Change::insert(self.anatomy.tree.margin(line).end, format!("{} ", self.phrases.comment))
    }
}

/// The lines that are not empty, and do not start inside a comment or a string of several lines.
fn lines_outside_comments(tree: &Tree) -> Vec<usize> {
    let is_long = |span: &Range<usize>| {
        let text = &tree.text()[span.clone()];
        !text.starts_with(['"', '\'']) || text.starts_with("\"\"\"") || text.starts_with("'''")
    };
    let spans: Vec<Range<usize>> =
        tree.spans_of_comments_and_strings().into_iter().filter(is_long).collect();
    let is_outside = |&line: &usize| {
        let start = tree.margin(line).end;
        !tree.line_text(line).trim().is_empty() && !spans.iter().any(|span| span.contains(&start))
    };
    (1..=tree.text().lines().count()).filter(is_outside).collect()
}
