//! The book of rules. A rule is one mistake: its cause, how common it is, and what to say of it.
//!
//! A rule with `swaps` is nothing but data. The others are found by code in this folder, which
//! names them by their id. Each rule has an `example`, which a unit test mends.

use serde::{Deserializer, de};

use super::Edit;
use crate::anatomy::{name_of, owner_of};
use crate::language::{self, Language};
use crate::prelude::*;

/// The rules that hold in every language.
const SHARED_RULES: [&str; 4] = [
    include_str!("rules/slips.toml"),
    include_str!("rules/flow.toml"),
    include_str!("rules/state.toml"),
    include_str!("rules/messages.toml"),
];
const LONGEST_QUOTATION: usize = 60;

pub type Book = BTreeMap<String, Rule>;

#[derive(Deserialize)]
pub struct Rule {
    /// The wrong ideas of drills are rules too, without an id or a rarity.
    #[serde(default)]
    pub id: String,
    #[serde(deserialize_with = "cause_by_id")]
    pub cause: Cause,
    /// From 1 to 9: how seldom this is the fix. 0 means that the code itself shows the mistake.
    #[serde(default)]
    pub rarity: u8,
    /// What is wrong, with holes such as `{code}` for the learner's own words.
    pub says: String,
    #[serde(default)]
    pub swaps: Vec<Swap>,
    #[serde(default)]
    pub site: Site,
    /// A regular expression that the function around the site has to match.
    pub when: Option<String>,
    /// One that the code at the site must not match.
    pub unless: Option<String>,
    /// One that the error's message has to match.
    pub after: Option<String>,
    /// Whether a drill may apply the swaps backwards, to make this mistake.
    #[serde(default)]
    pub in_drills: bool,
}

/// A wrong pattern, the right one, and perhaps a regular expression for the declared type of `$A`.
#[derive(Deserialize)]
pub struct Swap(pub String, pub String, #[serde(default)] pub Option<String>);

/// Where the swaps of a rule are tried.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Site {
    #[default]
    Anywhere,
    Operator,
    /// Inside the condition of a branch or a loop.
    Test,
    /// One side of a test for equality.
    Compared,
    /// A whole condition, or one side of an `and` or an `or`.
    Operand,
    Statement,
    /// A statement inside a loop.
    InLoop,
    Argument,
    /// What a loop goes through.
    Iterable,
    /// The length that a list of markers is made with.
    Size,
    /// A value that becomes the answer, or a part of it.
    Result,
    /// A parameter that its function changes.
    ChangedParameter,
    /// The code of a file that a compiler or a crash complains of.
    Error,
    /// The same, but its swaps are regular expressions. It serves where the code does not parse.
    ErrorText,
}

impl Site {
    pub fn needs_an_error(self) -> bool {
        matches!(self, Self::Error | Self::ErrorText)
    }
}

/// The shared rules and the language's own, which may also add swaps to a shared one.
pub fn book_of(language: &Language) -> &'static Book {
    static BOOKS: Mutex<BTreeMap<&str, &Book>> = Mutex::new(BTreeMap::new());
    let mut books = BOOKS.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    books.entry(language.id).or_insert_with(|| {
        let mut book: Book = language::read(&[&SHARED_RULES, language.rules].concat());
        book.iter_mut().for_each(|(id, rule)| rule.id = id.clone());
        Box::leak(Box::new(book))
    })
}

fn cause_by_id<'de, D: Deserializer<'de>>(input: D) -> Result<Cause, D::Error> {
    let id = String::deserialize(input)?;
    Cause::from_id(&id).ok_or_else(|| de::Error::custom(format!("no cause is called {id}")))
}

impl Edit {
    pub(super) fn fill(&mut self, hole: &str, words: &str) -> &mut Self {
        self.sentence = self.sentence.replace(&format!("{{{hole}}}"), words);
        self
    }

    /// The holes that any rule may have.
    pub(super) fn describe(&mut self, spot: Node) -> &mut Self {
        let whole = whole_around(spot);
        let (left, right) = whole.sides().unwrap_or((whole, whole));
        for (hole, node) in [("code", spot), ("whole", whole), ("left", left), ("right", right)] {
            if self.sentence.contains(hole) {
                self.fill(hole, &quoted(node));
            }
        }
        self.fill("function", owner_of(spot).map_or("the program", name_of))
    }
}

/// Short enough for a sentence. A loop or a branch is known by its header.
pub fn quoted(node: Node) -> String {
    let code = if node.action().is_loop() || node.action().is(Kind::If) {
        node.action().header().lines().next().unwrap_or_default()
    } else {
        node.text()
    };
    let words: Vec<&str> = code.split_whitespace().collect();
    let line = words.join(" ");
    let line = line.strip_suffix([';', ':']).filter(|rest| !rest.is_empty()).unwrap_or(&line);
    cut(line, LONGEST_QUOTATION)
}

/// The smallest expression that shows what a name, a number or a sign is doing.
fn whole_around(spot: Node) -> Node {
    let is_only_a_wrapper = |outer: &Node| {
        let is_row = outer.is(Kind::Index) && outer.parent().and_then(Node::indices).is_some();
        let kinds = [Kind::Parentheses, Kind::Arguments, Kind::Member];
        kinds.contains(&outer.kind()) || outer.span() == spot.span() || is_row
    };
    let whole = spot.ancestors().find(|outer| !is_only_a_wrapper(outer));
    whole.filter(|outer| !outer.is(Kind::Block) && !spot.is_statement()).unwrap_or(spot)
}
