//! Builds a file and calls it. It gives answers or a failure, and does not know which are right.

mod build;
pub mod cache;
mod calls;
pub mod record;
mod session;

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::PoisonError;

use crate::language::{Language, Tool};
use crate::prelude::*;
pub use build::{BuildError, Program};
pub use record::{Hits, Outcome};
pub use session::{Call, Footprint, LARGEST_DRAWN};

const LONGEST_LINE: usize = 300;
/// More than a build or a right answer leaves free when it fails for lack of room.
const SPARE_BYTES: usize = 1 << 20;
/// An installation may be a home folder, so only these parts of it can be read.
const PARTS: [&str; 8] = ["bin", "conf", "include", "lib", "lib64", "libexec", "ssl", "pyvenv.cfg"];

/// A file to build.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub language: &'static Language,
    pub tree: &'a Tree,
    /// What messages call the file.
    pub name: &'a str,
    /// The folder whose settings choose the toolchain.
    pub folder: &'a Path,
}

pub fn shorten(text: &str) -> String {
    cut(text, LONGEST_LINE)
}

/// Enough of what a tool said to show why it failed.
pub fn first_lines(text: &str) -> String {
    text.lines().filter(|line| !line.trim().is_empty()).take(4).map(shorten).join("\n")
}

/// The first `file:LINE` in a compiler's output or in a stack trace.
fn line_in(output: &str, file: &str) -> Option<usize> {
    let number =
        |rest: &str| rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok();
    output.split(&format!("{file}:")).skip(1).find_map(number)
}

/// The context of every error in writing to a scratch folder.
#[derive(Debug, thiserror::Error)]
#[error("cannot write in {} (make room, or set TMPDIR to another folder)", env::temp_dir().display())]
pub struct NoRoom;

pub fn write_file(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

/// Few programs say so when they cannot write. They just end, or leave half an answer.
pub fn ensure_room(folder: &Path) -> Result<()> {
    let spare = vec![0; SPARE_BYTES];
    tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&spare)).context(NoRoom)
}

pub fn find_tool(language: &Language, folder: &Path) -> Result<Tool> {
    static FOUND: Mutex<BTreeMap<(&str, PathBuf), Tool>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let tool = match found.entry((language.id, folder.to_owned())) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => new.insert(locate(language, folder)?).clone(),
    };
    Ok(Tool { lacks_checks: cache::lacks_checks(language, &tool), ..tool })
}

fn locate(language: &Language, folder: &Path) -> Result<Tool> {
    let reason = match (language.toolchain.locate)(folder) {
        Ok(tool) if tool.path.is_file() => return Ok(tool),
        Ok(tool) => format!("there is no {}", tool.path.display()),
        Err(error) => first_lines(&format!("{error:#}")),
    };
    let (name, install) = (language.name, language.toolchain.install);
    bail!("no working {name} toolchain was found: install {install}\nnote: {reason}")
}

/// What a compiler or a program of this toolchain needs to read.
pub fn readable_paths(tool: &Tool) -> Vec<PathBuf> {
    let mut paths = vec![tool.path.clone()];
    for prefix in &tool.prefixes {
        paths.extend(PARTS.map(|part| prefix.join(part)));
        // A compiler with a system of its own, as conda's has, keeps it under the target's name.
        let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
        let targets =
            entries.filter(|entry| entry.file_name().to_string_lossy().ends_with("-linux-gnu"));
        paths.extend(targets.map(|entry| entry.path()));
    }
    paths
}
