//! The programs that come with a language: stubs, reference solutions and the stock of the drills.

/// A name and a text.
pub type File = (&'static str, &'static str);

pub struct Programs {
    /// Where a learner writes, in a practice folder.
    pub practice_file: &'static str,
    /// The other files of a practice folder, where the language has a test runner of its own.
    pub project: &'static [File],
    /// The command of that runner.
    pub test_command: Option<&'static str>,
    pub(super) by_name: &'static [File],
}

impl Programs {
    pub fn named(&self, name: &str) -> &'static str {
        let found = self.by_name.iter().find(|(own_name, _)| *own_name == name);
        found.expect("the tests use every program of every language").1
    }
}

/// Takes in the files that every language has in its `programs` folder.
macro_rules! programs {
    ($ending:literal) => {
        programs!($ending: "sets" "arrays" "scan" "helper" "masks" "mirror" "copies" "shared" "stack"
            "marks" "grids" "squares" "count" "one" "stub_boards" "stub_count" "stub_one")
    };
    ($ending:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("programs/", $name, ".", $ending)))),*]
    };
}

pub(super) use programs;
