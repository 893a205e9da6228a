//! Builds the user's file in a scratch folder, and words the errors in the user's terms.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::tools::{find_tool, readable_paths};
use super::{Build, Source, cache, line_in, shorten};
use crate::input::MIB;
use crate::language::{DRIVER_MARK, Entry, Language, Request};
use crate::sandbox::{Ending, Limit, Limits, Role, Sandbox};
use crate::syntax::{Change, apply, regex};

const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(15),
    clock: Duration::from_secs(45),
    memory_bytes: 2_048 * MIB,
    print_bytes: 16 * MIB,
};
const MOST_ERROR_LINES: usize = 40;
/// No source file can hold this character, so it can part the variants in one.
const BETWEEN_VARIANTS: &str = "\0";

pub struct Program {
    pub(super) language: &'static Language,
    pub(super) readable: Vec<PathBuf>,
    pub(super) scratch: TempDir,
    /// The name of the user's file inside `scratch`.
    pub(super) file: String,
    pub(super) run: Command,
    pub(super) is_whole_program: bool,
}

pub struct BuildError {
    pub message: String,
    /// The line of the first error, if that is in the user's file.
    pub line: Option<usize>,
    /// The lines of all errors.
    pub lines: Vec<usize>,
    pub exceeded_limit: bool,
}

impl Source<'_> {
    /// Without an entry, the file is only checked.
    pub fn build(self, entry: Option<&Entry>, build: Build) -> Result<Result<Program, BuildError>> {
        self.build_variants(entry, build, &[Vec::new()])
    }

    /// Each variant is the file with some changes. A language with a switch takes just one.
    pub fn build_variants(
        self,
        entry: Option<&Entry>,
        build: Build,
        variants: &[Vec<Change>],
    ) -> Result<Result<Program, BuildError>> {
        let Self { language, tree, folder, .. } = self;
        let tool = find_tool(language, folder)?;
        let prepared = build.uses_cache.then(|| cache::entry(language, &tool, folder)).flatten();
        let cannot_write = || {
            let temporary = env::temp_dir();
            format!(
                "cannot write in {}: make room, or set TMPDIR to another folder",
                temporary.display()
            )
        };
        let scratch = TempDir::with_prefix("nqueens-").with_context(cannot_write)?;
        let recipe = (language.toolchain.recipe)(&Request {
            tool: &tool,
            scratch: scratch.path(),
            prepared: prepared.as_deref(),
            tree,
            entry,
            mode: build.mode,
            older_edition: build.older_edition,
            has_long_calls: build.has_long_calls,
            memory_mib: build.memory_mib,
        });

        let text_of =
            |changes: &Vec<Change>| apply(tree.text(), [&changes[..], &recipe.changes].concat());
        let text = variants.iter().map(text_of).collect::<Vec<_>>().join(BETWEEN_VARIANTS);
        let files = [&recipe.driver[..], &[(recipe.file.as_str(), text.as_str())]].concat();
        write_files(scratch.path(), &files).with_context(cannot_write)?;

        let program = Program {
            language,
            readable: readable_paths(&tool).into_iter().chain(prepared).collect(),
            scratch,
            file: recipe.file,
            run: recipe.run,
            is_whole_program: matches!(entry, Some(Entry::Program(_))),
        };
        let error = recipe.build.map(|compiler| self.compile(compiler, &program)).transpose()?;
        Ok(error.flatten().map_or(Ok(program), Err))
    }

    fn compile(self, compiler: Command, program: &Program) -> Result<Option<BuildError>> {
        let mut compiler =
            program.sandbox(Role::Compiler, COMPILER_LIMITS).start(compiler, None)?;
        let ending = compiler.wait()?;
        let output = String::from_utf8_lossy(&compiler.stop().start).into_owned();
        Ok(match ending {
            Ending::Exited(status) if status.success() => None,
            Ending::Exited(status) if output.trim().is_empty() => Some(BuildError::in_no_line(
                format!("the compiler failed without a word ({status})"),
            )),
            Ending::Exited(_) => Some(self.compile_error(&output, program)),
            Ending::Exceeded(limit) => {
                Some(BuildError { exceeded_limit: true, ..BuildError::in_no_line(exceeded(limit)) })
            }
        })
    }

    fn compile_error(self, output: &str, program: &Program) -> BuildError {
        let scratch = format!("{}{}", program.scratch.path().display(), std::path::MAIN_SEPARATOR);
        let mut output = output.replace(&scratch, "");
        if let Some(noise) = self.language.messages.noise {
            output = regex(noise).replace_all(&output, "").into_owned();
        }
        // The judge's own files are named only where nothing else is said.
        let is_about_driver = |line: &&str| line.contains(DRIVER_MARK) || line.contains("driver.");
        let names_users_file = output.contains(&program.file);
        let shown = output.lines().filter(|line| !(names_users_file && is_about_driver(line)));
        let shown = shown
            .take(MOST_ERROR_LINES)
            .map(|line| shorten(&line.replace(&program.file, self.name)));

        let is_error = |line: &&str| line.contains("error") || line.contains("required from");
        let lines = output.lines().filter(is_error).filter_map(|line| line_in(line, &program.file));
        let last_line = self.tree.text().trim_end().lines().count().max(1);
        BuildError {
            message: shown.collect::<Vec<_>>().join("\n").trim().to_owned(),
            line: line_in(&output, &program.file).map(|line| line.clamp(1, last_line)),
            lines: lines.collect(),
            exceeded_limit: false,
        }
    }
}

impl Program {
    pub(super) fn sandbox(&self, role: Role, limits: Limits) -> Sandbox<'_> {
        Sandbox { scratch: self.scratch.path(), readable: &self.readable, role, limits }
    }
}

impl BuildError {
    pub fn in_no_line(message: String) -> Self {
        Self { message, line: None, lines: Vec::new(), exceeded_limit: false }
    }
}

pub(super) fn write_files(folder: &Path, files: &[(&str, &str)]) -> io::Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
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
