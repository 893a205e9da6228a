//! A parsed file, in terms that all the languages share.
//!
//! tree-sitter parses it, and the language's [`Grammar`] sorts its nodes into a few [`Kind`]s.
//! Broken code gives a tree too, with `Error` nodes in it.

mod change;
mod definitions;
mod node;
mod pattern;
mod shapes;
mod words;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;
use tree_sitter::TreeCursor;

pub use crate::input::{cut, first_capture, regex};
pub use change::{Change, Wrapper, apply, apply_within, insertions, offset_before};
pub use definitions::Definition;
pub use node::Node;
pub use words::{Idiom, Word, typos_between};

const MOST_NODES: usize = 12_000;
const MOST_BYTES: usize = 64 << 10;
const DEEPEST: usize = 100;
pub const SIZE_LIMIT: &str = "the limit is 64 KiB, and 12,000 parts of code";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Module,
    Class,
    Function,
    Parameters,
    Import,

    Block,
    /// An expression that stands as a statement.
    Statement,
    Declaration,
    /// One name of a declaration, with its value.
    Declarator,
    If,
    /// A loop that runs while a test holds, with or without a start and a step.
    While,
    /// A loop over the items of something, or such a clause in a comprehension.
    ForEach,
    Return,
    Yield,
    Break,
    Continue,

    Assignment,
    /// `i++` and its kin.
    Increment,
    Binary,
    Unary,
    Conditional,
    Range,
    Call,
    Arguments,
    Index,
    /// The size in the creation of an array.
    Size,
    Member,
    Parentheses,
    List,
    Name,
    Number,
    /// A string or a character.
    Text,
    Boolean,

    Comment,
    /// A keyword, an operator or a bracket.
    Token,
    Error,
    Other,
}

pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    pub terms: LazyLock<Terms>,
    /// What the parser is shown in the place of a text that it would misread. Offsets must hold.
    pub disguise: fn(&str) -> String,
    /// Overrides the kind of a node that the parser cannot tell from its own looks.
    pub reclassify: fn(tree_sitter::Node) -> Option<Kind>,
}

/// A language's `grammar.toml`.
#[derive(Deserialize)]
pub struct Terms {
    /// For each kind, tree-sitter's names for it.
    kinds: BTreeMap<Kind, Vec<String>>,
    words: BTreeMap<Word, Vec<String>>,
    idioms: BTreeMap<Idiom, Vec<String>>,
}

#[derive(Clone)]
pub struct Tree {
    text: String,
    /// In the order of a walk from the root, so that each node's descendants follow it.
    nodes: Vec<NodeData>,
    line_starts: Vec<usize>,
    terms: &'static Terms,
    has_errors: bool,
}

#[derive(Clone)]
struct NodeData {
    kind: Kind,
    /// The grammar's name for what this node is to its parent, such as "condition".
    field: &'static str,
    span: Range<usize>,
    parent: Option<usize>,
    /// The index after this node's last descendant.
    end: usize,
}

impl Tree {
    pub fn parse(text: String, grammar: &'static Grammar) -> Self {
        let shown = (grammar.disguise)(&text);
        let language = (grammar.parser)();
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&language).expect("the tests parse every language");
        let parsed = parser.parse(&shown, None).expect("a parser with a language gives a tree");

        let mut kinds = vec![Kind::Other; language.node_kind_count()];
        for (&kind, names) in &grammar.terms.kinds {
            for name in names {
                kinds[usize::from(language.id_for_node_kind(name, true))] = kind;
            }
        }
        let kind_of = |node: tree_sitter::Node| match node {
            _ if node.is_error() || node.is_missing() => Kind::Error,
            _ if !node.is_named() => Kind::Token,
            _ => (grammar.reclassify)(node).unwrap_or(kinds[usize::from(node.kind_id())]),
        };

        let line_ends = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = [0].into_iter().chain(line_ends).collect();
        let has_errors = parsed.root_node().has_error();
        let nodes = flatten(parsed.walk(), kind_of);
        Self { text, nodes, line_starts, terms: &grammar.terms, has_errors }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// Real solutions are a tenth of this. A larger file is too much to edit or to watch.
    pub fn is_of_usual_size(&self) -> bool {
        let is_deep = |node: Node| !node.is(Kind::Token) && node.ancestors().nth(DEEPEST).is_some();
        let is_short = self.text.len() <= MOST_BYTES && self.nodes.len() <= MOST_NODES;
        is_short && !self.nodes().any(is_deep)
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// Every node, in reading order.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().descendants()
    }

    pub fn all(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().all(kind)
    }

    pub fn names(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().names()
    }

    /// The line, counted from 1, on which the byte at `offset` stands.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The span of a line, without its line break. Past the last line it is empty.
    pub fn line_span(&self, line: usize) -> Range<usize> {
        let start_of = |index: usize| self.line_starts.get(index).copied();
        let start = start_of(line.saturating_sub(1)).unwrap_or(self.text.len());
        start..start_of(line.max(1)).map_or(self.text.len(), |next| next - 1)
    }

    pub fn line_text(&self, line: usize) -> &str {
        &self.text[self.line_span(line)]
    }

    pub fn indentation(&self, line: usize) -> &str {
        let text = self.line_text(line);
        &text[..text.len() - text.trim_start().len()]
    }

    /// The span of a line's indentation.
    pub fn margin(&self, line: usize) -> Range<usize> {
        let start = self.line_span(line).start;
        start..start + self.indentation(line).len()
    }

    /// In reading order.
    pub fn spans_of_comments_and_strings(&self) -> Vec<Range<usize>> {
        let is_not_code = |node: &Node| node.is_any(&[Kind::Comment, Kind::Text]);
        self.root().descendants().filter(is_not_code).map(Node::span).collect()
    }

    /// The text with its comments and strings blanked. Offsets and lines stay as they are.
    pub fn code(&self) -> String {
        let spans = self.spans_of_comments_and_strings().into_iter();
        apply(&self.text, spans.map(|span| Change::blank(&self.text, span)))
    }
}

/// Walks with a cursor, since a file can be nested deeper than the stack allows.
fn flatten(mut cursor: TreeCursor, kind_of: impl Fn(tree_sitter::Node) -> Kind) -> Vec<NodeData> {
    let (mut nodes, mut parent) = (Vec::<NodeData>::new(), None);
    loop {
        let (node, field) = (cursor.node(), cursor.field_name().unwrap_or_default());
        let (kind, index) = (kind_of(node), nodes.len());
        nodes.push(NodeData { kind, field, span: node.byte_range(), parent, end: index + 1 });
        if !matches!(kind, Kind::Comment | Kind::Text) && cursor.goto_first_child() {
            parent = Some(index);
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(finished) = parent else { return nodes };
            cursor.goto_parent();
            nodes[finished].end = nodes.len();
            parent = nodes[finished].parent;
        }
    }
}
