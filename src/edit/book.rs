//! The book of rules. A rule is one mistake: its cause, how common it is, and what to say of it.
//!
//! A rule with `swaps` is nothing but data. The others are found by code in this folder, which
//! names them by their id. Each rule has an `example`, which a unit test mends.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde::{Deserialize, Deserializer, de};
use toml::{Table, Value};

use crate::checker::Cause;
use crate::language::Language;

/// The rules that hold in every language.
const SHARED_RULES: [&str; 4] = [
    include_str!("rules/slips.toml"),
    include_str!("rules/flow.toml"),
    include_str!("rules/state.toml"),
    include_str!("rules/messages.toml"),
];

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
    /// Whether a drill may apply the swaps backwards, to make this mistake.
    #[serde(default)]
    pub in_drills: bool,
    /// Such a rule is no fix while a loop of the author's never runs.
    #[serde(default)]
    pub adds_a_loop: bool,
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
    /// The same for code that does not parse. Each match of a regular expression is swapped.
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
    let pages = SHARED_RULES.iter().chain(language.rules).copied();
    books.entry(language.id).or_insert_with(|| Box::leak(Box::new(read(pages))))
}

fn read<'p>(pages: impl Iterator<Item = &'p str>) -> Book {
    let mut rules: BTreeMap<String, Table> = BTreeMap::new();
    for page in pages {
        let entries: BTreeMap<String, Table> = toml::from_str(page).expect("the rules are TOML");
        for (id, mut entry) in entries {
            entry.insert("id".into(), id.as_str().into());
            add_to(rules.entry(id).or_default(), entry);
        }
    }
    let parse = |(id, rule): (String, Table)| (id, rule.try_into().expect("each rule is whole"));
    rules.into_iter().map(parse).collect()
}

fn add_to(rule: &mut Table, entry: Table) {
    for (key, value) in entry {
        match (rule.get_mut(&key), value) {
            (Some(Value::Array(swaps)), Value::Array(more)) => swaps.extend(more),
            (_, value) => drop(rule.insert(key, value)),
        }
    }
}

fn cause_by_id<'de, D: Deserializer<'de>>(input: D) -> Result<Cause, D::Error> {
    let id = String::deserialize(input)?;
    Cause::from_id(&id).ok_or_else(|| de::Error::custom(format!("no cause is called {id}")))
}
