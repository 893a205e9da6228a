//! The variables of a file: which declaration a name means, and what that variable is used as.

use crate::prelude::*;

/// Only variables that are used alike can stand in for each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Number,
    Collection,
    Grid,
    Function,
}

/// A declared name, and the code in which it is visible.
#[derive(Clone, Copy)]
struct Binding<'t> {
    name: Node<'t>,
    scope: Node<'t>,
}

/// A name, and where its scope starts. Fields and globals have none, and go by their spelling.
type Variable<'t> = (&'t str, Option<usize>);

pub struct Variables<'t> {
    /// The innermost scopes are first.
    bindings: Vec<Binding<'t>>,
    usages: HashMap<Variable<'t>, Usage>,
}

impl<'t> Variables<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut bindings: Vec<Binding> = tree.nodes().flat_map(declared_by).collect();
        // An assignment makes a variable only where nothing declares one.
        let mut assigned: Vec<Binding> = tree.all(Kind::Assignment).flat_map(assigned_by).collect();
        assigned.retain(|one| !bindings.iter().any(|other| other.binds(one.name.text(), one.name)));
        bindings.extend(assigned);
        bindings.sort_by_key(|binding| binding.scope.span().len());

        let mut variables = Self { bindings, usages: HashMap::new() };
        for (name, usage) in tree.nodes().filter_map(usage_shown_by) {
            variables.note(name, usage);
        }
        variables
    }

    /// An argument and its parameter hold the same kind of thing.
    pub(super) fn link(&mut self, argument: Node<'t>, parameter: Node<'t>) {
        let usage = self.usage(argument).max(self.usage(parameter));
        self.note(argument, usage);
        self.note(parameter, usage);
    }

    fn note(&mut self, name: Node<'t>, usage: Usage) {
        let known = self.usages.entry(self.variable(name.text(), name)).or_insert(usage);
        *known = usage.max(*known);
    }

    fn binding(&self, name: &str, place: Node) -> Option<Binding<'t>> {
        let binding = self.bindings.iter().find(|binding| binding.binds(name, place));
        binding.copied().filter(|_| !place.is_member_name())
    }

    fn variable<'n>(&self, name: &'n str, place: Node) -> Variable<'n> {
        let local = self.binding(name, place).filter(|binding| !binding.is_shared());
        (name, local.map(|binding| binding.scope.start()))
    }

    /// What the variable that has this name at `place` is used as.
    pub fn usage_at(&self, name: &str, place: Node) -> Usage {
        self.usages.get(&self.variable(name, place)).copied().unwrap_or(Usage::Number)
    }

    pub fn usage(&self, name: Node) -> Usage {
        self.usage_at(name.text(), name)
    }

    pub fn is_number(&self, name: Node) -> bool {
        let is_other = |written: String| name.tree.shows(Idiom::NoNumber, &written);
        self.usage(name) == Usage::Number && !self.type_at(name.text(), name).is_some_and(is_other)
    }

    pub fn is_collection(&self, name: Node) -> bool {
        matches!(self.usage(name), Usage::Collection | Usage::Grid)
    }

    /// The name in the declaration that this one means at `place`.
    pub fn declaration_at(&self, name: &str, place: Node) -> Option<Node<'t>> {
        self.binding(name, place).map(|binding| binding.name)
    }

    pub fn is_declaration(&self, name: Node) -> bool {
        self.bindings.iter().any(|binding| binding.name == name)
    }

    /// The names that are declared outside every function: fields and globals.
    pub fn shared(&self) -> impl Iterator<Item = Node<'t>> {
        self.bindings.iter().filter(|binding| binding.is_shared()).map(|binding| binding.name)
    }

    /// The names that can be used at `place`, each once, the innermost first.
    pub fn visible_at(&self, place: Node) -> Vec<&'t str> {
        let is_visible = |Binding { name, scope }: &&Binding| {
            let needs_to_come_first = scope.is(Kind::Block) || scope.is(Kind::Function);
            let is_closure = place.enclosing(Kind::Function) != name.enclosing(Kind::Function);
            scope.contains(place)
                && (!needs_to_come_first || is_closure || name.end() <= place.start())
        };
        let names = self.bindings.iter().filter(is_visible).map(|binding| binding.name);
        let variables = names.filter(|name| !name.means(Word::Own) && name.text() != "_");
        variables.map(Node::text).unique().collect()
    }

    pub fn visible_as(&self, usage: Usage, place: Node) -> Vec<&'t str> {
        let visible = self.visible_at(place).into_iter();
        visible.filter(|name| self.usage_at(name, place) == usage).collect()
    }

    pub fn numbers_at(&self, place: Node) -> Vec<&'t str> {
        self.visible_as(Usage::Number, place)
    }

    /// Whether a name is used where the file's variables of that name do not exist, or not yet.
    pub fn is_out_of_scope(&self, name: Node) -> bool {
        let is_variable = self.bindings.iter().any(|one| one.name.text() == name.text());
        let exists = |one: Binding| one.is_shared() || one.name.start() <= name.start();
        let is_in_scope = self.binding(name.text(), name).is_some_and(exists);
        is_variable && !name.is_member_name() && !is_in_scope
    }

    /// The type that a variable's declaration writes, if it writes one.
    pub fn type_at(&self, name: &str, place: Node) -> Option<String> {
        let declared = self.declaration_at(name, place);
        let declared = declared.or_else(|| self.shared().find(|field| field.text() == name))?;
        let is_scope = |one: &Node| one.is_any(&[Kind::Block, Kind::Function, Kind::Class]);
        let holders = declared.ancestors().take_while(|one| !is_scope(one));
        let written = holders.take(3).find_map(|outer| outer.field(&["type"]))?.compact();
        let has_brackets = place.tree.text()[declared.end()..].starts_with('[');
        Some(if has_brackets { written + "[]" } else { written })
    }

    /// Whether another variable is used in the same way, and a compiler could take it for this one.
    pub fn may_stand_for(&self, name: Node, other: &str) -> bool {
        let (own, others) = (self.usage(name), self.usage_at(other, name));
        // A grid that is only passed on looks like any other collection.
        let are_passed = name.has_parent(Kind::Arguments)
            && [own.min(others), own.max(others)] == [Usage::Collection, Usage::Grid];
        let types = [name.text(), other].map(|word| self.type_at(word, name));
        // An item of one flat list can mostly stand for that of another, but a list cannot.
        let are_flat = types.iter().flatten().all(|written| written.matches('<').count() < 2);
        let gives_item = name.has_parent(Kind::Index) && own != Usage::Number && are_flat;
        let [own_type, other_type] = types;
        (own == others || are_passed) && (gives_item || are_alike(own_type, other_type, name.tree))
    }
}

