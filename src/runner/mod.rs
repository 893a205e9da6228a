//! Builds a file and calls it. It gives answers or a failure, and does not know which are right.

mod build;
pub mod cache;
mod calls;
pub mod record;
mod scratch;
mod session;
mod tools;

use std::path::Path;

use itertools::Itertools;

use crate::language::Language;
use crate::syntax::{Tree, cut};
pub use build::{BuildError, Program};
pub use record::{Hits, Outcome};
pub use scratch::NoRoom;
pub use session::{Call, Footprint, LARGEST_DRAWN};
pub use tools::find_tool;

const LONGEST_LINE: usize = 300;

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
