//! The temporary folder in which a file is built and run. A lack of room there is never a verdict.

use std::io::Write;
use std::path::Path;
use std::{env, fmt, fs, io};

use anyhow::{Context, Result};

/// More than a build or a right answer leaves free when it fails for lack of room.
const SPARE_BYTES: usize = 1 << 20;

/// The context of every error in writing there.
#[derive(Debug)]
pub struct NoRoom;

impl fmt::Display for NoRoom {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let advice = "make room, or set TMPDIR to another folder";
        write!(formatter, "cannot write in {} ({advice})", env::temp_dir().display())
    }
}

pub fn write_file(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

/// Few programs say so when they cannot write. They just end, or leave half an answer.
pub fn ensure_room(folder: &Path) -> Result<()> {
    let spare = vec![0; SPARE_BYTES];
    tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&spare)).context(NoRoom)
}
