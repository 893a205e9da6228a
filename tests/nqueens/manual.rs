//! The manual cannot drift: its sample output is real, and its links and help texts hold.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{User, lacks};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().unwrap() == "md").chain(["README.md".into()]);
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, kind: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind))
}

/// `[...]` stands for any lines.
fn is_excerpt(sample: &str, output: &str) -> bool {
    let Some((start, rest)) = sample.split_once("[...]\n") else { return sample == output };
    let Some(output) = output.strip_prefix(start) else { return false };
    let line_starts = output.match_indices('\n').map(|(end, _)| end + 1);
    [0].into_iter().chain(line_starts).any(|skipped| is_excerpt(rest, &output[skipped..]))
}

#[test]
fn every_sample_is_what_the_command_prints() {
    let user = User::new();
    user.write("mine.py", user.run("review show d958 --raw").out);
    user.write("tempting_repair.rs", include_str!("../fixtures/tempting_repair.rs"));
    let mut samples = 0;
    for (path, page) in pages() {
        for example in
            blocks(&page, "console\n").flat_map(|block| block.split("$ nqueens ").skip(1))
        {
            let (command, sample) = example.split_once('\n').unwrap();
            if let Some((command, file)) = command.split_once(" > ") {
                user.write(file, user.run(command).out);
            } else if !lacks(command) {
                let output = user.run(command).out;
                let output = output.split("\nwarning (unconfined)").next().unwrap();
                assert!(
                    is_excerpt(sample, output),
                    "{}: `{command}` now prints\n{output}",
                    path.display()
                );
                samples += 1;
            }
        }
    }
    assert!(samples >= 10);
}

#[test]
fn the_worked_reviews_mistake_fails_as_it_says() {
    let mistake = blocks(include_str!("../../docs/worked-review.md"), "rust\n").next().unwrap();
    let report = User::new().judge("mistake.rs", mistake, "");
    assert!(report["message"].as_str().unwrap().contains("cannot find value `col`"), "{report:#}");
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                path.parent().unwrap_or(Path::new("")).join(link).exists(),
                "{}: {link}",
                path.display()
            );
        }
    }
}

#[test]
fn every_help_has_an_example() {
    let user = User::new();
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = user.run(&format!("{command} --help")).expect(0, "Example").out;
        let listed = help
            .lines()
            .skip_while(|&line| line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed
            .filter_map(|line| line[2..].split(' ').next())
            .filter(|name| !["", "help"].contains(name));
        commands.extend(names.map(|name| format!("{command} {name}")));
    }
    user.run("completions bash").expect(0, "--time-limit");
}
