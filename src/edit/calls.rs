//! A search that is never started, arguments that do not fit, and `self` in the wrong place.

use super::{Editor, Reason, reason};
use crate::anatomy::name_of;
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node};

const NEVER_STARTED: Reason =
    reason(Cause::MissingCall, 0, "everything is set up by here, but the search is never started");
const TOO_FEW: Reason =
    reason(Cause::WrongVariable, 0, "this call gives fewer arguments than the function takes");
const TOO_MANY: Reason =
    reason(Cause::WrongVariable, 0, "this call gives more arguments than the function takes");
const SHARED_DEFAULT: Reason = reason(
    Cause::KeptState,
    1,
    "this call falls back on a default value, which is made once and then shared",
);
const NO_SELF: Reason = reason(
    Cause::MisplacedSelf,
    0,
    "a method is given its object first, and this one has no place for it",
);
const NOT_A_METHOD: Reason =
    reason(Cause::MisplacedSelf, 0, "this function is no method, so it is given no object");
const SELF_TWICE: Reason = reason(Cause::MisplacedSelf, 0, "this passes the object a second time");
const MOST_ARGUMENT_LISTS: usize = 12;

impl<'t> Editor<'_, 't> {
    pub(super) fn calls(&mut self) {
        let anatomy = self.anatomy;
        self.start_the_search();
        for call in anatomy.all(Kind::Call) {
            let mut namesakes = anatomy.functions.clone();
            namesakes.retain(|&function| name_of(function) == call.callee_text());
            if let [function] = namesakes[..] {
                self.fit_arguments(call, function);
            }
        }
        if self.phrases.blocks_by_indentation() {
            anatomy.called.iter().for_each(|&function| self.fit_self(function));
        }
    }

    /// The recursive call shows how the search is called. Its counters start at 0.
    fn start_the_search(&mut self) {
        let anatomy = self.anatomy;
        let Some(search) = &anatomy.search else { return };
        let Some(result) = anatomy.results().pop().and_then(Node::statement) else { return };
        if anatomy.called.contains(&search.function) {
            return;
        }
        let mut lists: Vec<Vec<String>> = vec![Vec::new()];
        for parameter in search.function.parameters_without_self() {
            let options = self.arguments_for(parameter, result);
            let longer = lists.iter().flat_map(|list| {
                options.iter().map(move |option| [list.clone(), vec![option.clone()]].concat())
            });
            lists = longer.take(MOST_ARGUMENT_LISTS).collect();
        }
        let callee = search.call.text().split('(').next().unwrap_or_default();
        let line_above = result.previous_sibling().unwrap_or(result).last_line_span();
        for list in lists {
            let call = self.ended(&format!("{callee}({})", list.join(", ")));
            let insertion = self.insert_before(result, &call);
            self.add(result, [insertion], NEVER_STARTED).spot = line_above.clone();
        }
    }

    /// The variable of the parameter's own name, or else a fresh value and the variables of its kind.
    fn arguments_for(&self, parameter: Node, place: Node) -> Vec<String> {
        let variables = &self.anatomy.variables;
        let name = parameter.declared_text();
        let mut options = variables.visible_at(place);
        if options.contains(&name) {
            options = vec![name];
        } else {
            let wants_number = variables.is_number(name);
            options.retain(|other| variables.is_number(other) == wants_number);
            options.insert(0, if wants_number { "0" } else { self.phrases.empty_list });
        }
        let lent = if parameter.text().contains("&mut") { "&mut " } else { "" };
        options.iter().map(|option| format!("{lent}{option}")).collect()
    }

    fn fit_arguments(&mut self, call: Node, function: Node) {
        let (arguments, parameters) = (call.arguments(), function.parameters_without_self());
        let Some(list) = call.field(&["arguments"]).filter(|list| list.is(Kind::Arguments)) else {
            return;
        };
        let texts: Vec<&str> = arguments.iter().map(|argument| argument.text()).collect();
        let mut offer = |texts: Vec<&str>, reason| {
            self.replace(list, format!("({})", texts.join(", ")), reason);
        };
        if arguments.len() == parameters.len() + 1 {
            for extra in 0..texts.len() {
                let reason = if texts[extra] == "self" { SELF_TWICE } else { TOO_MANY };
                offer([&texts[..extra], &texts[extra + 1..]].concat(), reason);
            }
        }
        let omitted = parameters.get(arguments.len());
        if let Some(default) = omitted.and_then(|parameter| parameter.value()) {
            let rarity = if default.is(Kind::List) { 1 } else { 9 };
            offer([&texts[..], &[default.text()]].concat(), SHARED_DEFAULT.at_rarity(rarity));
        } else if arguments.len() + 1 == parameters.len() {
            for (position, parameter) in parameters.iter().enumerate() {
                let name = parameter.declared_text();
                for missing in [name, "0"].into_iter().filter(|missing| !texts.contains(missing)) {
                    offer([&texts[..position], &[missing], &texts[position..]].concat(), TOO_FEW);
                }
            }
        }
    }

    fn fit_self(&mut self, function: Node) {
        let parameters = function.parameters();
        let Some(list) = function.field(&["parameters"]) else { return };
        let holder =
            function.ancestors().find(|outer| matches!(outer.kind(), Kind::Class | Kind::Function));
        let is_method = holder.is_some_and(|holder| holder.is(Kind::Class));
        let is_decorated =
            function.previous_sibling().is_some_and(|above| above.text().starts_with('@'));
        match parameters.first().filter(|first| first.text() == "self") {
            None if is_method && !is_decorated => {
                let added = if parameters.is_empty() { "self" } else { "self, " };
                let insertion = Change::insert(list.start() + 1, added);
                self.add(list, [insertion], NO_SELF).family = "self".into();
            }
            Some(first) if !is_method => {
                let end = first.next_sibling().map_or(first.end(), Node::start);
                let mut arguments = self.anatomy.all(Kind::Arguments).flat_map(Node::children);
                let is_passed = arguments.any(|argument| argument.text() == "self");
                let reason = if is_passed { NOT_A_METHOD.at_rarity(5) } else { NOT_A_METHOD };
                let removal = Change::replace(first.start()..end, "");
                self.add(*first, [removal], reason).family = "no self".into();
            }
            _ => {}
        }
    }
}
