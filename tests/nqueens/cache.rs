//! The cache never changes a verdict. Java's entry stands for all, being the quickest to make.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;

use crate::support::{
    JAVA, Run, User, assert_says, ids, is_unconfined, lacks, program, wait_until,
};

const DRIVER: &str = "classes/nqueens_judge_/Driver.class";

fn user_with_own_cache() -> User {
    let mut user = User::new();
    user.set("NQUEENS_CACHE", user.path("cache"));
    user.write("a.java", JAVA);
    user
}

fn entries(user: &User) -> Vec<PathBuf> {
    let all = fs::read_dir(user.path("cache")).into_iter().flatten().flatten();
    all.map(|entry| entry.path()).filter(|path| path.is_dir()).collect()
}

/// Gives the entry, whichever process makes it.
fn fill(user: &User) -> PathBuf {
    let sealed = || entries(user).into_iter().find(|entry| entry.join("seal").exists());
    wait_until("there is an entry", || user.run("fill-cache java").code == 0 && sealed().is_some());
    sealed().unwrap()
}

#[track_caller]
fn assert_two_judges_at_once_accept(user: &User) {
    for judge in [(); 2].map(|()| user.spawn("judge --json --max-n 4 a.java")) {
        let report = Run::from(judge.wait_with_output().unwrap()).expect(0, "accepted").json();
        assert_eq!(ids(&report["warnings"]), [""; 0]);
    }
}

#[test]
fn it_is_bounded_and_no_program_can_write_in_it() {
    if lacks("java") {
        return;
    }
    let user = user_with_own_cache();
    (0..9).for_each(|number| user.write(&format!("cache/old-{number}.entry/file"), ""));
    let driver = fill(&user).join(DRIVER);
    assert_eq!(entries(&user).len(), 4);

    let attempt = program("a.java", &format!("return new FileOutputStream({driver:?}, true);"));
    let report = user.judge("a.java", attempt, "");
    if !is_unconfined(&report) {
        assert_says(&report, "message", "the judge forbids");
    }
}

#[test]
#[ignore = "takes long"]
fn it_survives_a_kill() {
    if lacks("java") {
        return;
    }
    let user = user_with_own_cache();
    let mut filler = user.spawn("fill-cache java");
    wait_until("an entry is begun", || !entries(&user).is_empty());
    filler.kill().unwrap();
    filler.wait().unwrap();
    assert_two_judges_at_once_accept(&user);
    assert!(fill(&user).join(DRIVER).exists());
}

#[rstest]
#[ignore = "takes long"]
#[case::cut_short(|length| length / 2)]
#[ignore = "takes long"]
#[case::overwritten(|length| length)]
fn a_damaged_entry_is_made_again(#[case] new_length: fn(usize) -> usize) {
    if lacks("java") {
        return;
    }
    let user = user_with_own_cache();
    let driver = fill(&user).join(DRIVER);
    let whole = fs::read(&driver).unwrap();
    fs::write(&driver, vec![0; new_length(whole.len())]).unwrap();
    assert_two_judges_at_once_accept(&user);
    fill(&user);
    wait_until("it is whole again", || fs::read(&driver).is_ok_and(|bytes| bytes == whole));
}
