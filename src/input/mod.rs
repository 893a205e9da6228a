//! What people and programs hand in: text files, and the code and boards in them.

mod document;
pub mod literal;
pub mod pasted;
pub mod printed;

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Read;
use std::rc::Rc;

use anyhow::{Result, ensure};
use regex_lite::Regex;

pub use document::Document;

pub const MIB: u64 = 1 << 20;

/// Reads UTF-8, or UTF-16 with a byte order mark, and gives every line a plain `\n`.
pub fn read_text(source: impl Read, most_mib: u64) -> Result<String> {
    Ok(with_plain_line_ends(&decode(&read_bytes(source, most_mib)?)?))
}

fn read_bytes(source: impl Read, most_mib: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most_mib * MIB + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_mib * MIB, "it is over the limit of {most_mib} MiB");
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let reason = "it has NUL bytes, so it is binary or UTF-16 without a byte order mark";
    ensure!(!text.contains('\0'), "{reason}: save it as UTF-8");
    Ok(text.into_owned())
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The line, counted from 1, on which the byte at `offset` stands.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// At most so many characters, and then dots.
pub fn cut(text: &str, longest: usize) -> String {
    let end = text.char_indices().nth(longest);
    end.map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}

/// A regular expression that is written in this crate. Each thread compiles it once.
pub fn regex(source: &str) -> Rc<Regex> {
    thread_local!(static COMPILED: RefCell<HashMap<String, Rc<Regex>>> = RefCell::default());
    let compile =
        || Regex::new(source).expect("the patterns are constants, and the tests compile each");
    COMPILED.with_borrow_mut(|compiled| {
        compiled.entry(source.into()).or_insert_with(|| Rc::new(compile())).clone()
    })
}

/// The text of the first group that takes part in a match.
pub fn first_capture<'t>(pattern: &str, text: &'t str) -> Option<&'t str> {
    Some(regex(pattern).captures(text)?.iter().skip(1).flatten().next()?.as_str())
}
