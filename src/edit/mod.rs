//! Small changes to a file, each tied to a mistake.
//!
//! The same edits work both ways: on a wrong program one of them may be the fix, and on a right
//! program one makes the mistake of a drill. Nothing here runs anything.

mod calls;
mod indentation;
mod keys;
mod layout;
mod loops;
mod messages;
mod moves;
mod names;
mod numbers;
mod operators;
mod prose;
mod punctuation;
mod results;
mod rewrites;
mod scans;
mod sizes;
mod spelling;
mod state;
mod statements;
mod symbols;
mod undo;
mod unknown_names;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use crate::anatomy::{Anatomy, Usage};
use crate::checker::{Cause, Part};
use crate::language::{Language, Phrases};
use crate::syntax::{Change, Kind, Node};
pub use messages::{Complaint, mends, rename_entry};

/// A slip that is made more often than this is a habit of the program's, and no mistake.
const MOST_REPEATS: usize = 8;
/// The operators that join two tests: as symbols, then as words.
const JOINERS: [&str; 4] = ["||", "&&", "or", "and"];

#[derive(Clone)]
pub struct Edit {
    pub changes: Vec<Change>,
    /// The code to point at.
    pub spot: Range<usize>,
    pub cause: Cause,
    /// Says what is wrong with the code at the spot, without giving the fix away.
    pub sentence: String,
    /// From 1 to 9: how seldom this is the fix. 0 means that the code itself shows the mistake.
    pub rarity: u8,
    pub part: Option<Part>,
    /// Edits with the same family make one slip in several places, and are tried together too.
    family: String,
}

/// The mistake that an edit mends.
#[derive(Clone, Copy)]
struct Reason<'a> {
    cause: Cause,
    rarity: u8,
    sentence: &'a str,
}

const fn reason(cause: Cause, rarity: u8, sentence: &str) -> Reason<'_> {
    Reason { cause, rarity, sentence }
}

impl Reason<'_> {
    fn at_rarity(self, rarity: u8) -> Self {
        Self { rarity, ..self }
    }

    fn evident_if(self, is_evident: bool) -> Self {
        if is_evident { self.at_rarity(0) } else { self }
    }
}

/// Collects the edits of one file.
struct Editor<'a, 't> {
    anatomy: &'a Anatomy<'t>,
    language: &'static Language,
    phrases: &'static Phrases,
    edits: Vec<Edit>,
}

/// Every edit that might mend the file, the likeliest first.
pub fn repairs(anatomy: &Anatomy, language: &'static Language) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    editor.slips();
    editor.rewrites_forwards(None);
    editor.undos();
    editor.markers();
    editor.returns();
    editor.calls();
    editor.loops();
    editor.scans();
    editor.shared_state();
    editor.respell_members();
    editor.finish()
}

/// Edits that might put a mistake into a right program. Their sentences do not apply.
pub fn mistakes(anatomy: &Anatomy, language: &'static Language) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    editor.slips();
    editor.rewrites_backwards();
    editor.dropped_tests();
    editor.finish()
}

impl Edit {
    pub fn is_evident(&self) -> bool {
        self.rarity == 0
    }

    /// Whether it can change what a compiler says. Another bound or operator cannot.
    pub fn changes_types(&self) -> bool {
        let keeps_types = [
            Cause::OffByOne,
            Cause::WrongOperator,
            Cause::WrongValue,
            Cause::IndexRange,
            Cause::FixedSize,
        ];
        self.is_evident() || !keeps_types.contains(&self.cause)
    }
}

impl<'a, 't> Editor<'a, 't> {
    fn new(anatomy: &'a Anatomy<'t>, language: &'static Language) -> Self {
        Self { anatomy, language, phrases: &language.phrases, edits: Vec::new() }
    }

    /// The edits that are their own inverse, or whose inverse is among them.
    fn slips(&mut self) {
        self.operators();
        self.numbers();
        self.literals();
        self.names();
        self.keys();
        self.statements();
    }

