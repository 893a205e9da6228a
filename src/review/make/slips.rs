//! The mistakes that a person might really make: some of all possible edits, and wrong ideas.

use super::stock::{Disguise, Stock};
use crate::anatomy::Anatomy;
use crate::edit::{self, Edit, Rule, Swap};
use crate::judge::Judgement;
use crate::language::{self, Language};
use crate::prelude::*;
use crate::repair::cause_of;
use crate::review::recipe::shuffle;

/// Enough for a choice of causes at each level, and few enough for one quick build.
const MOST_SLIPS: usize = 24;
/// Rarer offsets and moves look like sabotage.
const MOST_RARITY: u8 = 3;

static IDEAS: LazyLock<Vec<Idea>> = LazyLock::new(|| {
    let page: BTreeMap<String, Vec<Idea>> = language::read(&[include_str!("ideas.toml")]);
    page.into_values().flatten().collect()
});

/// The ideas on the open lines, and a sample of the slips there, of as many causes as there are.
pub fn draw(random: &mut Rng, correct: &Judgement, stock: &Stock) -> Vec<Edit> {
    let anatomy = &Anatomy::of_file(correct);
    let is_open = |edit: &Edit| stock.open_lines.contains(&correct.tree.line_at(edit.spot.start));
    let mut slips = edit::mistakes(anatomy, correct.language);
    slips.retain(|slip| is_open(slip) && is_human(slip, anatomy, correct.language));
    shuffle(random, &mut slips);
    let mut taken: BTreeMap<Cause, usize> = BTreeMap::new();
    slips.sort_by_cached_key(|slip| {
        *taken.entry(cause_of(slip, &[])).and_modify(|count| *count += 1).or_default()
    });
    slips.truncate(MOST_SLIPS);
    slips.extend(edits_of_ideas(anatomy, &stock.disguise).into_iter().filter(is_open));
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
            LiveBoard | SharedRows | KeyMismatch => true,
            IndexRange => node.text().contains('*') && text.len() <= node.text().len(),
            OffByOne | BaseCase | RowStep | OutputForm => {
                slip.rarity <= MOST_RARITY && is_natural(node, text)
            }
            _ => false,
        },
    }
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
        let uses = |text| code.uses_of(text);
        uses(name.text()).any(|first| uses(other).any(|second| place(first) == place(second)))
    };
    let is_in_cell = name.ancestors().any(|outer| outer.indices().is_some());
    let cells = name.tree.nodes().filter(|cell| cell.indices().is_some());
    let tests = name.tree.all(Kind::If).filter_map(Node::condition).filter(|_| !is_in_cell);
    let is_nonsense =
        name.parent().is_some_and(|outer| outer.is(Kind::Binary) && outer.mentions(other));
    !is_nonsense && ![name.text(), other].contains(&"n") && cells.chain(tests).any(is_pair)
}

#[derive(Deserialize)]
pub struct Idea {
    #[serde(flatten)]
    pub rule: Rule,
    /// Given where no trial can show it.
    pub effect: Option<Effect>,
}

/// What a mistake does to the answers.
#[derive(Clone, Deserialize)]
pub struct Effect {
    /// The first n that fails, and how, such as "gives 0 boards instead of 2".
    pub n: usize,
    pub symptom: String,
    pub breaks: BTreeSet<String>,
}

/// The edit of each idea that fits this program.
pub fn edits_of_ideas(anatomy: &Anatomy, disguise: &Disguise) -> Vec<Edit> {
    let source = anatomy.tree.text();
    let fits = |idea: &&Rule| {
        idea.when.as_ref().is_none_or(|sign| regex(&disguise.renamed(sign)).is_match(source))
    };
    let changes_by = |Swap(from, to, _): &Swap| {
        Change::at_each_match(source, &disguise.renamed(from), &disguise.renamed(to))
    };
    let edit = |idea: &'static Rule| {
        let changes: Vec<Change> = idea.swaps.iter().flat_map(changes_by).collect();
        let first = changes.iter().min_by_key(|change| change.span.start)?.span.clone();
        let node = anatomy.tree.nodes().rfind(|node| node.start() < first.end)?;
        let mut edit = Edit::new(idea, changes, first);
        edit.part = anatomy.part_of(node);
        Some(edit)
    };
    IDEAS.iter().map(|idea| &idea.rule).filter(fits).filter_map(edit).collect()
}

pub fn idea_behind(edit: &Edit) -> Option<&'static Idea> {
    IDEAS.iter().find(|idea| std::ptr::eq(&idea.rule, edit.rule))
}
