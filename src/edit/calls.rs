//! A search that is never started, arguments that do not fit, and `self` in the wrong place.

use super::{Editor, Reason, reason};
use crate::anatomy::{Usage, name_of};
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
            let namesakes = anatomy
                .functions
                .iter()
                .filter(|&&function| name_of(function) == call.callee_text());
            if let [&function] = namesakes.collect::<Vec<_>>()[..] {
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
        let Some(search) =
            anatomy.search.as_ref().filter(|search| !anatomy.called.contains(&search.function))
        else {
            return;
        };
        let Some(result) = anatomy.results().pop().and_then(Node::statement) else { return };
        let visible = anatomy.variables.visible_at(result);
        let mut lists: Vec<Vec<String>> = vec![Vec::new()];
        for parameter in own_parameters(search.function) {
            let name = parameter.declared_names().pop().map_or("", Node::text);
            let usage = anatomy.variables.usage(name);
            let mut options: Vec<&str> = match usage {
                _ if visible.contains(&name) => vec![name],
                Usage::Number => vec!["0"],
                _ => vec![self.phrases.empty_list],
            };
            let is_alike = |other: &&str| {
                (anatomy.variables.usage(other) == Usage::Number) == (usage == Usage::Number)
            };
            options.extend(
                visible.iter().copied().filter(is_alike).filter(|_| !visible.contains(&name)),
            );
            let lent = if parameter.text().contains("&mut") { "&mut " } else { "" };
            let longer = |list: &Vec<String>| {
                options
                    .iter()
                    .map(|one| [&list[..], &[format!("{lent}{one}")]].concat())
                    .collect::<Vec<_>>()
            };
            lists = lists.iter().flat_map(longer).take(MOST_ARGUMENT_LISTS).collect();
        }
        let callee = search.call.text().split('(').next().unwrap_or_default();
        for list in lists {
            let insertion =
                self.insert_before(result, &self.ended(&format!("{callee}({})", list.join(", "))));
            let edit = self.add(result, vec![insertion], NEVER_STARTED);
            edit.spot =
                result.tree.line_span(result.previous_sibling().unwrap_or(result).last_line());
        }
    }

    fn fit_arguments(&mut self, call: Node, function: Node) {
        let (arguments, parameters) = (call.arguments(), own_parameters(function));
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
            offer(
                [&texts[..], &[default.text()]].concat(),
                SHARED_DEFAULT.at_rarity(if default.is(Kind::List) { 1 } else { 9 }),
            );
        } else if arguments.len() + 1 == parameters.len() {
            for (position, parameter) in parameters.iter().enumerate() {
                let name = parameter.declared_names().pop().map_or("", Node::text);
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
                self.add(list, vec![Change::insert(list.start() + 1, added)], NO_SELF).family =
                    "self".into();
            }
            Some(first) if !is_method => {
                let end = first.next_sibling().map_or(first.end(), Node::start);
                let is_passed = self
                    .anatomy
                    .all(Kind::Arguments)
                    .any(|list| list.children().any(|one| one.text() == "self"));
                let reason = if is_passed { NOT_A_METHOD.at_rarity(5) } else { NOT_A_METHOD };
                self.add(*first, vec![Change::replace(first.start()..end, "")], reason).family =
                    "no self".into();
            }
            _ => {}
        }
    }
}

fn own_parameters(function: Node) -> Vec<Node> {
    let is_object =
        |parameter: &Node| parameter.text().trim_start_matches(['&', ' ']).ends_with("self");
    function.parameters().into_iter().filter(|parameter| !is_object(parameter)).collect()
}
