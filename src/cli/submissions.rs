//! Turns the paths on the command line into the files to judge. Nothing is left out in silence.

use walkdir::{DirEntry, WalkDir};

use super::render::{in_words, name_of};
use super::solution::{Reading, Solution, code_in, solutions_in};
use crate::anatomy::Anatomy;
use crate::input::Document;
use crate::judge::{Judgement, Options};
use crate::language::Language;
use crate::practice::{Folder, Lesson};
use crate::prelude::*;
use crate::sandbox;

const MOST_FILES: usize = 5_000;
const MOST_ENTRIES: usize = 200_000;
const NOT_SOURCES: [&str; 5] = ["target", "node_modules", "__MACOSX", "__pycache__", "venv"];
/// Work that was handed in like this must not vanish from a class's results.
const OTHER_ENDINGS: &str = r"(?i)\.(cs|go|kt|ts|rb|php|swift|scala|zip|rar|7z|tar|gz)$";
/// A link in a submission could point at a file of the teacher's.
const NOT_PLAIN: &str = "not a plain file";
const TEST_NAME: &str = r"^(test_|conftest\.|__init__\.|tests?\.)|[._-](test|spec)s?\.|Tests?\.";

pub struct File {
    pub path: PathBuf,
    /// The practice folder that it is the solution of.
    pub practice: Option<Folder>,
    /// Why a folder gave no file. It is reported in the folder's place, and stops no other.
    pub problem: Option<String>,
}

impl File {
    /// A practice folder stands for its solution.
    pub fn at(path: &Path) -> Result<Self> {
        let practice = Folder::is_at(path).then(|| Folder::open(path)).transpose()?;
        let path = practice.as_ref().map_or(path.into(), Folder::solution);
        Ok(Self { path, practice, problem: None })
    }

    /// Judges the one file that a command is about: a path, or the solution of a practice folder.
    pub fn judge_at(path: &Path, reading: &Reading) -> Result<Judgement> {
        sandbox::catch_interrupts()?;
        let file = Self::at(path)?;
        ensure!(!file.is_a_stub(), "there is no search to follow yet: write your solution first");
        ensure!(!file.path.is_dir(), "it is a folder, but no practice folder: name a file");
        let options = reading.options(&file.path, file.lesson());
        let (_, solutions) = solutions_in(&file.path, reading.lang, &options, false)?;
        solutions[0].judge(&file.name(), &options)
    }

    fn loose(path: &Path) -> Self {
        Self { path: path.into(), practice: None, problem: None }
    }

    /// The path without a leading `./`.
    pub fn short_path(&self) -> &Path {
        let short = self.path.strip_prefix(".").ok();
        short.filter(|short| *short != Path::new("")).unwrap_or(&self.path)
    }

    pub fn name(&self) -> String {
        name_of(self.short_path())
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        Some(self.practice.as_ref()?.lesson)
    }

    pub fn is_a_stub(&self) -> bool {
        self.practice.as_ref().is_some_and(Folder::holds_the_stub)
    }
}

pub struct Found {
    pub files: Vec<File>,
    /// Each is a name, and the reason in brackets.
    pub left_out: Vec<String>,
    /// The only language that was asked for.
    language: Option<&'static Language>,
}

impl Found {
    pub fn at(paths: &[PathBuf], language: Option<&'static Language>) -> Self {
        let mut found = Self { files: Vec::new(), left_out: Vec::new(), language };
        for path in paths {
            let files = match path.is_dir() && !Folder::is_at(path) {
                true => found.sources_in(path),
                false => File::at(path).map(|file| vec![file]),
            };
            let failed = |error| File { problem: Some(in_words(&error)), ..File::loose(path) };
            found.files.extend(files.unwrap_or_else(|error| vec![failed(error)]));
        }
        found
    }

