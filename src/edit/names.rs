//! One variable in the place of another, and two that have changed places.

use itertools::Itertools;

use super::Editor;
use crate::anatomy::are_alike;
use crate::syntax::{Change, Kind, Node};

/// The innermost names are by far the likeliest to be meant.
const MOST_ALTERNATIVES: usize = 6;

impl<'t> Editor<'_, 't> {
    pub(super) fn names(&mut self) {
        let anatomy = self.anatomy;
        let uses: Vec<Node> = anatomy.all(Kind::Name).filter(|&name| self.is_use(name)).collect();
        uses.into_iter().for_each(|name| self.swap_name(name));
        anatomy.all(Kind::Arguments).for_each(|list| self.exchange_arguments(list));
    }

    fn exchange_arguments(&mut self, list: Node) {
        let variables = &self.anatomy.variables;
        let is_number = |one: Node| one.variable().is_none_or(|name| variables.is_number(name));
        let type_of = |one: Node| variables.type_at(one.text(), one);
        let is_object = |one: Node| {
            let makes_something = one.is(Kind::Call) && one.has(Kind::Text);
            makes_something || one.text().starts_with('"')
        };
        for (first, second) in list.children().zip(list.children().skip(1)) {
            let is_same_kind = is_number(first) == is_number(second)
                && are_alike(type_of(first), type_of(second), list.tree);
            let has_object = is_object(first) || is_object(second);
            if (is_same_kind && !has_object) || !self.phrases.checks_types {
                let rarity = if first.is(Kind::Text) { 1 } else { 3 };
                let put = |place: Node, value: Node| Change::replace(place.span(), value.text());
                let changes = [put(first, second), put(second, first)];
                let edit = self.offer("swapped-arguments", first, changes);
                edit.fill("other", second.text()).spot.end = second.end();
                edit.family = format!("exchange {} {}", first.compact(), second.compact());
                edit.rarity = if is_same_kind { rarity } else { 7 };
            }
        }
    }

    fn is_use(&self, name: Node) -> bool {
        let is_header = |outer: Node| outer.is(Kind::Parameters) || outer.field_name() == "type";
        let is_assigned = name.ancestors().take(2).any(|outer| outer.is(Kind::Assignment));
        let is_only_declared = !is_assigned && self.anatomy.variables.is_declaration(name);
        let names_a_function = name.parent().and_then(Node::function_name) == Some(name);
        !name.ancestors().any(is_header)
            && !is_only_declared
            && !name.is_callee()
            && !names_a_function
    }

    fn swap_name(&mut self, name: Node<'t>) {
        let variables = &self.anatomy.variables;
        let mut others =
            if name.is_member_name() { fields_beside(name) } else { variables.visible_at(name) };
        if !others.contains(&name.text()) {
            return;
        }
        let declared = name.enclosing(Kind::Declarator).map_or("", Node::declared_text);
        others.retain(|other| other != &declared);
        others.retain(|other| other != &name.text() && variables.may_stand_for(name, other));
        for (rank, other) in others.into_iter().take(MOST_ALTERNATIVES).enumerate() {
            let rarity = self.rarity_of_swap(name, other) + u8::from(rank > 2);
            let [own_role, role] = [name.text(), other].map(|word| self.role_of(word, name));
            let edit = self.replace("wrong-variable", name, other);
            edit.fill("own_role", own_role).fill("other", other).fill("role", role).rarity = rarity;
        }
    }

    /// What a variable is to the search, as a phrase to put behind its name.
    fn role_of(&self, name: &str, place: Node) -> &'static str {
        let search = self.anatomy.search.as_ref().filter(|search| search.function.contains(place));
        if search.is_some_and(|search| search.level() == Some(name)) {
            " (the level of the search)"
        } else if search.and_then(|one| one.main_loop()).is_some_and(|one| one.counts_with(name)) {
            " (the place that is being tried)"
        } else if place.own_loop().is_some_and(|the_loop| the_loop.counts_with(name)) {
            " (which moves with the loop)"
        } else {
            ""
        }
    }

    fn rarity_of_swap(&self, name: Node, other: &str) -> u8 {
        let body = name.own_loop().and_then(Node::body).filter(|body| body.contains(name));
        let is_counter = |word: &str| name.own_loop().is_some_and(|one| one.counts_with(word));
        let uses = |word: &str| {
            let is_read = |used: &Node| {
                used.text() == word && used.parent().and_then(Node::target) != Some(*used)
            };
            body.map(|body| body.all(Kind::Name).filter(is_read).count())
        };
        // The next level of the recursion is counted from this one, not from the loop's choice.
        let is_level = self.anatomy.search.as_ref().is_some_and(|search| {
            let is_parameter = |word: &str| search.function.parameter_names().contains(&word);
            let is_stepped = search.call.contains(name) && name.has_parent(Kind::Binary);
            is_stepped && is_parameter(other) && !is_parameter(name.text())
        });
        let revives_counter = is_counter(other) && uses(other) == Some(0);
        // Without the last use of its counter a loop does nothing, which may well hide a crash.
        let idles_loop =
            is_counter(name.text()) && uses(name.text()) == Some(1) && !is_counter(other);
        match () {
            _ if revives_counter || is_level => 1,
            _ if idles_loop => 8,
            _ if is_counter(other) => 3,
            _ => 4,
        }
    }
}

/// The fields that the file reaches in the same way as this one.
fn fields_beside<'t>(field: Node<'t>) -> Vec<&'t str> {
    let object_of = |name: Node<'t>| name.parent()?.children().next().map(Node::text);
    let members = field.tree.all(Kind::Name).filter(|one| one.is_member_name() && !one.is_callee());
    let fields = members.filter(|&name| object_of(name) == object_of(field));
    fields.map(Node::text).unique().collect()
}
