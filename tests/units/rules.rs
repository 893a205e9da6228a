//! Each rule of the book mends its own example.
//!
//! An `example` is the body of an entry point, and a `file` is all of one. In both, `[-this-]` is
//! only in the wrong text and `{+this+}` only in the right one. A rule that only drills use has
//! `spoils` instead, which goes from right to wrong.

use std::collections::BTreeSet;
use std::fs;

use toml::{Table, Value};

use crate::anatomy::Anatomy;
use crate::edit::{self, Complaint};
use crate::judge::{Options, solutions_in};
use crate::language::{Entry, LANGUAGES, Language};
use crate::syntax::{apply, regex};

/// Each rule as it is written, with the language of its example.
fn entries() -> Vec<(String, Value, &'static Language)> {
    let shared =
        fs::read_dir("src/edit/rules").unwrap().map(|page| (page.unwrap().path(), "python"));
    let own =
        LANGUAGES.iter().map(|one| (format!("src/language/{}/rules.toml", one.id).into(), one.id));
    let mut entries = Vec::new();
    for (page, usual) in
        shared.chain(own).chain([("src/language/c_family.toml".into(), "javascript")])
    {
        for (id, rule) in toml::from_str::<Table>(&fs::read_to_string(page).unwrap()).unwrap() {
            let language =
                Language::named(rule.get("language").map_or(usual, |id| id.as_str().unwrap()));
            entries.push((id, rule, language.unwrap()));
        }
    }
    entries
}

fn inside_an_entry_point(body: &str, language: &Language) -> String {
    let (opening, closing) = match language.id {
        "python" => ("def solveNQueens(n):", ""),
        "cpp" => ("int totalNQueens(int n) {", "}"),
        "java" => ("class Solution { int totalNQueens(int n) {", "}}"),
        "javascript" => ("function solveNQueens(n) {", "}"),
        _ => ("fn total_n_queens(n: i32) -> i32 {", "}"),
    };
    format!("{opening}\n    {}\n{closing}\n", body.replace('\n', "\n    "))
}

/// The wrong text and the right one.
fn example_of(rule: &Value, language: &Language) -> Option<[String; 2]> {
    let marked = rule.get("example").or(rule.get("file")).or(rule.get("spoils"))?.as_str().unwrap();
    let (removed, added) = (regex(r"(?s)\[-(.*?)-\]"), regex(r"(?s)\{\+(.*?)\+\}"));
    let version =
        |(old, new)| added.replace_all(&removed.replace_all(marked, old), new).into_owned();
    let whole = |text: String| {
        if rule.get("file").is_some() { text } else { inside_an_entry_point(&text, language) }
    };
    Some([("$1", ""), ("", "$1")].map(version).map(whole))
}

#[test]
fn each_rule_mends_its_example_and_says_why_in_a_whole_sentence() {
    let mut failures = Vec::new();
    for (id, rule, language) in entries() {
        let Some([wrong, right]) = example_of(&rule, language) else { continue };
        let tree = language.parse(&wrong);
        let entry = solutions_in(&tree, &Options::default()).pop().map(Entry::Function);
        let anatomy = Anatomy::of(&tree, entry.as_ref());

        let offers = if rule.get("spoils").is_some() { edit::mistakes } else { edit::repairs };
        let mut edits = offers(&anatomy, language);
        if let Some(message) = rule.get("error").and_then(Value::as_str) {
            for line in (1..=wrong.lines().count()).map(Some) {
                edits.extend(edit::mends(
                    &anatomy,
                    language,
                    Complaint { message, line, is_from_compiler: true },
                ));
            }
        }
        let mends = |edit: &&edit::Edit| apply(&wrong, edit.changes.clone()) == right;
        match edits.iter().filter(mends).find(|edit| edit.rule.id == id) {
            Some(edit) if !regex(r"\{[a-z_]+\}|\$[A-Z]|``").is_match(&edit.sentence) => {}
            Some(edit) => failures.push(format!("{id} says: {}", edit.sentence)),
            None => {
                let other = edits.iter().find(mends).map(|edit| &edit.rule.id);
                failures
                    .push(format!("{id} does not mend its example (but {other:?} does):\n{wrong}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_rule_has_an_example() {
    let ids = |has_to_show: bool| -> BTreeSet<String> {
        let shows = |rule: &Value, language| example_of(rule, language).is_some();
        entries()
            .into_iter()
            .filter(|(_, rule, language)| !has_to_show || shows(rule, language))
            .map(|(id, ..)| id)
            .collect()
    };
    assert_eq!(Vec::from_iter(ids(false).difference(&ids(true))), Vec::<&String>::new());
}
