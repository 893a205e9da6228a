//! The quiz, on a terminal.

use crate::support::{Terminal, User, lacks};

/// Reads a drill, and answers it rightly or with the first line, which never has a mistake.
fn answer(user: &User, quiz: &mut Terminal, rightly: bool) -> String {
    let drill = quiz.read_until("Which line is faulty?");
    let id = &regex_lite::Regex::new(r"drill (\S+) \(").unwrap().captures(&drill).unwrap()[1];
    let key = user.run(&format!("review key {id} --json")).json();
    let mistakes = key["mistakes"].as_array().unwrap();
    let lines: Vec<String> = mistakes.iter().map(|mistake| mistake["line"].to_string()).collect();
    let reply = if rightly { lines.join(" ") } else { "1".into() };
    quiz.type_line(if reply.is_empty() { "c" } else { &reply });
    if !reply.is_empty() {
        quiz.read_until("What does it break?");
        quiz.type_line(key["breaks"][0].as_str().unwrap_or_default());
    }
    quiz.read_until(if rightly { "Right." } else { "Wrong." });
    drill
}

#[test]
fn the_quiz_asks_new_drills_and_counts_false_alarms() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.run("review").expect(2, "needs a terminal");
    let mut quiz = Terminal::start(user.command("review --lang python --count 9"));
    for (rightly, reply) in [(true, ""), (false, "q")] {
        answer(&user, &mut quiz, rightly);
        quiz.read_until("Enter for the next drill");
        quiz.type_line(reply);
    }
    quiz.read_until("Score: 1 of 2");
    quiz.read_until("1 false alarm");
    assert_eq!(user.run("progress --json").json()["false_alarms"], 1);
}

#[test]
fn without_a_toolchain_the_quiz_says_so_and_offers_what_is_there() {
    let user = User::new();
    let start = |flags: &str| {
        let mut command = user.command(&format!("review {flags}"));
        command.env("PATH", "").env_remove("JAVA_HOME");
        Terminal::start(command)
    };
    let mut refused = start("--lang java");
    refused.read_until("no working Java toolchain");
    refused.read_until("nqueens review list");

    let mut quiz = start("--lang python --count 2");
    quiz.read_until("This quiz takes the fixed drills.");
    assert!(answer(&user, &mut quiz, true).contains("\u{1b}[35m"), "no highlighting");
    quiz.type_line("\nsoon");
    quiz.read_until("Type a line from 1");
}
