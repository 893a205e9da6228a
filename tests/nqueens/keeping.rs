//! Nothing of the user's is lost: not to a second command, a full disk or a later run.

use std::fs;
use std::process::{Command, Stdio};

use rstest::rstest;

use crate::support::{RUST, Run, User, say_skipped};

const RACES: usize = 15;

fn at_once(user: &User, folder: &str, arguments: [&str; 3]) -> [Run; 3] {
    let start = |arguments: &str| {
        let mut command = user.command(arguments);
        command.current_dir(user.path(folder)).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    };
    arguments.map(start).map(|child| Run::from(child.wait_with_output().unwrap()))
}

#[test]
fn rounds_that_start_at_once_keep_the_solution_once() {
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    for race in 1..=RACES {
        user.write("p/solution.py", format!("solution {race}"));
        let runs = at_once(&user, "p", ["redo"; 3]);
        assert_eq!(runs.iter().filter(|run| run.out.contains("kept")).count(), 1, "{runs:?}");
        assert_eq!(user.read(&format!("p/earlier/boards-{race}.py")), format!("solution {race}"));
    }
}

#[test]
fn of_folders_that_are_made_at_once_one_stays_whole() {
    let user = User::new();
    for race in 0..RACES {
        let new = format!("new deep-{race}/p");
        let runs = at_once(&user, "", [&new; 3]);
        assert_eq!(runs.iter().filter(|run| run.code == 0).count(), 1, "{runs:?}");
        user.run_in(&format!("deep-{race}/p"), "hint").expect(0, "Hint 1");
    }
}

#[test]
fn a_table_is_replaced_only_while_it_is_unchanged() {
    let mut user = User::new();
    user.set("NQUEENS_CACHE", user.path("cache"));
    let save = |name: &str| {
        user.write(&format!("class/{name}.rs"), "");
        user.run("judge class --summary --csv class.csv")
    };
    save("ada").expect(1, "ada");
    save("bob").expect(1, "bob");
    let table = user.read("class.csv");
    assert!(table.contains("bob") && !user.path("class-1.csv").exists());

    let with_column = table.replace('\n', ",score\n");
    for changed in [table.replace("compile error", "excused"), with_column.clone()] {
        user.write("class.csv", &changed);
        save("cy").expect(2, "has been changed");
        assert_eq!(user.read("class.csv"), changed);
    }

    // Without the cache, only a new column shows. Any other table is kept beside the new one.
    fs::remove_dir_all(user.path("cache")).unwrap();
    save("cy").expect(2, "has been changed");
    assert_eq!(user.read("class.csv"), with_column);
    user.write("class.csv", &table);
    assert!(save("cy").err.contains("kept as class-1.csv"));
    assert_eq!(user.read("class-1.csv"), table);
}

/// `before` runs on a small disk, which is then filled. `after` shows what is left of it.
#[rstest]
#[case::a_round(
    "$0 new p --lang python; echo mine >p/solution.py; cd p",
    "redo",
    "cat solution.py",
    "mine\n"
)]
#[case::a_folder("", "new p --lang python", "ls", "full\n")]
#[case::a_key("", "review pack ../pack --count 1 --lang rust --key key.json", "ls", "full\n")]
#[case::a_table(
    "$0 judge ../a.rs --csv t.csv",
    "judge ../a.rs ../a.rs --csv t.csv",
    "wc -l <t.csv",
    "2\n"
)]
fn a_full_disk_leaves_no_half_file(
    #[case] before: &str,
    #[case] arguments: &str,
    #[case] after: &str,
    #[case] left: &str,
) {
    let user = User::new();
    user.write("a.rs", RUST);
    fs::create_dir(user.path("disk")).unwrap();
    let on_small_disk = |rest: &str| {
        let script = format!("mount -t tmpfs -o size=64k small disk && cd disk && {rest}");
        let mut command = Command::new("unshare");
        command.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_nqueens")]);
        command.env("NQUEENS_HOME", user.path("home")).env("NQUEENS_CACHE", user.path("cache"));
        command.current_dir(user.path("")).output().map(Run::from)
    };
    if !on_small_disk("true").is_ok_and(|run| run.code == 0) {
        return say_skipped("a test of a full folder: nothing can be mounted here");
    }
    let steps =
        format!("{{ :\n{before}\ncat /dev/zero >full; $0 {arguments}; }} >&2; echo $?; {after}");
    let run = on_small_disk(&steps).unwrap();
    assert_eq!(run.out, format!("2\n{left}"), "{run:?}");
}
