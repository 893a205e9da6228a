//! Turns the paths on the command line into the files to judge.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::judge::lang::Language;

/// Deep enough for a folder a student, each with a `src`.
const DEEPEST: usize = 4;
const MOST_FILES: usize = 5_000;
const NOT_SOURCES: [&str; 4] = ["target", "node_modules", "__MACOSX", "venv"];

pub struct Submission {
    pub path: PathBuf,
}

impl Submission {
    pub fn name(&self) -> String {
        self.path.strip_prefix(".").unwrap_or(&self.path).display().to_string().replace('\n', "\\n")
    }
}

pub fn find(paths: &[PathBuf], language: Option<&Language>) -> Result<Vec<Submission>> {
    let here = [PathBuf::from(".")];
    let mut submissions = Vec::new();
    for path in if paths.is_empty() { &here } else { paths } {
        if path.is_dir() {
            submissions
                .extend(sources_in(path, language)?.into_iter().map(|path| Submission { path }));
        } else {
            submissions.push(Submission { path: path.clone() });
        }
    }
    Ok(submissions)
}

fn sources_in(folder: &Path, language: Option<&Language>) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || NOT_SOURCES.contains(&&*name))
    };
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder)
        .max_depth(DEEPEST)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry {
            // Links are not followed: one in a submission could point at a file of the teacher's.
            Ok(entry) => {
                let found = Language::of_file(entry.path()).filter(|_| entry.file_type().is_file());
                if found.is_some_and(|found| language.is_none_or(|wanted| wanted.id == found.id)) {
                    sources.push(entry.into_path());
                }
            }
            // Judging it gives the error in its place among the others.
            Err(error) => sources.extend(error.path().map(Path::to_owned)),
        }
        ensure!(
            sources.len() <= MOST_FILES,
            "{} holds over {MOST_FILES} source files: name a smaller folder",
            folder.display()
        );
    }
    ensure!(
        !sources.is_empty(),
        "{} holds no source file. Name a file, or start with `nqueens new DIR`",
        folder.display()
    );
    Ok(sources)
}
