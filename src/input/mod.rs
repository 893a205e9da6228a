//! What people and programs hand in: text files, and the lists written in them.

pub mod boards;
pub mod literal;

use std::io::Read;

use anyhow::{Result, ensure};

pub const MIB: u64 = 1 << 20;

/// Reads UTF-8, or UTF-16 with a byte order mark, and gives every line a plain `\n`.
pub fn read_text(source: impl Read, most_mib: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(most_mib * MIB + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_mib * MIB, "it is over the limit of {most_mib} MiB");
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "it has NUL bytes, so it is binary or UTF-16 without a byte order mark: save it as UTF-8"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The line, counted from 1, on which the byte at `offset` stands.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
