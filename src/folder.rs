//! Writes files without ever overwriting one of the user's.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};

/// Fills a folder that has no files. After a failure, nothing that was made here remains.
pub fn fill_new(root: &Path, files: &[(String, String)]) -> Result<()> {
    let root = std::path::absolute(root)?;
    let outermost_new =
        root.ancestors().take_while(|folder| folder.symlink_metadata().is_err()).last();
    if outermost_new.is_none() {
        let is_empty = fs::read_dir(&root)?.next().is_none();
        ensure!(is_empty, "it has files already, and nothing is overwritten: name a new folder");
    }
    let written = files.iter().try_for_each(|(name, text)| write_new(&root.join(name), text));
    if written.is_err() {
        match outermost_new {
            Some(folder) => drop(fs::remove_dir_all(folder)),
            None => files.iter().for_each(|(name, _)| remove_first_part(&root, name)),
        }
    }
    Ok(written?)
}

fn remove_first_part(root: &Path, name: &str) {
    let path = root.join(name.split('/').next().unwrap_or(name));
    let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
}

/// Fails if the file exists.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}

/// Fails if the file holds anything but an earlier output of the same kind, known by its start.
pub fn ensure_replaceable(path: &Path, own_start: &str) -> Result<()> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(own_start.len() as u64).read_to_end(&mut start)?;
    }
    let is_own = start.is_empty() || start == own_start.as_bytes();
    ensure!(is_own, "{} exists and is something else, so it is left as it is", path.display());
    Ok(())
}
