//! The modules keep the order of docs/architecture.md, and no two files import each other.

use std::collections::BTreeSet;
use std::fs;

use rstest::rstest;
use walkdir::WalkDir;

use crate::language::Language;
use crate::syntax::regex;

/// A module or an item, from the crate's root.
type Path = Vec<String>;

/// Every path in this code that starts with `crate` or `super`, with the braces multiplied out.
fn paths_in(code: &str, module: &[String]) -> Vec<Path> {
    let (own, tests) = code.split_once("mod tests {").unwrap_or((code, ""));
    let mut paths = Vec::new();
    for (code, module) in [(own, module.to_vec()), (tests, [module, &["tests".into()]].concat())] {
        let tokens = regex(r"\w+|::|\S");
        let mut tokens = tokens.find_iter(code).map(|token| token.as_str()).peekable();
        while let Some(&token) = tokens.peek() {
            match token {
                "crate" | "super" => follow(&mut tokens, module.clone(), &mut paths),
                _ => drop(tokens.next()),
            }
        }
    }
    paths
}

fn follow<'a>(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut path: Path,
    paths: &mut Vec<Path>,
) {
    loop {
        match tokens.next() {
            Some("crate") => path.clear(),
            Some("super") => drop(path.pop()),
            Some("{") => {
                while tokens.next_if_eq(&"}").is_none() {
                    follow(tokens, path.clone(), paths);
                    // This passes over an `as NAME` and the comma.
                    while tokens.next_if(|&token| token != "}").is_some_and(|token| token != ",") {}
                }
                return;
            }
            name => path.extend(name.map(String::from)),
        }
        if tokens.next_if_eq(&"::").is_none() {
            return paths.push(path);
        }
    }
}

/// Each module that has a file, with the paths that it uses.
fn modules() -> Vec<(Path, Vec<Path>)> {
    let rust = Language::named("rust").unwrap();
    let files = WalkDir::new("src").min_depth(1).into_iter().map(|one| one.unwrap().into_path());
    let sources = files.filter(|file| file.extension() == Some("rs".as_ref()));
    let module_of = |file: std::path::PathBuf| {
        let bare = file.with_extension("");
        let names = bare.iter().skip(1).map(|name| name.to_str().unwrap());
        let module: Path =
            names.filter(|name| !["mod", "lib", "main"].contains(name)).map(String::from).collect();
        let used = paths_in(&rust.parse(fs::read_to_string(file).unwrap()).code(), &module);
        (module, used)
    };
    sources.map(module_of).filter(|(module, _)| !module.is_empty()).collect()
}

#[rstest]
#[case("use crate::{a, b::{self as c, D},};", "a b::self b::D")]
#[case("use super::super::cli::Exit;", "cli::Exit")]
#[case("fn f() { crate::a::b(super::C) }", "a::b one::C")]
#[case("mod tests { use super::*; }", "one::two::*")]
fn every_form_of_path_is_seen(#[case] code: &str, #[case] expected: &str) {
    let paths = paths_in(code, &["one".into(), "two".into()]);
    let paths: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths.join(" "), expected);
}

#[test]
fn each_module_uses_only_those_above_it_in_the_architecture() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.split("\n## ").find(|section| section.starts_with("Modules")).unwrap();
    let rows = table.lines().filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0));
    let order: Vec<&str> = rows.collect();
    let rank = |module: &str| order.iter().position(|&listed| listed == module);
    for (module, used) in modules() {
        let own_rank = rank(&module[0]).unwrap_or_else(|| panic!("{module:?} is not in the table"));
        for top in used.iter().filter_map(|path| path.first()) {
            assert!(rank(top) <= Some(own_rank), "{module:?} uses {top}");
        }
    }
}

/// A module and its own parts may know each other.
#[test]
fn no_two_files_import_each_other() {
    let modules = modules();
    let mut imports = BTreeSet::new();
    for (user, used) in &modules {
        for path in used {
            let holders = modules.iter().map(|(one, _)| one).filter(|one| path.starts_with(one));
            let holder = holders.max_by_key(|one| one.len());
            imports.extend(holder.filter(|one| !user.starts_with(one)).map(|one| (user, one)));
        }
    }
    assert!(imports.len() > modules.len());
    let mutual = imports.iter().filter(|&&(user, used)| imports.contains(&(used, user)));
    let mutual: Vec<_> = mutual.collect();
    assert!(mutual.is_empty(), "{mutual:?}");
}
