//! Decides which task `src/lib.rs` tests, and how it takes in `src/solution.rs`.
//!
//! A file with the stub's declarations is a plain module, which editors understand best.
//! Any other is `pasted`, and is taken in with `include!`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const TASKS: [(&str, &str); 3] =
    [("boards", "solve_n_queens"), ("count", "total_n_queens"), ("one", "place_queens")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/solution.rs");
    println!("cargo::rustc-check-cfg=cfg(pasted)");
    println!("cargo::rustc-check-cfg=cfg(task, values(any()))");
    let text = fs::read_to_string("src/solution.rs")?;
    let is_defined = |(_, function): &(&str, &str)| text.contains(&format!("fn {function}"));
    let (task, function) = TASKS.into_iter().find(is_defined).unwrap_or(TASKS[0]);
    println!("cargo::rustc-cfg=task=\"{task}\"");
    let entry = text.lines().position(|line| line.contains(&format!("fn {function}")));
    println!("cargo::rustc-env=ENTRY_LINE={}", entry.unwrap_or(0) + 1);

    let lines = text.trim_start_matches('\u{feff}').lines();
    let has = |start: &str| lines.clone().any(|line| line.trim_start().starts_with(start));
    if has("pub struct Solution;") && has(&format!("pub fn {function}(")) {
        return Ok(());
    }

    // `include!` refuses `//!` and `#![...]`, so a file with those is copied without them.
    let is_inner = |line: &str| line.starts_with("//!") || line.starts_with("#![");
    let mut file = "solution.rs".into();
    if lines.clone().any(is_inner) {
        let kept: Vec<&str> = lines.map(|line| if is_inner(line) { "" } else { line }).collect();
        file = Path::new(&env::var("OUT_DIR")?).join("solution.rs");
        fs::write(&file, kept.join("\n"))?;
    }
    println!("cargo::rustc-cfg=pasted");
    println!("cargo::rustc-env=SOLUTION_FILE={}", file.display());
    Ok(())
}
