//! Fields and globals: hidden by a local, or kept from one call to the next.

use super::Editor;
use crate::anatomy::{Usage, changed_variable, is_changed_in, owner_of};
use crate::prelude::*;

impl<'t> Editor<'_, 't> {
    pub(super) fn shared_state(&mut self) {
        for field in self.variables.shared() {
            let is_namesake = |name: &Node| name.text() == field.text() && *name != field;
            for local in self.anatomy.all(Kind::Name).filter(is_namesake) {
                self.stop_hiding(field, local);
            }
            self.reset_on_entry(field);
        }
        for assignment in self.anatomy.all(Kind::Assignment) {
            self.assign_to_outer(assignment);
            self.declare_local(assignment);
        }
    }

    /// Turns the declaration of a field's namesake into an assignment to the field, or drops it.
    fn stop_hiding(&mut self, field: Node, local: Node) -> Option<()> {
        let declares =
            |one: &Node| one.is(Kind::Declaration) && self.variables.is_declaration(local);
        let declaration = local.statement().filter(declares)?;
        let declarator = declaration.children().find(|one| one.contains(local))?;
        let its_type = declaration.start()..declarator.start();
        let made = format!(" = {}", field.tree.text()[its_type.clone()].trim());
        let changes = match declarator.children().nth(1) {
            None => vec![self.delete(declaration, declaration)?],
            // In `vector<int> cols(n)`, the type is needed to make the value.
            Some(list) if list.is(Kind::Arguments) => {
                vec![Change::replace(its_type, ""), Change::insert(list.start(), made)]
            }
            Some(_) => vec![Change::replace(its_type, "")],
        };
        let is_set_elsewhere = is_changed_in(field.tree.root(), field.text());
        let edit = self.offer("local-hides-field", declaration, changes).fill("name", field.text());
        edit.evident_if(!is_set_elsewhere).family = "hides".into();
        Some(())
    }

    /// Gives a field that the search changes its first value again, when the entry point starts.
    fn reset_on_entry(&mut self, field: Node<'t>) -> Option<()> {
        let (anatomy, name) = (self.anatomy, field.text());
        let first = *anatomy.entry.filter(|_| !anatomy.is_whole_program)?.statements().first()?;
        let needs_owner = field.enclosing(Kind::Class).is_some() && self.phrases.fields_need_owner;
        let path = format!("{}{name}", if needs_owner { &self.phrases.own } else { "" });
        let initial = field.parent().and_then(Node::value).map_or("0", Node::text);
        let resets = match anatomy.variables.usage(field) {
            _ if !is_changed_in(field.tree.root(), name) => return None,
            Usage::Number => &[format!("$A = {initial}")],
            _ => &self.phrases.clear[..],
        };
        for (rank, reset) in resets.iter().enumerate() {
            let insertion = self.insert_before(first, &self.ended(reset).replace("$A", &path));
            self.offer("kept-between-calls", field, [insertion]).family = format!("reset {rank}");
        }
        Some(())
    }

    /// A variable that is not declared in its function is one for all calls of that function.
    fn declare_local(&mut self, assignment: Node) -> Option<()> {
        let name = assignment.target().filter(|name| name.is(Kind::Name))?;
        let function = owner_of(assignment).filter(|_| assignment.operator_text() == "=")?;
        let declaration = self.variables.declaration_at(name.text(), name)?;
        let is_undeclared = declaration.has_parent(Kind::Assignment);
        let starts_a_loop = assignment.parent().is_some_and(Node::is_loop);
        if is_undeclared || (starts_a_loop && !function.contains(declaration)) {
            let is_in_search = self.anatomy.search.iter().any(|search| search.function == function);
            let declared = self.phrases.declare.replace("$A", name.text());
            self.replace("shared-by-all-calls", name, declared).evident_if(is_in_search);
        }
        Some(())
    }

    fn assign_to_outer(&mut self, assignment: Node<'t>) {
        let is_bare = |name: &Node| assignment.target() == Some(*name);
        let Some(name) = changed_variable(assignment).filter(is_bare) else { return };
        let Some(function) = owner_of(assignment) else { return };
        let field = format!("{}{}", self.phrases.own, name.text());
        let is_field = self.variables.shared().any(|shared| shared.text() == name.text());
        if is_field || self.tree.text().contains(&field) {
            let sets_itself = assignment.value().is_some_and(|value| value.text() == name.text());
            self.replace("local-for-field", name, field).evident_if(sets_itself);
        }
        self.share_with_outer(assignment, name, function);
    }

    /// A script needs to be told that a function assigns to a variable from around it.
    fn share_with_outer(&mut self, assignment: Node, name: Node, function: Node) -> Option<()> {
        let bindings = name.tree.all(Kind::Assignment).filter(|one| one.operator_text() == "=");
        let bound = bindings.filter(|&one| one != assignment).flat_map(Node::declared_names);
        let owners: Vec<_> = bound.filter(|one| one.text() == name.text()).map(owner_of).collect();
        let is_around = |owner: &Option<Node>| owner.is_none_or(|owner| owner.contains(function));
        let is_parameter = function.parameter_names().contains(&name.text());
        let is_local = is_parameter || owners.contains(&Some(function));
        let among_names = format!(r".*\b{}\b", regex_lite::escape(name.text()));
        let says_so = |share: &String| function.fits(&share.replace("$A", &among_names));
        if is_local || !owners.iter().any(is_around) || self.phrases.share.iter().any(says_so) {
            return None;
        }
        let first = *function.statements().first()?;
        for share in &self.phrases.share {
            let insertion = self.insert_before(first, &share.replace("$A", name.text()));
            // Without it, `count += 1` cannot even read the old value.
            let is_evident = assignment.operator_text() != "=";
            self.offer("outer-not-shared", name, [insertion]).evident_if(is_evident);
        }
        Some(())
    }
}