    fn replace(&mut self, node: Node, text: impl Into<String>, reason: Reason) -> &mut Edit {
        let text = text.into();
        let is_small = matches!(node.kind(), Kind::Name | Kind::Number | Kind::Token);
        let context = node.parent().filter(|_| is_small).unwrap_or(node);
        let offset = node.start() - context.start();
        let family = format!("{} {offset} {} {text}", context.compact(), node.text());
        // An edit without changes is dropped at the end.
        let makes_sense = !repeats_other_side(node, &text);
        let edit = self.add(node, makes_sense.then(|| Change::replace(node.span(), text)), reason);
        edit.family = family;
        edit
    }

    fn add(
        &mut self,
        spot: Node,
        changes: impl IntoIterator<Item = Change>,
        reason: Reason,
    ) -> &mut Edit {
        let part = self.anatomy.part_of(spot);
        self.edits.push(Edit {
            changes: changes.into_iter().collect(),
            spot: spot.span(),
            cause: self.cause_in(part, spot, reason.cause),
            sentence: reason.sentence.into(),
            rarity: reason.rarity,
            part,
            family: String::new(),
        });
        self.edits.last_mut().expect("one was just added")
    }

    /// A plain slip has a more telling name in some parts of the search.
    fn cause_in(&self, part: Option<Part>, spot: Node, cause: Cause) -> Cause {
        use Cause::*;
        // `taken[0][col]` picks one of several lists of markers, not a row of the board.
        let has_number = |index: Node| {
            index.is(Kind::Index) && index.children().any(|part| part.is(Kind::Number))
        };
        let picks_a_list = |name: Node| name.parent().is_some_and(has_number);
        let is_grid = |name: Node| {
            self.anatomy.variables.usage(name.text()) == Usage::Grid && !picks_a_list(name)
        };
        let touches_grid =
            spot.statement().is_some_and(|statement| statement.all(Kind::Name).any(is_grid));
        match (part, cause) {
            (Some(Part::BaseCase), OffByOne | WrongOperator | WrongVariable) => BaseCase,
            (Some(Part::Recursion | Part::FirstCall), OffByOne) => RowStep,
            (Some(Part::Recording | Part::Result), OffByOne | WrongValue) => OutputForm,
            (Some(Part::Undoing), WrongValue | Misplaced | MissingUndo) if touches_grid => {
                StaleCell
            }
            (Some(Part::Undoing), WrongValue | Misplaced | KeyMismatch) => MissingUndo,
            (Some(Part::Undoing), WrongOperator | OffByOne) => MissingUndo,
            _ => cause,
        }
    }

    /// Adds the edits that mend a repeated slip everywhere at once, and drops those that change nothing.
    fn finish(mut self) -> Vec<Edit> {
        let text = self.anatomy.tree.text();
        self.edits.retain(|edit| {
            edit.changes.iter().any(|change| text[change.span.clone()] != change.text)
        });
        let mut families: BTreeMap<&str, Vec<&Edit>> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| !edit.family.is_empty()) {
            families.entry(&edit.family).or_default().push(edit);
        }
        let together = |members: Vec<&Edit>| {
            let changes = members.iter().flat_map(|edit| edit.changes.clone()).collect();
            (2..=MOST_REPEATS)
                .contains(&members.len())
                .then(|| Edit { changes, ..members[0].clone() })
        };
        let combined: Vec<Edit> = families.into_values().filter_map(together).collect();

        let mut edits = [self.edits, combined].concat();
        edits.sort_by_key(|edit| edit.rarity);
        let mut seen = HashSet::new();
        edits.retain(|edit| seen.insert(edit.changes.clone()));
        edits
    }
}

/// Whether `text` in the place of a name or a number gives something like `n < n` or `row - row`.
fn repeats_other_side(operand: Node, text: &str) -> bool {
    let operation = operand.parent().filter(|outer| outer.is(Kind::Binary));
    let Some((left, right)) = operation.and_then(Node::sides) else { return false };
    let other = if left == operand { right } else { left };
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let is_plain = matches!(operand.kind(), Kind::Name | Kind::Number);
    is_plain && other.is(Kind::Name) && words.any(|word| word == other.text())
}

fn without_repeats(texts: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    texts.into_iter().filter(move |text| seen.insert(text.clone()))
}

/// How many letters two names differ in, whether they are in snake case or in camel case.
fn typos_between(one: &str, other: &str) -> usize {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    strsim::damerau_levenshtein(&plain(one), &plain(other))
}
