//! The variables of a file: where each is visible, and what it is used as.

use std::collections::HashMap;

use crate::syntax::{Kind, Node, Tree};

/// Only names that are used alike can stand in for each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Number,
    Collection,
    Grid,
    Function,
}

pub struct Variables<'t> {
    /// Each declared name, with the node in which it is visible.
    declared: Vec<(Node<'t>, Node<'t>)>,
    usages: HashMap<&'t str, Usage>,
}

impl<'t> Variables<'t> {
    pub(super) fn of(tree: &'t Tree) -> Self {
        let mut usages: HashMap<&str, Usage> = HashMap::new();
        for (name, usage) in tree.nodes().filter_map(usage_shown_by) {
            let known = usages.entry(name.text()).or_insert(usage);
            *known = usage.max(*known);
        }
        let declared = tree.nodes().flat_map(declarations_by).collect();
        Self { declared, usages }
    }

    pub fn usage(&self, name: &str) -> Usage {
        self.usages.get(name).copied().unwrap_or(Usage::Number)
    }

    /// The names that can be used at `place`, each once, the innermost first.
    pub fn visible_at(&self, place: Node) -> Vec<&'t str> {
        let is_visible = |(name, scope): &&(Node, Node)| {
            let needs_to_come_first = scope.is(Kind::Block) || scope.is(Kind::Function);
            let is_closure = place.enclosing(Kind::Function) != name.enclosing(Kind::Function);
            scope.contains(place)
                && (!needs_to_come_first || is_closure || name.end() <= place.start())
        };
        let mut visible: Vec<_> = self.declared.iter().filter(is_visible).collect();
        visible.sort_by_key(|(_, scope)| scope.span().len());
        let mut names: Vec<&str> = Vec::new();
        for (name, _) in visible {
            if !names.contains(&name.text()) && !["self", "_"].contains(&name.text()) {
                names.push(name.text());
            }
        }
        names
    }

    /// Whether the variables that `code` takes from around it exist at `place` too.
    pub fn can_move(&self, code: Node, place: Node) -> bool {
        let (here, there) = (self.visible_at(code), self.visible_at(place));
        code.all(Kind::Name)
            .all(|name| !here.contains(&name.text()) || there.contains(&name.text()))
    }

    pub fn visible_as(&self, usage: Usage, place: Node) -> Vec<&'t str> {
        self.visible_at(place).into_iter().filter(|name| self.usage(name) == usage).collect()
    }

    pub fn numbers_at(&self, place: Node) -> Vec<&'t str> {
        self.visible_as(Usage::Number, place)
    }

    pub fn is_number(&self, name: &str) -> bool {
        self.usage(name) == Usage::Number
    }

    pub fn is_collection(&self, name: &str) -> bool {
        matches!(self.usage(name), Usage::Collection | Usage::Grid)
    }

    /// The type that the nearest declaration of a name gives it, where the language writes one.
    fn declared_type(&self, name: &str, place: Node) -> Option<String> {
        let declarations =
            self.declared.iter().filter(|(own, scope)| own.text() == name && scope.contains(place));
        let (declared, _) = declarations.min_by_key(|(_, scope)| scope.span().len())?;
        let holders = declared.ancestors().take_while(|outer| {
            !matches!(outer.kind(), Kind::Block | Kind::Function | Kind::Class)
        });
        let written = holders.take(3).find_map(|outer| outer.field(&["type"]))?.compact();
        let plain = written
            .replace("&mut", "")
            .replace(['&', '*'], "")
            .replace("ArrayList", "List")
            .replace("Hash", "");
        let is_inferred = ["auto", "var"].contains(&plain.as_str());
        (!is_inferred).then(|| if plain.contains(['<', '[']) { plain } else { String::new() })
    }

    /// Whether a compiler could take one name for the other. All plain types count as one.
    pub fn may_stand_for(&self, one: &str, other: &str, place: Node) -> bool {
        self.declared_type(one, place)
            .zip(self.declared_type(other, place))
            .is_none_or(|(own, others)| own == others)
    }

    pub fn is_declaration(&self, name: Node) -> bool {
        self.declared.iter().any(|(declared, _)| *declared == name)
    }

    /// The names that are declared outside every function: fields and globals.
    pub fn shared(&self) -> impl Iterator<Item = Node<'t>> {
        self.declared
            .iter()
            .map(|(name, _)| *name)
            .filter(|name| name.enclosing(Kind::Function).is_none())
    }
}

fn usage_shown_by(node: Node) -> Option<(Node, Usage)> {
    let (used, usage) = match node.kind() {
        Kind::Function => return Some((node.function_name()?, Usage::Function)),
        Kind::Index if node.children().next()?.is(Kind::Index) => (node, Usage::Grid),
        Kind::Index => (node, Usage::Collection),
        Kind::Call if node.callee_text() == "len" => {
            (*node.arguments().first()?, Usage::Collection)
        }
        Kind::Call => (node.receiver()?, Usage::Collection),
        Kind::ForEach => (node.iterable()?, Usage::Collection),
        Kind::Binary if node.operator_text().ends_with("in") => {
            (node.sides()?.1, Usage::Collection)
        }
        Kind::Assignment | Kind::Declarator
            if node.value()?.is(Kind::List) && node.target()?.variable().is_some() =>
        {
            (node.target()?, Usage::Collection)
        }
        // A type with items in it says as much as a use does.
        _ if node.field(&["type"])?.text().contains(['<', '[']) => {
            return Some((*node.declared_names().first()?, Usage::Collection));
        }
        _ => return None,
    };
    Some((used.variable()?, usage))
}

/// The names that a node declares, each with its scope.
fn declarations_by(node: Node) -> Vec<(Node, Node)> {
    let is_scope = |outer: &Node| matches!(outer.kind(), Kind::Block | Kind::While | Kind::Class);
    let root = node.tree.root();
    let (names, scope): (Vec<Node>, Node) = match node.kind() {
        Kind::Function => {
            (node.parameters().into_iter().flat_map(Node::declared_names).collect(), node)
        }
        Kind::Declarator => {
            (node.declared_names(), node.ancestors().find(is_scope).unwrap_or(root))
        }
        Kind::Declaration => {
            let bare = node
                .children()
                .filter(|child| child.is(Kind::Name) && child.field_name() == "declarator");
            (bare.collect(), node.ancestors().find(is_scope).unwrap_or(root))
        }
        Kind::ForEach if node.body().is_none() => {
            (node.declared_names(), node.parent().unwrap_or(node))
        }
        Kind::ForEach => (node.declared_names(), node),
        Kind::Assignment if node.operator_text() == "=" => {
            let is_scope = |outer: &Node| matches!(outer.kind(), Kind::Function | Kind::Class);
            (node.declared_names(), node.ancestors().find(is_scope).unwrap_or(root))
        }
        _ => return Vec::new(),
    };
    names.into_iter().map(|name| (name, scope)).collect()
}
