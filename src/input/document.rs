//! A file that holds code: a source file, a Markdown page or a notebook.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};
use similar::{ChangeTag, TextDiff};

use super::{decode, read_bytes, with_plain_line_ends};

const MOST_SOURCE_MIB: u64 = 1;
/// A notebook also holds its outputs, pictures included.
const MOST_NOTEBOOK_MIB: u64 = 16;
const MARKDOWN: [&str; 2] = ["md", "markdown"];
/// A cell that starts with one of these holds no code of the notebook's language.
const FOREIGN_CELLS: [&str; 6] = ["%%bash", "%%sh", "%%shell", "%%html", "%%markdown", "%%latex"];
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Document {
    /// The text as it was saved, with its own line ends and its byte order mark.
    pub saved: String,
    pub is_markdown: bool,
    lines: Vec<Line>,
    notebook: Option<Value>,
}

struct Line {
    /// With its line end.
    saved: String,
    /// The code on this line, if it has any, and the label that names its language.
    code: Option<(String, String)>,
    cell: usize,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let ending = ending_of(path);
        let most_mib = if ending == "ipynb" { MOST_NOTEBOOK_MIB } else { MOST_SOURCE_MIB };
        let bytes = read_bytes(File::open(path)?, most_mib)?;
        let mut document = Self::parse(decode(&bytes)?, &ending)?;
        if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            document.saved.insert_str(0, BYTE_ORDER_MARK);
        }
        Ok(document)
    }

    /// Whether a file of this name holds prose as well as code.
    pub fn is_mixed(path: &Path) -> bool {
        let ending = ending_of(path);
        ending == "ipynb" || MARKDOWN.contains(&ending.as_str())
    }

    pub fn parse(saved: String, ending: &str) -> Result<Self> {
        let is_markdown = MARKDOWN.contains(&ending);
        let (lines, notebook) = match ending {
            "ipynb" => {
                let notebook = serde_json::from_str(&saved).context("it is not a notebook")?;
                (notebook_lines(&notebook)?, Some(notebook))
            }
            _ if is_markdown => (markdown_lines(&saved), None),
            _ => (source_lines(&saved, ending, 0).collect(), None),
        };
        Ok(Self { saved, is_markdown, lines, notebook })
    }

    /// The labels that its code carries, such as `py` or `C++`, each once.
    pub fn labels(&self) -> Vec<&str> {
        let mut labels = Vec::new();
        for (_, label) in self.lines.iter().filter_map(|line| line.code.as_ref()) {
            if !labels.contains(&label.as_str()) {
                labels.push(label);
            }
        }
        labels
    }

    /// The code under the wanted labels. Every other line is empty, so that line numbers hold.
    pub fn code(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let code_of = |line: &Line| match &line.code {
            Some((code, label)) if is_wanted(label) => format!("{code}\n"),
            _ => "\n".to_owned(),
        };
        self.lines.iter().map(code_of).collect()
    }

    /// The whole file, once its code has changed from `old` to `new`. All else stays as it was saved.
    pub fn with_code(&self, old: &str, new: &str) -> String {
        let line_end =
            ["\r\n", "\r"].into_iter().find(|end| self.saved.contains(end)).unwrap_or("\n");
        let mut lines: Vec<(usize, String)> = Vec::new();
        let mut cell = self.lines.first().map_or(0, |line| line.cell);
        for change in TextDiff::from_lines(old, new).iter_all_changes() {
            let line = change.old_index().and_then(|index| self.lines.get(index));
            cell = line.map_or(cell, |line| line.cell);
            match change.tag() {
                ChangeTag::Equal => lines.extend(line.map(|line| (cell, line.saved.clone()))),
                ChangeTag::Insert => lines.push((cell, change.value().replace('\n', line_end))),
                ChangeTag::Delete => {}
            }
        }
        let mark = if self.saved.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let mut texts = joined_by_cell(lines, line_end);
        match self.notebook.clone() {
            Some(notebook) => mark.to_owned() + &with_cells(notebook, texts),
            None => mark.to_owned() + &texts.pop().unwrap_or_default().1,
        }
    }
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Splits after `\n`, `\r\n` or a lone `\r`.
fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n').flat_map(|line| {
        let body = line.strip_suffix("\r\n").unwrap_or(line);
        let last_start = body.rfind('\r').map_or(0, |offset| offset + 1);
        line[..last_start]
            .split_inclusive('\r')
            .chain([&line[last_start..]])
            .filter(|part| !part.is_empty())
    })
}

fn source_lines(text: &str, label: &str, cell: usize) -> impl Iterator<Item = Line> {
    split_lines(text).map(move |saved| {
        let code = saved.trim_end_matches(['\r', '\n']).to_owned();
        Line { saved: saved.into(), code: Some((code, label.into())), cell }
    })
}

