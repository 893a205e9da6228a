//! A `return` that is missing, and one that returns the wrong thing.

use super::{Editor, quoted};
use crate::anatomy::{Usage, are_alike, changed_variable, owner_of};
use crate::prelude::*;

impl<'t> Editor<'_, 't> {
    pub(super) fn returns(&mut self) {
        let anatomy = self.anatomy;
        self.return_from_base_case();
        self.gather_deeper_result();
        anatomy.called.iter().for_each(|&function| self.return_at_end(function));
        for result in anatomy.results().into_iter().filter(|_| !anatomy.is_whole_program) {
            self.return_something_else(result);
        }
    }

    fn return_from_base_case(&mut self) {
        let Some(search) = &self.anatomy.search else { return };
        let Some(base_case) = search.base_case else { return };
        let goes_on = |last: &Node| !last.action().is(Kind::Return);
        let Some(last) = base_case.last_statement().filter(goes_on) else { return };

        let values = search.function.all(Kind::Return).filter_map(Node::value).take(2);
        let with_values = values.map(|value| format!("return {}", value.text()));
        for statement in ["return".to_owned()].into_iter().chain(with_values) {
            self.append("base-case-goes-on", last, &self.ended(&statement))
                .evident_if(!base_case.has_else());
        }
    }

    /// A search that returns a variable has to put the results of its own calls into it.
    fn gather_deeper_result(&mut self) {
        let Some(search) = &self.anatomy.search else { return };
        let Some(last) = search.function.last_statement().map(Node::action) else { return };
        let returned = if last.is(Kind::Return) { last.value() } else { Some(last) };
        let Some(total) = returned.filter(|value| value.is(Kind::Name)) else { return };
        let is_count = self.variables.is_number(total);
        if search.call.has_parent(Kind::Statement) {
            for operator in ["+=", "="] {
                let gathered = format!("{} {operator} {}", total.text(), search.call.text());
                self.replace("result-not-gathered", search.call, gathered)
                    .fill("total", total.text())
                    .evident_if(is_count);
            }
        }
    }

    fn return_at_end(&mut self, function: Node<'t>) {
        let Some(last) = function.last_statement() else { return };
        let owes_value = (self.anatomy.entry == Some(function) && !self.anatomy.is_whole_program)
            || self.anatomy.calls_of(function).any(|call| !call.has_parent(Kind::Statement));
        let is_tail_expression = !last.is(Kind::Statement) && last.body().is_none();
        let gives_value =
            is_tail_expression || last.action().is(Kind::Return) || function.has(Kind::Yield);
        if !owes_value || gives_value || !last.has_parent(Kind::Block) {
            return;
        }

        let mut returned = function.all(Kind::Return).filter_map(Node::value);
        let values = if returned.any(|value| value.is(Kind::Boolean)) {
            self.phrases.true_and_false.to_vec()
        } else {
            self.candidates_at(last)
        };
        for value in values {
            let edit =
                self.append("ends-without-value", last, &self.ended(&format!("return {value}")));
            edit.evident_if(!last.action().has_else());
        }
        let value = last.action();
        if value.is_any(&[Kind::Call, Kind::Name, Kind::Binary]) {
            let edit = self.replace("value-thrown-away", last, format!("return {}", last.text()));
            edit.evident_if(!value.is(Kind::Call));
        }
    }

    fn return_something_else(&mut self, result: Node<'t>) {
        let value = if result.is(Kind::Return) { result.value() } else { Some(result) };
        let statement = result.statement().unwrap_or(result);
        let search = value.filter(|&value| self.anatomy.callee_of(value).is_some());
        for candidate in self.candidates_at(result) {
            let returned = self.ended(&format!("return {candidate}"));
            let (node, text) = match (value, search) {
                // The call that runs the search has to stay, though its value is not the result.
                (_, Some(call)) => {
                    let call = self.ended(call.text());
                    (statement, format!("{call}\n{}{returned}", statement.indentation()))
                }
                (Some(value), _) if value.is(Kind::Statement) => continue,
                (Some(value), _) => (value, candidate.clone()),
                (None, _) => (statement, returned),
            };
            let edit = self.replace("returns-something-else", node, text);
            edit.fill("returned", &quoted(statement)).fill("other", &candidate);
        }
    }

    /// What a function could return here: all that something is added to, or that it has made.
    fn candidates_at(&self, place: Node<'t>) -> Vec<String> {
        let variables = self.variables;
        let last_inside = place.descendants().next_back().unwrap_or(place);
        let visible =
            variables.visible_at(if place.body().is_some() { place } else { last_inside });
        let changed = self.tree.nodes().filter_map(changed_variable);
        let reachable =
            changed.filter(|name| name.is_member_name() || visible.contains(&name.text()));
        let mut candidates: Vec<&str> = reachable.map(|name| name.path().text()).collect();
        candidates.extend(&visible);
        candidates.retain(|name| variables.usage_at(name, place) != Usage::Function);
        let wanted =
            owner_of(place).and_then(|function| function.field(&["type"])).map(Node::compact);
        candidates.retain(|path| {
            let own = variables.type_at(path.trim_start_matches(&self.phrases.own), last_inside);
            are_alike(own, wanted.clone(), place.tree)
        });
        candidates.into_iter().unique().take(8).map(String::from).collect()
    }

    /// The values that are recorded or returned, and those that they are made from.
    pub(super) fn values_of_the_result(&self) -> Vec<Node<'t>> {
        let adds = self.anatomy.all(Kind::Call).filter(|&call| changed_variable(call).is_some());
        let sums = self.anatomy.all(Kind::Assignment).filter(|sum| sum.operator_text() == "+=");
        let mut values: Vec<Node> = adds.filter_map(|call| call.arguments().pop()).collect();
        let givers = self.anatomy.all_of([Kind::Return, Kind::Yield]).chain(sums);
        values.extend(givers.filter_map(Node::value));

        let mut next = 0;
        while let Some(&value) = values.get(next) {
            next += 1;
            let mut parts = self.parts_of(value);
            parts.retain(|part| !values.contains(part));
            values.extend(parts);
        }
        let may_hold_boards = |value: &Node| match value.kind() {
            Kind::Boolean | Kind::Number | Kind::Text => false,
            Kind::Binary => value.has(Kind::Text) || value.has(Kind::List),
            // A list that is written out holds nothing that the search has made.
            _ => value.has(Kind::Name),
        };
        values.into_iter().filter(may_hold_boards).collect()
    }

    /// What is assigned to a value, what builds its items, and its only item.
    fn parts_of(&self, value: Node<'t>) -> Vec<Node<'t>> {
        let bindings = self.anatomy.all_of([Kind::Assignment, Kind::Declarator]);
        let is_source = |binding: &Node| binding.target().map(Node::text) == Some(value.text());
        let mut parts: Vec<Node> = bindings.filter(is_source).filter_map(Node::value).collect();
        parts.extend(value.body().filter(|body| !body.is(Kind::Block)));
        parts.extend(value.arguments().into_iter().filter(|argument| argument.is(Kind::Function)));
        if value.is(Kind::List) && value.children().count() == 1 {
            parts.extend(value.children());
        }
        parts
    }
}
