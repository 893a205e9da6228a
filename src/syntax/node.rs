//! One node of a tree, and the ways to get from it to others.

use std::iter::successors;
use std::ops::Range;

use super::{Change, Kind, NodeData, Tree};

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree,
    pub(super) index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'t> Node<'t> {
    fn data(self) -> &'t NodeData {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> Kind {
        self.data().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn is_any(self, kinds: &[Kind]) -> bool {
        kinds.contains(&self.kind())
    }

    /// The grammar's name for what this node is to its parent.
    pub fn field_name(self) -> &'static str {
        self.data().field
    }

    pub fn span(self) -> Range<usize> {
        self.data().span.clone()
    }

    pub fn start(self) -> usize {
        self.data().span.start
    }

    pub fn end(self) -> usize {
        self.data().span.end
    }

    /// The end, before any comment that the parser has counted in.
    pub fn code_end(self) -> usize {
        let is_leaf = |node: &Self| node.data().end == node.index + 1 && !node.is(Kind::Comment);
        self.descendants().rfind(is_leaf).map_or(self.end(), Self::end)
    }

    pub fn text(self) -> &'t str {
        self.tree.text.get(self.span()).unwrap_or_default()
    }

    /// The text without white space, for comparing code that is spaced differently.
    pub fn compact(self) -> String {
        self.text().split_whitespace().collect()
    }

    /// The change that puts `text` in its place.
    pub fn becomes(self, text: impl Into<String>) -> Change {
        Change::replace(self.span(), text)
    }

    pub fn line(self) -> usize {
        self.tree.line_at(self.start())
    }

    pub fn last_line(self) -> usize {
        self.tree.line_at(self.start() + self.text().trim_end().len())
    }

    pub fn last_line_span(self) -> Range<usize> {
        self.tree.line_span(self.last_line())
    }

    pub fn indentation(self) -> &'t str {
        self.tree.indentation(self.line())
    }

    pub fn starts_its_line(self) -> bool {
        self.tree.line_span(self.line()).start + self.indentation().len() == self.start()
    }

    pub fn parent(self) -> Option<Self> {
        self.data().parent.map(|index| self.at(index))
    }

    pub fn has_parent(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// From the parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    /// This node, and then its ancestors.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|ancestor| ancestor.is(kind))
    }

    /// Whether `other` is this node or lies inside it.
    pub fn contains(self, other: Self) -> bool {
        (self.index..self.data().end).contains(&other.index)
    }

    /// This node and all inside it, in reading order.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.data().end).map(move |index| self.at(index))
    }

    pub fn all(self, kind: Kind) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(move |node| node.is(kind))
    }

    /// Whether this node, or one inside it, is of this kind.
    pub fn has(self, kind: Kind) -> bool {
        self.all(kind).next().is_some()
    }

    fn children_and_tokens(self) -> impl Iterator<Item = Self> {
        let inside = move |index: usize| (index < self.data().end).then(|| self.at(index));
        successors(inside(self.index + 1), move |child| inside(child.data().end))
    }

    /// Without tokens and comments.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.children_and_tokens().filter(|child| !child.is_any(&[Kind::Token, Kind::Comment]))
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.children_and_tokens().filter(|child| child.is(Kind::Token))
    }

    /// The child in the first of these fields that the node has. Grammars differ in their names.
    pub fn field(self, names: &[&str]) -> Option<Self> {
        names.iter().find_map(|name| self.children().find(|child| child.field_name() == *name))
    }

    pub fn next_sibling(self) -> Option<Self> {
        self.parent()?.children().find(|sibling| sibling.index > self.index)
    }

    pub fn later_siblings(self) -> impl Iterator<Item = Self> {
        successors(self.next_sibling(), |sibling| sibling.next_sibling())
    }

    /// The nearest comes first.
    pub fn earlier_siblings(self) -> impl Iterator<Item = Self> {
        successors(self.previous_sibling(), |sibling| sibling.previous_sibling())
    }

    pub fn previous_sibling(self) -> Option<Self> {
        self.parent()?.children().take_while(|sibling| sibling.index < self.index).last()
    }
}
