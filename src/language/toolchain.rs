//! How a language is found, built and run. docs/architecture.md says what a driver must do.

use std::process::Stdio;

use crate::prelude::*;

/// Every name that the judge adds to a file has this in it, so that messages can leave it out.
pub const DRIVER_MARK: &str = "nqueens_judge_";

pub struct Toolchain {
    /// What to install when there is none.
    pub install: &'static str,
    /// The real compiler or interpreter that the launchers pick in this folder.
    pub locate: fn(&Path) -> Result<Tool>,
    pub recipe: fn(&Request) -> Recipe,
    /// Work that all builds share, and that is worth keeping in the cache.
    pub preparation: Option<fn(&Tool) -> Preparation>,
    /// Whether a whole program is its top-level code, and not a `main`.
    pub runs_top_level: bool,
    /// A pattern for the errors after which a file gets a second try in an older edition.
    pub older_edition_after: Option<&'static str>,
    /// The functions that probes call, if they are added to the user's file and not to the driver.
    pub appendix: &'static str,
    /// The driver's function that counts a step.
    pub step: &'static str,
    /// Makes this call each time that the body of a function, a loop or an `if` is entered.
    pub counter: fn(Node, &str) -> Option<Wrapper>,
    /// Without one, the driver gets each variant of a file whole.
    pub switch: Option<Switch>,
    /// Whether two variants of this file, a whole program or not, can run in one process.
    pub can_share_process: fn(&Tree, bool) -> bool,
    pub costs: Costs,
}

impl Toolchain {
    /// Whether a build takes a compiler, which is slow and refuses the whole file for one error.
    pub fn is_compiled(&self) -> bool {
        self.switch.is_some()
    }
}

/// How one build holds many variants of a file.
pub struct Switch {
    /// An expression for the number of the variant that is running.
    pub variant: &'static str,
    /// How an expression is chosen. Statements are chosen alike in all languages.
    pub expression: Branches,
}

/// A choice between pieces of code: each is `$S`, and is taken if its `$T` holds.
pub struct Branches {
    pub first: &'static str,
    pub next: &'static str,
    pub last: &'static str,
}

pub(super) const TERNARY: Branches =
    Branches { first: "(($T) ? ($S)", next: ": ($T) ? ($S)", last: ": ($S))" };

/// What work takes, in about milliseconds of a small machine with a warm cache.
pub struct Costs {
    /// A verdict on a file that goes wrong on a small board.
    pub verdict: u32,
    /// One build of many variants, and what each variant adds to it.
    pub build: u32,
    pub variant: u32,
    pub process: u32,
    pub steps_in_a_unit: u32,
}

#[derive(Clone, Debug, Hash)]
pub struct Tool {
    pub path: PathBuf,
    pub version: [u32; 2],
    /// The installations that it reads from.
    pub prefixes: Vec<PathBuf>,
    /// Whether it is the language's second compiler, as Clang is beside GCC.
    pub is_alternative: bool,
    /// Whether only [`Mode::Plain`] is known to work with it.
    pub lacks_checks: bool,
}

/// How a file is started.
#[derive(Clone, Debug)]
pub enum Entry {
    Function(Definition),
    /// A whole program, with its `main` if the language has one.
    Program(Option<Definition>),
}

impl Entry {
    /// The function at which a run starts. A script has none.
    pub fn function(&self) -> Option<&Definition> {
        match self {
            Self::Function(function) => Some(function),
            Self::Program(main) => main.as_ref(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Quick to build, with every check that the toolchain has.
    Checked,
    /// For a machine on which those checks do not work.
    Plain,
    /// As LeetCode builds it.
    Optimised,
    /// Many variants, each for a few small calls. All of their errors are listed.
    Trial,
}

/// How to build a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub mode: Mode,
    pub uses_cache: bool,
    pub older_edition: bool,
    /// Whether the calls will take longer than an optimised build does.
    pub has_long_calls: bool,
    pub memory_mib: u64,
}

pub struct Request<'a> {
    pub tool: &'a Tool,
    pub scratch: &'a Path,
    /// The folder in which the language's [`Preparation`] was made, once it is there.
    pub prepared: Option<&'a Path>,
    pub tree: &'a Tree,
    /// `None` asks for a check of the user's file alone, whose errors are all the user's.
    pub entry: Option<&'a Entry>,
    pub build: Build,
}

pub struct Recipe {
    /// The name of the user's file in the scratch folder.
    pub file: String,
    /// What is done to that file. Its lines must keep their numbers.
    pub changes: Vec<Change>,
    pub driver: Vec<(&'static str, &'static str)>,
    pub build: Option<Command>,
    pub run: Command,
}

/// Files to write into an empty folder, and commands to run there.
pub struct Preparation {
    pub files: Vec<(&'static str, &'static str)>,
    pub commands: Vec<Command>,
}

impl Tool {
    /// A tool in the `bin` of its installation. `version` is text that starts with its numbers.
    pub(super) fn new(path: PathBuf, version: &str) -> Self {
        let mut numbers =
            version.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse);
        let version = [(); 2].map(|()| numbers.next().unwrap_or(0));
        // A link to the tool belongs to one installation, and its target may belong to another.
        let places = [Some(path.clone()), path.canonicalize().ok()];
        let prefixes = places.iter().flatten().filter_map(|place| prefix_of(place)).collect();
        Self { path, version, prefixes, is_alternative: false, lacks_checks: false }
    }
}

pub(super) fn prefix_of(tool: &Path) -> Option<PathBuf> {
    Some(tool.parent()?.parent()?.to_owned())
}

/// What a launcher or a tool prints about itself, standard output first. It sees no submission.
pub(super) fn ask(program: impl AsRef<Path>, arguments: &[&str], folder: &Path) -> Result<String> {
    let program = program.as_ref();
    let mut command = Command::new(on_path(program)?);
    command.args(arguments).current_dir(folder).stdin(Stdio::null());
    // A question must neither start a download nor be answered in another language.
    command.env("RUSTUP_AUTO_INSTALL", "0").env("LC_ALL", "C");
    let output = command.output().with_context(|| format!("cannot start {}", program.display()))?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "{} failed ({})\n{said}", program.display(), output.status);
    Ok(said)
}

pub(super) fn on_path(program: impl AsRef<Path>) -> Result<PathBuf> {
    let program = program.as_ref();
    which::which(program).ok().with_context(|| format!("{} is not on PATH", program.display()))
}

pub(super) fn command(program: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments.split_whitespace());
    command
}

pub(super) fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// A counter in a language with braces. A function whose body is an expression gets none.
pub(super) fn counter_in_braces(node: Node, call: &str) -> Option<Wrapper> {
    let body = node.body().filter(|body| body.is(Kind::Block) || !node.is(Kind::Function))?;
    Some(Wrapper::new(body.start()..body.code_end(), &format!("{{{call}; $S}}")))
}

/// For a language that is built to machine code, where only a new process has fresh globals.
pub(super) fn is_free_of_globals(tree: &Tree, is_whole_program: bool) -> bool {
    let is_variable = |item: Node| {
        item.is_any(&[Kind::Declaration, Kind::Declarator]) && !item.text().contains("const")
    };
    !is_whole_program && !tree.root().children().any(is_variable)
}
