//! Judges the one file that a command is about: a path, or the solution of a practice folder.

use std::path::Path;

use anyhow::{Result, ensure};

use super::reading::Reading;
use super::report::{self, name_of};
use crate::judge::{Judgement, Options};
use crate::practice::Folder;
use crate::sandbox;

pub fn judge(path: &Path, reading: &Reading) -> Result<(Judgement, Options)> {
    sandbox::catch_interrupts()?;
    let folder = Folder::is_at(path).then(|| Folder::open(path)).transpose()?;
    ensure!(
        !folder.as_ref().is_some_and(Folder::holds_the_stub),
        "there is no search to follow yet: write your solution first"
    );
    let path = folder.as_ref().map_or(path.to_owned(), Folder::solution);
    ensure!(!path.is_dir(), "it is a folder, but no practice folder: name a file");
    let own_folder = path.parent().filter(|parent| parent.is_dir()).unwrap_or(Path::new("."));
    let options = reading.options(folder.map(|folder| folder.lesson), own_folder.into());
    let (_, solutions) = report::solutions_in(&path, reading.lang, &options, false)?;
    let name = name_of(path.strip_prefix(".").unwrap_or(&path));
    Ok((solutions[0].judge(&name, &options)?, options))
}
