//! Generated drills, held against the real judge.

use std::collections::{BTreeMap, BTreeSet};

use rstest::rstest;
use serde_json::Value;
use similar::{DiffTag, TextDiff};

use crate::support::{PYTHON, Run, User, edited, lacks};

/// The quick languages come up more often. `NQUEENS_DRILL_MIX` gives another mix.
const MIX: &str = "python javascript rust python cpp javascript python rust javascript java";

/// Makes a drill, and holds its key against the judge and against `answer`.
fn proven(user: &User, flags: &str) -> (Value, Value) {
    let drill = user.run(&format!("review make --json {flags}")).expect(0, "").json();
    let id = drill["id"].as_str().unwrap();
    let key = user.run(&format!("review key {id} --json")).json();
    let judged = |source: &str| {
        user.judge("drill", source, &format!("--lang {}", drill["lang"].as_str().unwrap()))
    };
    let (source, fixed) =
        (drill["source"].as_str().unwrap(), key["fixed_source"].as_str().unwrap());
    let mistakes = key["mistakes"].as_array().unwrap();

    let report = judged(source);
    assert_eq!((&report["n"], &report["broken"]), (&key["n"], &key["broken"]), "{id}");
    assert_eq!(report["verdict"] == "accepted", mistakes.is_empty(), "{id}");
    for working in drill["base"].as_str().into_iter().chain((fixed != source).then_some(fixed)) {
        assert_eq!(judged(working)["verdict"], "accepted", "{id}");
    }
    if let [first, second] = &mistakes[..] {
        for mistake in [first, second] {
            let half_mended = mended_at(source, fixed, &mistake["lines"]);
            assert_ne!(judged(&half_mended)["verdict"], "accepted", "{id}");
        }
        user.run(&format!("review answer {id} --line {}", first["line"]))
            .expect(1, "missed 1 of 2");
    }
    let lines: String =
        mistakes.iter().map(|mistake| format!(" --line {}", mistake["line"])).collect();
    let answer = if mistakes.is_empty() { "--correct" } else { &lines };
    user.run(&format!("review answer {id} {answer}")).expect(0, "Right.");
    (drill, key)
}

/// Takes from the fix only what touches these lines.
fn mended_at(source: &str, fixed: &str, lines: &Value) -> String {
    let diff = TextDiff::from_lines(source, fixed);
    let pieces = diff.ops().iter().flat_map(|change| {
        let (tag, old, new) = change.as_tag_tuple();
        let is_taken =
            tag != DiffTag::Equal && lines.as_array().unwrap().contains(&(old.start + 1).into());
        if is_taken { &diff.new_slices()[new] } else { &diff.old_slices()[old] }
    });
    pieces.copied().collect()
}

#[rstest]
#[case("python", "file")]
#[case("javascript", "diff")]
#[ignore = "takes long"]
#[case("rust", "diff")]
#[ignore = "takes long"]
#[case("cpp", "file")]
#[ignore = "takes long"]
#[case("java", "file")]
fn the_judge_bears_out_a_drill_in_every_language(#[case] lang: &str, #[case] kind: &str) {
    if lacks(lang) {
        return;
    }
    let (drill, key) = proven(&User::new(), &format!("--seed 1 --lang {lang} --kind {kind}"));
    assert_eq!(key["step"].is_string(), key["n"].is_number());
    assert_eq!((drill["lang"].as_str(), drill["base"].is_string()), (Some(lang), kind == "diff"));
}

