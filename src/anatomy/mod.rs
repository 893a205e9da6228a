//! Which lines play which part in a search.
//!
//! Nearly every solution has one function that calls itself inside a loop. The parts are found
//! from that call outwards. A file without one has functions and variables, but few parts.

mod search;
mod variables;

use std::iter::zip;

use crate::judge::Judgement;
use crate::language::Entry;
use crate::prelude::*;
pub use search::{Search, changed_variable, is_changed_in};
pub use variables::{Usage, Variables, are_alike};

pub struct Anatomy<'t> {
    pub tree: &'t Tree,
    pub entry: Option<Node<'t>>,
    /// Every function with a name.
    pub functions: Vec<Node<'t>>,
    /// Those that the entry point can reach.
    pub called: Vec<Node<'t>>,
    pub search: Option<Search<'t>>,
    /// The call that starts the search.
    pub first_call: Option<Node<'t>>,
    pub variables: Variables<'t>,
    pub is_whole_program: bool,
}

impl<'t> Anatomy<'t> {
    pub fn of_file(judgement: &'t Judgement) -> Self {
        Self::of(&judgement.tree, judgement.exercise.entry.as_ref())
    }

    pub fn of(tree: &'t Tree, entry: Option<&Entry>) -> Self {
        let is_named =
            |function: &Node| function.function_name().is_some() && function.body().is_some();
        let functions: Vec<Node> = tree.all(Kind::Function).filter(is_named).collect();
        let entry_span = entry.and_then(Entry::function).map(|function| function.span.clone());
        let entry_node = functions.iter().copied().find(|node| Some(node.span()) == entry_span);

        let is_constructor = |function: &Node| {
            let class = function.enclosing(Kind::Class).and_then(|class| class.field(&["name"]));
            let name = function.function_name();
            name.is_some_and(|name| name.means(Word::Constructor))
                || class.map(Node::text) == name.map(Node::text)
        };
        let mut roots: Vec<Node> = functions.iter().copied().filter(is_constructor).collect();
        // A function in parentheses is called on the spot.
        roots.extend(functions.iter().filter(|function| function.has_parent(Kind::Parentheses)));
        roots.push(entry_node.unwrap_or(tree.root()));
        let called = reached_from(roots, &functions);
        let search =
            Search::find(&called, &functions).or_else(|| Search::find(&functions, &functions));
        let mut anatomy = Self {
            tree,
            entry: entry_node,
            functions,
            called,
            search,
            first_call: None,
            variables: Variables::of(tree),
            is_whole_program: matches!(entry, Some(Entry::Program(_))),
        };
        anatomy.first_call = anatomy.search.as_ref().and_then(|Search { function, .. }| {
            let mut calls = anatomy.all(Kind::Call).filter(|&call| !function.contains(call));
            calls.find(|call| call.callee_text() == name_of(*function))
        });
        // The second round carries what the first has learnt through one more call.
        for call in tree.all(Kind::Call).chain(tree.all(Kind::Call)) {
            let Some(callee) = anatomy.callee_of(call) else { continue };
            for (argument, parameter) in zip(call.arguments(), callee.parameters_without_self()) {
                let whole = argument.variable().filter(|_| !argument.has(Kind::Index));
                if let Some((argument, parameter)) = whole.zip(parameter.declared_names().pop()) {
                    anatomy.variables.link(argument, parameter);
                }
            }
        }
        anatomy
    }

    /// Whether this code can have a say in the answer. Dead helpers and debugging prints cannot.
    pub fn matters(&self, node: Node) -> bool {
        let statement = node.statement().filter(|statement| statement.is(Kind::Statement));
        let is_print = statement.is_some_and(|one| one.is_simple() && is_printing(one));
        let is_in_search =
            |function| self.search.as_ref().is_some_and(|search| search.function == function);
        match owner_of(node) {
            _ if is_print && !self.is_whole_program => false,
            Some(function) => self.called.contains(&function) || is_in_search(function),
            None => {
                self.is_whole_program
                    || node.ancestors().all(|outer| !outer.is(Kind::If) && !outer.is_loop())
            }
        }
    }

