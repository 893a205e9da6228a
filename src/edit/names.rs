//! One variable or symbol in the place of another, and two that have changed places.

use super::Editor;
use crate::anatomy::{are_alike, is_printing};
use crate::prelude::*;

/// The innermost names are by far the likeliest to be meant.
const MOST_ALTERNATIVES: usize = 6;
const USUAL_SYMBOLS: [&str; 3] = ["Q", ".", ""];

impl<'t> Editor<'_, 't> {
    pub(super) fn names(&mut self) {
        let anatomy = self.anatomy;
        let uses: Vec<Node> = anatomy.all(Kind::Name).filter(|&name| self.is_use(name)).collect();
        uses.into_iter().for_each(|name| self.swap_name(name));
        anatomy.all(Kind::Arguments).for_each(|list| self.exchange_arguments(list));
    }

    fn exchange_arguments(&mut self, list: Node) {
        let variables = self.variables;
        let is_number = |one: Node| one.variable().is_none_or(|name| variables.is_number(name));
        let type_of = |one: Node| variables.type_at(one.text(), one);
        let is_object = |one: Node| one.all(Kind::Text).any(|text| text != one || text.fits("^\""));
        for (first, second) in list.children().zip(list.children().skip(1)) {
            let is_same_kind = is_number(first) == is_number(second)
                && are_alike(type_of(first), type_of(second), list.tree);
            let has_object = is_object(first) || is_object(second);
            if (is_same_kind && !has_object) || !self.phrases.checks_types {
                let rarity = if first.is(Kind::Text) { 1 } else { 3 };
                let changes = [first.becomes(second.text()), second.becomes(first.text())];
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
        let is_declared = self.variables.is_declaration(name) && !is_assigned;
        let is_defined = name.parent().and_then(Node::function_name) == Some(name);
        !(is_declared || is_defined || name.is_callee() || name.ancestors().any(is_header))
    }

    fn swap_name(&mut self, name: Node<'t>) {
        let variables = self.variables;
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
            self.replace("wrong-variable", name, other).fill("other", other).rarity = rarity;
        }
    }

    fn rarity_of_swap(&self, name: Node, other: &str) -> u8 {
        let is_counter = |word: &str| name.own_loop().is_some_and(|one| one.counts_with(word));
        let body = name.own_loop().and_then(Node::body).filter(|body| body.contains(name));
        let is_read = |used: &Node| used.parent().and_then(Node::target) != Some(*used);
        let uses = |word: &str| body.map(|body| body.uses_of(word).filter(is_read).count());
        let search = self.anatomy.search.as_ref().filter(|search| search.call.contains(name));
        // The next level of the recursion is counted from this one, not from the loop's choice.
        let is_level = search.is_some_and(|search| search.level() == Some(other));
        match is_counter(other) {
            _ if is_level && name.has_parent(Kind::Binary) => 1,
            true if uses(other) == Some(0) => 1,
            true => 3,
            // Without the last use of its counter a loop does nothing, which may well hide a crash.
            false if is_counter(name.text()) && uses(name.text()) == Some(1) => 8,
            false => 4,
        }
    }

    pub(super) fn symbols(&mut self) {
        let is_short = |literal: &Node| literal.text().chars().count() <= 4;
        self.anatomy.all(Kind::Text).filter(is_short).for_each(|one| self.change_symbol(one));
    }

    fn change_symbol(&mut self, literal: Node) {
        let quote = literal.text().chars().next_back().unwrap_or('"');
        let Some((prefix, rest)) = literal.text().split_once(quote) else { return };
        let own = rest.trim_end_matches(quote);
        // A whole program may draw its boards as it likes.
        let is_usual = USUAL_SYMBOLS.contains(&own) || self.anatomy.is_whole_program;
        let rule = if is_usual { "wrong-symbol" } else { "foreign-symbol" };
        for symbol in USUAL_SYMBOLS {
            let is_written = self.anatomy.all(Kind::Text).any(|one| one.text().contains(symbol));
            let text = format!("{prefix}{quote}{symbol}{quote}");
            let is_rare =
                (is_usual && symbol.is_empty()) || literal.statement().is_some_and(is_printing);
            let edit = self.replace(rule, literal, &text).fill("other", &text);
            // No board can be right without this symbol.
            edit.evident_if(!is_usual && !is_written).family = format!("{own} {symbol}");
            edit.rarity += if is_rare { 4 } else { 0 };
        }
    }
}

/// The fields that the file reaches in the same way as this one.
fn fields_beside<'t>(field: Node<'t>) -> Vec<&'t str> {
    let object_of = |name: Node<'t>| name.parent()?.children().next().map(Node::text);
    let members = field.tree.names().filter(|one| one.is_member_name() && !one.is_callee());
    let fields = members.filter(|&name| object_of(name) == object_of(field));
    fields.map(Node::text).unique().collect()
}
