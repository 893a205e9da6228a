//! A name that is not declared: without its `self`, used too early, or never imported.

use super::Editor;
use super::layout::{at_margin, whole_lines};
use crate::anatomy::owner_of;
use crate::syntax::{Change, Kind, Node, regex};

impl<'t> Editor<'_, 't> {
    pub(super) fn declare_or_respell(&mut self, name: &str, line: usize, message: &str) {
        let tree = self.anatomy.tree;
        let is_word = |node: &Node| {
            node.text() == name && node.children().next().is_none() && !node.is(Kind::Token)
        };
        let uses: Vec<Node> = tree.nodes().filter(is_word).collect();
        let Some(&used) = uses.iter().find(|used| used.line() >= line).or(uses.first()) else {
            return;
        };

        self.move_declaration_up(used);
        if used.is_member_name() {
            self.drop_owner(used, &uses);
        } else {
            self.add_owner(used, &uses);
        }
        for (_, import) in self.phrases.imports.iter().filter(|(brought, _)| *brought == name) {
            self.offer("not-imported", used, [Change::insert(0, format!("{import}\n"))]);
        }
        self.respell(used, &uses, message);
        if !used.is_member_name() {
            self.replace_unknown(used, &uses);
        }
    }

    /// For `self.name`, where the object has no such member.
    fn drop_owner(&mut self, used: Node, uses: &[Node]) {
        let (own, variables) = (&self.phrases.own, &self.anatomy.variables);
        let bare: Vec<Node> = uses.iter().copied().filter(|one| !one.is_member_name()).collect();
        let with_owner = format!("{own}{}", used.text());
        let paths =
            uses.iter().filter_map(|one| one.parent().filter(|path| path.text() == with_owner));
        let changes = paths.map(|path| Change::replace(path.span(), used.text()));
        self.offer("needless-owner", used, changes).evident_if(!bare.is_empty());

        // Or the place that sets it forgot the object.
        for &setter in bare.iter().filter(|&&one| variables.is_declaration(one)) {
            let beside = bare.iter().filter(|&&one| owner_of(one) == owner_of(setter));
            self.offer("missing-owner", setter, beside.map(|one| Change::insert(one.start(), own)));
        }
    }

    /// For a bare name that the class declares, or that is reached through an object elsewhere.
    fn add_owner(&mut self, used: Node, uses: &[Node]) {
        let (own, variables) = (&self.phrases.own, &self.anatomy.variables);
        let is_declared_in_class = uses.iter().any(|&one| is_member_of_class(one));
        if !is_declared_in_class && !uses.iter().any(|one| one.is_member_name()) {
            return;
        }
        let is_local = |one: Node| {
            let is_visible = variables.visible_at(one).contains(&one.text());
            variables.is_declaration(one) || (is_visible && !is_declared_in_class)
        };
        let is_bare =
            |one: Node| !one.is_member_name() && !is_member_of_class(one) && !is_local(one);
        let bare = uses.iter().filter(|&&one| is_bare(one));
        self.offer("missing-owner", used, bare.map(|one| Change::insert(one.start(), own)));
    }

    /// Where the language has prototypes, one is enough. Otherwise the definition moves.
    fn move_declaration_up(&mut self, used: Node) {
        let (name, is_later) = (used.text(), |function: &Node| function.start() > used.start());
        let Some(function) = self.anatomy.function_named(name).filter(is_later) else { return };
        let definition =
            function.statement().filter(|one| one.line() == function.line()).unwrap_or(function);
        let is_sibling = |outer: &Node| outer.parent() == definition.parent();
        let Some(user) = used.ancestors().find(is_sibling) else { return };

        let has_prototype = function.field(&["declarator"]).is_some() && function == definition;
        let changes = match function.body().filter(|_| has_prototype) {
            Some(body) => {
                let header = used.tree.text()[function.start()..body.start()].trim();
                vec![self.insert_before(user, &format!("{header};\n"))]
            }
            None => {
                let insertion =
                    self.insert_before(user, &(at_margin(definition, definition) + "\n"));
                self.delete(definition, definition).into_iter().chain([insertion]).collect()
            }
        };
        self.offer("defined-too-late", used, changes);
    }

    fn replace_unknown(&mut self, used: Node<'t>, uses: &[Node]) {
        let variables = &self.anatomy.variables;
        // A name that is only returned does not show what it is, but the answer is no number.
        let wants_number = variables.is_number(used) && !used.has_parent(Kind::Return);
        let mut visible = variables.visible_at(used);
        let numbers = variables.numbers_at(used);
        visible.sort_by_key(|other| numbers.contains(other) != wants_number);
        let is_size = ["n", "N", "size"].contains(&used.text());
        let mut others = if is_size { self.sizes_at(used) } else { Vec::new() };
        others.extend(visible.into_iter().take(5).map(String::from));

        let is_known = |one: Node| {
            variables.visible_at(one).contains(&one.text()) || variables.is_declaration(one)
        };
        let is_nearby = |one: Node| owner_of(one) == owner_of(used) && !one.is_member_name();
        let undeclared = uses.iter().filter(|&&one| is_nearby(one) && !is_known(one));
        for other in others {
            let changes = undeclared.clone().map(|one| Change::replace(one.span(), &other));
            self.offer("no-such-variable", used, changes).fill("other", &other);
        }
    }

    pub(super) fn add_modifier(&mut self, message: &str) {
        let anatomy = self.anatomy;
        for (sign, modifier) in &self.phrases.modifiers {
            let Some(found) = regex(sign).captures(message) else { continue };
            let field = anatomy.variables.shared().find(|field| field.text() == &found[1]);
            let of_field = field.and_then(|field| field.enclosing(Kind::Declaration));
            let Some(declaration) = anatomy.function_named(&found[1]).or(of_field) else {
                continue;
            };
            let before_line = anatomy.tree.line_span(declaration.line()).start;
            let before_type = declaration.field(&["type"]).unwrap_or(declaration).start();
            let offset = if modifier.ends_with('\n') { before_line } else { before_type };
            let edit = self.offer("out-of-reach", declaration, [Change::insert(offset, modifier)]);
            edit.fill("name", &found[1]).fill("other", modifier.trim_end_matches([' ', ':', '\n']));
        }
    }

    /// An import is at fault if the error is on its line, or is about the name that it brings.
    pub(super) fn remove_import(&mut self, line: usize, message: &str) {
        let words: Vec<&str> =
            message.lines().next().unwrap_or_default().split([' ', '`', '\'']).collect();
        for import in self.anatomy.tree.all(Kind::Import) {
            let is_named = import.last_name().is_some_and(|name| words.contains(&name.text()));
            if import.line() == line || is_named {
                let removal = Change::replace(whole_lines(import, import), "");
                self.offer("bad-import", import, [removal]);
            }
        }
    }
}

/// Whether a name stands in a class, and in no function but the one that it names.
fn is_member_of_class(name: Node) -> bool {
    let mut outwards = name.ancestors().filter(|outer| outer.function_name() != Some(name));
    let holder = outwards.find(|outer| matches!(outer.kind(), Kind::Class | Kind::Function));
    holder.is_some_and(|holder| holder.is(Kind::Class))
}
