//! The score of the search for faulty lines on tests/corpus, whose programs are model-written and model-labelled.

use std::fs;
use std::path::Path;

use crate::support::{User, lacks};

/// The percentages that no change may fall below. A busy machine cuts some searches short, hence the margin.
const LEAST_AMONG_FIRST_THREE: usize = 80;
const LEAST_FIXED_OF_ONE_MISTAKE: usize = 70;

#[derive(Default)]
struct Tally {
    hits: usize,
    total: usize,
}

impl Tally {
    fn add(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.total += 1;
    }

    fn hold_to(&self, percent: usize, what: &str) {
        println!("{what}: {} of {}", self.hits, self.total);
        assert!(
            self.total > 0 && 100 * self.hits >= percent * self.total,
            "{what}: under {percent}%"
        );
    }
}

#[test]
#[ignore = "takes several minutes, and needs --release"]
fn the_faulty_lines_are_found() {
    let [mut found, mut found_if_built, mut fixed] = <[Tally; 3]>::default();
    let user = User::new();
    for batch in fs::read_dir("tests/corpus").unwrap().map(|entry| entry.unwrap().path()) {
        let labels = fs::read_to_string(batch.join("expected.tsv")).unwrap();
        for row in labels.lines().skip(1) {
            let [file, verdict, lines, mistakes, _] = row.split('\t').collect::<Vec<_>>()[..]
            else {
                panic!("{row}")
            };
            if lacks(file) {
                continue;
            }
            let (is_found, is_fixed) = locate(&user, &batch.join(file), lines);
            if !is_found {
                println!("missed {file}");
            }
            found.add(is_found);
            if verdict != "compile_error" {
                found_if_built.add(is_found);
            }
            if mistakes == "1" {
                fixed.add(is_fixed);
            }
        }
    }
    found.hold_to(LEAST_AMONG_FIRST_THREE, "a faulty line among the first three suspects");
    found_if_built.hold_to(LEAST_AMONG_FIRST_THREE - 5, "the same, of those that compile");
    fixed.hold_to(LEAST_FIXED_OF_ONE_MISTAKE, "a proven fix, of those with one mistake");
}

fn locate(user: &User, path: &Path, faulty_lines: &str) -> (bool, bool) {
    let name = path.file_name().unwrap().to_str().unwrap();
    let report = user.judge(name, fs::read(path).unwrap(), "--fix --time-limit 2");
    assert_ne!(report["verdict"], "accepted", "{name}");
    let suspects = report["suspects"].as_array().unwrap_or_else(|| panic!("{report}"));
    let is_faulty = |line: String| faulty_lines.split(',').any(|faulty| faulty == line);
    (
        suspects.iter().take(3).any(|suspect| is_faulty(suspect["line"].to_string())),
        report["fix"].is_object(),
    )
}
