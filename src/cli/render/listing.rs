//! Source code on the terminal: listings, diffs, and a line with a mark under it.

use anstyle::{AnsiColor, Style};

use super::{FAINT, PLAIN, Text, on_one_line};
use crate::language::Language;
use crate::prelude::*;
use crate::runner::shorten;

const TAB: &str = "    ";

pub fn write(text: &mut Text, source: &str, language: &'static Language, numbered: bool) {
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
            text.push(PLAIN, &tree.text()[written..from]);
            text.push(colour.on_default(), &tree.text()[from..to]);
            written = to;
        }
    }
    text.line(&tree.text()[written..end]);
}

/// The whole new file with its line numbers, and the removed lines where they stood.
pub fn write_change(text: &mut Text, old: &str, new: &str) {
    for change in TextDiff::from_lines(old, new).iter_all_changes() {
        let number = change.new_index().map_or(String::new(), |index| (index + 1).to_string());
        let line = format!("{} {}", change.tag(), change.value());
        text.push(FAINT, format!("{number:>3} ")).styled_line(style_of(&line), line.trim_end());
    }
}

/// A unified diff, without the two lines that only name the file.
pub fn write_diff(text: &mut Text, diff: &str) {
    for line in diff.lines().skip(2) {
        text.styled_line(style_of(line), line);
    }
}

fn style_of(line_of_diff: &str) -> Style {
    match line_of_diff.chars().next() {
        Some('+') => AnsiColor::Green.on_default(),
        Some('-') => AnsiColor::Red.on_default(),
        _ => PLAIN,
    }
}

/// One line, with carets under the bytes of `spot`.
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

/// A sentence below the carets.
pub fn write_remark(text: &mut Text, sentence: &str) {
    text.push(FAINT, "      = ").line(sentence);
}
