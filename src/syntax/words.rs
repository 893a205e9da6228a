//! What a language's own words and signs stand for, so that shared code need not spell them.

use serde::Deserialize;

use super::{Kind, Node, Tree, regex};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Word {
    /// The object of a method, such as `self`.
    Own,
    /// A function that runs when its object is made, without being called by name.
    Constructor,
    /// A type that the compiler works out.
    AnyType,
    Print,
    /// Gives the number of items in a collection.
    Length,
    /// A function that gives the numbers from a start to an end.
    Range,
    /// A method that adds to its collection.
    Add,
    /// Any other method that changes its collection.
    Change,
    /// A function that goes through a collection and tests each item.
    Walk,
    Abs,
    And,
    Or,
    /// Compares two values: are they equal, or are they not?
    Equality,
    /// Asks whether a collection has an item, or has it not.
    Membership,
    /// Gives every order or choice of some items.
    Arrange,
}

/// Something that each language writes in its own way. These are regular expressions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idiom {
    /// A value that is a copy of a collection.
    Copy,
    /// A type whose values are copied by a plain `=`, or by being passed.
    CopiedType,
    /// A type that is no number, though it names no items.
    NoNumber,
    /// Reads from the program's input.
    Input,
    /// Turns squares into the text of a row.
    ToText,
    /// Takes the lowest bit of a mask, other than with `&`.
    LowestBit,
    /// Gives the position of a bit.
    PlaceOfBit,
    /// A loop's header that gives each item its number.
    Numbered,
    /// Reaches an item by its position, other than with brackets.
    Item,
    /// A call that gives every list of one length with items from one range.
    Power,
    /// Defines a macro that writes a loop. The first capture is its name.
    MacroLoop,
    /// A condition that declares a name.
    Binding,
    /// What stands in front of an argument that the callee may change.
    Lending,
    /// Not a regular expression, but a pattern: gives the list `$L` one more item, `$C`.
    Appending,
}

impl Tree {
    pub fn idioms(&self, idiom: Idiom) -> impl Iterator<Item = &'static str> {
        self.terms.idioms.get(&idiom).into_iter().flatten().map(String::as_str)
    }

    pub fn shows(&self, idiom: Idiom, code: &str) -> bool {
        self.idioms(idiom).any(|sign| regex(sign).is_match(code))
    }

    /// The ways in which this file's language writes a word. The usual one is first.
    pub fn spellings(&self, word: Word) -> impl Iterator<Item = &'static str> {
        self.terms.words.get(&word).into_iter().flatten().map(String::as_str)
    }

    pub fn spelling(&self, word: Word) -> &'static str {
        self.spellings(word).next().unwrap_or_default()
    }
}

impl Node<'_> {
    /// A call means what its function does, and an operation what its operator does.
    pub fn means(self, word: Word) -> bool {
        let text = match self.kind() {
            Kind::Call => self.callee_text(),
            Kind::Binary | Kind::Unary => self.operator_text(),
            Kind::Member => self.last_name().map_or("", Node::text),
            _ => self.text(),
        };
        self.tree.spellings(word).any(|spelling| spelling == text)
    }

    pub fn shows(self, idiom: Idiom) -> bool {
        self.tree.shows(idiom, self.text())
    }

    /// Whether a regular expression finds anything in its text.
    pub fn fits(self, pattern: &str) -> bool {
        regex(pattern).is_match(self.text())
    }

    /// Whether it joins two tests.
    pub fn is_joiner(self) -> bool {
        self.is(Kind::Binary) && (self.means(Word::And) || self.means(Word::Or))
    }

    pub fn is_comparison(self) -> bool {
        let is_order = ["<", "<=", ">", ">="].contains(&self.operator_text());
        self.is(Kind::Binary) && (is_order || self.means(Word::Equality))
    }
}

/// How many letters two names differ in, whether they are in snake case or in camel case.
pub fn typos_between(one: &str, other: &str) -> usize {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    strsim::damerau_levenshtein(&plain(one), &plain(other))
}
