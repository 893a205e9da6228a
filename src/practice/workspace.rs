//! Cargo workspaces whose `members` would take in a new practice folder.

use regex_lite::Regex;

use crate::prelude::*;

const MANIFEST: &str = "Cargo.toml";

/// Makes the new `files` a member of such a workspace. Fails if they are no crate.
pub fn join_if_claimed(root: &Path, files: &mut [(String, String)], id: &str) -> Result<()> {
    for workspace in root.ancestors().skip(1) {
        let Some(member) = claim_on(root, workspace) else { continue };
        let own = files.iter_mut().find(|(name, _)| name == MANIFEST && member == root);
        let Some((_, manifest)) = own else {
            let advice = "would take it for a crate, and break: name a folder elsewhere";
            bail!("{} {advice}", workspace.join(MANIFEST).display());
        };
        // A member needs a name that no other has, and must not be a workspace of its own.
        let package = manifest.split("\n# ").next().unwrap_or(manifest);
        *manifest = package.replace("nqueens-practice", &format!("nqueens-practice-{}", &id[..6]));
        break;
    }
    Ok(())
}

/// The new folder, at or above `root`, that a manifest in `workspace` takes for a member.
fn claim_on<'r>(root: &'r Path, workspace: &Path) -> Option<&'r Path> {
    let settings: toml::Table = fs::read_to_string(workspace.join(MANIFEST)).ok()?.parse().ok()?;
    let patterns = |key: &str| {
        let list = settings.get("workspace").and_then(|table| table.get(key)?.as_array());
        list.into_iter().flatten().filter_map(|pattern| pattern.as_str())
    };
    let mut new_folders = root.ancestors().take_while(|folder| *folder == root || !folder.exists());
    new_folders.find(|folder| {
        let path = folder.strip_prefix(workspace).unwrap_or(folder);
        let is_excluded = patterns("exclude").any(|excluded| path.starts_with(excluded));
        !is_excluded && patterns("members").any(|pattern| matches(pattern, path))
    })
}

pub fn matches(glob: &str, path: &Path) -> bool {
    let glob = regex_lite::escape(glob.trim_start_matches("./").trim_end_matches('/'));
    let pattern = glob.replace(r"\*\*", ".+").replace(r"\*", "[^/]*").replace(r"\?", "[^/]");
    let path = path.to_string_lossy().replace('\\', "/");
    Regex::new(&format!("^{pattern}$")).is_ok_and(|pattern| pattern.is_match(&path))
}
