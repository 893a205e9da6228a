//! A name that is not declared: misspelt, without its `self`, used too early, or never imported.

use super::layout::at_margin;
use super::{Editor, typos_between};
use crate::anatomy::owner_of;
use crate::prelude::*;

/// A word that differs in more letters than this is another word.
const MOST_TYPOS: usize = 2;

impl<'t> Editor<'_, 't> {
    pub(super) fn declare_or_respell(&mut self, name: &str, line: usize, message: &str) {
        let is_word = |node: &Node| {
            node.text() == name && node.children().next().is_none() && !node.is(Kind::Token)
        };
        let uses: Vec<Node> = self.tree.nodes().filter(is_word).collect();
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
        let (own, variables) = (&self.phrases.own, self.variables);
        let bare: Vec<Node> = uses.iter().copied().filter(|one| !one.is_member_name()).collect();
        let with_owner = format!("{own}{}", used.text());
        let paths =
            uses.iter().filter_map(|one| one.parent().filter(|path| path.text() == with_owner));
        let changes = paths.map(|path| path.becomes(used.text()));
        self.offer("needless-owner", used, changes).evident_if(!bare.is_empty());

        // Or the place that sets it forgot the object.
        for &setter in bare.iter().filter(|&&one| variables.is_declaration(one)) {
            let beside = bare.iter().filter(|&&one| owner_of(one) == owner_of(setter));
            self.offer("missing-owner", setter, beside.map(|one| Change::insert(one.start(), own)));
        }
    }

    /// For a bare name that the class declares, or that is reached through an object elsewhere.
    fn add_owner(&mut self, used: Node, uses: &[Node]) {
        let (own, variables) = (&self.phrases.own, self.variables);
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

    fn move_declaration_up(&mut self, used: Node) -> Option<()> {
        let function = self.anatomy.function_named(used.text())?;
        let own_statement = function.statement().filter(|one| one.line() == function.line());
        let definition = own_statement.unwrap_or(function);
        let is_above =
            |one: &Node| one.parent() == definition.parent() && one.end() < function.start();
        let user = used.ancestors().find(is_above)?;
        // Where the language has prototypes, one is enough. Otherwise the definition moves.
        let changes = match function.field(&["declarator"]).filter(|_| function == definition) {
            Some(_) => vec![self.insert_before(user, &format!("{};\n", function.header().trim()))],
            None => {
                let text = at_margin(definition, definition) + "\n";
                vec![self.delete(definition, definition)?, self.insert_before(user, &text)]
            }
        };
        self.offer("defined-too-late", used, changes);
        Some(())
    }

    fn replace_unknown(&mut self, used: Node<'t>, uses: &[Node]) {
        let variables = self.variables;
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
            let changes = undeclared.clone().map(|one| one.becomes(&other));
            self.offer("no-such-variable", used, changes).fill("other", &other);
        }
    }

    /// Tries the words that are closest to an unknown name.
    pub(super) fn respell(&mut self, used: Node, uses: &[Node], message: &str) {
        let name = used.text();
        let typos = |word: &str| typos_between(word, name);
        let is_near = |word: &str| {
            let is_abbreviation = word.starts_with(name) || name.starts_with(word);
            let is_telling = name.len().min(word.len()) >= 3;
            typos(word) <= MOST_TYPOS.min(name.len() / 3) || (is_abbreviation && is_telling)
        };
        let mut near = Vec::from_iter(self.vocabulary(message));
        near.retain(|(word, _)| word != name && is_near(word));
        near.sort_by_key(|(word, times)| (typos(word), *times == 0));

        let is_declared = uses.iter().any(|&one| self.variables.is_declaration(one));
        let wrong = uses.iter().filter(|&&one| !is_declared || owner_of(one) == owner_of(used));
        for (word, times) in near.into_iter().take(3) {
            let rarity = u8::from(typos(&word) > MOST_TYPOS || times == 0);
            // A word that stands once, beside a name that stands often, is itself the typo.
            let odd = used.tree.names().find(|other| other.text() == word);
            if let Some(odd) = odd.filter(|_| times == 1 && uses.len() > 1) {
                self.replace("misspelt", odd, name).fill("other", name).rarity = rarity;
            }
            let changes = wrong.clone().map(|one| one.becomes(&word));
            self.offer("misspelt", used, changes).fill("other", &word).rarity = rarity;
        }
    }

    /// Each word that might be meant, and how often the file has it.
    fn vocabulary(&self, message: &str) -> BTreeMap<String, usize> {
        let words = regex(r"[A-Za-z_]\w*");
        // The language's own programs and the compiler's suggestions supply the library's words.
        let programs =
            ["sets", "arrays", "copies", "stack"].map(|name| self.language.programs.named(name));
        let library = programs.into_iter().flat_map(|program| words.find_iter(program));
        let suggested = message.split("did you mean").skip(1).filter_map(|rest| words.find(rest));
        let mut times_used: BTreeMap<String, usize> =
            library.chain(suggested).map(|word| (word.as_str().into(), 0)).collect();
        for word in words.find_iter(&self.tree.code()) {
            *times_used.entry(word.as_str().into()).or_default() += 1;
        }
        times_used
    }
}

/// Whether a name stands in a class, and in no function but the one that it names.
fn is_member_of_class(name: Node) -> bool {
    let mut outwards = name.ancestors().filter(|outer| outer.function_name() != Some(name));
    let holder = outwards.find(|outer| outer.is_any(&[Kind::Class, Kind::Function]));
    holder.is_some_and(|holder| holder.is(Kind::Class))
}
