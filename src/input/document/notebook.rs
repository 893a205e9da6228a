//! The code cells of a notebook, as IPython runs them.

use std::collections::HashMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Line, source_lines, split_lines};
use crate::input::regex;

/// A cell that starts with one of these holds no code of the notebook's language.
const FOREIGN_CELLS: [&str; 6] = ["%%bash", "%%sh", "%%shell", "%%html", "%%markdown", "%%latex"];
/// Python's driver looks for this line.
const HAS_DISPLAY: &str = "# This is a notebook, so it has `display`.\n";

/// `%ls`, `!ls`, `pip install` and `name?` are for IPython. `% n` and `!= n` go on with a line.
const COMMAND: &str =
    r"^(%\S|![^=]|(pip3?|conda|cd|ls) +[-\w./~]|(ls|pwd)$|\?\??[\w.]+$|[\w.*]+\?\??$)";
/// `%time` runs the statement after it, once.
const TIMED: &str = r"^(\s*(?:[\w, ]+=\s*)?)%time\s+";
const ASSIGNED_COMMAND: &str = r"^(\s*[\w, ]+=\s*)[%!]\w.*";
/// A name, perhaps called or indexed.
const VALUE: &str = r"^[A-Za-z_][\w.]*([(\[].*[)\]])?\s*$";
const NO_VALUE: &str = r"^(pass|print|display|assert|del|raise)\b|[;#]|[)\]]\s*\W?=";

pub fn lines(saved: &str) -> Result<Vec<Line>> {
    let notebook: Value = serde_json::from_str(saved).context("it is not a notebook")?;
    let cells = notebook["cells"].as_array().context("it is not a notebook: it has no `cells`")?;
    let metadata = &notebook["metadata"];
    let label =
        metadata["kernelspec"]["language"].as_str().or(metadata["language_info"]["name"].as_str());
    let label = label.unwrap_or("python");
    let shows_values = label.starts_with("python") && !saved.contains("def display(");

    let mut all = Vec::new();
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| cell["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(parts) => parts.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().into(),
        };
        let is_foreign = FOREIGN_CELLS.contains(&source.split_whitespace().next().unwrap_or(""));
        // IPython takes the first line's indentation off every line.
        let first = source.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let margin = &first[..first.len() - first.trim_start().len()];
        let as_run = |line: Line| {
            let code = line.code.filter(|_| !is_foreign).and_then(|(code, label)| {
                Some((without_command(code.strip_prefix(margin).unwrap_or(&code))?, label))
            });
            Line { code, margin: margin.into(), cell: index, ..line }
        };
        let mut lines: Vec<Line> = source_lines(&source, label).map(as_run).collect();
        if shows_values {
            show_last_value(&mut lines);
        }
        all.append(&mut lines);
    }
    Ok(all)
}

fn without_command(line: &str) -> Option<String> {
    let line = regex(TIMED).replace(line, "$1");
    let line = regex(ASSIGNED_COMMAND).replace(&line, "${1}None");
    let indentation = &line[..line.len() - line.trim_start().len()];
    match line.trim() {
        // Any cell may start with this, but a file only at its top. The driver reads the comment.
        text if text.starts_with("from __future__ ") => Some(format!("# {line}")),
        // It may be all that a block holds.
        text if regex(COMMAND).is_match(text) => {
            (!indentation.is_empty()).then(|| format!("{indentation}pass"))
        }
        _ => Some(line.into_owned()),
    }
}

fn show_last_value(cell: &mut [Line]) {
    let mut codes = cell.iter_mut().filter_map(|line| line.code.as_mut()).map(|(code, _)| code);
    let last = codes.rfind(|code| !code.trim().is_empty() && !code.starts_with('#'));
    let is_value = |code: &str| regex(VALUE).is_match(code) && !regex(NO_VALUE).is_match(code);
    if let Some(code) = last.filter(|code| is_value(code)) {
        *code = format!("display({})", code.trim_end());
    }
}

pub fn with_display(code: String) -> String {
    if code.contains("display(") { code + HAS_DISPLAY } else { code }
}

/// Each line has become its entry of `texts`. Only the strings of the changed lines are written
/// anew, since each editor lays a notebook out in its own way.
pub fn with_lines(saved: &str, lines: &[Line], texts: &[String]) -> Result<String> {
    type Object<'a> = HashMap<String, &'a RawValue>;
    let notebook: Object = serde_json::from_str(saved)?;
    let cells: Vec<&RawValue> = serde_json::from_str(notebook["cells"].get())?;
    let mut result = saved.to_owned();
    // The last cell goes first, so that the offsets of the others hold.
    for (cell, own) in &lines.iter().zip(texts).rev().chunk_by(|(line, _)| line.cell) {
        let own: Vec<(&Line, &String)> = own.collect();
        if own.iter().all(|(line, text)| line.saved == **text) {
            continue;
        }
        let mut source: String = own.iter().rev().map(|(_, text)| text.as_str()).collect();
        if !own[0].0.saved.ends_with('\n') {
            source.truncate(source.trim_end_matches(['\r', '\n']).len());
        }
        let old = serde_json::from_str::<Object>(cells[cell].get())?["source"].get();
        let start = old.as_ptr().addr() - saved.as_ptr().addr();
        result.replace_range(start..start + old.len(), &laid_out_like(old, &source)?);
    }
    Ok(result)
}

/// `old` is the JSON of a cell's source: one string, or a list with one for each line.
fn laid_out_like(old: &str, source: &str) -> Result<String> {
    let Some(inside) = old.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return Ok(serde_json::to_string(source)?);
    };
    let strings: Vec<&RawValue> = serde_json::from_str(old)?;
    let as_json = |line: &str| {
        let holds_line =
            |json: &&str| serde_json::from_str(json).is_ok_and(|own: String| own == line);
        let kept = strings.iter().map(|string| string.get()).find(holds_line);
        kept.map_or_else(|| Value::from(line).to_string(), str::to_owned)
    };
    let before = &inside[..inside.len() - inside.trim_start().len()];
    let after = &inside[inside.trim_end().len()..];
    let strings = split_lines(source).map(as_json).join(&format!(",{before}"));
    Ok(format!("[{before}{strings}{after}]"))
}
