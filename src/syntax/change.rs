//! A change to a text: a span and what replaces it. The text around it is untouched.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub span: Range<usize>,
    pub text: String,
}

impl Change {
    pub fn replace(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }

    /// Turns a span of `text` into spaces, so that offsets and line numbers stay as they are.
    pub fn blank(text: &str, span: Range<usize>) -> Self {
        let space = |&byte: &u8| if byte == b'\n' { '\n' } else { ' ' };
        Self { text: text.as_bytes()[span.clone()].iter().map(space).collect(), span }
    }
}

pub fn apply(text: &str, changes: impl IntoIterator<Item = Change>) -> String {
    apply_within(text, 0..text.len(), changes)
}

/// The text of `span` after the changes that lie in it.
///
/// Insertions at one offset keep their order. A change inside an earlier one is left out.
pub fn apply_within(
    text: &str,
    span: Range<usize>,
    changes: impl IntoIterator<Item = Change>,
) -> String {
    let mut changes: Vec<Change> = changes.into_iter().collect();
    changes.sort_by_key(|change| (change.span.start, !change.span.is_empty()));
    let mut result = String::with_capacity(span.len());
    let mut copied_to = span.start;
    for change in changes {
        if change.span.start >= copied_to && change.span.end <= span.end {
            result += &text[copied_to..change.span.start];
            result += &change.text;
            copied_to = change.span.end;
        }
    }
    result + &text[copied_to..span.end]
}
