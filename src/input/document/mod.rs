//! A file that holds code: a source file, a Markdown page or a notebook.

mod notebook;

use std::fs::File;
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use similar::{DiffTag, TextDiff};

use super::{decode, read_bytes, with_plain_line_ends};

const MOST_SOURCE_MIB: u64 = 1;
/// A notebook also holds its outputs, pictures included.
const MOST_NOTEBOOK_MIB: u64 = 16;
const MARKDOWN: [&str; 2] = ["md", "markdown"];
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Document {
    /// The text as it was saved, with its own line ends and its byte order mark.
    pub saved: String,
    ending: String,
    lines: Vec<Line>,
    /// Whether the file's bytes are those of `saved`, and whether they are UTF-16.
    is_utf8: bool,
    is_utf16: bool,
}

#[derive(Default)]
struct Line {
    /// With its line end.
    saved: String,
    /// The code on this line, if it has any, and the label that names its language.
    code: Option<(String, String)>,
    /// What stands in front of the code in its block, such as the `> ` of a quote.
    margin: String,
    cell: usize,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let ending = ending_of(path);
        let most_mib = if ending == "ipynb" { MOST_NOTEBOOK_MIB } else { MOST_SOURCE_MIB };
        let bytes = read_bytes(File::open(path)?, most_mib)?;
        let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let document = Self::parse(mark.to_owned() + &decode(&bytes)?, &ending)?;
        let is_utf8 = document.saved.as_bytes() == bytes;
        Ok(Self { is_utf8, is_utf16: bytes.contains(&0), ..document })
    }

    /// Whether a file of this name holds prose as well as code.
    pub fn is_mixed(path: &Path) -> bool {
        let ending = ending_of(path);
        ending == "ipynb" || MARKDOWN.contains(&ending.as_str())
    }

    pub fn parse(saved: String, ending: &str) -> Result<Self> {
        let (_, text) = split_mark(&saved);
        let lines = match ending {
            "ipynb" => notebook::lines(text)?,
            _ if MARKDOWN.contains(&ending) => markdown_lines(text),
            _ => source_lines(text, ending).collect(),
        };
        Ok(Self { saved, ending: ending.into(), lines, is_utf8: true, is_utf16: false })
    }

    pub fn is_markdown(&self) -> bool {
        MARKDOWN.contains(&self.ending.as_str())
    }

    /// The labels that its code carries, such as `py` or `C++`, each once.
    pub fn labels(&self) -> Vec<&str> {
        let codes = self.lines.iter().filter_map(|line| line.code.as_ref());
        codes.map(|(_, label)| label.as_str()).unique().collect()
    }

    /// The code under the wanted labels. Every other line is empty, so that line numbers hold.
    pub fn code(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let code_of = |line: &Line| match &line.code {
            Some((code, label)) if is_wanted(label) => format!("{code}\n"),
            _ => "\n".to_owned(),
        };
        let code: String = self.lines.iter().map(code_of).collect();
        let is_for_ipython = self.ending == "ipynb" && self.labels().concat().starts_with("python");
        if is_for_ipython { notebook::with_display(code) } else { code }
    }

    /// The document once its code has changed from `old` to `new`. All else stays as it was saved.
    pub fn with_code(&self, old: &str, new: &str) -> Result<Self> {
        let mut texts: Vec<String> = self.lines.iter().map(|line| line.saved.clone()).collect();
        let diff = TextDiff::from_lines(old, new);
        for (tag, replaced, added) in diff.ops().iter().map(|change| change.as_tag_tuple()) {
            let Some(index) = self.line_that_takes(&replaced).filter(|_| tag != DiffTag::Equal)
            else {
                continue;
            };
            replaced.clone().filter(|&one| self.has_code(one)).for_each(|one| texts[one].clear());
            let added = self.as_saved(&diff.new_slices()[added], &self.lines[index].margin);
            if index >= replaced.start {
                texts[index].insert_str(0, &added);
            } else {
                // The last line may have had no line end.
                let has_end = texts[index].ends_with(['\n', '\r']);
                texts[index].extend([if has_end { "" } else { self.line_end() }, &added]);
            }
        }
        let (mark, saved) = split_mark(&self.saved);
        let changed = match self.ending.as_str() {
            "ipynb" => notebook::with_lines(saved, &self.lines, &texts)?,
            _ => texts.concat(),
        };
        Self::parse(mark.to_owned() + &changed, &self.ending)
    }

    /// New code goes into a block of code: where the old one was, or else next to the nearest.
    fn line_that_takes(&self, replaced: &Range<usize>) -> Option<usize> {
        let (above, below) = (replaced.start.checked_sub(1), replaced.end..self.lines.len());
        let nearest_first = replaced.clone().chain(above).chain(below);
        nearest_first.chain((0..replaced.start).rev()).find(|&index| self.has_code(index))
    }

    fn has_code(&self, index: usize) -> bool {
        self.lines.get(index).is_some_and(|line| line.code.is_some())
    }

    fn as_saved(&self, lines: &[&str], margin: &str) -> String {
        let saved = |line: &&str| [margin, line.trim_end_matches('\n'), self.line_end()].concat();
        lines.iter().map(saved).collect()
    }

    fn line_end(&self) -> &'static str {
        let is_used = |end: &&str| self.lines.iter().any(|line| line.saved.ends_with(end));
        ["\r\n", "\r"].into_iter().find(is_used).unwrap_or("\n")
    }

    /// What keeps `patch` from applying this diff to the file, if anything does.
    pub fn obstacle_to(&self, diff: &str) -> Option<&'static str> {
        match () {
            _ if self.is_utf16 => Some("it is saved as UTF-16"),
            _ if !self.is_utf8 && diff.contains(char::REPLACEMENT_CHARACTER) => {
                Some("it is not saved as UTF-8")
            }
            _ if self.line_end() == "\r" => Some("its lines end in a carriage return alone"),
            _ => None,
        }
    }
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The byte order mark, if there is one, and the text after it.
fn split_mark(saved: &str) -> (&str, &str) {
    saved.strip_prefix(BYTE_ORDER_MARK).map_or(("", saved), |text| (BYTE_ORDER_MARK, text))
}

