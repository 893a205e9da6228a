//! The drills, held against the real judge, and the ways to answer them.

use std::collections::BTreeSet;
use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::support::{Run, User, ids, lacks};

fn drills(user: &User, filter: &str) -> Vec<(String, Value)> {
    let list = user.run(&format!("review list --json {filter}")).json();
    ids(&list)
        .into_iter()
        .map(|id| (id.into(), user.run(&format!("review key {id} --json")).json()))
        .collect()
}

#[rstest]
#[ignore = "takes long"]
fn the_course_checks_itself(#[values("rust", "python")] lang: &str, #[values(1, 2, 3)] level: u8) {
    if lacks(lang) {
        return;
    }
    let user = User::new();
    let flags = format!("--lang {lang}");
    let mut repairs = BTreeSet::new();
    for (id, key) in drills(&user, &format!("{flags} --level {level}")) {
        let source = user.run(&format!("review show {id} --raw")).out;
        let report = user.judge(&id, &source, &flags);
        assert_eq!((&report["n"], &report["broken"]), (&key["n"], &key["broken"]), "{id}");
        assert_eq!(report["verdict"] == "accepted", key["cause"].is_null(), "{id}");
        if key["cause"].is_null() {
            assert_eq!(key["lines"].to_string(), "[]", "{id}");
            continue;
        }
        // The account of the failing call, or the crash, is the judge's own.
        let shown = user.run(&format!("review key {id}")).out;
        let evidence = shown.rsplit("The smallest failing board\n").next().unwrap();
        let evidence = evidence.rsplit("it crashes: ").next().unwrap();
        user.run(&format!("judge {id} {flags} --no-locate")).expect(1, evidence);
        assert!(key["lines"][0].is_u64(), "{id}");
        repairs.insert(key["fixed_source"].as_str().unwrap().to_owned());
    }
    for repair in repairs {
        assert_eq!(user.judge("repair", &repair, &flags)["verdict"], "accepted", "{repair}");
    }
}

#[test]
fn the_fixed_drills_keep_their_causes_and_their_own_ids() {
    let keys = drills(&User::new(), "");
    let causes: Vec<&str> = keys.iter().filter_map(|(_, key)| key["cause"].as_str()).collect();
    assert!(causes.len() >= 24 && keys.len() - causes.len() >= 6);
    let expected = "abs-diagonal adjacent-only base-case first-only index-range kept-state live-board \
        mirror-middle missing-undo no-anti-diagonal-check no-boards no-column-check no-diagonal-check \
        output-form row-col-mixup row-step shared-rows stale-cell";
    assert_eq!(BTreeSet::from_iter(causes), expected.split_whitespace().collect());
    assert_eq!(keys.iter().map(|(id, _)| id).collect::<BTreeSet<_>>().len(), keys.len());
}

#[rstest]
#[case("d614 --line 23 --breaks completeness", 0, "+                ups.discard(up)")]
#[case("d614 --line 19 --breaks restoration", 0, "Right.")]
#[case("d614 --line 23 --breaks soundness", 1, "The right line")]
#[case("d614 --line 22", 1, "Wrong.")]
#[case("d614 --line 19 --line 23", 0, "Right.")]
#[case("d614 --line 23 --line 2", 1, "nothing to mend on line 2")]
#[case("d849 --line 15 --breaks completeness", 0, "Right.")]
#[case("d614 --correct", 1, "Wrong.")]
#[case("d384 --line 41 --breaks crash", 0, "index out of bounds")]
#[case("d988 --correct", 0, "The program is correct")]
#[case("d988 --line 3", 1, "Wrong.")]
#[case("d988 --line 99", 2, "has lines 1 to")]
#[case("d000 --correct", 2, "review list")]
#[case("../progress --correct", 2, "review list")]
#[case("py-file-1 --correct", 2, "no working Python toolchain")]
fn answering_needs_no_toolchain(#[case] answer: &str, #[case] code: i32, #[case] text: &str) {
    Run::of(User::new().command(&format!("review answer {answer}")).env("PATH", ""))
        .expect(code, text);
}

#[test]
fn a_pack_depends_on_its_seed_alone_and_keeps_its_key_apart() {
    let user = User::new();
    let pack = |dir: &str, seed: u8| {
        user.run(&format!("review pack {dir} --seed {seed} --count 4 --lang python"))
            .expect(0, "ANSWER-KEY.md");
        let names = fs::read_dir(user.path(dir))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.map(|name| (user.read(&format!("{dir}/{name}")), name)).collect::<BTreeSet<_>>()
    };
    let first = pack("a", 1);
    assert_eq!(first, pack("b", 1));
    assert_ne!(first, pack("c", 2));
    assert_eq!(first.iter().filter(|(_, name)| name.ends_with(".py")).count(), 4);
    assert!(
        first.iter().all(|(text, name)| text.contains("It breaks") == (name == "ANSWER-KEY.md"))
    );
    user.run("review pack a --seed 1 --count 1").expect(2, "nothing is overwritten");
    user.run("review pack d --seed 1 --count 99").expect(2, "there are only");
}
