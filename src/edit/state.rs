//! Fields and globals: hidden by a local, or kept from one call to the next.

use super::Editor;
use crate::anatomy::{Usage, changed_variable, is_changed_in, owner_of};
use crate::syntax::{Change, Kind, Node};

impl<'t> Editor<'_, 't> {
    pub(super) fn shared_state(&mut self) {
        let anatomy = self.anatomy;
        for field in anatomy.variables.shared() {
            let is_namesake = |name: &Node| name.text() == field.text() && *name != field;
            for local in anatomy.all(Kind::Name).filter(is_namesake) {
                self.stop_hiding(field, local);
            }
            self.reset_on_entry(field);
        }
        for assignment in anatomy.all(Kind::Assignment) {
            self.assign_to_outer(assignment);
            self.declare_local(assignment);
        }
    }

    /// Turns the declaration of a field's namesake into an assignment to the field, or drops it.
    fn stop_hiding(&mut self, field: Node, local: Node) -> Option<()> {
        let declares =
            |one: &Node| one.is(Kind::Declaration) && self.anatomy.variables.is_declaration(local);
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
    fn reset_on_entry(&mut self, field: Node<'t>) {
        let (anatomy, name) = (self.anatomy, field.text());
        let body = anatomy.entry.map(Node::statements).unwrap_or_default();
        let mut assigned = body.iter().filter_map(|one| one.action().target()?.last_name());
        let is_kept = !anatomy.is_whole_program
            && is_changed_in(field.tree.root(), name)
            && !assigned.any(|target| target.text() == name);
        let class = field.enclosing(Kind::Class);
        let is_in_reach = |first: &&Node| class.is_none_or(|class| class.contains(**first));
        let Some(&first) = body.first().filter(is_in_reach).filter(|_| is_kept) else { return };

        let is_in_class = class.is_some();
        let is_hidden = anatomy.variables.visible_at(first).first() == Some(&name);
        let needs_owner = is_in_class && (self.phrases.fields_need_owner || is_hidden);
        let path = format!("{}{name}", if needs_owner { &self.phrases.own } else { "" });
        let initial = field.parent().and_then(Node::value).map_or("0", Node::text);
        let is_array = anatomy.variables.type_at(name, field).is_some_and(|one| one.ends_with(']'));
        let resets = match anatomy.variables.usage(field) {
            Usage::Number => &[format!("$A = {initial}")],
            _ if is_array => &[][..],
            _ => &self.phrases.clear,
        };
        for (rank, reset) in resets.iter().enumerate() {
            let share = self.phrases.share.last().filter(|_| !is_in_class && reset.contains(" = "));
            let share = share.map_or(String::new(), |share| format!("{share}\n"));
            let text = (share + &self.ended(reset)).replace("$A", &path);
            self.offer("kept-between-calls", field, [self.insert_before(first, &text)]).family =
                format!("reset {rank}");
        }
    }

    /// A variable that is not declared in its function is one for all calls of that function.
    fn declare_local(&mut self, assignment: Node) -> Option<()> {
        let anatomy = self.anatomy;
        let name = assignment.target().filter(|name| name.is(Kind::Name))?;
        let function = owner_of(assignment).filter(|_| assignment.operator_text() == "=")?;
        let declaration = anatomy.variables.declaration_at(name.text(), name)?;
        let is_undeclared = declaration.has_parent(Kind::Assignment);
        let starts_a_loop = assignment.parent().is_some_and(Node::is_loop);
        if is_undeclared || (starts_a_loop && !function.contains(declaration)) {
            let is_in_search = anatomy.search.iter().any(|search| search.function == function);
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
        let is_field = self.anatomy.variables.shared().any(|shared| shared.text() == name.text());
        if is_field || self.anatomy.tree.text().contains(&field) {
            let sets_itself = assignment.value().is_some_and(|value| value.text() == name.text());
            self.replace("local-for-field", name, field).evident_if(sets_itself);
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
        let is_parameter = function.parameter_names().contains(&name.text());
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
        let is_evident = assignment.operator_text() != "=";
        for share in &shares {
            self.offer("outer-not-shared", name, [self.insert_before(first, share)])
                .evident_if(is_evident);
        }
    }
}
