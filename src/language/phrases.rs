//! How a language says the things that an edit has to write.
//!
//! In a pattern, `$` and a capital stand for any one piece of code.

use crate::checker::Cause;

pub struct Phrases {
    pub comment: &'static str,
    /// What ends a statement. A language with nothing here marks its blocks by indentation.
    pub statement_end: &'static str,
    pub not: &'static str,
    pub and: &'static str,
    pub true_and_false: [&'static str; 2],
    /// What leads from a method to its object's fields.
    pub own: &'static str,
    /// The absolute value of `$A`.
    pub absolute: &'static str,
    /// Ways to write the length of `$A`.
    pub lengths: &'static [&'static str],
    pub empty_list: &'static str,
    /// Statements that let a function assign to `$A`, a variable from outside it.
    pub share: &'static [&'static str],
    /// Each change to `$A`, and what takes it back.
    pub undo: &'static [(&'static str, &'static str)],
    /// Ways to empty the collection `$A`.
    pub clear: &'static [&'static str],
    /// Ways to declare a variable in front of its first assignment, `$A`.
    pub declare: &'static [&'static str],
    /// The imports that may be missing, each after the names that it brings.
    pub imports: &'static [(&'static str, &'static str)],
    /// What to put in front of a declaration, after a pattern for the error that captures its name.
    pub modifiers: &'static [(&'static str, &'static str)],
    pub rewrites: &'static [Rewrites],
}

/// One mistake as it looks in one language.
pub struct Rewrites {
    pub cause: Cause,
    pub site: Site,
    /// Says what is wrong with the code, without giving the fix away.
    pub sentence: &'static str,
    /// The wrong pattern, then the right one.
    pub pairs: &'static [(&'static str, &'static str)],
}

/// Where a pattern is looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Anywhere,
    /// A value that is recorded or returned.
    Result,
    /// The line that an error message names.
    ErrorLine,
}

impl Phrases {
    pub fn blocks_by_indentation(&self) -> bool {
        self.statement_end.is_empty()
    }
}
