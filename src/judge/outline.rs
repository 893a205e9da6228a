//! Finds the functions of a file and what encloses them. It copes with broken code, as a parser would not.

use std::ops::Range;

use regex_lite::{Captures, Match, Regex};

use super::lang::Language;

/// Definitions that are nested deeper are no entry points.
const DEEPEST: usize = 6;
const LONGEST_NAME: usize = 200;

#[derive(Clone)]
pub struct Owner {
    pub name: String,
    /// A module holds free functions; a class holds methods.
    pub is_module: bool,
    pub span: Range<usize>,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// Outermost first.
    pub owners: Vec<Owner>,
    pub parameters: String,
    /// From the end of the name to the end of the body.
    pub span: Range<usize>,
}

impl Function {
    pub fn path(&self, separator: &str) -> String {
        let owners = self.owners.iter().map(|owner| owner.name.as_str());
        owners.chain([self.name.as_str()]).collect::<Vec<_>>().join(separator)
    }
}

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are constants, and the tests compile each")
}

pub fn whole<'text>(captures: &Captures<'text>) -> Match<'text> {
    captures.get(0).expect("group 0 is the whole match")
}

/// Turns `range` into spaces. Offsets and line numbers stay as they are.
pub fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String =
        text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}

/// `text` with its comments and strings blanked.
pub fn code_of(text: &str, language: &Language) -> String {
    let mut code = text.to_owned();
    pattern(language.not_code).find_iter(text).for_each(|found| blank(&mut code, found.range()));
    code
}

/// Calls `found` with each function that is not inside another.
pub fn each_function(code: &str, language: &Language, mut found: impl FnMut(Function)) {
    let definitions = pattern(language.definitions);
    let mut owners: Vec<Owner> = Vec::new();
    let mut position = 0;
    while let Some(captures) = definitions.captures_at(code, position) {
        let header = whole(&captures);
        position = header.end();
        let kinds = definitions.capture_names().flatten();
        let Some((kind, name)) = kinds.into_iter().find_map(|kind| {
            Some((kind, captures.name(kind).filter(|name| name.len() <= LONGEST_NAME)?))
        }) else {
            continue;
        };
        let (end, has_body) = match language.blocks_by_indentation {
            true => (end_of_indented_block(code, header.start()), true),
            false => end_of_braced_block(code, header.range()),
        };
        let end = end.max(position);
        owners.retain(|owner| owner.span.contains(&header.start()));
        let owner = |name: &str| Owner {
            name: name.into(),
            is_module: kind == "module",
            span: header.start()..end,
        };

        if has_body && !kind.starts_with("function") && owners.len() < DEEPEST {
            owners.push(owner(name.as_str()));
            continue;
        }
        position = end;
        if has_body && kind.starts_with("function") {
            // `Solution::solveNQueens` and `exports.solveNQueens` bring owners of their own.
            let mut segments =
                name.as_str().split([':', '.']).filter(|segment| !segment.is_empty());
            let Some(own_name) = segments.next_back() else { continue };
            let after_name = &code[name.end()..end];
            let parameters =
                after_name.split_once('(').and_then(|(_, rest)| rest.split(')').next());
            found(Function {
                name: own_name.into(),
                owners: owners.iter().cloned().chain(segments.take(DEEPEST).map(owner)).collect(),
                parameters: parameters.unwrap_or_default().into(),
                span: name.end()..end,
            });
        }
    }
}

/// Where the definition ends, and whether it has a body, unlike a call or a prototype.
fn end_of_braced_block(code: &str, header: Range<usize>) -> (usize, bool) {
    let rest = &code[header.end..];
    if code[header.clone()].ends_with("=>") && !rest.trim_start().starts_with('{') {
        return (header.end + rest.find(['\n', ';']).unwrap_or(rest.len()), true);
    }
    let mut depth = 0;
    for (offset, byte) in code.bytes().enumerate().skip(header.start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b';' | b'}' if depth == 0 => return (offset, false),
            b'}' if depth == 1 => return (offset + 1, true),
            b')' | b']' | b'}' => depth -= usize::from(depth > 0),
            _ => {}
        }
    }
    (code.len(), true)
}

fn end_of_indented_block(code: &str, line_start: usize) -> usize {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    let mut lines = code[line_start..].split_inclusive('\n');
    let header = lines.next().unwrap_or_default();
    let inside = |line: &&str| {
        line.trim().is_empty()
            || indentation(line) > indentation(header)
            || line.trim_start().starts_with([')', ']', '}'])
    };
    line_start + header.len() + lines.take_while(inside).map(str::len).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::lang::LANGUAGES;

    #[test]
    fn arbitrary_text_has_an_outline_that_stays_inside_it() {
        let pieces = [
            "class A ",
            "impl A ",
            "mod m ",
            "fn f",
            "def f",
            "function f",
            "f",
            "A::",
            ".",
            " = ",
            "=>",
            "(",
            ")",
            "{",
            "}",
            ":",
            ";",
            "\n",
            "\n  ",
            "\"",
            "'",
            "/*",
            "//",
            "#",
            "é",
            "\u{3000}",
        ];
        for language in LANGUAGES {
            let mut functions = 0;
            for text in crate::arbitrary_texts(&pieces, 150) {
                let code = code_of(&text, language);
                assert_eq!(code.len(), text.len());
                each_function(&code, language, |function| {
                    assert!(text.get(function.span).is_some(), "{text:?}");
                    functions += 1;
                });
            }
            assert!(functions > 0, "{}", language.id);
        }
    }
}
