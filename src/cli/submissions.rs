//! Turns the paths on the command line into the files to judge. Nothing is left out in silence.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::report;
use crate::checker::task::TASKS;
use crate::input::document::Document;
use crate::judge::{self, Options};
use crate::language::Language;
use crate::practice::Folder;
use crate::syntax::regex;

const MOST_FILES: usize = 5_000;
const MOST_ENTRIES: usize = 200_000;
const NOT_SOURCES: [&str; 5] = ["target", "node_modules", "__MACOSX", "__pycache__", "venv"];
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
            sources_in(path, language, &mut found.left_out)
        } else {
            Ok(vec![File::loose(path.clone())])
        };
        let failed =
            |error| File { problem: Some(format!("{error:#}")), ..File::loose(path.clone()) };
        found.files.extend(files.unwrap_or_else(|error| vec![failed(error)]));
    }
    found
}

fn sources_in(
    folder: &Path,
    language: Option<&'static Language>,
    left_out: &mut Vec<(PathBuf, &'static str)>,
) -> Result<Vec<File>> {
    let is_wanted = |found: &Language| language.is_none_or(|wanted| wanted == found);
    let is_source =
        |path: &Path| Language::of_file(path).is_some_and(is_wanted) || Document::is_mixed(path);
    let mut files = Vec::new();
    let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    for seen in 0.. {
        ensure!(
            files.len() <= MOST_FILES,
            "it holds over {MOST_FILES} source files: name a smaller folder"
        );
        ensure!(seen <= MOST_ENTRIES, "it holds over {MOST_ENTRIES} files: name a smaller folder");
        let entry = match walk.next() {
            None => break,
            Some(Ok(entry)) => entry,
            Some(Err(error)) => {
                // Judging it gives the error in its place among the others.
                files.extend(error.path().map(|path| File::loose(path.into())));
                continue;
            }
        };
        let (path, kind, name) =
            (entry.path(), entry.file_type(), entry.file_name().to_string_lossy());
        let practice = Folder::is_at(path).then(|| Folder::open(path).ok()).flatten();
        // A link in a submission could point at a file of the teacher's.
        let reason = reason_to_skip(&name)
            .or((!kind.is_file() && !kind.is_dir()).then_some("not a plain file"));
        if kind.is_dir() && (reason.is_some() || practice.is_some()) {
            walk.skip_current_dir();
        }
        match (reason, practice) {
            (Some(reason), _) if path.is_dir() || is_source(path) => {
                left_out.push((path.into(), reason))
            }
            (None, Some(practice))
                if is_wanted(practice.language) && !practice.solution().is_symlink() =>
            {
                files.push(File::of_practice(practice));
            }
            (None, None) if kind.is_file() && is_source(path) => {
                files.push(File::loose(path.into()))
            }
            _ => {}
        }
    }
    set_aside_companions(&mut files, language, left_out);
    ensure!(
        !files.is_empty(),
        "it holds no source file. Name a file, or start with `nqueens new DIR`"
    );
    Ok(files)
}

pub fn reason_to_skip(name: &str) -> Option<&'static str> {
    if name.starts_with('.') {
        Some("hidden")
    } else {
        NOT_SOURCES.contains(&name).then_some("made by a tool")
    }
}

/// Tests, launchers and notes come along with a solution, and are no failed solutions themselves.
fn set_aside_companions(
    files: &mut Vec<File>,
    language: Option<&'static Language>,
    left_out: &mut Vec<(PathBuf, &'static str)>,
) {
    let folders_with_code: Vec<PathBuf> = files
        .iter()
        .filter(|file| !Document::is_mixed(&file.path))
        .map(|file| file.path.with_file_name(""))
        .collect();
    files.retain(|File { path, .. }| {
        let Ok(document) = Document::read(path) else { return true };
        let options = Options::default();
        let mut solutions = report::code_in(&document, Language::of_file(path), &options);
        solutions.retain(|one| language.is_none_or(|wanted| wanted == one.language));
        let Some(solution) = solutions.first() else { return false };
        let tree = solution.language.parse(&solution.code);
        let has_entry = !judge::solutions_in(&tree, &options).is_empty();
        let calls_entry =
            TASKS.iter().flat_map(|task| task.entry_names).any(|name| tree.root().mentions(name));
        let is_named_as_test =
            regex(TEST_NAME).is_match(&path.file_name().unwrap_or_default().to_string_lossy());

        let reason = if document.is_markdown
            && (!has_entry || folders_with_code.contains(&path.with_file_name("")))
        {
            "notes"
        } else if !has_entry && (is_named_as_test || (calls_entry && !tree.has_errors())) {
            "a test or a launcher"
        } else {
            return true;
        };
        left_out.push((path.clone(), reason));
        false
    });
}
