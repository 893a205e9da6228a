//! How to read what a language's compiler and runtime say. The patterns are regular expressions.

use serde::Deserialize;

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
