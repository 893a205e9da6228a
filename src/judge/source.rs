//! The user's file as the judge builds it. The file itself is only ever read.

use super::Warning;
use super::lang::Language;
use super::outline::code_of;
use crate::input::line_at;

const ZERO_WIDTH: [char; 6] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{2060}', '\u{feff}'];

pub struct Source {
    pub language: &'static Language,
    pub text: String,
    /// `text` with its comments and strings blanked.
    pub code: String,
}

impl Source {
    pub fn new(text: String, language: &'static Language) -> Self {
        Self { code: code_of(&text, language), text, language }
    }

    /// Web pages indent with spaces that compilers refuse. Comments and strings keep theirs.
    pub fn without_pasted_characters(self) -> (Self, Option<Warning>) {
        let is_pasted = |symbol: char| {
            !symbol.is_ascii() && (symbol.is_whitespace() || ZERO_WIDTH.contains(&symbol))
        };
        let Some((first, symbol)) = self.code.char_indices().find(|&(_, symbol)| is_pasted(symbol))
        else {
            return (self, None);
        };
        let cleaned = self.text.char_indices().filter_map(|(offset, symbol)| {
            let in_code = self.code.as_bytes()[offset] != b' ';
            match in_code && is_pasted(symbol) {
                true => symbol.is_whitespace().then_some(' '),
                false => Some(symbol),
            }
        });
        let line = line_at(&self.text, first);
        let message = format!(
            "line {line} has U+{:04X}, as text copied from a web page does. Such characters were read as \
             plain spacing here; your own toolchain may refuse them",
            u32::from(symbol)
        );
        let warning = Warning { id: "pasted-characters", message, line: Some(line) };
        (Self::new(cleaned.collect(), self.language), Some(warning))
    }
}
