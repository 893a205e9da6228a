//! Reads an error for what the compiler or the runtime could not know.

use anyhow::{Result, bail};

use super::{Judgement, Options, Submission, Verdict, headline, judge, solutions_in};
use crate::language::{LANGUAGES, Need, Tool};
use crate::runner::first_lines;
use crate::syntax::regex;

/// How the runtimes word a refusal by the sandbox.
const REFUSED: &str = r"(?x) Operation\ not\ permitted | Permission\ ?(denied|Denied|Error)
    | EPERM | EACCES | AccessDenied | File\ too\ large | EFBIG | SIGXFSZ";
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

/// What the file would need here to get past its error, if that is the matter.
pub fn what_is_lacking(judgement: &Judgement, tool: &Tool) -> Option<&'static str> {
    let line = judgement.line.map_or("", |line| judgement.tree.line_text(line));
    let error = format!("{}\n{line}", judgement.message.as_ref()?);
    let is_lacking = |need: &&Need| need.since.is_none_or(|since| tool.version < since);
    let mut lacking = judgement.language.messages.needs.iter().filter(is_lacking);
    Some(lacking.find(|need| regex(need.sign).is_match(&error))?.what)
}

/// An error that a better equipped machine would not give is no verdict.
pub fn rule_out_what_is_lacking(judgement: &Judgement, tool: &Tool) -> Result<()> {
    let Some(what) = what_is_lacking(judgement, tool) else { return Ok(()) };
    let place = judgement.line.map_or("it".to_owned(), |line| format!("line {line}"));
    let error = first_lines(judgement.message.as_deref().unwrap_or_default());
    bail!("{place} needs {what}. Without that there is no verdict. It failed with:\n{error}")
}

pub fn add_notes(judgement: &mut Judgement) {
    let Some(message) = &mut judgement.message else { return };
    if regex(REFUSED).is_match(message) {
        *message += "\nnote: the judge forbids this. A program may not start processes, use the network, \
                     make folders or large files, or touch files outside its own folder";
    } else if regex(judgement.language.messages.absent_import).is_match(message) {
        *message += "\nnote: that crate, package or module is not available: \
                     the judge takes one file and the standard library";
    }
    let curly_quote = judgement.tree.code().find(CURLY_QUOTES);
    if let Some(offset) = curly_quote.filter(|_| judgement.verdict == Verdict::CompileError) {
        let line = judgement.tree.line_at(offset);
        let advice = "as a word processor makes them: retype them";
        *message += &format!("\nnote: line {line} has curly quotes, {advice}");
    }
}

/// What becomes of a file that does not build, if another language reads it without a flaw.
pub fn as_another_language(judgement: &Judgement, options: &Options) -> Option<String> {
    let text = judgement.tree.text();
    if judgement.verdict != Verdict::CompileError || !judgement.tree.has_errors() {
        return None;
    }
    let language = LANGUAGES.iter().copied().find(|other| {
        let tree = other.parse(text);
        !tree.has_errors() && !solutions_in(&tree, options).is_empty()
    })?;
    let judged = judge(Submission { text, name: &judgement.name, language }, options);
    let outcome = match judged {
        Ok(other) if other.verdict == Verdict::CompileError => return None,
        Ok(other) => {
            format!(" As such, its verdict is: {}.", headline(other.verdict.id(), other.n))
        }
        Err(_) => String::new(),
    };
    Some(format!(
        "This file is written in {}, so its name should end in .{}.{outcome}",
        language.name, language.endings[0]
    ))
}