    /// All that matters of one kind, in reading order.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        self.tree.all(kind).filter(|&node| self.matters(node))
    }

    /// One kind after another.
    pub fn all_of<const N: usize>(&self, kinds: [Kind; N]) -> impl Iterator<Item = Node<'t>> {
        kinds.into_iter().flat_map(|kind| self.all(kind))
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'t>> {
        self.tree.nodes().filter(|&node| node.is_statement() && self.matters(node))
    }

    pub fn function_named(&self, name: &str) -> Option<Node<'t>> {
        self.functions.iter().copied().find(|&function| name_of(function) == name)
    }

    /// The function of this file that a call means, where several have its name.
    pub fn callee_of(&self, call: Node) -> Option<Node<'t>> {
        let is_meant = |function: &Node| {
            let is_visible = owner_of(*function).is_none_or(|owner| owner.contains(call));
            // A library's method may have the same name, but hardly as many parameters too.
            let is_own = call.receiver().is_none_or(|object| object.means(Word::Own));
            let counts = [function.parameters().len(), function.parameters_without_self().len()];
            let may_be_it = is_own || counts.contains(&call.arguments().len());
            let has_defaults = function.parameters().iter().any(|one| one.value().is_some());
            name_of(*function) == call.callee_text() && is_visible && (may_be_it || has_defaults)
        };
        let misfit = |function: &Node| {
            let is_local = owner_of(*function).is_some();
            let count = function.parameters_without_self().len();
            (is_local == call.receiver().is_some(), count.abs_diff(call.arguments().len()))
        };
        self.functions.iter().copied().filter(is_meant).min_by_key(misfit)
    }

    pub fn calls_of(&self, function: Node<'t>) -> impl Iterator<Item = Node<'t>> {
        self.tree.all(Kind::Call).filter(move |&call| self.callee_of(call) == Some(function))
    }

    /// The functions of the file that this code calls, and those that they call.
    pub fn helpers_of(&self, code: Node<'t>) -> Vec<Node<'t>> {
        let called_in = |code: Node<'t>| code.all(Kind::Call).filter_map(|one| self.callee_of(one));
        let further = called_in(code).flat_map(called_in);
        called_in(code).chain(further).collect()
    }

    pub fn part_of(&self, node: Node) -> Option<Part> {
        if let Some(part) = self.search.as_ref().and_then(|search| search.part_of(node)) {
            return Some(part);
        }
        let first_call = self.first_call.and_then(Node::statement);
        let is_returned = self.entry.is_some()
            && owner_of(node) == self.entry
            && node.outwards().any(|one| one.is(Kind::Return));
        match first_call {
            Some(call) if call.contains(node) => Some(Part::FirstCall),
            _ if is_returned => Some(Part::Result),
            Some(call) if owner_of(call) == owner_of(node) && node.start() > call.start() => {
                Some(Part::Result)
            }
            Some(_) => Some(Part::Setup),
            None => None,
        }
    }

    /// The statements that give the entry point's result. The last may be a bare expression.
    pub fn results(&self) -> Vec<Node<'t>> {
        let Some(entry) = self.entry else { return Vec::new() };
        let is_own = |node: &Node| node.enclosing(Kind::Function) == Some(entry);
        let returns: Vec<Node> = entry.all(Kind::Return).filter(is_own).collect();
        if returns.is_empty() { entry.last_statement().into_iter().collect() } else { returns }
    }
}

pub fn name_of(function: Node<'_>) -> &str {
    function.function_name().map_or("", Node::text)
}

/// The innermost function with a name that `node` lies in.
pub fn owner_of(node: Node) -> Option<Node> {
    node.ancestors().find(|outer| outer.is(Kind::Function) && outer.function_name().is_some())
}

pub fn is_printing(statement: Node) -> bool {
    statement.names().take(3).any(|name| name.means(Word::Print))
}

/// The functions among `roots`, and all that those name, directly or through others.
fn reached_from<'t>(roots: Vec<Node<'t>>, functions: &[Node<'t>]) -> Vec<Node<'t>> {
    let mut reached = roots.iter().copied().filter(|root| functions.contains(root)).collect_vec();
    let mut waiting = roots;
    while let Some(user) = waiting.pop() {
        let own_function = if user.is(Kind::Function) { Some(user) } else { owner_of(user) };
        for name in user.names().filter(|&name| owner_of(name) == own_function) {
            let is_meant = |function: &&Node| {
                name_of(**function) == name.text() && function.function_name() != Some(name)
            };
            for &function in functions.iter().filter(is_meant) {
                if !reached.contains(&function) {
                    reached.push(function);
                    waiting.push(function);
                }
            }
        }
    }
    reached
}
