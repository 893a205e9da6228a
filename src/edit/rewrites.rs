//! The mistakes that a language describes by patterns, applied in either direction.

use super::layout::indented;
use super::{Editor, reason};
use crate::anatomy::is_changed_in;
use crate::checker::{Cause, Part};
use crate::language::{Rewrites, Site};
use crate::syntax::{Kind, Node};

/// These are written alike in every language.
const SHARED: &[Rewrites] = &[Rewrites {
    cause: Cause::WrongOperator,
    site: Site::Anywhere,
    sentence: "this does not work out as it reads",
    pairs: &[
        ("($A << 1) | $B", "($A | $B) << 1"),
        ("($A >> 1) | $B", "($A | $B) >> 1"),
        ("$A << 1 | $B", "($A | $B) << 1"),
        ("$A >> 1 | $B", "($A | $B) >> 1"),
        ("$A | $B << 1", "($A | $B) << 1"),
        ("$A | $B >> 1", "($A | $B) >> 1"),
        ("$A & $B == 0", "($A & $B) == 0"),
        ("$A & $B != 0", "($A & $B) != 0"),
        ("($A & $B) == 1", "($A & $B) != 0"),
        ("1 << $A - 1", "(1 << $A) - 1"),
        ("$A - ($B - $C)", "$A - $B - $C"),
        ("$A - $B - $C", "$A - ($B - $C)"),
    ],
}];

impl<'t> Editor<'_, 't> {
    /// From the wrong pattern to the right one. `error_line` is the line that a message names.
    pub(super) fn rewrites_forwards(&mut self, error_line: Option<usize>) {
        for rewrites in self.phrases.rewrites.iter().chain(SHARED) {
            for node in self.nodes_at(rewrites.site, error_line) {
                for &(wrong, right) in rewrites.pairs {
                    self.rewrite(node, rewrites, (wrong, right));
                }
            }
        }
    }

    pub(super) fn rewrites_backwards(&mut self) {
        for rewrites in self.phrases.rewrites.iter().chain(SHARED) {
            for node in self.nodes_at(rewrites.site, None) {
                for &(wrong, right) in rewrites.pairs {
                    self.rewrite(node, rewrites, (right, wrong));
                }
            }
        }
    }

    fn nodes_at(&self, site: Site, error_line: Option<usize>) -> Vec<Node<'t>> {
        let anatomy = self.anatomy;
        let nodes =
            anatomy.tree.nodes().filter(|node| !matches!(node.kind(), Kind::Block | Kind::Comment));
        match (site, error_line) {
            (Site::Result, _) => self.values_of_the_result(),
            (Site::Anywhere, _) => nodes.filter(|&node| anatomy.matters(node)).collect(),
            // What the parser cannot make out fits a pattern only by chance, as `/*` fits a division.
            (Site::ErrorLine, Some(_)) => nodes.filter(|node| !node.has(Kind::Error)).collect(),
            (Site::ErrorLine, None) => Vec::new(),
        }
    }

    fn rewrite(&mut self, node: Node, rewrites: &Rewrites, (from, to): (&str, &str)) {
        // A pattern that fits anything is a guess, and needs a value to work on.
        let is_guess = from == "$A";
        let is_value = matches!(
            node.kind(),
            Kind::Name | Kind::Member | Kind::Call | Kind::Index | Kind::List | Kind::Binary
        );
        if is_guess && (!is_value || node.is_member_name() || node.has_parent(Kind::Statement)) {
            return;
        }
        let has_literal =
            || node.has(Kind::Text) || node.has(Kind::Boolean) || node.has(Kind::Number);
        if to.contains(".clone()") && has_literal() {
            return;
        }
        let Some(text) = node.matches(from).and_then(|captures| captures.fill(to)) else { return };
        let indentation = if to.contains('\n') { node.indentation() } else { "" };
        let text = indented(&self.with_own_quotes(text), indentation);
        // A slip is mended best where the board is made, and only then where it is handed on.
        let is_far =
            self.anatomy.part_of(node) == Some(Part::Result) && rewrites.cause == Cause::OutputForm;
        let mut rarity = 2 + u8::from(is_guess) + u8::from(is_far) + u8::from(to.len() > 40);
        // A parameter that is a copy does harm only if the function changes it.
        if node.has_parent(Kind::Parameters) {
            let function = node.enclosing(Kind::Function);
            let is_changed = function.is_some_and(|one| is_changed_in(one, node.declared_text()));
            if !is_changed || node.text().contains('&') {
                return;
            }
            rarity = 1;
        }
        let edit = self.replace(node, text, reason(rewrites.cause, rarity, rewrites.sentence));
        edit.family = if is_guess { String::new() } else { format!("{from} {to}") };
    }

    /// In a script either quote makes a string, so new strings get the one that the file uses.
    fn with_own_quotes(&self, text: String) -> String {
        let is_single = |literal: Node| literal.text().starts_with('\'');
        let prefers_single = self.anatomy.tree.all(Kind::Text).next_back().is_some_and(is_single);
        if prefers_single && !self.language.is_compiled() { text.replace('"', "'") } else { text }
    }
}
