//! The fenced code of a Markdown page.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{Line, split_lines};
use crate::input::with_plain_line_ends;

pub fn lines(saved: &str) -> Vec<Line> {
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
