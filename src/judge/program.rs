//! Builds the user's file in a scratch folder, and words the errors in the user's terms.

use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::lang::{Job, Language};
use super::outline::{Function, pattern};
use super::source::Source;
use super::toolchain::{self, Toolchain};
use super::{Options, shorten};
use crate::input::{MIB, line_at};
use crate::sandbox::{Ending, Limit, Limits, Role, Sandbox};

const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(15),
    clock: Duration::from_secs(45),
    memory_bytes: 2_048 * MIB,
    print_bytes: 16 * MIB,
};
const MOST_ERROR_LINES: usize = 40;
/// How compilers and runtimes say that an import is not there.
const ABSENT_LIBRARY: &str = r"unlinked crate|undeclared crate|missing crate|can't find crate|No module named|package \S+ does not exist|Cannot find (module|package)|fatal error: .*No such file";

pub struct Program {
    pub language: &'static Language,
    pub toolchain: Toolchain,
    pub scratch: TempDir,
    /// The name of the user's file inside `scratch`.
    pub file: String,
    pub run: Command,
}

pub struct BuildError {
    pub message: String,
    pub line: Option<usize>,
    exceeded_limit: bool,
}

pub struct Builder<'a> {
    pub source: &'a Source,
    /// What to call the user's file in messages.
    pub name: &'a str,
    pub options: &'a Options,
}

impl Builder<'_> {
    pub fn build(
        &self,
        entry: &Function,
        as_leetcode: bool,
    ) -> Result<Result<Program, BuildError>> {
        let error = match self.attempt(Some(entry), as_leetcode)? {
            Err(error) if !error.exceeded_limit => error,
            done => return Ok(done),
        };
        // These errors may quote the driver. Those of the file alone cannot.
        if let Some(own_error) = self.errors_of_file_alone()? {
            return Ok(Err(own_error));
        }
        let reason = pattern(r"(?:undefined \w+|error\S*:) .*")
            .find(&error.message)
            .map_or("", |found| found.as_str());
        let (message, line) = if pattern("undefined (reference|symbol)|linking with")
            .is_match(&error.message)
        {
            (format!("the file compiles, but does not link\n{reason}"), None)
        } else {
            let what = "as LeetCode does: it must be public, take only n, and return the boards";
            let line = line_at(&self.source.code, entry.span.start);
            (format!("{} cannot be called {what}\n{reason}", entry.path(".")), Some(line))
        };
        Ok(Err(BuildError { message, line, ..error }))
    }

    pub fn errors_of_file_alone(&self) -> Result<Option<BuildError>> {
        Ok(self.attempt(None, false)?.err())
    }

    fn attempt(
        &self,
        entry: Option<&Function>,
        as_leetcode: bool,
    ) -> Result<Result<Program, BuildError>> {
        let Source { language, text, code } = self.source;
        let toolchain = toolchain::find(language)?;
        let scratch = TempDir::with_prefix("nqueens-").context("cannot make a scratch folder")?;
        let Options { max_n, memory_mib, .. } = *self.options;
        let job = Job {
            tool: &toolchain.tool,
            scratch: scratch.path(),
            text,
            code,
            entry,
            max_n,
            memory_mib,
            as_leetcode,
        };
        let plan = (language.plan)(&job);
        let (file, text) = plan.solution;
        fs::write(scratch.path().join(&file), text)?;
        fs::write(scratch.path().join(plan.driver.0), plan.driver.1)?;

        let sandbox = Sandbox {
            scratch: scratch.path(),
            toolchain: &toolchain.folders,
            role: Role::Compiler,
            limits: COMPILER_LIMITS,
        };
        let mut compiler = sandbox.start(&plan.build)?;
        let Err(ending) = compiler.wait_for(|| None::<std::convert::Infallible>)?;
        let output = String::from_utf8_lossy(&compiler.stop().start).into_owned();
        Ok(match ending {
            Ending::Exited(status) if status.success() => {
                Ok(Program { language, toolchain, scratch, file, run: plan.run })
            }
            Ending::Exited(_)
                if pattern(r"cannot find (lib|-l)(asan|ubsan)|error: linker `")
                    .is_match(&output) =>
            {
                bail!("the {} toolchain cannot link: install {}", language.id, language.toolchain)
            }
            Ending::Exited(_) => {
                let output = output.replace(&format!("{}/", scratch.path().display()), "");
                let output = pattern("__(debug|cxx11)::").replace_all(&output, "");
                Err(self.compile_error(&output, &file, plan.driver.0))
            }
            Ending::Exceeded(limit) => {
                Err(BuildError { message: exceeded(limit), line: None, exceeded_limit: true })
            }
        })
    }

    fn compile_error(&self, output: &str, file: &str, driver: &str) -> BuildError {
        let noise = pattern(
            r"^(\s+at |Node\.js v|For more information|Some errors have|error: aborting|\s+from <command-line>| {150,}\^)",
        );
        let useful = output.lines().filter(|line| !line.contains(driver) && !noise.is_match(line));
        let lines: Vec<String> = useful
            .take(MOST_ERROR_LINES)
            .map(|line| shorten(&line.replace(file, self.name)))
            .collect();
        let mut message = with_library_note(lines.join("\n").trim().to_owned());
        if let Some(offset) = self.source.code.find(['“', '”', '‘', '’']) {
            let line = line_at(&self.source.code, offset);
            message += &format!(
                "\nnote: line {line} has curly quotes, as a word processor makes them: retype them"
            );
        }
        let last_line = self.source.text.lines().count();
        BuildError {
            message,
            line: line_in(output, file).map(|line| line.min(last_line)),
            exceeded_limit: false,
        }
    }
}

fn exceeded(limit: Limit) -> String {
    let what = match limit {
        Limit::Cpu => format!("time limit of {} s", COMPILER_LIMITS.cpu.as_secs()),
        Limit::Clock => format!("time limit of {} s on the clock", COMPILER_LIMITS.clock.as_secs()),
        Limit::Memory | Limit::Threads => {
            format!("memory limit of {} MiB", COMPILER_LIMITS.memory_bytes / MIB)
        }
        Limit::Prints | Limit::Files => "output limit".to_owned(),
    };
    format!("the compiler went past its {what}")
}

/// The first `file:LINE` in a compiler's output or in a stack trace.
pub fn line_in(output: &str, file: &str) -> Option<usize> {
    output
        .split(&format!("{file}:"))
        .skip(1)
        .find_map(|rest| rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok())
}

pub fn with_library_note(message: String) -> String {
    match pattern(ABSENT_LIBRARY).is_match(&message) {
        true => {
            message
                + "\nnote: that crate, package or module is not available: the judge takes one file and the standard library"
        }
        false => message,
    }
}
