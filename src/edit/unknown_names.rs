//! A name that is not declared: misspelt, without its `self`, used too early, or never imported.

use std::collections::BTreeMap;

use super::layout::{at_margin, whole_lines};
use super::{Editor, Reason, reason};
use crate::anatomy::{CONSTRUCTORS, Usage, owner_of};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node, regex};

const MISSPELT: Reason = reason(Cause::UnknownName, 0, "this name is not spelt as it is elsewhere");
const NO_CONSTRUCTOR: Reason =
    reason(Cause::UnknownName, 0, "this is not quite the name of a constructor, so it never runs");
const UNDECLARED: Reason = reason(Cause::UnknownName, 3, "no variable of this name exists here");
const NEEDS_OWNER: Reason = reason(
    Cause::MisplacedSelf,
    0,
    "this belongs to the object, and the bare name does not reach it",
);
const HAS_NO_OWNER: Reason =
    reason(Cause::MisplacedSelf, 0, "this is a plain name, and does not belong to the object");
const TOO_EARLY: Reason = reason(Cause::DeclaredLate, 0, "");
const OUT_OF_REACH: Reason =
    reason(Cause::UnknownName, 0, "this is declared in a way that its user cannot reach");
const NOT_IMPORTED: Reason =
    reason(Cause::MissingImport, 0, "this name comes from a module that the file does not import");
const BAD_IMPORT: Reason = reason(
    Cause::MissingImport,
    1,
    "this imports something that is not there, or not what is meant",
);
/// A word that differs in more letters than this is another word.
const MOST_TYPOS: usize = 2;

