//! Functions that are never called, and methods that cannot be.

use super::Editor;
use super::layout::{at_margin, indented};
use crate::anatomy::{Search, name_of};
use crate::prelude::*;

const MOST_COMBINATIONS: usize = 1_000;
const MOST_ARGUMENT_LISTS: usize = 12;

impl<'t> Editor<'_, 't> {
    pub(super) fn calls(&mut self) {
        let anatomy = self.anatomy;
        if let Some(search) = &anatomy.search {
            for &function in anatomy.functions.iter().filter(|one| !anatomy.called.contains(one)) {
                self.start_the_search(function, search);
                self.ask_before_placing(function, search);
            }
        }
        if self.phrases.methods_take_self {
            anatomy.called.iter().for_each(|&function| _ = self.add_self(function));
        }
    }

    fn start_the_search(&mut self, function: Node, search: &Search) -> Option<()> {
        let result =
            self.anatomy.results().pop()?.statement().filter(|_| function == search.function)?;
        let above = result.previous_sibling().unwrap_or(result).code_end();
        for call in self.calls_at(result, function, &["0"]) {
            let insertion = self.insert_before(result, &self.ended(&call));
            let edit = self.offer("search-never-started", result, [insertion]);
            edit.fill("callee", name_of(function)).spot = above..above;
        }
        Some(())
    }

    /// Puts the body of the main loop under a test that the file has, but never calls.
    fn ask_before_placing(&mut self, test: Node, search: &Search) -> Option<()> {
        let the_loop = search.main_loop().filter(|_| test != search.function)?;
        let body = the_loop.statements();
        let (first, last) = (*body.first()?, *body.last()?);
        test.all(Kind::Return).find_map(Node::value)?;

        let square = [search.level()?, the_loop.counter()?.text()];
        let guarded = indented(&at_margin(first, last), "    ");
        for call in self.calls_at(first, test, &square) {
            for not in ["", &self.phrases.not] {
                let text = self.phrases.guard.replace("$A", &format!("{not}{call}"));
                let text = indented(&text.replace("$S", &guarded), first.indentation());
                let change = Change::replace(first.start()..last.end(), text);
                self.offer("test-never-asked", first, [change]).fill("callee", name_of(test));
            }
        }
        Some(())
    }

    /// The ways to call a function at `place`. The recursive call shows what goes in front.
    fn calls_at(&self, place: Node, function: Node, numbers: &[&str]) -> Vec<String> {
        let Some(search) = &self.anatomy.search else { return Vec::new() };
        let parameters = function.parameters_without_self().into_iter();
        let options = parameters.map(|parameter| self.arguments_for(parameter, place, numbers));
        // Two parameters may get the same number, but not the same variable.
        let is_name = |argument: &&String| argument.contains(char::is_alphabetic);
        let lists = options.multi_cartesian_product().take(MOST_COMBINATIONS);
        let lists = lists.filter(|list| list.iter().filter(is_name).all_unique());
        let path = search.call.text().split(name_of(search.function)).next().unwrap_or_default();
        let call = |list: Vec<String>| format!("{path}{}({})", name_of(function), list.join(", "));
        lists.take(MOST_ARGUMENT_LISTS).map(call).collect()
    }

    /// The variable of the parameter's own name, or else values and variables of its kind.
    fn arguments_for(&self, parameter: Node, place: Node, numbers: &[&str]) -> Vec<String> {
        let (name, visible) = (parameter.declared_text(), self.variables.visible_at(place));
        let usage = self.variables.usage_at(name, parameter);
        let alike = self.variables.visible_as(usage, place);
        let options = match parameter.declared_names().pop() {
            _ if visible.contains(&name) => vec![name],
            Some(own) if self.variables.is_number(own) => [numbers, &alike].concat(),
            _ => [&[self.phrases.empty_list.as_str()], &alike[..]].concat(),
        };
        let mut signs = place.tree.idioms(Idiom::Lending);
        let lent = signs.find(|sign| parameter.text().contains(sign)).unwrap_or("");
        let options = options.into_iter().unique().filter(|option| !option.is_empty());
        options.map(|option| format!("{lent}{option}")).collect()
    }

    fn add_self(&mut self, function: Node) -> Option<()> {
        let (list, own) = (function.field(&["parameters"])?, function.tree.spelling(Word::Own));
        let holder = function.ancestors().find(|one| one.is_any(&[Kind::Class, Kind::Function]))?;
        let is_decorated =
            function.earlier_siblings().take(1).any(|one| one.text().starts_with('@'));
        let first = function.parameters().first().map(|first| first.text());
        if holder.is(Kind::Class) && !is_decorated && first != Some(own) {
            let added = if first.is_none() { own.into() } else { format!("{own}, ") };
            let insertion = Change::insert(list.start() + 1, added);
            self.offer("method-without-self", list, [insertion]).family = own.into();
        }
        Some(())
    }
}
