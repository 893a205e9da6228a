//! The files of a practice folder, and the reference solutions, all inside the binary.

use crate::judge::lang::Language;

pub struct Template {
    /// Where the learner writes.
    pub file: &'static str,
    pub stub: &'static str,
    /// By name. The first is the one to learn from.
    pub references: &'static [(&'static str, &'static str)],
}

/// The checker's own source files, so that `cargo test` needs no network and no second checker.
macro_rules! checker {
    ($($file:literal)*) => {
        [$((concat!(".nqueens/checker/", $file), include_str!(concat!("../", $file)))),*]
    };
}

const CHECKER: [(&str, &str); 18] = checker!("checker/assertion.rs" "checker/board.rs" "checker/catalogue.rs" "checker/diagnose/attacks.rs" "checker/diagnose/crashes.rs" "checker/diagnose/mod.rs" "checker/diagnose/patterns.rs" "checker/diagnose/reading.rs" "checker/diagnose/replay.rs" "checker/diagnose/symmetry.rs" "checker/explain.rs" "checker/findings.rs" "checker/mod.rs" "checker/placements.rs" "checker/search/fault.rs" "checker/search/mod.rs" "checker/task.rs" "checker/value.rs");

const CRATE: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("templates/crate.toml")),
    ("src/lib.rs", include_str!("templates/crate_lib.rs")),
    (".gitignore", "/target\n"),
    (".nqueens/build.rs", include_str!("templates/crate_build.rs")),
    (".nqueens/checker/Cargo.toml", include_str!("templates/checker.toml")),
    (".nqueens/checker/lib.rs", include_str!("templates/checker_lib.rs")),
];

impl Template {
    pub fn of(language: &Language) -> Self {
        let (file, stub, references): (_, _, &[_]) = match language.id {
            "python" => (
                "solution.py",
                include_str!("stubs/stub.py"),
                &[("sets", include_str!("solutions/sets.py"))],
            ),
            "cpp" => (
                "solution.cpp",
                include_str!("stubs/stub.cpp"),
                &[("sets", include_str!("solutions/sets.cpp"))],
            ),
            "java" => (
                "Solution.java",
                include_str!("stubs/stub.java"),
                &[("sets", include_str!("solutions/Solution.java"))],
            ),
            "javascript" => (
                "solution.js",
                include_str!("stubs/stub.js"),
                &[("sets", include_str!("solutions/sets.js"))],
            ),
            _ => (
                "src/solution.rs",
                include_str!("stubs/stub.rs"),
                &[
                    ("sets", include_str!("../kata/sets.rs")),
                    ("scan", include_str!("../kata/scan.rs")),
                    ("bitmask", include_str!("../kata/bitmask.rs")),
                ],
            ),
        };
        Self { file, stub, references }
    }

    pub fn is_crate(&self) -> bool {
        self.file.ends_with(".rs")
    }

    pub(super) fn files(&self) -> Vec<(&'static str, String)> {
        let mut statement = include_str!("templates/problem.md").replace("FILE", self.file);
        let mut files = vec![(self.file, self.stub)];
        if self.is_crate() {
            statement += "| `cargo test` | Runs the same checks as an ordinary test, offline |\n";
            files.extend(CRATE.into_iter().chain(CHECKER));
        }
        files
            .into_iter()
            .map(|(name, text)| (name, text.into()))
            .chain([("README.md", statement)])
            .collect()
    }
}
