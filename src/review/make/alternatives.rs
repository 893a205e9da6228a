//! Other places at which a mistake might be mended than the one where it was made.

use std::collections::BTreeSet;

use super::slips::is_omission;
use crate::anatomy::Anatomy;
use crate::checker::{Cause, Part};
use crate::edit::{self, Edit};
use crate::language::Language;
use crate::syntax::{Change, Kind, Node, Word, regex};

/// The repairs come likeliest first.
const MOST_REPAIRS: usize = 24;
/// One number that is off can be made up for by another.
const ABOUT_BOUNDS: [Cause; 4] =
    [Cause::OffByOne, Cause::IndexRange, Cause::BaseCase, Cause::RowStep];

/// The likely repairs on other lines that share a variable with these.
pub fn other_repairs(
    anatomy: &Anatomy,
    language: &'static Language,
    slip: &Edit,
    lines: &BTreeSet<usize>,
) -> Vec<Vec<Change>> {
    let names = || anatomy.tree.all(Kind::Name).filter(|name| !name.means(Word::Own));
    let own_names: BTreeSet<&str> =
        names().filter(|name| lines.contains(&name.line())).map(Node::text).collect();
    let related = names().filter(|name| own_names.contains(name.text())).map(Node::line);
    let related: BTreeSet<usize> = related.filter(|line| !lines.contains(line)).collect();

    // Each round of edits that a compiler refuses costs another build, and a bound always compiles.
    let is_worth_trying = |repair: &Edit| {
        let are_bounds = [slip, repair].iter().all(|edit| ABOUT_BOUNDS.contains(&edit.rule.cause));
        related.contains(&anatomy.tree.line_at(repair.spot.start))
            && (are_bounds || !language.toolchain.is_compiled())
    };
    let repairs = edit::repairs(anatomy, language).into_iter().filter(is_worth_trying);
    repairs.take(MOST_REPAIRS).map(|repair| repair.changes).collect()
}

/// A missing statement may do its job elsewhere in its block, below the declarations.
pub fn other_gaps(anatomy: &Anatomy, fix: &Change) -> Vec<Vec<Change>> {
    let Some(missing) = fix.text.strip_suffix('\n').filter(|_| fix.span.is_empty()) else {
        return Vec::new();
    };
    let tree = anatomy.tree;
    let is_as_deep = |statement: &Node| {
        missing.strip_suffix(missing.trim_start()) == Some(statement.indentation())
    };
    let distance = |statement: &Node| {
        statement.start().abs_diff(fix.span.start).min(statement.end().abs_diff(fix.span.start))
    };
    let block = anatomy.statements().filter(is_as_deep).min_by_key(distance).and_then(Node::parent);
    let statements: Vec<Node> = block.into_iter().flat_map(Node::children).collect();
    let below_declarations =
        statements.rsplit(|one| matches!(one.kind(), Kind::Declaration | Kind::Declarator)).next();
    let before =
        |statement: &Node| vec![Change::insert(tree.line_span(statement.line()).start, &fix.text)];
    let after = |statement: &Node| {
        vec![Change::insert(tree.line_span(statement.last_line()).end, format!("\n{missing}"))]
    };
    let statements = below_declarations.unwrap_or_default();
    let can_be_followed =
        |statement: &&Node| !statement.action().is(Kind::Return) && !statement.is(Kind::Boolean);
    statements
        .iter()
        .take(1)
        .map(before)
        .chain(statements.iter().filter(can_be_followed).map(after))
        .collect()
}

/// Where else a reviewer may point for something that is missing: the rest of its test, the placing
/// that it should undo, or the undo that is left without its placing.
pub fn partner_lines(anatomy: &Anatomy, slip: &Edit, fix: &Change) -> Vec<usize> {
    let tests = anatomy.all(Kind::If).filter_map(Node::condition);
    let own_test = tests.filter(|test| (test.start()..=test.end()).contains(&fix.span.start));
    let counterparts = anatomy.search.iter().flat_map(|search| match slip.part {
        Some(Part::Undoing) => &search.placing[..],
        Some(Part::Placing) => &search.undoing[..],
        _ => &[],
    });
    let is_orphan = |other: &Node| subject(other.text(), anatomy) == subject(&fix.text, anatomy);
    let partners =
        own_test.chain(counterparts.copied().filter(is_orphan)).filter(|_| is_omission(slip));
    partners.flat_map(|partner| partner.line()..=partner.last_line()).collect()
}

/// The variable that a statement changes, or the function that it calls.
fn subject<'s>(statement: &'s str, anatomy: &Anatomy) -> Option<&'s str> {
    let is_own = |word: &str| word == anatomy.tree.spelling(Word::Own);
    regex(r"\w+").find_iter(statement).map(|word| word.as_str()).find(|word| !is_own(word))
}
