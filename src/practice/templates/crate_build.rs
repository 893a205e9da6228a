//! Decides how `src/lib.rs` takes in `src/solution.rs`.
//!
//! A file with the stub's declarations is a plain module, which editors understand best.
//! Any other is `pasted`, and is taken in with `include!`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/solution.rs");
    println!("cargo::rustc-check-cfg=cfg(pasted)");
    let text = fs::read_to_string("src/solution.rs")?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    let has = |start: &str| lines.clone().any(|line| line.trim_start().starts_with(start));
    if has("pub struct Solution;") && has("pub fn solve_n_queens(n: i32)") {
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
