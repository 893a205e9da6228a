//! Turns the paths on the command line into the files to judge, and notices when they are saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::judge::lang::Language;
use crate::practice::Folder;
use crate::sandbox;

/// Deep enough for a folder a student, each with a `src`.
const DEEPEST: usize = 4;
const MOST_FILES: usize = 5_000;
const NOT_SOURCES: [&str; 4] = ["target", "node_modules", "__MACOSX", "venv"];
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

pub struct Submission {
    pub path: PathBuf,
    /// The practice folder, when it is the only path. Then the attempt is the user's own.
    pub practice: Option<PathBuf>,
    /// Why a folder gave no file. It is reported in the folder's place, and stops no other.
    pub problem: Option<String>,
}

impl Submission {
    fn loose(path: PathBuf) -> Self {
        Self { path, practice: None, problem: None }
    }

    pub fn name(&self) -> String {
        let short = self.path.strip_prefix(".").ok().filter(|short| !short.as_os_str().is_empty());
        short.unwrap_or(&self.path).display().to_string()
    }
}

pub fn find(paths: &[PathBuf], language: Option<&Language>) -> Vec<Submission> {
    let here = [Folder::around_here().unwrap_or(".".into())];
    let paths = if paths.is_empty() { &here } else { paths };
    let expand = |path: &PathBuf| -> Result<Vec<Submission>> {
        Ok(if paths.len() == 1 && Folder::is_at(path) {
            vec![Submission {
                practice: Some(path.clone()),
                ..Submission::loose(Folder::open(path)?.solution())
            }]
        } else if path.is_dir() {
            sources_in(path, language)?.into_iter().map(Submission::loose).collect()
        } else {
            vec![Submission::loose(path.clone())]
        })
    };
    let failed = |path: &PathBuf, error| Submission {
        problem: Some(format!("{error:#}")),
        ..Submission::loose(path.clone())
    };
    paths
        .iter()
        .flat_map(|path| expand(path).unwrap_or_else(|error| vec![failed(path, error)]))
        .collect()
}

fn sources_in(folder: &Path, language: Option<&Language>) -> Result<Vec<PathBuf>> {
    let is_source = |path: &PathBuf| {
        // Links are not followed: one in a submission could point at a file of the teacher's.
        path.symlink_metadata().is_ok_and(|file| file.is_file())
            && Language::of_file(path)
                .is_some_and(|found| language.is_none_or(|wanted| wanted.id == found.id))
    };
    let mut sources = Vec::new();
    let mut walk = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                // Judging it gives the error in its place among the others.
                sources.extend(error.path().map(Path::to_owned));
                continue;
            }
        };
        let name = entry.file_name().to_string_lossy();
        let is_skipped =
            entry.depth() > 0 && (name.starts_with('.') || NOT_SOURCES.contains(&&*name));
        let is_folder = entry.file_type().is_dir();
        let practice = (is_folder && Folder::is_at(entry.path()))
            .then(|| Folder::open(entry.path()).ok())
            .flatten();
        if is_folder && (is_skipped || practice.is_some()) {
            walk.skip_current_dir();
        }
        let path = practice.map_or(entry.path().into(), |folder| folder.solution());
        sources.extend(Some(path).filter(|path| !is_skipped && is_source(path)));
        ensure!(
            sources.len() <= MOST_FILES,
            "it holds over {MOST_FILES} source files: name a smaller folder"
        );
    }
    ensure!(
        !sources.is_empty(),
        "it holds no source file. Name a file, or start with `nqueens new DIR`"
    );
    Ok(sources)
}

type Save = (PathBuf, Option<(SystemTime, u64)>);

pub fn saves(submissions: &[Submission]) -> Vec<Save> {
    let stamp = |path| fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
    submissions
        .iter()
        .map(|submission| (submission.path.clone(), stamp(&submission.path)))
        .collect()
}

/// Polling by name sees an editor that saves by renaming, and works on every file system.
pub fn wait_for_save(
    paths: &[PathBuf],
    language: Option<&Language>,
    judged: &[Save],
) -> Vec<Submission> {
    let mut previous = judged.to_vec();
    while !sandbox::interrupted() {
        thread::sleep(WATCH_INTERVAL);
        let submissions = find(paths, language);
        let current = saves(&submissions);
        // A save is over when the files have held still for one interval.
        if current != judged
            && current == previous
            && current.iter().any(|(_, stamp)| stamp.is_some())
        {
            return submissions;
        }
        previous = current;
    }
    Vec::new()
}
