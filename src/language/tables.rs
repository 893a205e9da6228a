//! The tables that each language fills in: how it says things, and how its tools do.
//!
//! In a pattern or a template, `$` and a capital stand for any one piece of code.

use crate::prelude::*;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Phrases {
    pub comment: String,
    /// A regular expression for the words that start a line of code, and not a sentence.
    pub code_start: String,
    pub statement_end: String,
    pub not: String,
    pub true_and_false: [String; 2],
    /// What leads from a method to its object's fields.
    pub own: String,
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
    /// For drills: a pattern, a harmless other way to write it, and why it is harmless.
    pub oddities: Vec<[String; 3]>,
    pub probes: Probes,

    pub blocks_by_indentation: bool,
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

/// How the probes that watch a search are written. `$E` is an expression, and `$S` statements.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Probes {
    /// What stands before the name of a probe's function.
    pub library: String,
    pub or: String,
    /// The call that records the value of `$E`.
    pub show: String,
    /// What a condition needs around it to be passed to a function.
    pub truth: [String; 2],
    /// Works out `$E`, and does nothing with it.
    pub statement: String,
    /// If `$E` holds, does `$S` and goes on with the loop's next round.
    pub skip: String,
    /// Leaves out an item of a comprehension if `$E` holds.
    pub filter: String,
    /// Keeps `$E` in a new local variable, `nqueens_judge_frame`.
    pub frame: String,
    /// A pattern for the header of a function that runs inside the compiler, where no probe can.
    pub constant: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Messages {
    /// The start of the runtime's own report of a crash. Its first capture is the message.
    pub crash_report: Option<String>,
    /// The start of the message for a recursion that goes too deep.
    pub stack_overflow: String,
    /// The start of the message for a refused allocation.
    pub out_of_memory: String,
    /// A part of the message for an index out of range, and for a value that was never made.
    pub bad_index: String,
    pub nothing_there: String,
    /// A crash that LeetCode's build would not have, since numbers wrap around there.
    /// Only a language that has one is ever built again, as LeetCode builds it.
    pub overflow: Option<String>,
    /// A part of the message for a function that ends without the value that it owes.
    pub missing_return: Option<String>,
    /// A name that is not declared. The first capture is the name.
    pub unknown_name: String,
    /// Text that tells a learner nothing, and is cut from a compiler's output.
    pub noise: Option<String>,
    pub needs: Vec<Need>,
    /// An import from the author's own project, which the judge leaves out.
    pub own_import: Option<String>,
    /// Whether a file can use the classes of the files beside it without an import.
    pub sees_sibling_classes: bool,
    /// Another way to check a file that cannot be judged alone, as the end of a sentence.
    pub own_test: String,
}

pub const ANOTHER_FILE: &str = "another file or a package";

/// Something that a right file may use, and does not find here.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    /// It must not fit a slip of the learner's, who would get no verdict.
    pub sign: Sign,
    /// What shows a slip after all, in the same text.
    pub unless: Option<String>,
    /// The first version of the toolchain that has it, or `None` if it is installed apart.
    pub since: Option<[u32; 2]>,
    pub what: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    /// In the error's message, followed by the line that it names.
    Error(String),
    /// The same, but it counts only for a file without an entry point.
    ErrorOfProgram(String),
    /// In the code. Without a version, it counts only for a program that shows no answer.
    Code(String),
}
