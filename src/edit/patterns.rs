//! Applies the rules that are data: wherever a wrong pattern fits, the right one is offered.

use super::book::{Rule, Site, Swap};
use super::layout::indented;
use super::{Editor, quoted};
use crate::anatomy::{Search, is_changed_in, owner_of};
use crate::prelude::*;

/// The pattern that fits any value.
const ANYTHING: &str = "$A";

impl<'t> Editor<'_, 't> {
    pub(super) fn apply_patterns(&mut self, is_wanted: impl Fn(&Rule) -> bool, is_backwards: bool) {
        let rules = self.book.values().filter(|rule| !rule.swaps.is_empty() && is_wanted(rule));
        for rule in rules {
            let nodes = self.nodes_at(rule);
            for Swap(wrong, right, of_type) in &rule.swaps {
                let (from, to) = if is_backwards { (right, wrong) } else { (wrong, right) };
                if rule.site == Site::ErrorText {
                    nodes.iter().for_each(|file| self.swap_text(rule, &file.tree.code(), from, to));
                } else if let Some(from) = self.in_own_words(from) {
                    let swap = Swap(from, to.clone(), of_type.clone());
                    nodes.iter().for_each(|&node| _ = self.swap(rule, node, &swap));
                }
            }
        }
    }

    fn nodes_at(&self, rule: &Rule) -> Vec<Node<'t>> {
        let code = self.tree.nodes();
        let code = code.filter(|node| !node.is(Kind::Block) && !node.is(Kind::Comment));
        let mut nodes: Vec<Node> = match rule.site {
            Site::Size => code.filter(|&node| self.is_size_of_markers(node)).collect(),
            Site::ErrorText => vec![self.tree.root()],
            Site::Result => self.values_of_the_result(),
            // What does not parse fits a pattern only by chance, as `/*` fits a division.
            Site::Error => code.filter(|node| !node.has(Kind::Error)).collect(),
            site => code.filter(|&node| is_at(site, node) && self.anatomy.matters(node)).collect(),
        };
        if let Some(wanted) = rule.when.as_deref().map(regex) {
            let around = |node: Node<'t>| owner_of(node).unwrap_or(self.tree.root());
            nodes.retain(|&node| wanted.is_match(around(node).text()));
        }
        if let Some(unwanted) = rule.unless.as_deref().map(regex) {
            nodes.retain(|node| !unwanted.is_match(node.text()));
        }
        nodes
    }

    fn swap(&mut self, rule: &Rule, node: Node, Swap(from, to, of_type): &Swap) -> Option<()> {
        let is_open = from == ANYTHING || to == ANYTHING;
        let captures = node.matches(from).filter(|_| !is_open || is_value(node))?;
        if let Some(wanted) = of_type {
            let variable = captures.get('A')?.variable()?;
            regex(wanted).find(&self.variables.type_at(variable.text(), variable)?)?;
        }
        let mut template = self.with_own_quotes(self.in_own_words(to)?);
        if template.contains("{n}") {
            template = template.replace("{n}", &self.size_at(node)?);
        }
        if template.contains("{counter}") {
            template = template.replace("{counter}", node.own_loop()?.counter()?.text());
        }
        let text = captures.fill(&indented(&template, node.indentation()))?;

        let sentence = captures.fill_with(&rule.says, quoted)?;
        let edit = self.replace(&rule.id, node, text);
        edit.sentence = sentence;
        edit.describe(node);
        // A pattern that fits anything is a guess, and so is a long new piece of code.
        if edit.rarity > 0 {
            edit.rarity += u8::from(from == ANYTHING) + u8::from(to.len() > from.len() + 40);
        }
        if node.is(Kind::Token) && node.parent().is_some_and(Node::is_joiner) {
            // A chain of tests is joined wrongly as a whole.
            edit.family = format!("{to} {:?}", node.statement().map(Node::start));
        } else if !node.is(Kind::Token) && from != ANYTHING {
            edit.family = format!("{from} {to} {}", node.has_parent(Kind::Arguments) && is_open);
        }
        Some(())
    }

    /// Strings and comments are left alone.
    fn swap_text(&mut self, rule: &Rule, code: &str, from: &str, to: &str) {
        self.offer_text(&rule.id, Change::at_each_match(code, from, to));
    }

    /// Fills the holes of a pattern. `None` if the file has nothing for one of them.
    fn in_own_words(&self, pattern: &str) -> Option<String> {
        let (tree, search) = (self.tree, self.anatomy.search.as_ref());
        let holes = [
            ("{and}", Some(tree.spelling(Word::And))),
            ("{or}", Some(tree.spelling(Word::Or))),
            ("{not}", Some(&self.phrases.not)),
            ("{true}", Some(&self.phrases.true_and_false[0])),
            ("{false}", Some(&self.phrases.true_and_false[1])),
            ("{end}", Some(&self.phrases.statement_end)),
            ("{call}", search.map(|search| search.call.text())),
            ("{level}", search.and_then(Search::level)),
        ];
        let mut pattern = pattern.to_owned();
        for (hole, words) in holes {
            if pattern.contains(hole) {
                pattern = pattern.replace(hole, words.filter(|words| !words.contains('$'))?);
            }
        }
        Some(pattern)
    }

    /// Where either quote makes a string, new strings get the one that the file uses.
    fn with_own_quotes(&self, text: String) -> String {
        let is_single = |literal: Node| literal.text().starts_with('\'');
        let prefers_single = self.tree.all(Kind::Text).next_back().is_some_and(is_single);
        if prefers_single && self.phrases.has_either_quote { text.replace('"', "'") } else { text }
    }
}

fn is_at(site: Site, node: Node) -> bool {
    match site {
        Site::Operator => node.is(Kind::Token) && node.parent().is_some_and(is_calculation),
        Site::Operand => node.is_operand_of_test(),
        Site::Compared => node.outer().is_some_and(|test| test.means(Word::Equality)),
        Site::Test => node.is_in_condition(),
        Site::Statement => node.is_statement() || node.has_parent(Kind::Statement),
        Site::InLoop => node.is_statement() && node.own_loop().is_some(),
        Site::Argument => node.has_parent(Kind::Arguments),
        Site::Iterable => node.own_loop().and_then(Node::iterable) == Some(node),
        Site::ChangedParameter => {
            let function =
                node.enclosing(Kind::Function).filter(|_| node.has_parent(Kind::Parameters));
            function.is_some_and(|function| is_changed_in(function, node.declared_text()))
        }
        _ => true,
    }
}

/// An operator may also join texts, or move them to or from a stream.
fn is_calculation(operation: Node) -> bool {
    let is_unused = |one: Node| one.action().is(Kind::Binary) && one.text().ends_with(';');
    match operation.operator_text() {
        "<<" | ">>" => !operation.statement().is_some_and(is_unused),
        "+" | "+=" => !operation.has(Kind::Text),
        _ => operation.is_any(&[Kind::Binary, Kind::Assignment, Kind::Increment]),
    }
}

fn is_value(node: Node) -> bool {
    use Kind::{Binary, Call, Index, List, Member, Name, Unary};
    let has_value = node.is_any(&[Name, Member, Call, Index, List, Binary, Unary]);
    has_value && !node.is_member_name() && !node.has_parent(Kind::Statement)
}
