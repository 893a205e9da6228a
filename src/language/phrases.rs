//! How a language says the things that an edit has to write, and what an edit has to respect.
//!
//! In a pattern or a template, `$` and a capital stand for any one piece of code.

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Phrases {
    pub comment: String,
    /// How other languages start a comment, and the marks of their long comments.
    pub foreign_comment: String,
    pub foreign_blocks: [String; 2],
    /// A regular expression for the words that start a line of code, and not a sentence.
    pub code_start: String,
    pub statement_end: String,
    pub not: String,
    pub true_and_false: [String; 2],
    /// What leads from a method to its object's fields.
    pub own: String,
    /// The absolute value of `$A`.
    pub absolute: String,
    /// Ways to write the length of `$A`.
    pub lengths: Vec<String>,
    pub empty_list: String,
    /// Does `$S` if `$A` holds.
    pub guard: String,
    /// The class that LeetCode expects around the methods `$S`, if they cannot stand without one.
    pub class_around: Option<String>,
    /// Statements that let a function assign to `$A`, a variable from outside it.
    pub share: Vec<String>,
    /// Each change to `$A`, and what takes it back.
    pub undo: Vec<(String, String)>,
    /// Ways to empty the collection `$A`.
    pub clear: Vec<String>,
    /// Declares the number `$A` in front of its first assignment.
    pub declare: String,
    /// The imports that may be missing, each after the name that it brings.
    pub imports: Vec<(String, String)>,
    /// What to put in front of a declaration, after a pattern for the error that captures its name.
    pub modifiers: Vec<(String, String)>,
    /// For drills: a pattern, a harmless other way to write it, and why it is harmless.
    pub oddities: Vec<[String; 3]>,

    pub blocks_by_indentation: bool,
    /// Whether the foreign comment mark is an operator here, and not just the start of a directive.
    pub foreign_comment_is_operator: bool,
    /// Whether a compiler refuses a value of the wrong type, or a name that is not declared.
    pub checks_types: bool,
    /// Whether a method lists its object as its first parameter, even where it is not used.
    pub methods_take_self: bool,
    /// Whether a field is out of reach without [`Self::own`].
    pub fields_need_owner: bool,
    /// Whether single and double quotes both make a string.
    pub has_either_quote: bool,
}

/// The mistakes that look alike in C++, Java and JavaScript.
pub(super) const C_FAMILY_RULES: &str = include_str!("c_family.toml");

/// What the languages with braces have in common.
pub(super) const PHRASES_WITH_BRACES: &str = include_str!("with_braces.toml");
