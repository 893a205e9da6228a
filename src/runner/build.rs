//! Builds the user's file in a scratch folder, and words the errors in the user's terms.

use tempfile::TempDir;

use super::{
    NoRoom, Source, cache, ensure_room, find_tool, first_lines, line_in, readable_paths, shorten,
    write_file,
};
use crate::input::MIB;
use crate::language::{Build, DRIVER_MARK, Entry, Language, Request};
use crate::prelude::*;
use crate::sandbox::{Ending, Limit, Limits, Role, Sandbox, scratch_prefix};

const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(15),
    clock: Duration::from_secs(45),
    memory_bytes: 2_048 * MIB,
    print_bytes: 16 * MIB,
};
const MOST_ERROR_LINES: usize = 40;
/// A compiler removes its files when it fails, so by then there may be room again.
const DISK_IS_FULL: &str = "No space left on device|Dis[kc] quota exceeded|not enough space on";
const COMPILER_DIED: &str =
    "internal compiler error|(Killed|Terminated) signal terminated|frontend command failed";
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
    pub(super) shares_process: bool,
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
        let scratch = TempDir::with_prefix(scratch_prefix()).context(NoRoom)?;
        let request = Request {
            tool: &tool,
            scratch: scratch.path(),
            prepared: prepared.as_deref(),
            tree,
            entry,
            build,
        };
        let recipe = (language.toolchain.recipe)(&request);

        let text_of =
            |changes: &Vec<Change>| apply(tree.text(), [&changes[..], &recipe.changes].concat());
        let text = variants.iter().map(text_of).join(BETWEEN_VARIANTS);
        for (name, text) in recipe.driver.into_iter().chain([(&*recipe.file, &*text)]) {
            write_file(&scratch.path().join(name), text).context(NoRoom)?;
        }

        let program = Program {
            language,
            readable: readable_paths(&tool).into_iter().chain(prepared).collect(),
            scratch,
            file: recipe.file,
            run: recipe.run,
            is_whole_program: matches!(entry, Some(Entry::Program(_))),
            shares_process: false,
        };
        let error = recipe.build.map(|compiler| self.compile(compiler, &program)).transpose()?;
        Ok(error.flatten().map_or(Ok(program), Err))
    }

    fn compile(self, compiler: Command, program: &Program) -> Result<Option<BuildError>> {
        let mut compiler =
            program.sandbox(Role::Compiler, COMPILER_LIMITS).start(compiler, None)?;
        let ending = compiler.wait()?;
        let output = String::from_utf8_lossy(&compiler.stop().start).into_owned();
        let status = match ending {
            Ending::Exited(status) if status.success() => return Ok(None),
            Ending::Exited(status) => status,
            Ending::Exceeded(limit) => return Ok(Some(BuildError::past(limit))),
        };
        if let Some(complaint) = regex(DISK_IS_FULL).find(&output) {
            return Err(anyhow!("{}", complaint.as_str()).context(NoRoom));
        }
        ensure_room(program.scratch.path())?;
        let has_died = output.trim().is_empty() || regex(COMPILER_DIED).is_match(&output);
        if has_died {
            let reason = format!("the compiler itself failed ({status})\n{}", first_lines(&output));
            return Err(io::Error::other(reason.trim_end()).into());
        }
        Ok(Some(self.compile_error(&output, program)))
    }

    fn compile_error(self, output: &str, program: &Program) -> BuildError {
        let scratch = format!("{}{}", program.scratch.path().display(), std::path::MAIN_SEPARATOR);
        let mut output = output.replace(&scratch, "");
        if let Some(noise) = &self.language.messages.noise {
            output = regex(noise).replace_all(&output, "").into_owned();
        }
        // The judge's own files are named only where nothing else is said.
        let is_about_driver = |line: &&str| line.contains(DRIVER_MARK) || line.contains("driver.");
        let names_users_file = output.contains(&program.file);
        let shown = output.lines().filter(|line| !(names_users_file && is_about_driver(line)));
        let renamed = shown.map(|line| shorten(&line.replace(&program.file, self.name)));

        let is_error = |line: &&str| line.contains("error") || line.contains("required from");
        let lines = output.lines().filter(is_error).filter_map(|line| line_in(line, &program.file));
        let last_line = self.tree.text().trim_end().lines().count().max(1);
        BuildError {
            message: renamed.take(MOST_ERROR_LINES).join("\n").trim().to_owned(),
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
    pub fn new(message: String, line: Option<usize>) -> Self {
        Self { message, line, lines: Vec::new(), exceeded_limit: false }
    }

    fn past(limit: Limit) -> Self {
        let Limits { cpu, clock, memory_bytes, .. } = COMPILER_LIMITS;
        let what = match limit {
            Limit::Cpu => format!("time limit of {} s", cpu.as_secs()),
            Limit::Clock => format!("time limit of {} s on the clock", clock.as_secs()),
            Limit::Memory | Limit::Threads => format!("memory limit of {} MiB", memory_bytes / MIB),
            Limit::Prints | Limit::Files => "output limit".to_owned(),
        };
        let message = format!("the compiler went past its {what}");
        Self { exceeded_limit: true, ..Self::new(message, None) }
    }
}
