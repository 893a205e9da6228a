//! The languages. What is true of one alone lives in its folder, under a named property.
//!
//! Shared code asks for that property, and never for the language's name.

mod tables;
mod toolchain;

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::input::Document;
use crate::prelude::*;
pub use tables::{ANOTHER_FILE, Messages, Need, Phrases, Probes, Sign};
pub use toolchain::{
    Branches, Build, Costs, DRIVER_MARK, Entry, Mode, Preparation, Recipe, Request, Switch, Tool,
    Toolchain,
};

/// A name and a text.
pub type File = (&'static str, &'static str);

pub struct Programs {
    /// Where a learner writes, in a practice folder.
    pub practice_file: &'static str,
    /// The other files of a practice folder, where the language has a test runner of its own.
    pub project: &'static [File],
    /// The command of that runner.
    pub test_command: Option<&'static str>,
    pub(super) by_name: &'static [File],
}

impl Programs {
    pub(super) const fn without_tests(practice_file: &'static str, all: &'static [File]) -> Self {
        Self { practice_file, project: &[], test_command: None, by_name: all }
    }

    pub fn named(&self, name: &str) -> &'static str {
        let found = self.by_name.iter().find(|(own_name, _)| *own_name == name);
        found.expect("the tests use every program of every language").1
    }
}

/// Takes in the files that every language has in its `programs` folder.
macro_rules! programs {
    ($ending:literal) => {
        programs!($ending: "sets" "arrays" "scan" "helper" "masks" "mirror" "copies" "shared" "stack"
            "marks" "grids" "squares" "count" "one" "stub_boards" "stub_count" "stub_one")
    };
    ($ending:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("programs/", $name, ".", $ending)))),*]
    };
}
pub(crate) use programs;

pub static LANGUAGES: &[&Language] =
    &[&rust::RUST, &python::PYTHON, &cpp::CPP, &java::JAVA, &javascript::JAVASCRIPT];

pub struct Language {
    pub id: &'static str,
    /// As it is written in a sentence.
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// The ending and the name of another language whose files mostly build as this one.
    pub relative: Option<(&'static str, &'static str)>,
    pub grammar: Grammar,
    pub toolchain: Toolchain,
    pub messages: LazyLock<Messages>,
    pub phrases: LazyLock<Phrases>,
    /// The mistakes as they look in this language, in the form of `edit/rules`.
    pub rules: &'static [&'static str],
    pub programs: Programs,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Language {
    pub fn named(id: &str) -> Option<&'static Self> {
        LANGUAGES.iter().copied().find(|language| language.id == id)
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().copied().find(|language| language.endings.contains(&ending.as_str()))
    }

    /// The language that a notebook or a fence means by a label such as `C++` or `python3`.
    pub fn labelled(label: &str) -> Option<&'static Self> {
        let label = label.to_lowercase();
        let label = label.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let fits = |language: &&Self| {
            language.name.eq_ignore_ascii_case(label) || language.endings.contains(&label)
        };
        LANGUAGES.iter().copied().find(fits)
    }

    /// A Markdown page may have several languages. Any other document is taken to be in this one.
    pub fn code_in(&self, document: &Document) -> String {
        document.code(|label| !document.is_markdown() || Self::labelled(label) == Some(self))
    }

    /// Whether the compiler itself may run this code, so that nothing can be added to it.
    pub fn is_constant(&self, code: Node) -> bool {
        let Some(sign) = &self.phrases.probes.constant else { return false };
        let mut functions = code.outwards().filter(|outer| outer.is(Kind::Function));
        functions.any(|function| regex(sign).is_match(function.header()))
    }

    /// What makes a function, a loop or an `if` count its steps under this number.
    pub fn counter(&self, node: Node, number: usize) -> Option<Wrapper> {
        let call = format!("{}({number})", self.toolchain.step);
        (self.toolchain.counter)(node, &call).filter(|_| !self.is_constant(node))
    }

    pub fn parse(&'static self, text: impl Into<String>) -> Tree {
        Tree::parse(text.into(), &self.grammar)
    }
}

/// One table out of several pages. Where two have a key the later holds, but `swaps` add up.
pub fn read<T: DeserializeOwned>(pages: &[&str]) -> T {
    let mut all = Table::new();
    pages.iter().for_each(|page| add_to(&mut all, page.parse().expect("each page is TOML")));
    all.try_into().expect("the tests read every table")
}

fn add_to(table: &mut Table, page: Table) {
    for (key, value) in page {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(more)) => add_to(inner, more),
            (Some(Value::Array(swaps)), Value::Array(more)) if key == "swaps" => swaps.extend(more),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}
