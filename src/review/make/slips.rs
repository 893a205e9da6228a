//! Which of all possible edits a person might really make.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::ideas;
use super::stock::Stock;
use crate::anatomy::Anatomy;
use crate::checker::{Cause, Part};
use crate::edit::{self, Edit};
use crate::judge::Judgement;
use crate::language::Language;
use crate::repair::cause_of;
use crate::review::recipe::shuffle;
use crate::syntax::{Change, Kind, Node, regex};

/// Enough for a choice of causes at each level, and few enough for one quick build.
const MOST_SLIPS: usize = 24;
/// Rarer offsets and moves look like sabotage.
const MOST_RARITY: u8 = 3;

/// The ideas on the open lines, and a sample of the slips there, of as many causes as there are.
pub fn draw(random: &mut Rng, correct: &Judgement, stock: &Stock) -> Vec<Edit> {
    let anatomy = &Anatomy::of(&correct.tree, correct.exercise.entry.as_ref());
    let is_open = |edit: &Edit| stock.open_lines.contains(&correct.tree.line_at(edit.spot.start));
    let mut slips = edit::mistakes(anatomy, correct.language);
    slips.retain(|slip| is_open(slip) && is_human(slip, anatomy, correct.language));
    shuffle(random, &mut slips);
    let mut taken: BTreeMap<Cause, usize> = BTreeMap::new();
    slips.sort_by_cached_key(|slip| {
        *taken.entry(cause_of(slip, &[])).and_modify(|count| *count += 1).or_default()
    });
    slips.truncate(MOST_SLIPS);
    slips.extend(ideas::edits(anatomy, &stock.disguise).into_iter().filter(is_open));
    slips
}

pub fn is_omission(slip: &Edit) -> bool {
    slip.changes.iter().all(|change| change.text.is_empty())
}

fn is_human(slip: &Edit, anatomy: &Anatomy, language: &Language) -> bool {
    let tree = anatomy.tree;
    let is_one_line = |change: &Change| !tree.text()[change.span.clone()].trim().contains('\n');
    let is_in = |parts: &[Part]| slip.part.is_some_and(|part| parts.contains(&part));
    let node = tree.nodes().rfind(|node| node.span() == slip.spot);
    match (&slip.changes[..], node) {
        ([_], _) if is_omission(slip) && slip.rule.cause == Cause::LeakyTest => true,
        ([change], Some(node)) if is_omission(slip) => {
            let is_scan = node.action().is_loop() && is_in(&[Part::SafetyTest]);
            is_scan || (is_one_line(change) && is_in(&[Part::Placing, Part::Undoing]))
        }
        ([change], Some(node)) => {
            is_one_line(change) && is_human_replacement(slip, node, &change.text)
        }
        // An undo is indented wrongly. With braces, that takes more than a slip.
        ([removal, _], _) if removal.text.is_empty() => {
            language.phrases.blocks_by_indentation
                && is_one_line(removal)
                && slip.rarity <= MOST_RARITY
                && is_in(&[Part::Undoing])
        }
        // Row and column have changed places, once.
        ([_, second], _) => {
            slip.rule.cause == Cause::RowColMixup && second.span.end == slip.spot.end
        }
        _ => false,
    }
}

fn is_human_replacement(slip: &Edit, node: Node, text: &str) -> bool {
    use Cause::*;
    let is_name = |text: &str| text.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
    match node.kind() {
        Kind::Token => {
            // `row + 1` is typed without thinking, and is never wrong.
            let has_number = |outer: Node| outer.children().any(|side| side.is(Kind::Number));
            let operation = node.parent().filter(|outer| outer.is(Kind::Binary));
            operation.is_some_and(|outer| slip.rule.cause == OffByOne || !has_number(outer))
        }
        // The undo was copied from the placing, and not changed.
        Kind::Boolean | Kind::Text => slip.part == Some(Part::Undoing) && text.len() > 2,
        Kind::Name if is_name(text) => are_confusable(node, text),
        _ if node.action().is(Kind::Continue) => slip.part == Some(Part::SafetyTest),
        _ => match slip.rule.cause {
            LiveBoard | SharedRows => true,
            KeyMismatch => uses_earlier_names(node, text),
            IndexRange => node.text().contains('*') && text.len() <= node.text().len(),
            OffByOne | BaseCase | RowStep | OutputForm => {
                slip.rarity <= MOST_RARITY && is_natural(node, text)
            }
            _ => false,
        },
    }
}

/// A name that is declared further down would not compile.
fn uses_earlier_names(node: Node, text: &str) -> bool {
    let is_known = |word: &str| {
        node.tree.all(Kind::Name).any(|name| name.text() == word && name.start() < node.start())
    };
    let words = regex(r"\w+");
    words.is_match(text) && words.find_iter(text).all(|word| is_known(word.as_str()))
}

/// People forget an offset, or get a bound wrong. They add no second one, and none to an equality.
fn is_natural(node: Node, text: &str) -> bool {
    let is_longer = text.len() > node.text().len();
    let is_in_equality = node.parent().is_some_and(|test| test.operator_text().starts_with("=="));
    let is_needless = node.is(Kind::Binary) || (is_in_equality && node.text() != "n");
    !(text.starts_with('-') || text.ends_with(" 2") || (is_longer && is_needless))
}

/// Names are mixed up when they stand in like places of one cell or one test, as row and column do.
fn are_confusable(name: Node, other: &str) -> bool {
    let place = |used: Node<'_>| {
        let outer =
            used.parent().map(|outer| (outer.kind(), outer.operator_text().starts_with('=')));
        (outer, used.previous_sibling().is_some())
    };
    let is_pair = |code: Node| {
        let uses = |text| code.all(Kind::Name).filter(move |used| used.text() == text);
        uses(name.text()).any(|first| uses(other).any(|second| place(first) == place(second)))
    };
    let is_cell =
        |index: &Node| index.is(Kind::Index) && index.children().any(|part| part.is(Kind::Index));
    let is_in_cell = name.ancestors().any(|outer| is_cell(&outer));
    let cells = name.tree.all(Kind::Index).filter(is_cell);
    let tests = name.tree.all(Kind::If).filter_map(Node::condition).filter(|_| !is_in_cell);
    let is_nonsense =
        name.parent().is_some_and(|outer| outer.is(Kind::Binary) && outer.mentions(other));
    !is_nonsense && ![name.text(), other].contains(&"n") && cells.chain(tests).any(is_pair)
}
