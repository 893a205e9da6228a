//! Reads an error for what the compiler or the runtime could not know.

use super::{Judgement, Submission, Verdict, judge, solutions_in};
use crate::language::LANGUAGES;
use crate::syntax::regex;

/// How the runtimes word a refusal by the sandbox.
const REFUSED: &str = r"(?x) Operation\ not\ permitted | Permission\ ?(denied|Denied|Error)
    | EPERM | EACCES | AccessDenied | File\ too\ large | EFBIG | SIGXFSZ";
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

pub fn add_notes(judgement: &mut Judgement) {
    let Some(message) = &mut judgement.message else { return };
    if regex(REFUSED).is_match(message) {
        *message += "\nnote: the judge forbids this. A program may not start processes, \
                     use the network, make folders or large files, \
                     or touch files outside its own folder";
    }
    let curly_quote = judgement.tree.code().find(CURLY_QUOTES);
    if let Some(offset) = curly_quote.filter(|_| judgement.verdict == Verdict::CompileError) {
        let line = judgement.tree.line_at(offset);
        let advice = "as a word processor makes them: retype them";
        *message += &format!("\nnote: line {line} has curly quotes, {advice}");
    }
}

/// What becomes of a file that does not build, if another language reads it without a flaw.
pub fn as_another_language(judgement: &Judgement) -> Option<String> {
    let text = judgement.tree.text();
    if judgement.verdict != Verdict::CompileError || !judgement.tree.has_errors() {
        return None;
    }
    let language = LANGUAGES.iter().copied().find(|other| {
        let tree = other.parse(text);
        !tree.has_errors() && !solutions_in(&tree, &judgement.options).is_empty()
    })?;
    let outcome = match judge(Submission { language, ..judgement.with_text(text) }) {
        Ok(other) if other.verdict == Verdict::CompileError => return None,
        Ok(other) => format!(" As such, its verdict is: {}.", other.headline()),
        Err(_) => String::new(),
    };
    Some(format!(
        "This file is written in {}, so its name should end in .{}.{outcome}",
        language.name, language.endings[0]
    ))
}
