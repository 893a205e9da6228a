//! Cargo workspaces whose `members` would take in a new practice folder.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// The folder at or above `root` that a workspace takes for a member, and that workspace's manifest.
pub fn claim_on(root: &Path) -> Option<(PathBuf, PathBuf)> {
    for workspace in root.ancestors().skip(1) {
        let manifest = workspace.join("Cargo.toml");
        let Ok(Ok(settings)) =
            fs::read_to_string(&manifest).map(|text| text.parse::<toml::Table>())
        else {
            continue;
        };
        let patterns = |key: &str| -> Vec<&str> {
            let list = settings.get("workspace").and_then(|table| table.get(key)?.as_array());
            list.into_iter().flatten().filter_map(|pattern| pattern.as_str()).collect()
        };
        let is_member = |folder: &&Path| {
            let path = folder.strip_prefix(workspace).unwrap_or(folder);
            let is_excluded = patterns("exclude").iter().any(|excluded| path.starts_with(excluded));
            !is_excluded && patterns("members").iter().any(|pattern| matches(pattern, path))
        };
        let mut new_folders =
            root.ancestors().take_while(|folder| *folder == root || !folder.exists());
        if let Some(member) = new_folders.find(is_member) {
            return Some((member.to_owned(), manifest));
        }
    }
    None
}

fn matches(glob: &str, path: &Path) -> bool {
    let glob = regex_lite::escape(glob.trim_start_matches("./").trim_end_matches('/'));
    let pattern = glob.replace(r"\*\*", ".+").replace(r"\*", "[^/]*").replace(r"\?", "[^/]");
    let path = path.to_string_lossy().replace('\\', "/");
    Regex::new(&format!("^{pattern}$")).is_ok_and(|pattern| pattern.is_match(&path))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::input::seeded(300))]

        #[test]
        fn any_name_in_a_glob_stands_for_itself(name in r"[^/\\.*?\pC]{1,8}") {
            let path = Path::new(&name).join("p");
            prop_assert!(matches(&format!("{name}/*"), &path), "{}", name);
            prop_assert!(!matches(&name, &path), "{}", name);
        }
    }
}