    fn sources_in(&mut self, folder: &Path) -> Result<Vec<File>> {
        let mut files = Vec::new();
        let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let advice = "name a smaller folder";
        let is_practice = |file: &File| file.practice.is_some();
        for seen in 0.. {
            ensure!(files.len() <= MOST_FILES, "it holds over {MOST_FILES} source files: {advice}");
            ensure!(seen <= MOST_ENTRIES, "it holds over {MOST_ENTRIES} files: {advice}");
            match walk.next() {
                None => break,
                // Judging it gives the error in its place among the others.
                Some(Err(error)) => files.extend(error.path().map(File::loose)),
                Some(Ok(entry)) if !entry.file_type().is_dir() => files.extend(self.file(&entry)),
                Some(Ok(entry)) => {
                    if let Some(reason) = reason_to_skip(&entry.file_name().to_string_lossy()) {
                        self.leave_out(entry.path(), reason);
                        walk.skip_current_dir();
                    } else if let Some(file) = File::at(entry.path()).ok().filter(is_practice) {
                        files.extend(self.plain_and_wanted(file));
                        walk.skip_current_dir();
                    }
                }
            }
        }
        self.set_aside_companions(&mut files);
        let advice = "Name a file, or start with `nqueens new DIR`";
        ensure!(!files.is_empty(), "it holds no source file. {advice}");
        Ok(files)
    }

    fn file(&mut self, entry: &DirEntry) -> Option<File> {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
        if regex(OTHER_ENDINGS).is_match(&name) {
            self.leave_out(path, "a kind of file that the judge cannot run")
        } else if !self.wants(path) && !Document::is_mixed(path) && !path.is_dir() {
            None
        } else if let Some(reason) = reason_to_skip(&name) {
            self.leave_out(path, reason)
        } else if !entry.file_type().is_file() {
            self.leave_out(path, NOT_PLAIN)
        } else {
            Some(File::loose(path))
        }
    }

    fn plain_and_wanted(&mut self, solution: File) -> Option<File> {
        if solution.path.is_symlink() {
            return self.leave_out(&solution.path, NOT_PLAIN);
        }
        self.wants(&solution.path).then_some(solution)
    }

    fn wants(&self, path: &Path) -> bool {
        Language::of_file(path).is_some_and(|own| self.language.is_none_or(|wanted| wanted == own))
    }

    fn leave_out(&mut self, path: &Path, reason: &str) -> Option<File> {
        self.left_out.push(format!("{} ({reason})", name_of(path)));
        None
    }

    /// Tests, launchers and notes come along with a solution, and are no failed solutions.
    fn set_aside_companions(&mut self, files: &mut Vec<File>) {
        let code = files.iter().filter(|file| !Document::is_mixed(&file.path));
        let folders_with_code: HashSet<PathBuf> =
            code.map(|file| file.path.with_file_name("")).collect();
        files.retain(|File { path, practice, .. }| {
            let Some(document) = Document::read(path).ok().filter(|_| practice.is_none()) else {
                return true;
            };
            let solutions = code_in(&document, Language::of_file(path), &Options::default());
            let is_wanted = |one: &&Solution| self.language.is_none_or(|only| only == one.language);
            let Some(solution) = solutions.iter().find(is_wanted) else {
                // Judging a notebook says that its language is unknown. Prose is no source at all.
                return solutions.is_empty() && !document.is_markdown();
            };
            let has_entry = !solution.entry_lines(&Options::default()).is_empty();
            let is_beside_code = folders_with_code.contains(&path.with_file_name(""));
            if document.is_markdown() && (!has_entry || is_beside_code) {
                self.leave_out(path, "notes");
            } else if !has_entry && is_test_or_launcher(path, solution) {
                self.leave_out(path, "a test or a launcher");
            } else {
                return true;
            }
            false
        });
    }
}

pub fn reason_to_skip(name: &str) -> Option<&'static str> {
    let made_by_tool = NOT_SOURCES.contains(&name).then_some("made by a tool");
    if name.starts_with('.') { Some("hidden") } else { made_by_tool }
}

/// A file with a search of its own is a solution, whatever it is called and whatever it calls.
fn is_test_or_launcher(path: &Path, solution: &Solution) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let tree = solution.language.parse(&solution.code);
    let calls_entry = entry_names().any(|name| tree.root().mentions(name)) && !tree.has_errors();
    let search = || Anatomy::of(&tree, None).search.filter(|search| !search.loops.is_empty());
    let has_search = !tree.is_of_usual_size() || search().is_some();
    !has_search && (regex(TEST_NAME).is_match(&name) || calls_entry)
}
