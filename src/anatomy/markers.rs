//! What a statement changes, and the keys under which a marker is tested, set and cleared.

use super::{Anatomy, Usage};
use crate::syntax::{Kind, Node, Word};

/// One use of a set or an array of flags.
#[derive(Clone, Copy)]
pub struct Key<'t> {
    /// The whole use: `seen[row + col]`, `seen.add(row + col)` or `row + col in seen`.
    pub whole: Node<'t>,
    pub marker: Node<'t>,
    pub key: Node<'t>,
}

impl<'t> Anatomy<'t> {
    pub fn keys(&self) -> Vec<Key<'t>> {
        let key_of = |whole: Node<'t>| {
            let (marker, key) = match (whole.kind(), &whole.arguments()[..]) {
                (Kind::Index, _) => whole.array_and_index()?,
                (Kind::Call, [key] | [key, _]) => (whole.receiver()?, *key),
                (Kind::Binary, _) if whole.means(Word::Membership) => {
                    whole.sides().map(|(key, marker)| (marker, key))?
                }
                _ => return None,
            };
            let is_list = |name: &Node| self.variables.usage(*name) == Usage::Collection;
            let marker = marker.variable().filter(is_list)?;
            // A key may be lent to a test, and given to an insertion.
            let is_lent = key.is(Kind::Unary) && key.operator_text() == "&";
            let key = if is_lent { key.children().last()? } else { key };
            Some(Key { whole, marker, key: key.unwrapped() })
        };
        let keys = self.tree.nodes().filter_map(key_of);
        keys.filter(|used| self.matters(used.whole)).collect()
    }
}

/// The variable that an assignment, an increment or a call such as `push` changes.
pub fn changed_variable(action: Node) -> Option<Node> {
    match action.kind() {
        Kind::Assignment | Kind::Increment => action.target()?.variable(),
        Kind::Call if action.means(Word::Add) || action.means(Word::Change) => {
            action.receiver()?.variable()
        }
        _ => None,
    }
}

/// Whether anything in `code` changes the variable, as one of several targets too.
pub fn is_changed_in(code: Node, name: &str) -> bool {
    code.descendants().any(|action| {
        let targets = action.target().filter(|_| action.is(Kind::Assignment));
        let is_among_targets =
            targets.is_some_and(|all| all.variable().is_none() && all.mentions(name));
        is_among_targets || changed_variable(action).is_some_and(|changed| changed.text() == name)
    })
}
