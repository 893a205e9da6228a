//! The languages. Each is one small file here and one driver in `drivers/`.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Warning;
use super::outline::Function;
use super::session::Failure;

pub static LANGUAGES: [&Language; 5] =
    [&rust::RUST, &python::PYTHON, &cpp::CPP, &java::JAVA, &javascript::JAVASCRIPT];

pub struct Language {
    pub id: &'static str,
    pub endings: &'static [&'static str],
    /// What to install when `locate` finds nothing.
    pub toolchain: &'static str,
    /// A pattern for comments and string literals.
    pub not_code: &'static str,
    /// A pattern for the start of a definition. It captures a `class`, a `module` or a `function`.
    pub definitions: &'static str,
    pub blocks_by_indentation: bool,
    /// A pattern for the start of the runtime's own report of a crash. It captures the `message`.
    pub last_words: Option<&'static str>,
    /// The real compiler or interpreter, behind any launcher.
    pub locate: fn() -> Option<PathBuf>,
    pub plan: fn(&Job) -> Plan,
    /// Whether a failure may be the fault of a quick, checked build, and what to warn of if so.
    pub retry_as_leetcode: fn(&Failure) -> Option<Vec<Warning>>,
}

pub struct Job<'a> {
    pub tool: &'a Path,
    pub scratch: &'a Path,
    pub text: &'a str,
    /// `text` with its comments and strings blanked.
    pub code: &'a str,
    /// `None` asks for a build of the user's file alone, whose errors are all the user's.
    pub entry: Option<&'a Function>,
    pub max_n: usize,
    pub memory_mib: u64,
    pub as_leetcode: bool,
}

pub struct Plan {
    /// The name and text of the user's file as it is built. Its lines keep their numbers.
    pub solution: (String, String),
    pub driver: (&'static str, &'static str),
    pub build: Command,
    /// The judge appends the file for the answers, then each n to call.
    pub run: Command,
}

impl Language {
    pub fn named(id: &str) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|language| language.id == id)
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.endings.contains(&ending.as_str()))
    }
}

fn command(program: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments.split_whitespace());
    command
}

fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}
