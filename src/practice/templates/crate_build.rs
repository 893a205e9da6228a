//! Names the file that `src/lib.rs` includes: `src/solution.rs` itself, where that is possible.
//!
//! `include!` refuses `//!` and `#![...]`, so a file with those is copied without them.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/solution.rs");
    let text = fs::read_to_string("src/solution.rs")?;
    let is_inner = |line: &str| line.starts_with("//!") || line.starts_with("#![");
    let lines = text.trim_start_matches('\u{feff}').lines();

    let mut file = "solution.rs".into();
    if lines.clone().any(is_inner) {
        let kept: Vec<&str> = lines.map(|line| if is_inner(line) { "" } else { line }).collect();
        file = Path::new(&env::var("OUT_DIR")?).join("solution.rs");
        fs::write(&file, kept.join("\n"))?;
    }
    println!("cargo::rustc-env=SOLUTION_FILE={}", file.display());
    Ok(())
}
