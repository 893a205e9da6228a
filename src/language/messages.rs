//! How to read what a language's compiler and runtime say. The patterns are regular expressions.

pub struct Messages {
    /// The start of the runtime's own report of a crash. Its first capture is the message.
    pub crash_report: Option<&'static str>,
    /// The start of the message for a recursion that goes too deep.
    pub stack_overflow: &'static str,
    /// The start of the message for a refused allocation.
    pub out_of_memory: &'static str,
    /// A part of the message for an index out of range, and for a value that was never made.
    pub bad_index: &'static str,
    pub nothing_there: &'static str,
    /// A crash that LeetCode's build would not have, since numbers wrap around there.
    /// Only a language that has one is ever built again, as LeetCode builds it.
    pub overflow: Option<&'static str>,
    /// A part of the message for a function that ends without the value that it owes.
    pub missing_return: Option<&'static str>,
    /// A name that is not declared. The first capture is the name.
    pub unknown_name: &'static str,
    /// Text that tells a learner nothing, and is cut from a compiler's output.
    pub noise: Option<&'static str>,
    pub needs: &'static [Need],
    /// An import from the author's own project, which the judge leaves out.
    pub own_import: Option<&'static str>,
    /// Whether a file can use the classes of the files beside it without an import.
    pub sees_sibling_classes: bool,
    /// Another way to check a file that cannot be judged alone, as the end of a sentence.
    pub own_test: &'static str,
}

pub const ANOTHER_FILE: &str = "another file or a package";
pub(super) const A_WINDOW: &str = "a window";
pub(super) const A_DATA_FILE: &str = "a file to read from or to write to";

/// Something that a right file may use, and does not find here.
pub struct Need {
    /// It must not fit a slip of the learner's, who would get no verdict.
    pub sign: Sign,
    /// What shows a slip after all, in the same text.
    pub unless: Option<&'static str>,
    /// The first version of the toolchain that has it, or `None` if it is installed apart.
    pub since: Option<[u32; 2]>,
    pub what: &'static str,
}

#[derive(Clone, Copy)]
pub enum Sign {
    /// In the error's message, followed by the line that it names.
    Error(&'static str),
    /// The same, but it counts only for a file without an entry point.
    ErrorOfProgram(&'static str),
    /// In the code. Without a version, it counts only for a program that shows no answer.
    Code(&'static str),
}

impl Need {
    pub(super) const fn version(since: [u32; 2], what: &'static str, sign: &'static str) -> Self {
        Self::package(what, sign).since(since)
    }

    pub(super) const fn package(what: &'static str, sign: &'static str) -> Self {
        Self { sign: Sign::Error(sign), unless: None, since: None, what }
    }

    pub(super) const fn of_program(what: &'static str, sign: &'static str) -> Self {
        Self { sign: Sign::ErrorOfProgram(sign), unless: None, since: None, what }
    }

    pub(super) const fn in_code(what: &'static str, sign: &'static str) -> Self {
        Self { sign: Sign::Code(sign), unless: None, since: None, what }
    }

    pub(super) const fn since(self, version: [u32; 2]) -> Self {
        Self { since: Some(version), ..self }
    }

    pub(super) const fn unless(self, slip: &'static str) -> Self {
        Self { unless: Some(slip), ..self }
    }
}
