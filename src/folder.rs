//! Writes files whole or not at all, and never over the user's work.

use std::fs::File;
use std::io::ErrorKind;

use crate::prelude::*;
use crate::runner::cache::{self, digest};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const HAS_FILES: &str = "it has files already, and nothing is overwritten: name a new folder";

/// Fills a folder that has no files. After a failure, no file that was made here remains.
pub fn fill_new(root: &Path, files: &[(String, String)]) -> Result<()> {
    let root = std::path::absolute(root)?;
    let is_new = |folder: &&Path| folder.symlink_metadata().is_err();
    ensure!(is_new(&&*root) || fs::read_dir(&root)?.next().is_none(), HAS_FILES);
    let paths: Vec<PathBuf> = files.iter().map(|(name, _)| root.join(name)).collect();
    let new_folders: Vec<&Path> =
        paths.iter().flat_map(|path| path.ancestors().skip(1).take_while(is_new)).collect();

    for (written, (path, (_, text))) in paths.iter().zip(files).enumerate() {
        let Err(error) = write_new(path, text) else { continue };
        paths[..written].iter().for_each(|path| drop(fs::remove_file(path)));
        // Another command is filling this folder, and may be about to write into an empty part.
        ensure!(error.kind() != ErrorKind::AlreadyExists, HAS_FILES);
        new_folders.iter().sorted().rev().for_each(|folder| drop(fs::remove_dir(folder)));
        return Err(error.into());
    }
    Ok(())
}

/// Fails if the file exists.
pub fn write_new(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let written = File::create_new(path)?.write_all(text.as_ref());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Until the new file is whole, the old one stays as it is. A link goes on pointing to it.
pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    new.write_all(text.as_ref())?;
    if let Ok(old) = fs::metadata(&path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    Ok(new.persist(path).map(drop)?)
}

/// A file that a command writes each time it runs, such as a table or a page.
pub struct Output<'a> {
    pub path: &'a Path,
    /// How all outputs of its kind start.
    pub own_start: &'a str,
}

impl Output<'_> {
    /// Fails if the file holds something else, or has been changed since it was written.
    pub fn ensure_replaceable(&self) -> Result<()> {
        let (name, present) = (self.path.display(), self.present()?);
        let is_own =
            present.is_empty() || unmarked(&present).starts_with(self.own_start.as_bytes());
        ensure!(is_own, "{name} exists and is something else, so it is left as it is");
        let is_changed = self.last_written().is_some_and(|last| last != digest(&present));
        ensure!(present.is_empty() || !is_changed, self.has_been_changed());
        Ok(())
    }

    /// Gives the path of a copy of the old file, where nothing tells that it was unchanged.
    pub fn write(&self, bytes: &[u8]) -> Result<Option<PathBuf>> {
        self.ensure_replaceable()?;
        let present = self.present()?;
        let is_unknown = !present.is_empty() && present != bytes && self.last_written().is_none();
        // A later release may add columns at the end.
        let has_own_heading = first_line(bytes).starts_with(first_line(&present));
        ensure!(!is_unknown || has_own_heading, self.has_been_changed());
        let write = || {
            let copy = is_unknown.then(|| free_name(self.path));
            copy.iter().try_for_each(|copy| write_new(copy, &present))?;
            // A device or a pipe cannot be replaced.
            let is_special = self.path.exists() && !self.path.is_file();
            if is_special { fs::write(self.path, bytes) } else { replace(self.path, bytes) }?;
            io::Result::Ok(copy)
        };
        let copy = write().with_context(|| format!("cannot write {}", self.path.display()))?;
        if let Some(receipt) = self.receipt() {
            let _ = fs::remove_file(&receipt);
            let _ = write_new(&receipt, digest(bytes));
        }
        Ok(copy)
    }

    fn has_been_changed(&self) -> String {
        let outcome = "so it is left as it is: name another file";
        format!("{} has been changed since it was written, {outcome}", self.path.display())
    }

    fn present(&self) -> io::Result<Vec<u8>> {
        if self.path.is_file() { fs::read(self.path) } else { Ok(Vec::new()) }
    }

    /// The file in the cache that holds the digest of what was last written here.
    fn receipt(&self) -> Option<PathBuf> {
        Some(cache::root()?.join("written").join(digest(self.path.canonicalize().ok()?)))
    }

    fn last_written(&self) -> Option<String> {
        fs::read_to_string(self.receipt()?).ok()
    }
}

fn unmarked(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

fn first_line(text: &[u8]) -> &[u8] {
    unmarked(text).split(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// `marks-1.csv` for `marks.csv`, or the first such name that nothing has.
pub fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: usize| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    (1..).map(numbered).find(|free| free.symlink_metadata().is_err()).unwrap_or_default()
}