fn markdown_lines(saved: &str) -> Vec<Line> {
    let prose = |saved: &str| Line { saved: saved.into(), code: None, cell: 0 };
    let mut lines: Vec<Line> = split_lines(saved).map(prose).collect();
    let text = with_plain_line_ends(saved);
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut label = None;
    for (event, span) in Parser::new(&text).into_offset_iter() {
        match (event, &label) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                label = info.split([' ', ',', '{']).next().map(str::to_owned);
            }
            (Event::End(TagEnd::CodeBlock), _) => label = None,
            (Event::Text(code), Some(label)) => {
                let first = line_ends.partition_point(|&end| end < span.start);
                for (line, code) in lines.iter_mut().skip(first).zip(code.lines()) {
                    line.code.get_or_insert_with(|| (String::new(), label.clone())).0 += code;
                }
            }
            _ => {}
        }
    }
    lines
}

fn notebook_lines(notebook: &Value) -> Result<Vec<Line>> {
    let cells = notebook["cells"].as_array().context("it is not a notebook: it has no `cells`")?;
    let metadata = &notebook["metadata"];
    let label =
        metadata["kernelspec"]["language"].as_str().or(metadata["language_info"]["name"].as_str());
    let mut lines = Vec::new();
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| cell["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(parts) => parts.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().into(),
        };
        let is_foreign = FOREIGN_CELLS.contains(&source.split_whitespace().next().unwrap_or(""));
        let cell_lines = source_lines(&source, label.unwrap_or("python"), index);
        lines.extend(cell_lines.map(|line| without_command(line, is_foreign)));
    }
    Ok(lines)
}

/// `%time` and `!ls` are commands to Jupyter, but `% n` and `!= n` go on from the line above.
fn without_command(mut line: Line, is_in_foreign_cell: bool) -> Line {
    let text = line.saved.trim_start();
    let is_magic = text.strip_prefix('%').is_some_and(|rest| !rest.starts_with(' '));
    let is_command = is_magic || (text.starts_with('!') && !text.starts_with("!="));
    // Any cell may start with this, but a file has it only at its top. The driver reads the comment.
    if let Some((code, _)) = line.code.as_mut().filter(|_| text.starts_with("from __future__ ")) {
        code.insert_str(0, "# ");
    }
    let indentation = &line.saved[..line.saved.len() - text.len()];
    if is_in_foreign_cell || (is_command && indentation.is_empty()) {
        line.code = None;
    } else if let Some((code, _)) = line.code.as_mut().filter(|_| is_command) {
        // It may be all that a block holds.
        *code = format!("{indentation}pass");
    }
    line
}

fn joined_by_cell(lines: Vec<(usize, String)>, line_end: &str) -> Vec<(usize, String)> {
    let mut cells: Vec<(usize, String)> = Vec::new();
    for (cell, line) in lines {
        match cells.last_mut().filter(|(last, _)| *last == cell) {
            // A last line had no line end, and may now have a line after it.
            Some((_, text)) if !text.ends_with(['\n', '\r']) => {
                *text += &(line_end.to_owned() + &line)
            }
            Some((_, text)) => *text += &line,
            None => cells.push((cell, line)),
        }
    }
    cells
}

/// Writes the notebook as Jupyter does, so that a diff shows only the changed lines.
fn with_cells(mut notebook: Value, sources: Vec<(usize, String)>) -> String {
    for (cell, source) in sources {
        notebook["cells"][cell]["source"] = json!(split_lines(&source).collect::<Vec<_>>());
    }
    let mut bytes = Vec::new();
    let mut writer = Serializer::with_formatter(&mut bytes, PrettyFormatter::with_indent(b" "));
    notebook.serialize(&mut writer).expect("a value can always be written to memory");
    String::from_utf8_lossy(&bytes).into_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::input::{seeded, texts_of};

    const PIECES: &[&str] =
        &["```py\n", "```", "~~~", "\n", "\r\n", "\r", "> ", "- ", "  ", "\t", "x = 1", "é", "%"];

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn unchanged_code_gives_back_the_saved_file(
            text in texts_of(PIECES),
            ending in prop::sample::select(&["py", "md"][..]),
        ) {
            let document = Document::parse(text.clone(), ending).unwrap();
            let code = document.code(|_| true);
            prop_assert_eq!(code.lines().count(), with_plain_line_ends(&text).lines().count());
            prop_assert_eq!(document.with_code(&code, &code), text);
        }

        #[test]
        fn a_notebook_keeps_its_commands_out_of_the_code(text in texts_of(PIECES)) {
            let notebook = json!({ "cells": [{ "cell_type": "code", "source": text }, 7] });
            let document = Document::parse(notebook.to_string(), "ipynb").unwrap();
            let code = document.code(|label| label == "python");
            prop_assert!(code.lines().all(|line| !line.trim_start().starts_with("%x")));
            let changed = Document::parse(document.with_code(&code, &code), "ipynb").unwrap();
            prop_assert_eq!(changed.code(|_| true), code);
        }
    }
}
