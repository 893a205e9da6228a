//! The judge: source text in, a [`Judgement`] out. It neither guesses at causes nor writes reports.

pub mod entry;
mod exercise;
mod judgement;
mod machine;
mod needs;
mod trial;
mod whole_program;

use crate::input::line_at;
use crate::language::{Build, Language};
use crate::prelude::*;
use crate::sandbox;
pub use entry::solutions_in;
pub use exercise::{Exercise, Options};
pub use judgement::{Judgement, Note, Passed, Verdict, headline};
pub use needs::as_another_language;
pub use trial::diagnosis_of;
pub use whole_program::warn_of_luck;

const ZERO_WIDTH: [char; 6] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{2060}', '\u{feff}'];

/// A file to judge.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub text: &'a str,
    /// What messages call it.
    pub name: &'a str,
    pub language: &'static Language,
    pub options: &'a Options,
}

/// An error means that the file could not be judged. It is never a verdict.
pub fn judge(submission: Submission) -> Result<Judgement> {
    let (text, pasted) = without_pasted_characters(submission);
    let mut judgement = machine::judge_fairly(Submission { text: &text, ..submission })?;
    if let Some(part) = marked_part(&text, &judgement) {
        judgement = machine::judge_fairly(Submission { text: &part, ..submission })?;
    }
    needs::ensure_met(&judgement)?;
    needs::add_notes(&mut judgement);
    judgement.warnings.extend(pasted);
    let unconfined = |gap| format!("{gap}, so this file could do whatever you can");
    let gap = sandbox::confinement_gap().map(unconfined);
    judgement.warnings.extend(gap.map(|message| Note::new("unconfined", message)));
    Ok(judgement)
}

fn judge_as_built(submission: Submission, build: Build) -> Result<Judgement> {
    let (tree, exercise) = entry::choose(submission)?;
    let file = Judgement::new(submission, exercise, tree, build);
    let as_function = if file.options.whole_program {
        return whole_program::judge(&file);
    } else if file.exercise.entry.is_some() {
        trial::judge(trial::build(&file, file.exercise.clone())?)?
    } else if let Some(judgement) = entry::judge_lone_function(&file)? {
        return Ok(judgement);
    } else {
        let checked = trial::build(&file, file.exercise.clone())?;
        let missing_entry = entry::why_missing(&checked);
        Judgement { verdict: Verdict::CompileError, missing_entry, program: None, ..checked }
    };
    whole_program::instead_of(as_function, &file)
}

/// Web pages indent with spaces that compilers refuse. Comments and strings keep theirs.
pub fn without_pasted_characters(submission: Submission) -> (String, Option<Note>) {
    let text = submission.text;
    let is_pasted = |symbol: char| {
        !symbol.is_ascii() && (symbol.is_whitespace() || ZERO_WIDTH.contains(&symbol))
    };
    if !text.contains(is_pasted) {
        return (text.into(), None);
    }
    // The parser would trip over these characters too, so it sees spaces of the same length.
    let pasted = text.char_indices().filter(|&(_, symbol)| is_pasted(symbol));
    let span_of = |(offset, symbol): (usize, char)| offset..offset + symbol.len_utf8();
    let stand_ins = pasted.clone().map(|found| Change::blank(text, span_of(found)));
    let tree = submission.language.parse(apply(text, stand_ins));
    let kept = tree.spans_of_comments_and_strings();
    let is_in_code = |&(offset, _): &(usize, char)| {
        let next = kept.partition_point(|span| span.end <= offset);
        kept.get(next).is_none_or(|span| !span.contains(&offset))
    };

    let in_code: Vec<(usize, char)> = pasted.filter(is_in_code).collect();
    let Some(&(first, symbol)) = in_code.first() else { return (text.into(), None) };
    let plain = |found: (usize, char)| {
        Change::replace(span_of(found), if found.1.is_whitespace() { " " } else { "" })
    };
    let line = line_at(text, first);
    let message = format!(
        "line {line} has U+{:04X}, as text copied from a web page does. Such characters were \
         read as plain spacing here; your own toolchain may refuse them",
        u32::from(symbol)
    );
    let warning = Note::new("pasted-characters", message).at(line);
    (apply(text, in_code.into_iter().map(plain)), Some(warning))
}

/// The part that an editor's plugin would submit, if the rest of the file keeps it from starting.
fn marked_part(text: &str, whole: &Judgement) -> Option<String> {
    let first = line_at(text, regex("@lc code=(start|begin)").find(text)?.start()) + 1;
    let end = line_at(text, text.find("@lc code=end")?);
    let is_marked = |line: usize| (first..end).contains(&line);
    let died_outside = whole.passed.is_empty() && whole.line.is_some_and(|line| !is_marked(line));
    let kept = |(number, line): (usize, &str)| {
        if is_marked(number) { format!("{line}\n") } else { "\n".into() }
    };
    (whole.verdict == Verdict::CompileError || died_outside)
        .then(|| (1..).zip(text.lines()).map(kept).collect())
}
