//! The judge: source file in, report out.

mod entry;
pub mod lang;
pub mod outline;
mod program;
mod record;
mod report;
mod session;
mod source;
mod toolchain;
mod trial;

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::checker::Cause;
use crate::input::{MIB, read_text};
use crate::sandbox::{self, Limits};
use entry::Entry;
use lang::{LANGUAGES, Language};
use program::{BuildError, Builder};
pub use report::{Report, Verdict, Warning, headline};
use source::Source;
use trial::Trial;

const MOST_SOURCE_MIB: u64 = 1;
const MOST_ANSWER_MIB: u64 = 4;
const MOST_PRINT_MIB: u64 = 256;
const LONGEST_LINE: usize = 300;

#[derive(Clone)]
pub struct Options {
    pub entry: Option<String>,
    pub max_n: usize,
    /// CPU time for one call.
    pub time_limit: Duration,
    pub memory_mib: u64,
}

impl Options {
    fn limits(&self) -> Limits {
        Limits {
            cpu: self.time_limit,
            clock: 3 * self.time_limit,
            memory_bytes: self.memory_mib * MIB,
            print_bytes: MOST_PRINT_MIB * MIB,
        }
    }
}

/// An error means that the file could not be judged. It is never a verdict.
pub fn judge_file(
    path: &Path,
    language: Option<&'static Language>,
    options: &Options,
) -> Result<Report> {
    let file = File::open(path).context("cannot read it")?;
    let language = language.or_else(|| Language::of_file(path)).with_context(|| {
        let endings: Vec<&str> =
            LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
        format!("its ending is none of .{}: name its language with --lang", endings.join(" ."))
    })?;
    let text = read_text(file, MOST_SOURCE_MIB).context("cannot read it")?;
    judge(text, &path.display().to_string(), language, options)
}

/// `name` is what messages call the file.
pub fn judge(
    text: String,
    name: &str,
    language: &'static Language,
    options: &Options,
) -> Result<Report> {
    let (mut source, pasted) = Source::new(text, language).without_pasted_characters();
    let entry = entry::choose(&mut source, options.entry.as_deref())?;
    let builder = Builder { source: &source, name, options };
    let mut report = match entry {
        Entry::Found(entry) => build_and_try(&builder, &entry, false)?,
        Entry::Missing(message) => missing_entry(&builder, message)?,
    };

    let excerpt = report.line.and_then(|line| source.text.lines().nth(line.checked_sub(1)?));
    report.excerpt = excerpt.map(|line| shorten(line.trim()));
    report.warnings.extend(pasted);
    report.warnings.extend(sandbox::confinement_gap().map(|gap| Warning {
        id: "unconfined",
        message: format!("{gap}, so this file could do whatever you can"),
        line: None,
    }));
    Ok(report)
}

fn build_and_try(
    builder: &Builder,
    entry: &outline::Function,
    as_leetcode: bool,
) -> Result<Report> {
    let program = match builder.build(entry, as_leetcode)? {
        Ok(program) => program,
        Err(error) => return Ok(compile_error(error)),
    };
    let trial = Trial::run(&program, builder.options)?;
    match trial.failure.as_ref().and_then(program.language.retry_as_leetcode) {
        Some(warnings) if !as_leetcode => {
            Ok(Report { warnings, ..build_and_try(builder, entry, true)? })
        }
        _ => trial.report(&program, builder.options),
    }
}

fn missing_entry(builder: &Builder, message: String) -> Result<Report> {
    let own_error = builder.errors_of_file_alone()?;
    // Where the name is in the file, a syntax error may be all that hides its definition.
    let is_hidden =
        own_error.is_some() && entry::NAMES.iter().any(|name| builder.source.text.contains(name));
    let mut report = own_error.map_or(Report::new(Verdict::CompileError), compile_error);
    report.diagnosis.guesses.extend((!is_hidden).then(|| Cause::MissingEntry.because(message)));
    Ok(report)
}

fn compile_error(error: BuildError) -> Report {
    Report::error(Verdict::CompileError, error.message, error.line)
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
