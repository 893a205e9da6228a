//! The build that comes before the calls. Its errors are told in terms of the user's own file.

use anyhow::Result;

use super::{Exercise, Judgement, Verdict};
use crate::language::{Build, Entry};
use crate::runner::{BuildError, Source};
use crate::syntax::{Definition, regex};

const DOES_NOT_LINK: &str = "undefined (reference|symbol)|linking with|linker|ld returned";

/// A compile error, or else a judgement that has its program and has made no call yet.
pub fn build(file: &Judgement, exercise: Exercise) -> Result<Judgement> {
    let (source, entry, mut build) = (file.source(), exercise.entry.as_ref(), file.build);
    let mut built = source.build(entry, build)?;
    if let (Err(error), Some(signs)) = (&built, source.language.toolchain.older_edition_after)
        && regex(signs).is_match(&error.message)
    {
        let older_build = Build { older_edition: true, ..build };
        let older = source.build(entry, older_build)?;
        // A compiler that lacks the newest edition says so without naming a line.
        if older.is_ok() || error.line.is_none() {
            (build, built) = (older_build, older);
        }
    }
    if let (Err(error), Some(Entry::Function(function))) = (&mut built, entry)
        && may_be_about_the_call(error, source)
    {
        let alone = source.build(None, build)?;
        *error = alone.err().unwrap_or_else(|| uncallable(function, error, source));
    }

    let judgement = Judgement { build, ..file.afresh(exercise) };
    Ok(match built {
        Ok(program) => Judgement { program: Some(program), ..judgement },
        Err(BuildError { message, line, .. }) => {
            Judgement { verdict: Verdict::CompileError, message: Some(message), line, ..judgement }
        }
    })
}

/// The judge's own call of the entry point stands past the user's last line.
fn may_be_about_the_call(error: &BuildError, source: Source) -> bool {
    let last_line = source.tree.text().trim_end().lines().count();
    let is_inside = error.line.is_some_and(|line| line < last_line);
    !error.exceeded_limit && (!is_inside || error.message.contains("Judge"))
}

/// The file builds alone, and not with that call.
fn uncallable(function: &Definition, error: &BuildError, source: Source) -> BuildError {
    let reason = regex(r"(?:undefined \w+|error\S*:) .*").find(&error.message);
    let reason = reason.map_or("", |found| found.as_str());
    if regex(DOES_NOT_LINK).is_match(&error.message) {
        return BuildError::new(format!("the file compiles, but does not link\n{reason}"), None);
    }
    let rule = "as LeetCode does: it must be public, take only n, and return the answer";
    let message = format!("{} cannot be called {rule}\n{reason}", function.path("."));
    BuildError::new(message, Some(source.tree.line_at(function.name_span.start)))
}