#[test]
#[ignore = "slow; NQUEENS_DRILLS sets how many drills it makes"]
fn many_drills_hold_and_differ() {
    let count = std::env::var("NQUEENS_DRILLS").map_or(40, |count| count.parse().unwrap());
    let mix = std::env::var("NQUEENS_DRILL_MIX").unwrap_or(MIX.into());
    let languages: Vec<&str> = mix.split_whitespace().filter(|lang| !lacks(lang)).collect();
    let user = User::new();
    let (mut sources, mut causes, mut shapes) = (BTreeSet::new(), BTreeMap::new(), BTreeMap::new());
    for (seed, lang) in (0..count).zip(languages.iter().cycle()) {
        let kind = if seed % 3 == 0 { "diff" } else { "file" };
        let (drill, key) = proven(&user, &format!("--seed {seed} --lang {lang} --kind {kind}"));
        println!("{} at level {}: {}", drill["id"], drill["level"], key["mistakes"]);
        sources.insert(drill["source"].to_string());
        let mistakes = key["mistakes"].as_array().unwrap();
        for shape in [format!("{} mistakes", mistakes.len()), format!("level {}", drill["level"])] {
            *shapes.entry(shape).or_insert(0) += 1;
        }
        for mistake in mistakes {
            *causes.entry(mistake["cause"].as_str().unwrap().to_owned()).or_insert(0) += 1;
        }
    }
    println!("{} of {count} differ\n{shapes:?}\n{causes:?}", sources.len());
    assert!(100 * sources.len() >= 95 * count && causes.len() >= 12);
    assert!((count / 20..=count / 3).contains(&shapes["0 mistakes"]));
}

#[rstest]
#[case(1, 1..=1)]
#[case(2, 2..=3)]
#[case(3, 4..=6)]
fn the_level_says_how_late_the_first_failure_comes(
    #[case] level: u8,
    #[case] sizes: std::ops::RangeInclusive<u64>,
) {
    if lacks("python") {
        return;
    }
    let user = User::new();
    let key = |seed| user.run(&format!("review key py-file{level}-{seed} --json")).json();
    assert!(sizes.contains(&(0..9).find_map(|seed| key(seed)["n"].as_u64()).unwrap()));
}

#[test]
fn an_id_gives_the_same_drill_to_another_user_and_a_kept_one_needs_no_toolchain() {
    if lacks("python") {
        return;
    }
    let (ada, bob) = (User::new(), User::new());
    let drill = ada.run("review make --seed 5 --lang python --kind diff --json").json();
    let show = format!("review show {}", drill["id"].as_str().unwrap());
    assert_eq!(bob.run(&format!("{show} --raw")).out, drill["source"]);
    Run::of(ada.command(&show).env("PATH", "")).expect(0, "Pull request: ").expect(0, " + ");
}

#[test]
fn drills_are_made_from_an_accepted_solution_only() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    let mine = PYTHON.replace("fill", "my_search");
    user.write("mine.py", &mine);
    let (drill, _) = proven(&user, "--seed 2 --from mine.py");
    assert!(drill["source"].as_str().unwrap().contains("def my_search"));
    assert_eq!(user.read("mine.py"), mine);

    user.run("review make --from mine.py --kind diff").expect(2, "--kind diff needs two");
    user.run("review make --from absent.py").expect(2, "absent.py: cannot read it");
    user.write("wrong.py", edited(PYTHON, "columns.remove(col)", "pass"));
    user.run("review make --from wrong.py").expect(2, "wrong answer at n = 4");
}

#[test]
#[ignore = "takes long"]
fn neither_the_title_nor_one_line_gives_a_pull_request_away() {
    if lacks("python") {
        return;
    }
    let (user, mut by_title) = (User::new(), BTreeMap::<String, Vec<Value>>::new());
    for seed in 0..110 {
        let drill =
            user.run(&format!("review make --json --seed {seed} --lang python --kind diff"));
        let key = user.run(&format!("review key py-diff-{seed} --json")).json();
        by_title.entry(drill.json()["description"].to_string()).or_default().push(key);
    }
    let best_guess = |keys: &Vec<Value>| {
        let wins = |line: u64| {
            let is_won = |key: &&Value| {
                key["mistakes"][1].is_null()
                    && key["lines"].as_array().unwrap().contains(&line.into())
            };
            keys.iter().filter(is_won).count()
        };
        (1..60).map(wins).max().unwrap()
    };
    let won: usize = by_title.values().map(best_guess).sum();
    assert!(by_title.len() >= 10 && won < 110 / 2, "{won} won, of {} titles", by_title.len());
}
