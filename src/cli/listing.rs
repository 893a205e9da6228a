//! Source code on the terminal, with keywords, strings and numbers in colour.

use anstyle::AnsiColor;

use super::output::{FAINT, PLAIN, Text};
use crate::judge::lang::Language;
use crate::judge::outline::{pattern, whole};

const KEYWORDS: &str = "and|as|break|class|const|continue|def|else|false|False|fn|for|function|if|impl|import|in|is|let|\
    mut|new|None|not|or|private|pub|public|return|self|Self|struct|true|True|use|var|void|while";

pub fn write(text: &mut Text, source: &str, language: &Language, numbered: bool) {
    let tokens =
        pattern(&format!(r"(?<quoted>{})|\b(?<keyword>{KEYWORDS})\b|\b\d+\b", language.not_code));
    for (number, line) in (1..).zip(source.lines()) {
        if numbered {
            text.push(FAINT, format!("{number:>3} | "));
        }
        let mut written = 0;
        for token in tokens.captures_iter(line) {
            let colour = match (token.name("quoted"), token.name("keyword")) {
                (Some(_), _) => AnsiColor::Green,
                (_, Some(_)) => AnsiColor::Magenta,
                _ => AnsiColor::Cyan,
            };
            let token = whole(&token);
            text.push(PLAIN, &line[written..token.start()])
                .push(colour.on_default(), token.as_str());
            written = token.end();
        }
        text.line(&line[written..]);
    }
}
