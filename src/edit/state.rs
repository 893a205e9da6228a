//! Fields and globals: hidden by a local, never set, or kept from one call to the next.

use super::{Editor, Reason, reason};
use crate::anatomy::{Usage, changed_variable, is_changed_in, owner_of};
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

    fn stop_hiding(&mut self, field: Node) {
        let is_namesake = |local: &Node| {
            local.target().is_some_and(|name| name.text() == field.text() && name != field)
        };
        for local in self
            .anatomy
            .all(Kind::Declarator)
            .filter(is_namesake)
            .filter(|local| local.value().is_some())
        {
            let Some(declaration) =
                local.parent().filter(|outer| outer.is(Kind::Declaration) && outer.is_statement())
            else {
                continue;
            };
            let is_set_elsewhere = is_changed_in(field.tree.root(), field.text());
            let reason = HIDES.at_rarity(if is_set_elsewhere { 1 } else { 0 });
            self.add(
                declaration,
                vec![Change::replace(declaration.start()..local.start(), "")],
                reason,
            )
            .family = "hides".into();
        }
    }

    /// Gives a field its value, or empties it, at the start of the entry point.
    fn set_on_entry(&mut self, field: Node<'t>) {
        let anatomy = self.anatomy;
        let Some(&first) = anatomy.entry.map(Node::statements).unwrap_or_default().first() else {
            return;
        };
        let is_in_class = field.enclosing(Kind::Class).is_some();
        let is_hidden = anatomy.variables.visible_at(first).first() == Some(&field.text());
        let needs_owner = is_in_class && (!self.language.is_compiled() || is_hidden);
        let path = format!("{}{}", if needs_owner { self.phrases.own } else { "" }, field.text());
        let is_changed = is_changed_in(anatomy.tree.root(), field.text());
        if anatomy.entry.is_some_and(|entry| {
            entry.statements().iter().any(|one| {
                one.action()
                    .target()
                    .and_then(Node::last_name)
                    .is_some_and(|name| name.text() == field.text())
            })
        }) {
            return;
        }

        let initial = field.parent().and_then(Node::value);
        let (statements, reason): (Vec<String>, _) =
            match (anatomy.variables.usage(field.text()), initial) {
                (Usage::Number, None) if !is_changed => (
                    self.sizes_at(first)
                        .iter()
                        .take(1)
                        .map(|size| format!("{path} = {size}"))
                        .collect(),
                    NEVER_SET,
                ),
                (Usage::Number, _) => {
                    (vec![format!("{path} = {}", initial.map_or("0", Node::text))], KEPT)
                }
                _ => (
                    self.phrases.clear.iter().map(|clear| clear.replace("$A", &path)).collect(),
                    KEPT,
                ),
            };
        for (rank, statement) in statements.iter().enumerate() {
            let shared =
                self.phrases.share.last().filter(|_| !is_in_class && statement.contains(" = "));
            let shared = shared.map_or(String::new(), |share| share.replace("$A", &path) + "\n");
            let insertion = self.insert_before(first, &(shared + &self.ended(statement)));
            self.add(field, vec![insertion], reason).family = format!("reset {rank}");
        }
    }

    /// In a script, a variable that nothing declares is a global, which all calls share.
    fn declare_local(&mut self, assignment: Node) {
        let (anatomy, is_script) = (self.anatomy, !self.language.is_compiled());
        let is_in_search =
            anatomy.search.as_ref().is_some_and(|search| search.function.contains(assignment));
        let Some(name) = assignment
            .target()
            .filter(|name| is_script && name.is(Kind::Name) && assignment.operator_text() == "=")
        else {
            return;
        };
        let declarers = anatomy
            .tree
            .all(Kind::Declarator)
            .chain(anatomy.functions.iter().flat_map(|one| one.parameters()));
        let is_declared_around = declarers.flat_map(Node::declared_names).any(|one| {
            one.text() == name.text() && owner_of(one).is_none_or(|owner| owner.contains(name))
        });
        for declare in self.phrases.declare.iter().filter(|_| !is_declared_around) {
            self.replace(name, declare.replace("$A", name.text()), GLOBAL.evident_if(is_in_search))
                .family
                .clear();
        }
    }

    fn assign_to_outer(&mut self, assignment: Node<'t>) {
        let Some(name) =
            changed_variable(assignment).filter(|name| assignment.target() == Some(*name))
        else {
            return;
        };
        let Some(function) = owner_of(assignment) else { return };
        let field = format!("{}{}", self.phrases.own, name.text());
        let is_field = self.anatomy.variables.shared().any(|shared| shared.text() == name.text());
        if is_field || self.anatomy.tree.text().contains(&field) {
            let sets_itself = assignment.value().is_some_and(|value| value.text() == name.text());
            self.replace(name, field, NOT_THE_FIELD.evident_if(sets_itself));
        }
        let is_own = |other: Node| {
            other != assignment
                && other.operator_text() == "="
                && other.declared_names().iter().any(|own| own.text() == name.text())
        };
        let is_local = function.all(Kind::Assignment).any(is_own)
            || function.parameters().iter().any(|one| one.mentions(name.text()));
        let around = function
            .parent()
            .map(|outer| self.anatomy.variables.visible_at(outer))
            .unwrap_or_default();
        let is_outer = !is_local && around.contains(&name.text());
        if let Some(&first) = function.statements().first().filter(|_| is_outer) {
            for share in self.phrases.share {
                let insertion = self.insert_before(first, &share.replace("$A", name.text()));
                self.add(
                    name,
                    vec![insertion],
                    REBINDS.evident_if(assignment.operator_text() != "="),
                );
            }
        }
    }
}
