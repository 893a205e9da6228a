//! The page of `trace --html`, worked in headless Chromium.

use std::process::Command;

use rstest::rstest;

use crate::support::{Run, User, lacks_program};

const HELPERS: &str = r#"
    const click = (id) => document.getElementById(id).click();
    const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const look = (query) => [...document.querySelectorAll(query)].filter((at) => !at.hidden).map((at) => at.textContent).join();
    const see = (query) => seen.push(look(query));
    const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
    const seen = [];"#;

/// Runs `script` in the page, and gives what it saw.
fn seen(arguments: &str, script: &str) -> Vec<String> {
    let user = User::new();
    user.run(&format!("trace {arguments} --html page.html")).expect(0, "page.html");
    let report = "document.body.textContent = `SEEN${seen.join('|')}SEEN`";
    user.write(
        "page.html",
        user.read("page.html")
            + &format!("<script type=module>{HELPERS}{script};{report}</script>"),
    );

    let mut browser = Command::new("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args([
        "--disable-component-update",
        "--disable-sync",
        "--virtual-time-budget=5000",
        "--dump-dom",
    ]);
    browser
        .arg(format!("--user-data-dir={}", user.path("profile").display()))
        .arg(user.path("page.html"));
    // Chromium refuses to start as root with its own sandbox on.
    if Run::of(Command::new("id").arg("-u")).out.trim() == "0" {
        browser.arg("--no-sandbox");
    }
    let page = Run::of(&mut browser).out;
    page.split("SEEN").nth(1).expect("the page did not load").split('|').map(String::from).collect()
}

#[test]
fn the_controls_replay_the_search() {
    if lacks_program("chromium", "the browser tests") {
        return;
    }
    let script = r##"
        click("step"); see("[aria-current=step]");
        press("ArrowRight"); see("[aria-current=step]");
        press("ArrowRight"); see("#sentence"); see("#sets dd"); seen.push(document.querySelectorAll("#board line").length);
        click("back"); press("ArrowLeft"); see("#position");
        click("next-solution"); see("#solutions pre"); see("#path");
        const slider = document.getElementById("slider");
        slider.value = slider.max; slider.dispatchEvent(new Event("input")); see("#count");
        slider.value = 0; slider.dispatchEvent(new Event("input"));
        click("play"); await wait(1500); click("play"); await wait(1000); see("#position");"##;
    let expected = [
        "place",
        "recurse",
        "Check (1, 0): column 0 is taken by (0, 0).",
        "{0},{0},{0}",
        "1",
        "Step 1 of 78.",
        ".Q..\n...Q\nQ...\n..Q.",
        "empty board\n└ (0, 1)\n  └ (1, 3)\n    └ (2, 0)\n      └ (3, 2)",
        "2",
        "Step 2 of 78.",
    ];
    assert_eq!(seen("4", script), expected);
}

#[test]
fn a_fault_has_a_jump_to_its_first_wrong_step() {
    if lacks_program("chromium", "the browser tests") {
        return;
    }
    let seen = seen(
        "4 --fault missing-undo",
        r##"see("#parting"); click("wrong"); see("#parting"); see("#sentence");"##,
    );
    assert_eq!(seen[0], "");
    assert!(seen[1].contains("Which marker was added? anti-diagonal 3"), "{seen:?}");
    assert_eq!(seen[2], "Check (2, 1): anti-diagonal 3 is taken by (1, 2).");
}

#[rstest]
fn the_page_of_eight_is_small_and_self_contained(
    #[values("", "--fault no-column-check", "--fault row-step", "--fault stale-cell")] fault: &str,
) {
    let user = User::new();
    user.run(&format!("trace 8 {fault} --html page.html")).expect(0, "");
    let page = user.read("page.html");
    assert!(page.len() < 1_000_000, "{} bytes", page.len());
    assert!(!page.contains("http") && !page.contains("src="));
}

#[test]
fn only_an_earlier_page_is_overwritten() {
    let user = User::new();
    user.run("trace 4 --html page.html").expect(0, "");
    user.run("trace 5 --html page.html").expect(0, "");
    user.write("mine.py", "precious");
    user.run("trace 4 --html mine.py").expect(2, "not a trace page");
    assert_eq!(user.read("mine.py"), "precious");
}
