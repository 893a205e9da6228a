//! The manual cannot drift: its sample output is real, and its links and help texts hold.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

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
    user.write("mine.py", include_str!("../fixtures/mine.py"));
    user.write("first-try.py", include_str!("../fixtures/first-try.py"));
    user.write("tempting_repair.rs", include_str!("../fixtures/tempting_repair.rs"));
    user.write("queens.py", include_str!("../fixtures/forms/prints-one.py"));
    user.write("orders.py", include_str!("../fixtures/notes/every-permutation.py"));
    let mut samples = 0;
    for (path, page) in pages() {
        for example in
            blocks(&page, "console\n").flat_map(|block| block.split("$ nqueens ").skip(1))
        {
            let (command, sample) = example.split_once('\n').unwrap();
            if let Some((command, file)) = command.split_once(" > ") {
                user.write(file, user.run(command).out);
            } else if !command.split(' ').any(lacks) {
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
    assert!(samples >= 5);
}

#[test]
fn the_worked_reviews_mistake_fails_as_it_says() {
    let mistake = blocks(include_str!("../../docs/worked-review.md"), "rust\n").next().unwrap();
    let report = User::new().judge("mistake.rs", mistake, "");
    assert!(report["message"].as_str().unwrap().contains("cannot find value `col`"), "{report:#}");
}

/// Whether these lines stand in the source in this order, however they are indented.
fn are_lines_of<'a>(mut excerpt: impl Iterator<Item = &'a str>, source: &str) -> bool {
    let mut source = source.lines().map(str::trim);
    excerpt.all(|line| source.any(|own| own == line.trim()))
}

/// The solutions are the learner's to rewrite, so this runs only on request.
#[test]
#[ignore = "holds for the shipped solutions only"]
fn the_readme_quotes_the_shipped_solutions() {
    let readme = include_str!("../../README.md");
    let heart = blocks(readme, "rust\n").next().unwrap();
    let quoted = heart.lines().filter(|line| line.trim() != "// ...");
    assert!(heart.contains("fill(row + 1"));
    assert!(are_lines_of(quoted, include_str!("../../src/kata/sets.rs")));

    let diff = blocks(readme, "diff\n").next().unwrap();
    let without = |sign| diff.lines().filter(move |line| !line.starts_with(sign));
    let [broken, repaired] = ['+', '-'].map(|sign| without(sign).map(|line| &line[1..]));
    let mistake = blocks(include_str!("../../docs/worked-review.md"), "rust\n").next().unwrap();
    assert!(diff.contains("\n-") && diff.contains("\n+"));
    assert!(are_lines_of(broken, mistake));
    assert!(are_lines_of(repaired, include_str!("../../src/kata/scan.rs")));
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let anchor_of = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "")
    };
    for (path, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|one| anchor_of(one) == anchor), "{}: {link}", path.display());
            }
        }
    }
}

/// The commands in a help text. Each stands two spaces in, under a heading other than these.
fn commands_in(help: &str) -> Vec<&str> {
    let is_list =
        |part: &&str| ["Commands:", "To ", "For "].iter().any(|start| part.starts_with(start));
    let lines = help.split("\n\n").filter(is_list).flat_map(|list| list.lines().skip(1));
    let names = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).collect()
}

#[test]
fn the_top_help_lists_every_command() {
    let user = User::new();
    // The script is made from the parser itself, and has a line such as `nqueens,judge)` for each.
    let script = user.run("completions bash").expect(0, "--time-limit").out;
    let cases =
        script.lines().filter_map(|line| line.trim().strip_prefix("nqueens,")?.strip_suffix(')'));
    let known: BTreeSet<&str> = cases.filter(|&name| name != "help").collect();
    let help = user.run("--help").out;
    assert!(known.contains("judge"));
    assert_eq!(BTreeSet::from_iter(commands_in(&help)), known);
}

#[test]
fn every_help_has_an_example() {
    let user = User::new();
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = user.run(&format!("{command} --help")).expect(0, "Example").out;
        commands.extend(commands_in(&help).iter().map(|name| format!("{command} {name}")));
    }
}

#[test]
fn every_flag_and_field_of_the_judge_is_described() {
    let (user, page) = (User::new(), include_str!("../../docs/judge.md"));
    let help = user.run("judge --help").out;
    for flag in help.split_whitespace().filter(|&word| word.starts_with("--") && word != "--help") {
        assert!(page.contains(&format!("`{flag}")), "{flag}");
    }
    for field in user.judge("a.rs", "", "").as_object().unwrap().keys() {
        assert!(page.contains(&format!("`{field}`")), "{field}");
    }
}

#[test]
fn every_cause_is_described() {
    let catalogue = include_str!("../../src/checker/catalogue.txt");
    let ids = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let (_, tables) = include_str!("../../docs/diagnosis.md").split_once("## The causes").unwrap();
    let described: BTreeSet<&str> = tables.lines().filter_map(first_cell).collect();
    assert!(described.contains("missing-undo"));
    assert_eq!(described, ids.collect());
}

/// The name in a table's row that starts with ``| `name` |``.
fn first_cell(row: &str) -> Option<&str> {
    Some(row.strip_prefix("| `")?.split_once("` |")?.0)
}
