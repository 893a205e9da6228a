//! Values in, text or JSON out. Text is made harmless first, and coloured second.

pub mod drill;
pub mod editor;
pub mod json;
pub mod listing;
pub mod marks;
pub mod practice;
pub mod suspects;
mod table;
pub mod trace;
pub mod verdict;

use std::io::BufRead;

use anstyle::{AnsiColor, Style};
use serde_json::Value;

use crate::folder::Output;
use crate::prelude::*;
pub use table::Table;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const PLAIN: Style = Style::new();

/// Characters that move the cursor, start an escape sequence or reorder the line.
fn is_dangerous(symbol: char) -> bool {
    (symbol.is_control() && symbol != '\n' && symbol != '\t')
        || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaped(text: &str, escape: fn(char) -> String) -> String {
    let safe = |symbol| if is_dangerous(symbol) { escape(symbol) } else { symbol.into() };
    if text.contains(is_dangerous) { text.chars().map(safe).collect() } else { text.into() }
}

/// Text for one line, such as a file's name, in which a line break must not act either.
pub fn on_one_line(text: &str) -> String {
    let harmless = escaped(text, |symbol| symbol.escape_default().to_string());
    harmless.replace('\n', "\\n").replace('\t', "\\t")
}

/// `path` as messages show it.
pub fn name_of(path: &Path) -> String {
    on_one_line(&path.display().to_string())
}

pub fn harmless_json(value: &Value) -> String {
    escaped(&value.to_string(), |symbol| format!("\\u{:04x}", u32::from(symbol)))
}

/// Output under construction. All text passes through `push`, so none reaches a terminal raw.
#[derive(Default)]
pub struct Text(String);

impl Text {
    pub fn push(&mut self, style: Style, text: impl ToString) -> &mut Self {
        let safe = escaped(&text.to_string(), |symbol| symbol.escape_default().to_string());
        self.0 += &format!("{style}{safe}{style:#}");
        self
    }

    pub fn styled_line(&mut self, style: Style, text: impl ToString) -> &mut Self {
        self.push(style, text).push(PLAIN, '\n')
    }

    pub fn line(&mut self, text: impl ToString) -> &mut Self {
        self.styled_line(PLAIN, text)
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl ToString>) -> &mut Self {
        lines.into_iter().fold(self, Self::line)
    }

    pub fn json(&mut self, value: &Value) -> &mut Self {
        self.line(harmless_json(value))
    }

    /// Colour survives only on a terminal, and only without `NO_COLOR`.
    pub fn print(&self) -> io::Result<()> {
        let mut stdout = anstream::stdout().lock();
        stdout.write_all(self.0.as_bytes())?;
        stdout.flush()
    }

    /// For a verdict, whose exit code must stand even when nobody reads on.
    pub fn print_verdict(&self) -> io::Result<()> {
        self.print().or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
    }
}

/// The next line of input, in lower case. `None` if the user wants to stop.
pub fn reply_to(prompt: &Text) -> io::Result<Option<String>> {
    prompt.print()?;
    let Some(typed) = io::stdin().lock().split(b'\n').next().transpose()? else { return Ok(None) };
    let reply = encoding_rs::UTF_8.decode(&typed).0.trim().to_lowercase();
    Ok(Some(reply).filter(|reply| reply != "q" && reply != "quit"))
}

pub fn complain(kind: &str, message: &str) {
    let mut text = Text::default();
    text.push(if kind == "error" { BAD } else { NOTABLE }, kind).line(format!(": {message}"));
    let _ = anstream::stderr().write_all(text.0.as_bytes());
}

/// An error and its reasons. The system's number for it would tell a reader nothing more.
pub fn in_words(error: &anyhow::Error) -> String {
    regex(r" \(os error \d+\)").replace_all(&format!("{error:#}"), "").into()
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// "1h 2m 3s".
pub fn span_of_time(seconds: u64) -> String {
    humantime::format_duration(Duration::from_secs(seconds)).to_string()
}

pub fn save(output: Output, bytes: &[u8]) -> anyhow::Result<()> {
    if let Some(copy) = output.write(bytes)? {
        complain("note", &format!("the earlier file is kept as {}", copy.display()));
    }
    Ok(())
}
