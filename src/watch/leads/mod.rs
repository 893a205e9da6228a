//! The code that a wrong step depends on, the likeliest mistake first. Nothing here runs anything.

mod choice;
mod result;
mod safety;

use std::ops::Range;

use super::outline::Outline;
use crate::anatomy::Anatomy;
use crate::syntax::Node;
pub(super) use result::{Loss, copied_parameter, recording_in};

/// A piece of the user's code, and a sentence on it.
#[derive(Clone)]
pub struct Lead {
    pub line: usize,
    /// The bytes of that line to mark.
    pub spot: Range<usize>,
    pub message: String,
}

/// Adds the leads in one search to a list.
pub(super) struct Leads<'a, 't> {
    pub anatomy: &'a Anatomy<'t>,
    pub outline: &'a Outline<'t>,
    pub list: &'a mut Vec<Lead>,
}

impl Lead {
    pub(super) fn at(code: Node, message: impl Into<String>) -> Self {
        let start = code.start() - code.tree.line_span(code.line()).start;
        let marked = if code.body().is_some() { code.header().trim_end() } else { code.text() };
        Self { line: code.line(), spot: start..start + marked.len(), message: message.into() }
    }
}

impl<'t> Leads<'_, 't> {
    fn add(&mut self, code: impl IntoIterator<Item = Node<'t>>, reason: &str) {
        self.list.extend(code.into_iter().map(|one| Lead::at(one, reason)));
    }
}

/// The statements in this code that hold no others.
fn plain_statements(code: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    code.descendants().filter(|one| one.is_statement() && one.action().body().is_none())
}
