//! Small changes to a file, each made by a rule of the book in `rules/`.
//!
//! The same edits work both ways: on a wrong program one of them may be the fix, and on a right
//! program one makes the mistake of a drill. Nothing here runs anything.

mod book;
mod calls;
mod keys;
mod layout;
mod loops;
mod messages;
mod names;
mod numbers;
mod patterns;
mod prose;
mod punctuation;
mod results;
mod state;
mod statements;
mod undo;
mod unknown_names;

use crate::anatomy::{Anatomy, Variables};
use crate::language::{Language, Phrases};
use crate::prelude::*;
use book::{Book, book_of, quoted};
pub use book::{Rule, Swap};
pub use messages::{Complaint, mends};

/// A slip that is made more often than this is a habit of the program's, and no mistake.
const MOST_REPEATS: usize = 8;

#[derive(Clone)]
pub struct Edit {
    pub rule: &'static Rule,
    pub changes: Vec<Change>,
    /// The code to point at. Where something is missing, it is the empty place after a statement.
    pub spot: Range<usize>,
    /// What the rule says, in the learner's own names.
    pub sentence: String,
    /// The rule's rarity, or what the code at the spot makes of it.
    pub rarity: u8,
    pub part: Option<Part>,
    /// Whether the statement at the spot reads or writes a cell of a grid.
    pub is_on_board: bool,
    /// Whether that statement does something, and is no test, loop or exit.
    pub changes_state: bool,
    /// The variable that the statement assigns to.
    pub assigns_to: Option<String>,
    /// Edits with the same family mend one slip in several places, and are tried together too.
    family: String,
}

/// Collects the edits of one file.
struct Editor<'a, 't> {
    anatomy: &'a Anatomy<'t>,
    tree: &'t Tree,
    variables: &'a Variables<'t>,
    language: &'static Language,
    phrases: &'static Phrases,
    book: &'static Book,
    edits: Vec<Edit>,
}

/// Every edit that might mend a file that runs, the likeliest first.
pub fn repairs(anatomy: &Anatomy, language: &'static Language) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    editor.undos();
    editor.slips();
    editor.apply_patterns(|rule| !rule.site.needs_an_error(), false);
    editor.shift_masks();
    editor.returns();
    editor.calls();
    editor.loops();
    editor.shared_state();
    editor.finish()
}

/// Edits that might put a mistake into a right program. Each has the rule that would mend it.
pub fn mistakes(anatomy: &Anatomy, language: &'static Language) -> Vec<Edit> {
    let mut editor = Editor::new(anatomy, language);
    editor.omissions();
    editor.apply_patterns(|rule| rule.in_drills, true);
    editor.slips();
    editor.finish()
}

impl Edit {
    pub fn new(rule: &'static Rule, changes: Vec<Change>, spot: Range<usize>) -> Self {
        Self {
            rule,
            changes,
            spot,
            sentence: rule.says.clone(),
            rarity: rule.rarity,
            part: None,
            is_on_board: false,
            changes_state: false,
            assigns_to: None,
            family: String::new(),
        }
    }

    pub fn is_evident(&self) -> bool {
        self.rarity == 0
    }

    fn evident_if(&mut self, is_evident: bool) -> &mut Self {
        self.rarity = if is_evident { 0 } else { self.rarity };
        self
    }
}

impl<'a, 't> Editor<'a, 't> {
    fn new(anatomy: &'a Anatomy<'t>, language: &'static Language) -> Self {
        let (phrases, book) = (&language.phrases, book_of(language));
        let Anatomy { tree, variables, .. } = anatomy;
        Self { anatomy, tree, variables, language, phrases, book, edits: Vec::new() }
    }

    /// The edits that are their own inverse, or whose inverse is among them.
    fn slips(&mut self) {
        self.keys();
        self.numbers();
        self.symbols();
        self.names();
        self.statements();
    }

    fn replace(&mut self, rule: &str, node: Node, text: impl Into<String>) -> &mut Edit {
        let text = text.into();
        let is_small = node.is_any(&[Kind::Name, Kind::Number, Kind::Token]);
        let context = node.parent().filter(|_| is_small).unwrap_or(node);
        let offset = node.start() - context.start();
        let family = format!("{} {offset} {} {text}", context.compact(), node.text());
        let makes_sense = !repeats_other_side(node, &text);
        let edit = self.offer(rule, node, makes_sense.then(|| node.becomes(text)));
        edit.family = family;
        edit
    }

    /// Adds a missing statement, and points at the gap where it belongs.
    fn append(&mut self, rule: &str, statement: Node, text: &str) -> &mut Edit {
        let edit = self.offer(rule, statement, [self.insert_after(statement, text)]);
        edit.spot = statement.code_end()..statement.code_end();
        edit
    }

    fn offer(
        &mut self,
        rule: &str,
        spot: Node,
        changes: impl IntoIterator<Item = Change>,
    ) -> &mut Edit {
        let statement = spot.statement().filter(|one| one.is_simple());
        let mut cells = statement.into_iter().flat_map(Node::descendants).filter_map(Node::indices);
        let part = self.anatomy.part_of(spot);
        let edit = self.offer_at(rule, spot.span(), changes.into_iter().collect());
        edit.part = part;
        // `taken[0][col]` picks one of several lists of markers, and not a row of the board.
        edit.is_on_board = cells.any(|[row, _]| !row.is(Kind::Number));
        edit.changes_state = statement.is_some_and(|one| !one.is_exit());
        let assigned = statement.and_then(|one| one.action().target()?.variable());
        edit.assigns_to = assigned.map(|name| name.text().into());
        edit.describe(spot)
    }

    /// An edit that changes nothing is dropped at the end.
    fn offer_at(&mut self, rule: &str, spot: Range<usize>, changes: Vec<Change>) -> &mut Edit {
        self.edits.push(Edit::new(&self.book[rule], changes, spot));
        self.edits.last_mut().expect("one was just added")
    }

    /// Adds the edits that mend a repeated slip everywhere at once, and puts all in order.
    fn finish(mut self) -> Vec<Edit> {
        let text = self.tree.text();
        let mut seen = HashSet::new();
        self.edits.sort_by_key(|edit| edit.rarity);
        self.edits.retain(|edit| {
            let is_change = |change: &Change| text[change.span.clone()] != change.text;
            edit.changes.iter().any(is_change) && seen.insert(edit.changes.clone())
        });

        let mut families: BTreeMap<&str, Vec<&Edit>> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| !edit.family.is_empty()) {
            families.entry(&edit.family).or_default().push(edit);
        }
        let repeated = families.values().filter(|all| (2..=MOST_REPEATS).contains(&all.len()));
        let together = |members: &Vec<&Edit>| {
            let changes = members.iter().flat_map(|edit| edit.changes.clone()).collect();
            Edit { changes, ..members[0].clone() }
        };
        let combined: Vec<Edit> = repeated.map(together).collect();
        self.edits.extend(combined);
        self.edits.sort_by_key(|edit| edit.rarity);
        self.edits
    }
}

/// Whether `text` in the place of a name or a number gives something like `n < n` or `row - row`.
fn repeats_other_side(operand: Node, text: &str) -> bool {
    let operation = operand.parent().filter(|outer| outer.is(Kind::Binary));
    let Some((left, right)) = operation.and_then(Node::sides) else { return false };
    let other = if left == operand { right } else { left };
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let is_plain = operand.is_any(&[Kind::Name, Kind::Number]);
    is_plain && other.is(Kind::Name) && words.any(|word| word == other.text())
}
