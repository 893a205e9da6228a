//! The parts of a key: where each mistake is, and what goes wrong.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{DiffOp, DiffTag, TextDiff};

#[derive(Clone, Serialize, Deserialize)]
pub struct Mistake {
    /// Where a reviewer would leave the comment.
    pub line: usize,
    /// Every line at which it can be mended.
    pub lines: Vec<usize>,
    pub cause: String,
    pub comment: String,
}

/// The first failing call is stored, so that answering needs no toolchain.
#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pub n: usize,
    /// The obligations that the judge reports at that n.
    pub broken: Vec<String>,
    /// Every right answer to "what breaks?".
    pub breaks: BTreeSet<String>,
    /// The checker's account of the call, or its crash.
    #[serde(default)]
    pub evidence: String,
    /// The wrong step, in words. A search that cannot be followed has none, nor has an older drill.
    pub step: Option<String>,
}

pub fn crash_evidence(n: usize, message: &str) -> String {
    format!("n = {n}: it crashes: {message}\n")
}

/// The lines of `source` that differ in `mended`. For a missing line, both beside the gap.
pub fn changed_lines(source: &str, mended: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(source, mended);
    let changes = diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal);
    let numbers = changes
        .map(DiffOp::old_range)
        .map(|Range { start, end }| if start == end { start..=start + 1 } else { start + 1..=end });
    numbers.flatten().collect()
}

/// The first of the changed lines that holds code, and best one that the fix does not keep.
pub fn line_to_comment_on(source: &str, mended: &str) -> usize {
    let text_of = |line: usize| source.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
    let is_kept = |line: usize| mended.lines().any(|kept| kept == text_of(line));
    let rank = |&line: &usize| (text_of(line).trim().is_empty(), is_kept(line));
    changed_lines(source, mended).into_iter().min_by_key(rank).unwrap_or(1)
}
