//! How a language writes the probes that watch a search. docs/architecture.md says what they do.
//!
//! In a template, `$E` stands for an expression and `$S` for statements.

pub struct Probes {
    /// What stands before the name of a probe's function.
    pub library: &'static str,
    /// The source of those functions, if it is added to the user's file and not to the driver.
    pub appendix: &'static str,
    pub or: &'static str,
    /// The call that records the value of `$E`.
    pub show: &'static str,
    /// What a condition needs around it to be passed to a function.
    pub truth: [&'static str; 2],
    /// Works out `$E`, and does nothing with it.
    pub statement: &'static str,
    /// If `$E` holds, does `$S` and goes on with the loop's next round.
    pub skip: &'static str,
    /// Leaves out an item of a comprehension if `$E` holds.
    pub filter: &'static str,
    /// Keeps `$E` in a new local variable, `nqueens_judge_frame`.
    pub frame: &'static str,
    /// A pattern for the header of a function that runs inside the compiler, where no probe can.
    pub constant: Option<&'static str>,
}

/// What the languages with braces have in common.
pub(super) const WITH_BRACES: Probes = Probes {
    library: "nqueens_judge_watch.",
    appendix: "",
    or: "||",
    show: "show($E)",
    truth: ["(", ")"],
    statement: "if ($E) {}",
    skip: "if ($E) { $S continue; }",
    filter: "",
    frame: "const nqueens_judge_frame = $E;",
    constant: None,
};
