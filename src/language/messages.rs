//! How to read what a language's compiler and runtime say. The patterns are regular expressions.

pub struct Messages {
    /// The start of the runtime's own report of a crash. Its first capture is the message.
    pub crash_report: Option<&'static str>,
    /// The start of the message for a recursion that goes too deep.
    pub stack_overflow: &'static str,
    /// The start of the message for a refused allocation.
    pub out_of_memory: &'static str,
    /// A crash that LeetCode's build would not have, since numbers wrap around there.
    pub overflow: Option<&'static str>,
    /// A part of the message for a function that ends without the value that it owes.
    pub missing_return: Option<&'static str>,
    /// An import that is not there.
    pub absent_import: &'static str,
    /// A name that is not declared. The first capture is the name.
    pub unknown_name: &'static str,
    /// Text that tells a learner nothing, and is cut from a compiler's output.
    pub noise: Option<&'static str>,
    pub needs: &'static [Need],
}

/// Something that a right file may use, and this machine may lack.
pub struct Need {
    /// Is looked for in the error's message, followed by the line that it names.
    /// It must not fit a slip of the learner's, who would get no verdict.
    pub sign: &'static str,
    /// The first version of the toolchain that has it, or `None` if it is installed apart.
    pub since: Option<[u32; 2]>,
    pub what: &'static str,
}

impl Need {
    pub(super) const fn version(since: [u32; 2], what: &'static str, sign: &'static str) -> Self {
        Self { sign, since: Some(since), what }
    }

    pub(super) const fn package(what: &'static str, sign: &'static str) -> Self {
        Self { sign, since: None, what }
    }
}