impl<'t> Editor<'_, 't> {
    pub(super) fn declare_or_respell(&mut self, name: &str, line: usize, message: &str) {
        let tree = self.anatomy.tree;
        let is_word = |node: &Node| {
            node.text() == name && node.children().next().is_none() && !node.is(Kind::Token)
        };
        let uses: Vec<Node> = tree.root().descendants().filter(is_word).collect();
        let Some(&used) = uses.iter().find(|used| used.line() >= line).or(uses.first()) else {
            return;
        };

        self.move_declaration_up(used);
        self.add_or_drop_owner(used, &uses);
        for (_, import) in self.phrases.imports.iter().filter(|(brought, _)| *brought == name) {
            self.add(used, vec![Change::insert(0, format!("{import}\n"))], NOT_IMPORTED);
        }
        self.respell(used, &uses, message);
        if !used.is_member_name() {
            self.declare_or_replace(used, &uses);
        }
    }

    fn respell(&mut self, used: Node, uses: &[Node], message: &str) {
        let (name, code) = (used.text(), self.anatomy.tree.code());
        // The language's own programs and the compiler's suggestions supply the library's words.
        let library = ["sets", "arrays", "copies", "stack"]
            .map(|program| self.language.programs.named(program))
            .concat();
        let words = regex(r"[A-Za-z_]\w*");
        let mut times_used: BTreeMap<&str, usize> = BTreeMap::new();
        words.find_iter(&code).for_each(|word| *times_used.entry(word.as_str()).or_default() += 1);
        let suggested = message.split("did you mean").skip(1).filter_map(|rest| words.find(rest));
        for word in words.find_iter(&library).chain(suggested) {
            times_used.entry(word.as_str()).or_default();
        }

        let plain = |word: &str| word.to_lowercase().replace('_', "");
        let typos = |word: &str| strsim::damerau_levenshtein(&plain(word), &plain(name));
        let is_near = |word: &str| {
            let is_abbreviation = name.len().min(word.len()) >= 3
                && (word.starts_with(name) || name.starts_with(word));
            word != name && (typos(word) <= MOST_TYPOS.min(name.len() / 3) || is_abbreviation)
        };
        let mut near: Vec<(&str, usize)> =
            times_used.into_iter().filter(|(word, _)| is_near(word)).collect();
        near.sort_by_key(|&(word, times)| (typos(word), times == 0));
        let is_declared_somewhere =
            uses.iter().any(|&one| self.anatomy.variables.is_declaration(one));
        for (word, times) in near.into_iter().take(3) {
            let reason =
                MISSPELT.at_rarity(if typos(word) > MOST_TYPOS || times == 0 { 1 } else { 0 });
            // A word that stands once, beside a name that stands often, is itself the typo.
            let is_word = |node: &Node| node.text() == word && node.is(Kind::Name);
            if let Some(odd) = used
                .tree
                .root()
                .descendants()
                .find(is_word)
                .filter(|_| times == 1 && uses.len() > 1)
            {
                self.replace(odd, name, reason);
            }
            let wrong = uses
                .iter()
                .filter(|one| !is_declared_somewhere || owner_of(**one) == owner_of(used));
            self.add(used, wrong.map(|one| Change::replace(one.span(), word)).collect(), reason);
        }
    }

    fn add_or_drop_owner(&mut self, used: Node<'t>, uses: &[Node<'t>]) {
        let (own, variables) = (self.phrases.own, &self.anatomy.variables);
        let is_member_of_class = |one: &Node| {
            let holder = one.ancestors().filter(|outer| outer.function_name() != Some(*one));
            holder
                .into_iter()
                .find(|outer| matches!(outer.kind(), Kind::Class | Kind::Function))
                .is_some_and(|holder| holder.is(Kind::Class))
        };
        let belongs_to_object = uses
            .iter()
            .any(|one| is_member_of_class(one) || (one.is_member_name() && *one != used));
        if used.is_member_name() {
            let through_object = |one: &Node<'t>| {
                one.parent().filter(|path| path.text() == format!("{own}{}", one.text()))
            };
            let changes = uses
                .iter()
                .filter_map(through_object)
                .map(|path| Change::replace(path.span(), used.text()));
            let is_plain_somewhere = uses.iter().any(|one| !one.is_member_name());
            self.add(
                used,
                changes.collect(),
                HAS_NO_OWNER.at_rarity(if is_plain_somewhere { 0 } else { 9 }),
            );
            // Or the place that sets it forgot the object.
            for plain in
                uses.iter().filter(|one| !one.is_member_name() && variables.is_declaration(**one))
            {
                let same_function = uses
                    .iter()
                    .filter(|one| !one.is_member_name() && owner_of(**one) == owner_of(*plain));
                self.add(
                    *plain,
                    same_function.map(|one| Change::insert(one.start(), own)).collect(),
                    NEEDS_OWNER,
                );
            }
        } else if belongs_to_object {
            let is_bare = |one: &&Node| {
                let is_local = variables.is_declaration(**one)
                    || (variables.visible_at(**one).contains(&one.text())
                        && !uses.iter().any(is_member_of_class));
                !one.is_member_name() && !is_member_of_class(one) && !is_local
            };
            self.add(
                used,
                uses.iter().filter(is_bare).map(|one| Change::insert(one.start(), own)).collect(),
                NEEDS_OWNER,
            );
        }
    }

    /// Where the language has prototypes, one is enough. Otherwise the definition moves.
    fn move_declaration_up(&mut self, used: Node) {
        let later = self
            .anatomy
            .function_named(used.text())
            .filter(|function| function.start() > used.start());
        let Some(function) = later else { return };
        let definition =
            function.statement().filter(|one| one.line() == function.line()).unwrap_or(function);
        let Some(user) = used.ancestors().find(|outer| outer.parent() == definition.parent())
        else {
            return;
        };
        let header =
            function.body().map(|body| used.tree.text()[function.start()..body.start()].trim());
        let changes = match header
            .filter(|_| function.field(&["declarator"]).is_some() && function == definition)
        {
            Some(header) => vec![self.insert_before(user, &format!("{header};\n"))],
            None => {
                let insertion =
                    self.insert_before(user, &format!("{}\n", at_margin(definition, definition)));
                self.delete(definition, definition).into_iter().chain([insertion]).collect()
            }
        };
        let sentence = format!(
            "`{}` is used here, but is not defined until line {}",
            used.text(),
            function.line()
        );
        self.add(used, changes, TOO_EARLY).sentence = sentence;
    }

    fn declare_or_replace(&mut self, used: Node<'t>, uses: &[Node]) {
        let assignment = used
            .parent()
            .filter(|outer| outer.is(Kind::Assignment) && outer.target() == Some(used));
        for declare in self.phrases.declare.iter().filter(|_| assignment.is_some()) {
            self.replace(used, declare.replace("$A", used.text()), UNDECLARED.at_rarity(1));
        }
        let variables = &self.anatomy.variables;
        let is_collection = |name: &str| variables.usage(name) != Usage::Number;
        // A name that is only returned or passed on does not show what it is.
        let wants_collection = is_collection(used.text()) || used.has_parent(Kind::Return);
        let mut alike = variables.visible_at(used);
        alike.sort_by_key(|other| is_collection(other) != wants_collection);
        let alike = alike.into_iter();
        let mut others: Vec<String> = alike.take(5).map(String::from).collect();
        if ["n", "N", "size"].contains(&used.text()) {
            others.splice(0..0, self.sizes_at(used));
        }
        for other in others {
            let nearby = uses
                .iter()
                .filter(|one| owner_of(**one) == owner_of(used) && !one.is_member_name());
            let undeclared = nearby.filter(|one| {
                !variables.visible_at(**one).contains(&one.text())
                    && !variables.is_declaration(**one)
            });
            self.add(
                used,
                undeclared.map(|one| Change::replace(one.span(), &other)).collect(),
                UNDECLARED,
            );
        }
    }

    pub(super) fn add_modifier(&mut self, message: &str) {
        let anatomy = self.anatomy;
        for (sign, modifier) in self.phrases.modifiers {
            let Some(found) = regex(sign).captures(message) else { continue };
            let field = anatomy.variables.shared().find(|field| field.text() == &found[1]);
            let declaration = anatomy
                .function_named(&found[1])
                .or(field.and_then(|field| field.enclosing(Kind::Declaration)));
            let Some(declaration) = declaration else { continue };
            let is_label = modifier.ends_with('\n');
            let before_type = declaration.field(&["type"]).unwrap_or(declaration).start();
            let offset = if is_label {
                anatomy.tree.line_span(declaration.line()).start
            } else {
                before_type
            };
            self.add(declaration, vec![Change::insert(offset, *modifier)], OUT_OF_REACH);
        }
    }

    /// A script reads a misspelt property as `undefined`, without a word.
    pub(super) fn respell_properties(&mut self) {
        let anatomy = self.anatomy;
        // Nor does it miss a misspelt constructor.
        for name in anatomy.functions.iter().filter_map(|function| function.function_name()) {
            let is_near = |known: &&str| {
                (1..=MOST_TYPOS).contains(&strsim::damerau_levenshtein(known, name.text()))
            };
            for known in CONSTRUCTORS.into_iter().filter(is_near) {
                self.replace(name, known, NO_CONSTRUCTOR);
            }
        }
        let properties: Vec<Node> =
            anatomy.all(Kind::Name).filter(|name| name.is_member_name()).collect();
        let times_used =
            |word: &str| anatomy.tree.all(Kind::Name).filter(|name| name.text() == word).count();
        for rare in
            properties.iter().filter(|name| name.text().len() > 4 && times_used(name.text()) == 1)
        {
            let known = properties
                .iter()
                .map(|other| other.text())
                .filter(|other| times_used(other) > 1)
                .chain(["length"]);
            for word in known.filter(|word| strsim::damerau_levenshtein(word, rare.text()) == 1) {
                self.replace(*rare, word, MISSPELT);
            }
        }
    }

    /// An import is at fault if the error is on its line, or is about the name that it brings.
    pub(super) fn remove_import(&mut self, line: usize, message: &str) {
        let words: Vec<&str> =
            message.lines().next().unwrap_or_default().split([' ', '`', '\'']).collect();
        for import in self.anatomy.tree.all(Kind::Import) {
            if import.line() == line
                || import.last_name().is_some_and(|name| words.contains(&name.text()))
            {
                self.add(
                    import,
                    vec![Change::replace(whole_lines(import, import), "")],
                    BAD_IMPORT,
                );
            }
        }
    }
}