/// Splits after `\n`, `\r\n` or a lone `\r`.
fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    let goes_on = |&last: &u8, &next: &u8| last != b'\n' && (last != b'\r' || next == b'\n');
    text.as_bytes().chunk_by(goes_on).flat_map(str::from_utf8)
}

fn source_lines(text: &str, label: &str) -> impl Iterator<Item = Line> {
    split_lines(text).map(move |saved| {
        let code = saved.trim_end_matches(['\r', '\n']).to_owned();
        Line { saved: saved.into(), code: Some((code, label.into())), ..Line::default() }
    })
}

/// The fenced code of a Markdown page.
fn markdown_lines(saved: &str) -> Vec<Line> {
    let prose = |saved: &str| Line { saved: saved.into(), ..Line::default() };
    let mut lines: Vec<Line> = split_lines(saved).map(prose).collect();
    let text = with_plain_line_ends(saved);
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut label = None;
    for (event, span) in Parser::new(&text).into_offset_iter() {
        match (event, &label) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                // Quarto writes `{python}`, and Pandoc `{.python}`.
                let info = info.trim_start_matches(['{', '.']);
                label = info.split([' ', ',', '{', '}']).next().map(str::to_owned);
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
    // An empty line need not have the margin of its block, so a line with code has to show it.
    for block in lines.chunk_by_mut(|one, next| one.code.is_some() && next.code.is_some()) {
        let margin = block.iter().find_map(margin_of).unwrap_or_default();
        block.iter_mut().for_each(|line| line.margin = margin.clone());
    }
    lines
}

fn margin_of(line: &Line) -> Option<String> {
    let (code, _) = line.code.as_ref().filter(|(code, _)| !code.trim().is_empty())?;
    Some(line.saved.trim_end_matches(['\r', '\n']).strip_suffix(code)?.into())
}
