//! Turns the paths on the command line into the files to judge. Nothing is left out in silence.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::report;
use crate::checker::task::TASKS;
use crate::input::document::Document;
use crate::judge::{self, Options};
use crate::language::Language;
use crate::practice::Folder;
use crate::syntax::{Kind, Node, Tree, regex};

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
    pub practice: Option<PathBuf>,
    /// Why a folder gave no file. It is reported in the folder's place, and stops no other.
    pub problem: Option<String>,
}

#[derive(Default)]
pub struct Found {
    pub files: Vec<File>,
    /// What was left out, and why.
    pub left_out: Vec<(PathBuf, &'static str)>,
}

impl File {
    fn loose(path: PathBuf) -> Self {
        Self { path, practice: None, problem: None }
    }

    fn of_practice(folder: Folder) -> Self {
        Self { path: folder.solution(), practice: Some(folder.root), problem: None }
    }

    /// The path without a leading `./`.
    pub fn short_path(&self) -> &Path {
        self.path
            .strip_prefix(".")
            .ok()
            .filter(|short| !short.as_os_str().is_empty())
            .unwrap_or(&self.path)
    }
}

pub fn paths_or_here(paths: &[PathBuf]) -> Vec<PathBuf> {
    if paths.is_empty() {
        vec![Folder::around_here().unwrap_or(".".into())]
    } else {
        paths.to_vec()
    }
}

pub fn find(paths: &[PathBuf], language: Option<&'static Language>) -> Found {
    let mut found = Found::default();
    for path in paths {
        let files = if Folder::is_at(path) {
            Folder::open(path).map(|folder| vec![File::of_practice(folder)])
        } else if path.is_dir() {
            Search { language, left_out: &mut found.left_out }.sources_in(path)
        } else {
            Ok(vec![File::loose(path.clone())])
        };
        let failed =
            |error| File { problem: Some(format!("{error:#}")), ..File::loose(path.clone()) };
        found.files.extend(files.unwrap_or_else(|error| vec![failed(error)]));
    }
    found
}

struct Search<'a> {
    /// The only language that was asked for.
    language: Option<&'static Language>,
    left_out: &'a mut Vec<(PathBuf, &'static str)>,
}

impl Search<'_> {
    fn sources_in(&mut self, folder: &Path) -> Result<Vec<File>> {
        let mut files = Vec::new();
        let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let advice = "name a smaller folder";
        for seen in 0.. {
            ensure!(files.len() <= MOST_FILES, "it holds over {MOST_FILES} source files: {advice}");
            ensure!(seen <= MOST_ENTRIES, "it holds over {MOST_ENTRIES} files: {advice}");
            match walk.next() {
                None => break,
                // Judging it gives the error in its place among the others.
                Some(Err(error)) => files.extend(error.path().map(|path| File::loose(path.into()))),
                Some(Ok(entry)) if !entry.file_type().is_dir() => files.extend(self.file(&entry)),
                Some(Ok(entry)) => {
                    if let Some(reason) = reason_to_skip(&entry.file_name().to_string_lossy()) {
                        self.leave_out(entry.path(), reason);
                        walk.skip_current_dir();
                    } else if let Some(practice) = practice_at(entry.path()) {
                        files.extend(self.solution_of(practice));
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
        let is_source = Language::of_file(path).is_some_and(|language| self.wants(language))
            || Document::is_mixed(path);
        if regex(OTHER_ENDINGS).is_match(&name) {
            self.leave_out(path, "a kind of file that the judge cannot run")
        } else if !is_source && !path.is_dir() {
            None
        } else if let Some(reason) = reason_to_skip(&name) {
            self.leave_out(path, reason)
        } else if !entry.file_type().is_file() {
            self.leave_out(path, NOT_PLAIN)
        } else {
            Some(File::loose(path.into()))
        }
    }

    fn solution_of(&mut self, practice: Folder) -> Option<File> {
        if practice.solution().is_symlink() {
            return self.leave_out(&practice.solution(), NOT_PLAIN);
        }
        self.wants(practice.language).then(|| File::of_practice(practice))
    }

    fn wants(&self, language: &Language) -> bool {
        self.language.is_none_or(|wanted| wanted == language)
    }

    fn leave_out(&mut self, path: &Path, reason: &'static str) -> Option<File> {
        self.left_out.push((path.into(), reason));
        None
    }

    /// Tests, launchers and notes come along with a solution, and are no failed solutions themselves.
    fn set_aside_companions(&mut self, files: &mut Vec<File>) {
        let code = files.iter().filter(|file| !Document::is_mixed(&file.path));
        let folders_with_code: HashSet<PathBuf> =
            code.map(|file| file.path.with_file_name("")).collect();
        files.retain(|File { path, practice, .. }| {
            let Some(document) = Document::read(path).ok().filter(|_| practice.is_none()) else {
                return true;
            };
            let solutions =
                report::code_in(&document, Language::of_file(path), &Options::default());
            let Some(solution) = solutions.iter().find(|one| self.wants(one.language)) else {
                // Judging a notebook says that its language is unknown. Prose is no source at all.
                return solutions.is_empty() && !document.is_markdown();
            };
            let tree = solution.language.parse(&solution.code);
            let has_entry = !judge::solutions_in(&tree, &Options::default()).is_empty();
            let is_beside_code = folders_with_code.contains(&path.with_file_name(""));
            if document.is_markdown() && (!has_entry || is_beside_code) {
                self.leave_out(path, "notes");
            } else if !has_entry && is_test_or_launcher(path, &tree) {
                self.leave_out(path, "a test or a launcher");
            } else {
                return true;
            }
            false
        });
    }
}

pub fn reason_to_skip(name: &str) -> Option<&'static str> {
    if name.starts_with('.') {
        Some("hidden")
    } else {
        NOT_SOURCES.contains(&name).then_some("made by a tool")
    }
}

fn practice_at(path: &Path) -> Option<Folder> {
    Folder::is_at(path).then(|| Folder::open(path).ok())?
}

/// A file with a search of its own is a solution, whatever it is called and whatever it calls.
fn is_test_or_launcher(path: &Path, tree: &Tree) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut entry_names = TASKS.iter().flat_map(|task| task.entry_names);
    let calls_entry = entry_names.any(|name| tree.root().mentions(name)) && !tree.has_errors();
    let has_search = tree.all(Kind::Call).any(recurses_in_a_loop);
    !has_search && (regex(TEST_NAME).is_match(&name) || calls_entry)
}

/// The first name in a function, or in the declaration that holds a closure, is its own.
fn recurses_in_a_loop(call: Node) -> bool {
    let from_own_function = call.ancestors().skip_while(|outer| !outer.is(Kind::Function));
    let owners =
        from_own_function.filter(|outer| matches!(outer.kind(), Kind::Function | Kind::Declarator));
    let mut names = owners.filter_map(|owner| owner.first_name());
    let is_in_loop = call.ancestors().any(Node::is_loop);
    is_in_loop && names.any(|name| name.text() == call.callee_text())
}
