//! The languages. What is true of one alone lives in its folder, under a named property.
//!
//! Shared code asks for that property, and never for the language's name.

mod messages;
mod phrases;
mod probes;
mod programs;
mod toolchain;

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use toml::Table;

use crate::input::Document;
use crate::syntax::{Grammar, Kind, Node, Tree, Wrapper, regex};
pub use messages::{ANOTHER_FILE, Messages, Need, Sign};
pub use phrases::Phrases;
pub use probes::Probes;
pub use programs::Programs;
pub use toolchain::{
    Branches, Build, Costs, DRIVER_MARK, Entry, Mode, Preparation, Recipe, Request, Switch, Tool,
    Toolchain,
};

pub static LANGUAGES: &[&Language] =
    &[&rust::RUST, &python::PYTHON, &cpp::CPP, &java::JAVA, &javascript::JAVASCRIPT];

pub struct Language {
    pub id: &'static str,
    /// As it is written in a sentence.
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// The ending and the name of another language whose files mostly build as this one.
    pub relative: Option<(&'static str, &'static str)>,
    pub grammar: &'static Grammar,
    pub toolchain: Toolchain,
    pub messages: LazyLock<Messages>,
    pub phrases: LazyLock<Phrases>,
    /// The mistakes as they look in this language, in the form of `edit/rules`.
    pub rules: &'static [&'static str],
    pub probes: Probes,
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
        let Some(sign) = self.probes.constant else { return false };
        let mut functions = code.outwards().filter(|outer| outer.is(Kind::Function));
        functions.any(|function| regex(sign).is_match(function.header()))
    }

    /// What makes a function, a loop or an `if` count its steps under this number.
    pub fn counter(&self, node: Node, number: usize) -> Option<Wrapper> {
        let call = format!("{}({number})", self.toolchain.step);
        (self.toolchain.counter)(node, &call).filter(|_| !self.is_constant(node))
    }

    pub fn parse(&self, text: impl Into<String>) -> Tree {
        Tree::parse(text.into(), self.grammar)
    }
}

/// One of a language's tables. Where two pages have a key, the later one holds.
fn read<T: DeserializeOwned>(pages: &[&str]) -> T {
    let entries = pages.iter().flat_map(|page| page.parse::<Table>().expect("each page is TOML"));
    Table::from_iter(entries).try_into().expect("the tests read every table")
}
