//! Fields and globals: hidden by a local, never set, or kept from one call to the next.

use super::{Editor, Reason, reason};
use crate::anatomy::{changed_variable, is_changed_in, owner_of};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node};

const HIDES: Reason = reason(
    Cause::HiddenField,
    0,
    "this makes a new variable, and leaves the field of the same name as it was",
);
const NOT_THE_FIELD: Reason =
    reason(Cause::HiddenField, 2, "this is the local variable, and not the field of the same name");
const NEVER_SET: Reason =
    reason(Cause::HiddenField, 0, "this is read by the search, but never given a value");
const KEPT: Reason = reason(
    Cause::KeptState,
    2,
    "this outlives the call, so the next call starts with what this one left in it",
);
const GLOBAL: Reason = reason(
    Cause::HiddenField,
    2,
    "nothing declares this variable, so it is a global that every call overwrites",
);
const REBINDS: Reason = reason(
    Cause::HiddenField,
    2,
    "this makes a new local variable, and leaves the outer one as it was",
);

impl<'t> Editor<'_, 't> {
    pub(super) fn shared_state(&mut self) {
        let anatomy = self.anatomy;
        for field in anatomy.variables.shared() {
            self.stop_hiding(field);
            self.set_on_entry(field);
        }
        for assignment in anatomy.all(Kind::Assignment) {
            self.assign_to_outer(assignment);
            self.declare_local(assignment);
        }
    }

    /// Turns the declaration of a field's namesake into an assignment to the field.
    fn stop_hiding(&mut self, field: Node) {
        let is_namesake = |name: Node| name.text() == field.text() && name != field;
        let hides =
            |local: &Node| local.target().is_some_and(is_namesake) && local.value().is_some();
        let is_whole = |outer: &Node| outer.is(Kind::Declaration) && outer.is_statement();
        for local in self.anatomy.all(Kind::Declarator).filter(hides) {
            let Some(declaration) = local.parent().filter(is_whole) else { continue };
            let is_set_elsewhere = is_changed_in(field.tree.root(), field.text());
            let reason = HIDES.at_rarity(if is_set_elsewhere { 1 } else { 0 });
            let removal = Change::replace(declaration.start()..local.start(), "");
            self.add(declaration, [removal], reason).family = "hides".into();
        }
    }

    /// Gives a field its value, or empties it, at the start of the entry point.
    fn set_on_entry(&mut self, field: Node<'t>) {
        let (anatomy, name) = (self.anatomy, field.text());
        let body = anatomy.entry.map(Node::statements).unwrap_or_default();
        let mut assigned = body.iter().filter_map(|one| one.action().target()?.last_name());
        let is_set_already = assigned.any(|target| target.text() == name);
        let Some(&first) = body.first().filter(|_| !is_set_already) else { return };

        let is_in_class = field.enclosing(Kind::Class).is_some();
        let is_hidden = anatomy.variables.visible_at(first).first() == Some(&name);
        let needs_owner = is_in_class && (!self.language.is_compiled() || is_hidden);
        let path = format!("{}{name}", if needs_owner { self.phrases.own } else { "" });
        let (resets, reason) = self.resets_of(field, first);
        for (rank, reset) in resets.iter().enumerate() {
            let share = self.phrases.share.last().filter(|_| !is_in_class && reset.contains(" = "));
            let share = share.map_or(String::new(), |share| format!("{share}\n"));
            let text = (share + &self.ended(reset)).replace("$A", &path);
            self.add(field, [self.insert_before(first, &text)], reason).family =
                format!("reset {rank}");
        }
    }

    /// The ways to give a field its first value at `place`, with `$A` for the field.
    fn resets_of(&self, field: Node, place: Node) -> (Vec<String>, Reason<'static>) {
        let initial = field.parent().and_then(Node::value);
        if !self.anatomy.variables.is_number(field.text()) {
            (self.phrases.clear.iter().map(|clear| clear.to_string()).collect(), KEPT)
        } else if initial.is_none() && !is_changed_in(field.tree.root(), field.text()) {
            (Vec::from_iter(self.size_at(place).map(|size| format!("$A = {size}"))), NEVER_SET)
        } else {
            (vec![format!("$A = {}", initial.map_or("0", Node::text))], KEPT)
        }
    }

    /// In a script, a variable that nothing declares is a global, which all calls share.
    fn declare_local(&mut self, assignment: Node) {
        let anatomy = self.anatomy;
        let Some(name) = assignment.target().filter(|name| name.is(Kind::Name)) else { return };
        if self.language.is_compiled() || assignment.operator_text() != "=" {
            return;
        }
        let parameters = anatomy.functions.iter().flat_map(|function| function.parameters());
        let declarers = anatomy.tree.all(Kind::Declarator).chain(parameters);
        let is_declared_around = declarers.flat_map(Node::declared_names).any(|one| {
            one.text() == name.text() && owner_of(one).is_none_or(|owner| owner.contains(name))
        });
        let is_in_search = anatomy.search.iter().any(|search| search.function.contains(assignment));
        for declare in self.phrases.declare.iter().filter(|_| !is_declared_around) {
            let declaration = Change::replace(name.span(), declare.replace("$A", name.text()));
            self.add(name, [declaration], GLOBAL.evident_if(is_in_search));
        }
    }

    fn assign_to_outer(&mut self, assignment: Node<'t>) {
        let is_bare = |name: &Node| assignment.target() == Some(*name);
        let Some(name) = changed_variable(assignment).filter(is_bare) else { return };
        let Some(function) = owner_of(assignment) else { return };
        let field = format!("{}{}", self.phrases.own, name.text());
        let is_field = self.anatomy.variables.shared().any(|shared| shared.text() == name.text());
        if is_field || self.anatomy.tree.text().contains(&field) {
            let sets_itself = assignment.value().is_some_and(|value| value.text() == name.text());
            self.replace(name, field, NOT_THE_FIELD.evident_if(sets_itself));
        }
        self.share_with_outer(assignment, name, function);
    }

    /// A script needs to be told that a function assigns to a variable from around it.
    fn share_with_outer(&mut self, assignment: Node, name: Node, function: Node) {
        let binds_it = |other: &Node| {
            let names_it = other.declared_names().iter().any(|own| own.text() == name.text());
            *other != assignment && other.operator_text() == "=" && names_it
        };
        let bindings = self.anatomy.tree.all(Kind::Assignment).filter(binds_it);
        let (inside, outside): (Vec<Node>, Vec<Node>) =
            bindings.partition(|&one| function.contains(one));
        let is_parameter = function.parameters().iter().any(|one| one.mentions(name.text()));
        let is_around = |one: &Node| owner_of(*one).is_none_or(|owner| owner.contains(function));
        let is_outer = inside.is_empty() && !is_parameter && outside.iter().any(is_around);

        let body = function.statements();
        let shares: Vec<String> =
            self.phrases.share.iter().map(|share| share.replace("$A", name.text())).collect();
        let says_so = |statement: &Node| {
            let keyword = statement.tokens().next().map_or("", Node::text);
            shares.contains(&format!("{keyword} {}", name.text()))
                && statement.mentions(name.text())
        };
        let Some(&first) = body.first().filter(|_| is_outer && !body.iter().any(says_so)) else {
            return;
        };
        // Without it, `count += 1` cannot even read the old value.
        let reason = REBINDS.evident_if(assignment.operator_text() != "=");
        for share in &shares {
            self.add(name, [self.insert_before(first, share)], reason);
        }
    }
}
