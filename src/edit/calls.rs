//! Functions that are never called, arguments that do not fit, and `self` in the wrong place.

use itertools::Itertools;

use super::Editor;
use super::layout::{at_margin, indented};
use crate::anatomy::{Search, name_of};
use crate::syntax::{Change, Idiom, Kind, Node, Word};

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
        for call in anatomy.all(Kind::Call) {
            if let Some(function) = anatomy.callee_of(call) {
                self.fit_arguments(call, function);
            }
        }
        if self.phrases.methods_take_self {
            anatomy.called.iter().for_each(|&function| self.fit_self(function));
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
        let mut lists: Vec<Vec<String>> = vec![Vec::new()];
        for parameter in function.parameters_without_self() {
            let mut longer = Vec::new();
            for list in &lists {
                let options = self.arguments_for(parameter, place, numbers).into_iter();
                let fresh =
                    options.filter(|one| !list.contains(one) || !one.contains(char::is_alphabetic));
                longer.extend(fresh.map(|option| [&list[..], &[option]].concat()));
            }
            lists = longer.into_iter().take(MOST_ARGUMENT_LISTS).collect();
        }
        let path = search.call.text().split(name_of(search.function)).next().unwrap_or_default();
        let call = |list: &Vec<String>| format!("{path}{}({})", name_of(function), list.join(", "));
        lists.iter().map(call).collect()
    }

    /// The variable of the parameter's own name, or else values and variables of its kind.
    fn arguments_for(&self, parameter: Node, place: Node, numbers: &[&str]) -> Vec<String> {
        let variables = &self.anatomy.variables;
        let (name, visible) = (parameter.declared_text(), variables.visible_at(place));
        let usage = variables.usage_at(name, parameter);
        let alike = variables.visible_as(usage, place);
        let options = match parameter.declared_names().pop() {
            _ if visible.contains(&name) => vec![name],
            Some(own) if variables.is_number(own) => [numbers, &alike].concat(),
            _ => [&[self.phrases.empty_list.as_str()], &alike[..]].concat(),
        };
        let mut signs = place.tree.idioms(Idiom::Lending);
        let lent = signs.find(|sign| parameter.text().contains(sign)).unwrap_or("");
        let options = options.into_iter().unique().filter(|option| !option.is_empty());
        options.map(|option| format!("{lent}{option}")).collect()
    }

    fn fit_arguments(&mut self, call: Node, function: Node) {
        let (arguments, parameters) = (call.arguments(), function.parameters_without_self());
        let Some(list) = call.field(&["arguments"]).filter(|list| list.is(Kind::Arguments)) else {
            return;
        };
        let texts: Vec<&str> = arguments.iter().map(|argument| argument.text()).collect();
        let mut offer = |rule: &str, texts: Vec<&str>, name: &str| {
            let edit = self.replace(rule, list, format!("({})", texts.join(", ")));
            edit.fill("callee", name_of(function)).fill("name", name);
        };
        if arguments.len() == parameters.len() + 1 && arguments[0].means(Word::Own) {
            offer("object-twice", texts[1..].into(), texts[0]);
        }
        let has_default = parameters.last().is_some_and(|last| last.value().is_some());
        if arguments.len() + 1 == parameters.len() && !has_default {
            for (place, name) in parameters.iter().map(|one| one.declared_text()).enumerate() {
                for missing in [name, "0"].into_iter().filter(|missing| !texts.contains(missing)) {
                    let all = [&texts[..place], &[missing], &texts[place..]].concat();
                    offer("missing-argument", all, name);
                }
            }
        }
    }

    fn fit_self(&mut self, function: Node) {
        let (parameters, own) = (function.parameters(), function.tree.spelling(Word::Own));
        let Some(list) = function.field(&["parameters"]) else { return };
        let holder = function.ancestors().find(|one| one.is(Kind::Class) || one.is(Kind::Function));
        let is_method = holder.is_some_and(|holder| holder.is(Kind::Class));
        let is_decorated =
            function.previous_sibling().is_some_and(|one| one.text().starts_with('@'));
        match parameters.first().filter(|first| first.text() == own) {
            None if is_method && !is_decorated => {
                let added = if parameters.is_empty() { own.into() } else { format!("{own}, ") };
                let insertion = Change::insert(list.start() + 1, added);
                self.offer("method-without-self", list, [insertion]).family = own.into();
            }
            // Functions that reach each other through `self` have only lost their class.
            Some(_) if holder.is_none() && function.tree.text().contains(&self.phrases.own) => {}
            Some(&first) if !is_method => {
                let end = first.next_sibling().map_or(first.end(), Node::start);
                let mut arguments = self.anatomy.all(Kind::Arguments).flat_map(Node::children);
                let is_passed = arguments.any(|argument| argument.text() == own);
                let removal = Change::replace(first.start()..end, "");
                let edit = self.offer("self-outside-a-class", first, [removal]);
                edit.evident_if(!is_passed).family = "no self".into();
            }
            _ => {}
        }
    }
}
