//! A `return` that is missing, and one that returns the wrong thing.

use super::{Editor, Reason, reason, without_repeats};
use crate::anatomy::{Usage, changed_variable, name_of};
use crate::checker::Cause;
use crate::syntax::{Kind, Node};

const FALLS_THROUGH: Reason = reason(
    Cause::MissingReturn,
    2,
    "after a full board is recorded, the function goes on as if it were not",
);
const NO_VALUE: Reason =
    reason(Cause::MissingReturn, 0, "the function can end here without giving a value");
const THROWN_AWAY: Reason =
    reason(Cause::MissingReturn, 0, "this value is worked out, and then thrown away");
const NOT_GATHERED: Reason =
    reason(Cause::WrongResult, 2, "what this deeper call returns is thrown away");
const WRONG_RESULT: Reason =
    reason(Cause::WrongResult, 2, "this is not the result that the search has gathered");
const WRAPPED: Reason =
    reason(Cause::OutputForm, 3, "this is wrapped in something that does not belong here");
const UNWRAPPED_TYPE: Reason =
    reason(Cause::WrongType, 4, "this is wrapped in something that does not belong here");

impl<'t> Editor<'_, 't> {
    pub(super) fn returns(&mut self) {
        let anatomy = self.anatomy;
        self.return_from_base_case();
        self.gather_deeper_result();
        anatomy.called.iter().for_each(|&function| self.return_at_end(function));
        for last in anatomy.all(Kind::Function).filter_map(Node::last_statement) {
            let value = last.action();
            let has_no_effect =
                value.is(Kind::Name) || value.operator_text() == "+" && value.is(Kind::Binary);
            if last.is(Kind::Statement) && has_no_effect {
                self.replace(last, format!("return {}", last.text()), THROWN_AWAY);
            }
        }
        for result in anatomy.results() {
            self.return_something_else(result);
        }
        let results = self.values_of_the_result();
        for wrapper in anatomy.all_of([Kind::Call, Kind::List, Kind::Index]) {
            // Elsewhere, a compiler would have refused a value of the wrong kind.
            if results.contains(&wrapper) {
                self.unwrap(wrapper, WRAPPED);
            } else if !self.language.is_compiled() {
                self.unwrap(wrapper, UNWRAPPED_TYPE);
            }
        }
    }

    fn return_from_base_case(&mut self) {
        let Some(search) = &self.anatomy.search else { return };
        let Some(base_case) = search.base_case else { return };
        let goes_on = |last: &Node| !last.action().is(Kind::Return);
        let Some(last) = base_case.last_statement().filter(goes_on) else { return };

        let reason = FALLS_THROUGH.evident_if(!has_else(base_case));
        let values = search.function.all(Kind::Return).filter_map(Node::value).take(2);
        let with_values = values.map(|value| format!("return {}", value.text()));
        for statement in ["return".to_owned()].into_iter().chain(with_values) {
            self.add(last, [self.insert_after(last, &self.ended(&statement))], reason);
        }
    }

    /// A search that returns a variable has to put the results of its own calls into it.
    fn gather_deeper_result(&mut self) {
        let Some(search) = &self.anatomy.search else { return };
        let Some(last) = search.function.last_statement().map(Node::action) else { return };
        let returned = if last.is(Kind::Return) { last.value() } else { Some(last) };
        let Some(total) = returned.filter(|value| value.is(Kind::Name)) else { return };
        if search.call.has_parent(Kind::Statement) {
            for operator in ["+=", "="] {
                let gathered = format!("{} {operator} {}", total.text(), search.call.text());
                self.replace(search.call, gathered, NOT_GATHERED);
            }
        }
    }

    fn return_at_end(&mut self, function: Node<'t>) {
        let Some(last) = function.last_statement() else { return };
        let uses_its_value = |call: Node| {
            call.callee_text() == name_of(function) && !call.has_parent(Kind::Statement)
        };
        let owes_value = self.anatomy.entry == Some(function)
            || self.anatomy.all(Kind::Call).any(uses_its_value);
        let is_tail_expression = !last.is(Kind::Statement) && last.body().is_none();
        let gives_value =
            is_tail_expression || last.action().is(Kind::Return) || function.has(Kind::Yield);
        if !owes_value || gives_value || !last.has_parent(Kind::Block) {
            return;
        }

        let reason = if has_else(last.action()) { NO_VALUE.at_rarity(4) } else { NO_VALUE };
        let mut returned = function.all(Kind::Return).filter_map(Node::value);
        let values = if returned.any(|value| value.is(Kind::Boolean)) {
            self.phrases.true_and_false.map(String::from).to_vec()
        } else {
            self.candidates_at(last)
        };
        for value in values {
            let insertion = self.insert_after(last, &self.ended(&format!("return {value}")));
            self.add(last, [insertion], reason).spot = last.last_line_span();
        }
        if last.action().is(Kind::Call) {
            self.replace(last, format!("return {}", last.text()), reason.at_rarity(2));
        }
    }

    fn return_something_else(&mut self, result: Node<'t>) {
        let value = if result.is(Kind::Return) { result.value() } else { Some(result) };
        let statement = result.statement().unwrap_or(result);
        let variables = &self.anatomy.variables;
        let fits = |candidate: &String| {
            value.is_none_or(|value| variables.may_stand_for(value.text(), candidate, result))
        };
        for candidate in self.candidates_at(result).into_iter().filter(fits) {
            let returned = self.ended(&format!("return {candidate}"));
            match value {
                Some(value) if value.is(Kind::Statement) => continue,
                Some(value) => self.replace(value, &candidate, WRONG_RESULT),
                None => self.replace(statement, &returned, WRONG_RESULT),
            };
            // The call that runs the search has to stay, though its value is not the result.
            if let Some(call) =
                value.filter(|value| self.anatomy.function_named(value.callee_text()).is_some())
            {
                let both =
                    format!("{}\n{}{returned}", self.ended(call.text()), statement.indentation());
                self.replace(statement, both, WRONG_RESULT);
            }
        }
    }

    /// What a function could return at this place: all that something is added to, or that it has made.
    fn candidates_at(&self, place: Node<'t>) -> Vec<String> {
        let variables = &self.anatomy.variables;
        let last_inside = place.descendants().next_back().unwrap_or(place);
        let visible =
            variables.visible_at(if place.body().is_some() { place } else { last_inside });
        let changed = self.anatomy.tree.nodes().filter_map(changed_variable);
        let mut candidates: Vec<String> = Vec::new();
        for name in changed {
            let path = name.parent().filter(|_| name.is_member_name()).unwrap_or(name).text();
            if name.is_member_name() || visible.contains(&path) {
                candidates.push(path.into());
            }
        }
        let others = visible.into_iter().filter(|name| variables.usage(name) != Usage::Function);
        candidates.extend(others.map(String::from));
        without_repeats(candidates).take(8).collect()
    }

    /// `print(x)`, `len(x)`, `x.size()`, `[x]` and `x[0]` each become `x`.
    fn unwrap(&mut self, wrapper: Node, reason: Reason) {
        let is_from_library = self.anatomy.function_named(wrapper.callee_text()).is_none();
        let picks_one = |(_, index): &(Node, Node)| index.is(Kind::Number);
        let inner = match (wrapper.kind(), &wrapper.arguments()[..]) {
            _ if wrapper.has_parent(Kind::Statement) => None,
            (Kind::Call, [only]) if is_from_library => Some(*only),
            (Kind::Call, []) => wrapper.receiver(),
            (Kind::List, _) if wrapper.children().count() == 1 => wrapper.children().next(),
            (Kind::Index, _) => wrapper.array_and_index().filter(picks_one).map(|(all, _)| all),
            _ => None,
        };
        if let Some(inner) = inner {
            let (kind, outer) = (wrapper.kind(), wrapper.parent().map(Node::kind));
            let family = format!("unwrap {kind:?} {} in {outer:?}", wrapper.callee_text());
            self.replace(wrapper, inner.text(), reason).family = family;
        }
    }

    /// The values that are recorded or returned, and those that they are made from.
    pub(super) fn values_of_the_result(&self) -> Vec<Node<'t>> {
        let anatomy = self.anatomy;
        let adds = anatomy.all(Kind::Call).filter(|&call| changed_variable(call).is_some());
        let sums = anatomy.all(Kind::Assignment).filter(|sum| sum.operator_text() == "+=");
        let mut values: Vec<Node> = adds.filter_map(|call| call.arguments().pop()).collect();
        values.extend(
            anatomy.all_of([Kind::Return, Kind::Yield]).chain(sums).filter_map(Node::value),
        );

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
            _ => value.text() != self.phrases.empty_list,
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

fn has_else(test: Node) -> bool {
    test.field(&["alternative"]).is_some()
}
