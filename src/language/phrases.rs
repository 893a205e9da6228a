//! How a language says the things that an edit has to write, and what an edit has to respect.
//!
//! In a pattern or a template, `$` and a capital stand for any one piece of code.

pub struct Phrases {
    pub comment: &'static str,
    /// How other languages start a comment, and the marks of their long comments.
    pub foreign_comment: &'static str,
    pub foreign_blocks: [&'static str; 2],
    /// A regular expression for the words that start a line of code, and not a sentence.
    pub code_start: &'static str,
    pub statement_end: &'static str,
    pub not: &'static str,
    pub true_and_false: [&'static str; 2],
    /// What leads from a method to its object's fields.
    pub own: &'static str,
    /// The absolute value of `$A`.
    pub absolute: &'static str,
    /// Ways to write the length of `$A`.
    pub lengths: &'static [&'static str],
    pub empty_list: &'static str,
    /// Does `$S` if `$A` holds.
    pub guard: &'static str,
    /// The class that LeetCode expects around the methods `$S`, if they cannot stand without one.
    pub class_around: Option<&'static str>,
    /// Statements that let a function assign to `$A`, a variable from outside it.
    pub share: &'static [&'static str],
    /// Each change to `$A`, and what takes it back.
    pub undo: &'static [(&'static str, &'static str)],
    /// Ways to empty the collection `$A`.
    pub clear: &'static [&'static str],
    /// Declares the number `$A` in front of its first assignment.
    pub declare: &'static str,
    /// The imports that may be missing, each after the name that it brings.
    pub imports: &'static [(&'static str, &'static str)],
    /// What to put in front of a declaration, after a pattern for the error that captures its name.
    pub modifiers: &'static [(&'static str, &'static str)],
    /// For drills: a pattern, a harmless other way to write it, and why it is harmless.
    pub oddities: &'static [(&'static str, &'static str, &'static str)],
    /// The mistakes as they look in this language, in the form of `edit/rules`.
    pub rules: &'static [&'static str],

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
pub(super) const WITH_BRACES: Phrases = Phrases {
    comment: "//",
    foreign_comment: "#",
    foreign_blocks: ["\"\"\"", "'''"],
    code_start: "",
    statement_end: ";",
    not: "!",
    true_and_false: ["true", "false"],
    own: "this.",
    absolute: "Math.abs($A)",
    lengths: &[],
    empty_list: "",
    guard: "if ($A) {\n    $S\n}",
    class_around: None,
    share: &[],
    undo: &[],
    clear: &[],
    declare: "int $A",
    imports: &[],
    modifiers: &[],
    oddities: &[],
    rules: &[],
    blocks_by_indentation: false,
    foreign_comment_is_operator: false,
    checks_types: true,
    methods_take_self: false,
    fields_need_owner: false,
    has_either_quote: false,
};
