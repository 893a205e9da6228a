//! Source code on the terminal: listings, diffs, and a line with a mark under it.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use similar::{ChangeTag, TextDiff};

use super::text::{FAINT, PLAIN, Text, on_one_line};
use crate::language::Language;
use crate::runner::shorten;
use crate::syntax::{Kind, Node, Tree};

const ADDED: Style = AnsiColor::Green.on_default();
const REMOVED: Style = AnsiColor::Red.on_default();
const TAB: &str = "    ";

pub fn write(text: &mut Text, source: &str, language: &Language, numbered: bool) {
    let tree = language.parse(source);
    for line in 1..=source.lines().count() {
        if numbered {
            text.push(FAINT, format!("{line:>3} | "));
        }
        write_in_colour(text, &tree, line);
    }
}

fn write_in_colour(text: &mut Text, tree: &Tree, line: usize) {
    let colour_of = |node: Node| match node.kind() {
        Kind::Text | Kind::Comment => Some(AnsiColor::Green),
        Kind::Number | Kind::Boolean => Some(AnsiColor::Cyan),
        Kind::Token if node.text().starts_with(char::is_alphabetic) => Some(AnsiColor::Magenta),
        _ => None,
    };
    let Range { start: mut written, end } = tree.line_span(line);
    for node in tree.nodes() {
        let (from, to) = (node.start().max(written), node.end().min(end));
        if let Some(colour) = colour_of(node).filter(|_| from < to) {
            text.push(PLAIN, &tree.text()[written..from])
                .push(colour.on_default(), &tree.text()[from..to]);
            written = to;
        }
    }
    text.line(&tree.text()[written..end]);
}

/// The whole new file with its line numbers, and the removed lines where they stood.
pub fn write_change(text: &mut Text, old: &str, new: &str) {
    for change in TextDiff::from_lines(old, new).iter_all_changes() {
        let number = change.new_index().map_or(String::new(), |index| (index + 1).to_string());
        let style = match change.tag() {
            ChangeTag::Insert => ADDED,
            ChangeTag::Delete => REMOVED,
            ChangeTag::Equal => PLAIN,
        };
        text.push(FAINT, format!("{number:>3} "));
        text.styled_line(
            style,
            format!("{} {}", change.tag(), change.value().trim_end()).trim_end(),
        );
    }
}

/// A unified diff, without the two lines that only name the file.
pub fn write_diff(text: &mut Text, diff: &str) {
    for line in diff.lines().skip(2) {
        let style = match line.chars().next() {
            Some('+') => ADDED,
            Some('-') => REMOVED,
            _ => PLAIN,
        };
        text.styled_line(style, line);
    }
}

/// One line, with carets under the bytes of `spot` and a sentence below them.
pub fn write_marked(
    text: &mut Text,
    tree: &Tree,
    line: usize,
    spot: Range<usize>,
    (style, sentence): (Style, &str),
) {
    write_carets(text, tree, line, spot, style);
    text.push(FAINT, "      = ").line(sentence);
}

pub fn write_carets(text: &mut Text, tree: &Tree, line: usize, spot: Range<usize>, style: Style) {
    let (whole, indentation) = (tree.line_text(line).trim_end(), tree.indentation(line).len());
    let shown = |span: Range<usize>| {
        shorten(&on_one_line(&whole.get(span).unwrap_or_default().replace('\t', TAB)))
    };
    let start = spot.start.max(indentation).min(whole.len());
    let margin = " ".repeat(shown(indentation..start).chars().count());
    let carets = "^".repeat(shown(start..spot.end.min(whole.len())).chars().count().max(1));
    text.push(FAINT, format!("{line:>5} | ")).line(shown(indentation..whole.len()));
    text.push(FAINT, "      | ").styled_line(style, format!("{margin}{carets}"));
}
