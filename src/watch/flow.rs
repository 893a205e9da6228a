//! Where the values that a piece of code reads come from.

use crate::anatomy::{Anatomy, owner_of};
use crate::prelude::*;

/// The assignments and increments inside `scope` to a plain variable that `code` reads.
pub fn settings_in<'t>(scope: Node<'t>, code: Node) -> Vec<Node<'t>> {
    let is_setting = |one: &Node| {
        let sets = one.is_any(&[Kind::Assignment, Kind::Increment])
            || (one.is(Kind::Declarator) && one.value().is_some());
        let is_read = |name: Node| code.mentions(name.text());
        sets && !one.contains(code) && one.declared_names().into_iter().any(is_read)
    };
    scope.descendants().filter(is_setting).collect()
}

impl<'t> Anatomy<'t> {
    /// What sets the plain variables of this code before it, in its function. The nearest is first.
    fn settings_before(&self, code: Node<'t>) -> impl Iterator<Item = Node<'t>> {
        let settings = settings_in(owner_of(code).unwrap_or(self.tree.root()), code);
        let is_collection = |name: &Node| self.variables.is_collection(*name);
        let is_plain = move |one: &Node| !one.declared_names().iter().any(is_collection);
        settings.into_iter().rev().filter(move |one| one.start() < code.start()).filter(is_plain)
    }

    /// What works out the numbers that this code reads, other than a loop's own header.
    pub fn workings_of(&self, code: Node<'t>) -> Vec<Node<'t>> {
        let is_in_header = |one: &Node| one.statement().is_some_and(Node::is_loop);
        let calculations = self.settings_before(code).filter(|one| one.has(Kind::Binary));
        calculations.filter(|one| !is_in_header(one)).collect()
    }

    /// If a test only reads a flag, the condition under which that flag is set.
    pub fn behind_flag(&self, test: Node<'t>) -> Option<Node<'t>> {
        let setting = self.settings_before(test.variable()?).find(|one| one.has(Kind::Boolean))?;
        setting.enclosing(Kind::If).filter(|choice| !choice.contains(test))?.condition()
    }

    /// The collections that this code reads, also under the names by which callers know them.
    pub fn collections_in(&self, code: Node<'t>) -> Vec<&'t str> {
        let readers = [code].into_iter().chain(self.helpers_of(code));
        let mut own: Vec<Node> = readers.flat_map(|reader| reader.names()).collect();
        own.retain(|name| self.variables.is_collection(*name) && !name.means(Word::Own));
        let passed: Vec<Node> = own.iter().flat_map(|&name| self.passed_for(name)).collect();
        let further = passed.iter().flat_map(|&name| self.passed_for(name));
        own.iter().chain(&passed).copied().chain(further).map(Node::text).collect()
    }

    /// If a name is a parameter, the variables that are given for it.
    fn passed_for(&self, name: Node<'t>) -> Vec<Node<'t>> {
        let Some(function) = owner_of(name) else { return Vec::new() };
        let place = function.parameter_names().iter().position(|one| *one == name.text());
        let given = |call: Node<'t>| call.arguments().get(place?)?.names().next_back();
        self.calls_of(function).filter_map(given).collect()
    }

    /// The code that makes the collections that this code reads. The last is first.
    pub fn makers_of(&self, code: Node<'t>) -> Vec<Node<'t>> {
        let read = self.collections_in(code);
        let makes = |one: &Node| {
            let is_cell = one.target().is_some_and(|target| target.is(Kind::Index));
            let made =
                one.target().and_then(Node::variable).map_or(one.declared_text(), Node::text);
            (one.is(Kind::Declarator) || !is_cell) && read.contains(&made) && !one.contains(code)
        };
        let mut makers: Vec<Node> = self.all_of([Kind::Declarator, Kind::Assignment]).collect();
        makers.retain(makes);
        // A declaration without a value has made nothing yet.
        makers.sort_by_key(|one| (one.value().is_some(), one.start()));
        makers.reverse();
        makers
    }
}
