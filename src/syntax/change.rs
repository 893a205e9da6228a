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

    /// In the replacement, `$1` stands for the first capture. What it only adds is an insertion.
    pub fn at_each_match(text: &str, pattern: &str, replacement: &str) -> Vec<Self> {
        let change = |found: regex_lite::Captures| {
            let (old, mut new) = (found.get(0)?, String::new());
            found.expand(replacement, &mut new);
            Some(match new.strip_prefix(old.as_str()) {
                Some(added) => Self::insert(old.end(), added),
                None => Self::replace(old.range(), new),
            })
        };
        super::regex(pattern).captures_iter(text).filter_map(change).collect()
    }

    /// Turns a span of `text` into spaces, so that offsets and line numbers stay as they are.
    pub fn blank(text: &str, span: Range<usize>) -> Self {
        let space = |&byte: &u8| if byte == b'\n' { '\n' } else { ' ' };
        Self { text: text.as_bytes()[span.clone()].iter().map(space).collect(), span }
    }
}

/// Text to put around a span.
#[derive(Clone)]
pub struct Wrapper {
    pub span: Range<usize>,
    pub before: String,
    pub after: String,
}

impl Wrapper {
    /// In the template, `$S` stands for the text of the span.
    pub fn new(span: Range<usize>, template: &str) -> Self {
        let (before, after) = template.split_once("$S").unwrap_or((template, ""));
        Self { span, before: before.into(), after: after.into() }
    }

    /// Whether a change replaces the place at which this opens or closes.
    pub fn is_cut_by(&self, change: &Change) -> bool {
        let is_replaced = |offset: usize| change.span.start < offset && offset < change.span.end;
        is_replaced(self.span.start) || is_replaced(self.span.end)
    }
}

/// The changes that add these wrappers. Of two around the same span, the first lies inside.
pub fn insertions(mut wrappers: Vec<Wrapper>) -> Vec<Change> {
    wrappers.sort_by_key(|wrapper| wrapper.span.len());
    let closers = wrappers.iter().map(|one| Change::insert(one.span.end, &one.after));
    let openers = wrappers.iter().rev().map(|one| Change::insert(one.span.start, &one.before));
    // Where one span ends and the next begins, the first has to close before the second opens.
    closers.chain(openers).collect()
}

/// Where a byte of a changed text stood before. New text counts as standing where it was put.
pub fn offset_before(changes: &[Change], offset: usize) -> usize {
    let mut in_order: Vec<&Change> = changes.iter().collect();
    in_order.sort_by_key(|change| (change.span.start, change.span.end));
    let mut old_offset = offset;
    for change in in_order {
        if old_offset <= change.span.start {
            break;
        } else if old_offset < change.span.start + change.text.len() {
            return change.span.start;
        }
        old_offset = old_offset + change.span.len() - change.text.len();
    }
    old_offset
}

pub fn apply(text: &str, changes: impl IntoIterator<Item = Change>) -> String {
    apply_within(text, 0..text.len(), changes.into_iter().collect())
}

/// The text of `span` after the changes that lie in it.
///
/// Insertions at one offset keep their order. A change inside an earlier one is left out.
pub fn apply_within(text: &str, span: Range<usize>, mut changes: Vec<Change>) -> String {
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