impl Binding<'_> {
    fn binds(&self, name: &str, place: Node) -> bool {
        self.name.text() == name && self.scope.contains(place)
    }

    fn is_shared(&self) -> bool {
        self.scope.is(Kind::Class) || self.scope.parent().is_none()
    }
}

/// Whether a compiler may take a value of one type for one of the other. All numbers are alike.
pub fn are_alike(one: Option<String>, other: Option<String>, tree: &Tree) -> bool {
    // The outermost collection may be borrowed, or be a kind of another. Its items tell more.
    let gist = |written: String| match written.find(['<', '[']) {
        Some(start) => Some(written[start..].to_owned()),
        None if tree.spellings(Word::AnyType).any(|word| word == written) => None,
        None => Some(if tree.shows(Idiom::NoNumber, &written) { written } else { String::new() }),
    };
    one.and_then(gist).zip(other.and_then(gist)).is_none_or(|(one, other)| one == other)
}

fn usage_shown_by(node: Node) -> Option<(Node, Usage)> {
    let (used, usage) = match node.kind() {
        Kind::Function => return Some((node.function_name()?, Usage::Function)),
        Kind::Index if node.indices().is_some() => (node, Usage::Grid),
        Kind::Index => (node, Usage::Collection),
        Kind::Call if node.means(Word::Length) && node.receiver().is_none() => {
            (*node.arguments().first()?, Usage::Collection)
        }
        Kind::Call => (node.receiver()?, Usage::Collection),
        Kind::ForEach => (node.iterable()?, Usage::Collection),
        Kind::Binary if node.means(Word::Membership) => (node.sides()?.1, Usage::Collection),
        Kind::Assignment | Kind::Declarator if node.value()?.is(Kind::List) => {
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

fn declared_by(node: Node) -> Vec<Binding> {
    let block = || innermost(node, &[Kind::Block, Kind::While, Kind::Class]);
    let (names, scope) = match node.kind() {
        Kind::Function => {
            (node.parameters().into_iter().flat_map(Node::declared_names).collect(), node)
        }
        Kind::Declarator => (node.declared_names(), block()),
        Kind::Declaration => {
            let is_bare =
                |child: &Node| child.field_name() == "declarator" && child.value().is_none();
            let bare = node.children().filter(|child| !child.is(Kind::Declarator)).filter(is_bare);
            let variables = bare.filter(|child| !child.has(Kind::Parameters));
            (variables.filter_map(Node::first_name).collect(), block())
        }
        // The variable of a comprehension is visible in front of its clause too.
        Kind::ForEach if node.body().is_none() => {
            (node.declared_names(), node.parent().unwrap_or(node))
        }
        Kind::ForEach => (node.declared_names(), node),
        _ => return Vec::new(),
    };
    names.into_iter().map(|name| Binding { name, scope }).collect()
}

fn assigned_by(assignment: Node) -> Vec<Binding> {
    let scope = innermost(assignment, &[Kind::Function, Kind::Class]);
    let names = assignment.declared_names().into_iter();
    let names = names.filter(|_| assignment.operator_text() == "=");
    names.map(|name| Binding { name, scope }).collect()
}

fn innermost<'t>(node: Node<'t>, kinds: &[Kind]) -> Node<'t> {
    node.ancestors().find(|outer| kinds.contains(&outer.kind())).unwrap_or(node.tree.root())
}
