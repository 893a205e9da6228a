//! The page of `trace --html`, worked in headless Chromium.

use std::process::Command;

use rstest::rstest;

use crate::support::{Run, User, lacks_program};

const DESKTOP: (u32, u32) = (1280, 720);

/// Shows the page in a frame, since Chromium's own window cannot be as narrow as a phone.
const HARNESS: &str = r#"
<iframe src="page.html" style="width: WIDTHpx; height: HEIGHTpx; border: 0"></iframe>
<script type="module">
    const frame = document.querySelector("iframe");
    const loaded = (target) => new Promise((done) => target.addEventListener("load", done));
    const wait = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));
    const all = (query) => [...frame.contentDocument.querySelectorAll(query)];
    const one = (query) => all(query)[0];
    const send = (target, event) => target.dispatchEvent(event);
    const click = (query) => send(one(query), new MouseEvent("click", { bubbles: true }));
    const slide = (query, value) => send(Object.assign(one(query), { value }), new Event("input"));
    // Returns whether the browser may go on to act on the key itself.
    const press = (key, query = "body") =>
        send(one(query), new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

    const seen = [];
    const visible = (query) => all(query).filter((each) => each.checkVisibility());
    const see = (query) => seen.push(visible(query).map((each) => each.textContent).join());
    const count = (query) => seen.push(visible(query).length);

    await loaded(window);
    try { SCRIPT } catch (error) { seen.push(error); }
    document.body.textContent = `SEEN${seen.join("|")}SEEN`;
</script>"#;

/// Runs `script` on the page of `trace ARGUMENTS`, and holds it to what it should see.
#[track_caller]
fn assert_sees(arguments: &str, (width, height): (u32, u32), script: &str, expected: &[&str]) {
    if lacks_program("chromium", "the browser tests") {
        return;
    }
    let user = User::new();
    user.run(&format!("trace {arguments} --html page.html")).expect(0, "page.html");
    let sized = HARNESS.replace("WIDTH", &width.to_string()).replace("HEIGHT", &height.to_string());
    user.write("harness.html", sized.replace("SCRIPT", script));
    user.write("elsewhere.html", "Another page.");

    let page = Run::of(chromium(&user).arg(user.path("harness.html"))).out;
    let seen = page.split("SEEN").nth(1).expect("the page did not load");
    assert_eq!(seen.split('|').collect::<Vec<_>>(), expected);
}

/// Its clock is virtual, so a wait takes no time and a busy machine changes nothing.
fn chromium(user: &User) -> Command {
    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--dump-dom", "--virtual-time-budget=60000", "--disable-gpu"]);
    browser.args(["--no-first-run", "--allow-file-access-from-files", "--disable-sync"]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
    ]);
    browser.arg(format!("--user-data-dir={}", user.path("profile").display()));
    // Chromium refuses to start as root with its own sandbox on.
    if Run::of(Command::new("id").arg("-u")).out.trim() == "0" {
        browser.arg("--no-sandbox");
    }
    browser
}

#[test]
fn buttons_and_keys_step_through_the_search() {
    let script = "
        click('#step'); see('[aria-current=step]');
        press('ArrowRight'); see('[aria-current=step]');
        press('ArrowRight'); see('#sentence'); see('#sets dd'); count('#board line');
        click('#back'); press('ArrowLeft'); see('#position');";
    let check = "Check (1, 0): column 0 is taken by (0, 0).";
    let expected = ["place", "recurse", check, "{0},{0},{0}", "1", "Step 1 of 78."];
    assert_sees("4", DESKTOP, script, &expected);
}

#[test]
fn solutions_are_reached_in_both_directions_and_the_end_is_announced() {
    let script = "
        click('#next-solution'); click('#next-solution'); see('#count');
        click('#next-solution'); see('#position'); see('#sentence');
        click('#previous-solution'); click('#previous-solution'); see('#count');
        count('#solutions .queen'); seen.push(one('#solutions svg').clientWidth >= 120);";
    let end = "The search is over. Tried 60 squares, placed 16 queens, recorded 2 boards.";
    assert_sees("4", DESKTOP, script, &["2", "The end, after step 78.", end, "1", "4", "true"]);
}

#[test]
fn space_plays_and_pauses_even_on_a_button() {
    let script = "
        click('#step'); seen.push(press(' ', '#step')); see('#play');
        slide('#speed', 0); await wait(2.5);
        press(' ', '#step'); await wait(5); see('#play'); see('#position');";
    assert_sees("4", DESKTOP, script, &["false", "Pause", "Play", "Step 2 of 78."]);
}

#[test]
#[ignore = "takes long"]
fn the_top_speed_plays_eight_queens_in_seconds() {
    let script = "
        slide('#speed', one('#speed').max); see('#duration');
        click('#play'); await wait(6); see('#count'); see('#play');";
    assert_sees("8", DESKTOP, script, &["all in 5 s", "92", "Play"]);
}

#[test]
fn the_tree_shows_the_path_and_what_became_of_each_branch() {
    let script = "
        click('#next-solution'); click('#next-solution');
        count('#branches line.open'); count('#branches text.pruned');
        count('#branches circle.dead-end'); count('#branches circle.fruitful');
        count('#branches circle.untried');
        seen.push(one('#boards').getAttribute('d').match(/M/g).length);
        click('#branches circle.fruitful'); see('#sentence');";
    let place = "(0, 1) passes the check. Place a queen, and add its three keys.";
    assert_sees("4", DESKTOP, script, &["4", "4", "1", "1", "6", "2", place]);
}

#[test]
fn given_queens_look_different() {
    let script = "
        see('#sentence'); count('#given-key');
        click('#next-solution'); count('#board .queen'); count('#board .given');";
    let start = "The search starts below the given queens: (0, 1) (1, 3).";
    assert_sees("4 --prefix 1,3", DESKTOP, script, &[start, "1", "4", "2"]);
}

#[rstest]
#[case::a_wrong_decision("4 --fault missing-undo")]
#[case::an_early_stop("4 --fault first-only")]
fn play_stops_at_the_first_wrong_step_which_is_told_as_in_the_text(#[case] arguments: &str) {
    let text = User::new().run(&format!("trace {arguments}")).out;
    let (_, ending) = text.trim_end().split_once("The first wrong step is step ").unwrap();
    let (number, explanation) = ending.split_once(".\n").unwrap();
    let position = format!("Step {number} is the first wrong step.");

    let script = "
        see('#fault');
        slide('#speed', one('#speed').max); click('#play'); await wait(10);
        see('#position'); see('#fault');
        slide('#slider', 0); click('#wrong'); see('#position');";
    assert_sees(arguments, DESKTOP, script, &["", &position, explanation, &position]);
}

#[test]
fn a_cut_search_and_a_shortened_list_say_so() {
    let script = "
        slide('#slider', one('#slider').max);
        seen.push(one('#sentence').textContent.split('.')[0]); see('#shown');
        click('#show-more'); count('#solutions button');";
    let cut = "The page ends here, but this search goes on";
    let expected = [cut, "These are the newest 24 of 1003.", "96"];
    assert_sees("8 --fault no-column-check", DESKTOP, script, &expected);
}

#[test]
fn the_browsers_back_returns_to_the_same_step() {
    let script = "
        slide('#slider', 3); await wait(1);
        frame.contentWindow.location.assign('elsewhere.html'); await loaded(frame);
        history.back(); await loaded(frame); await wait(1);
        see('#position'); seen.push(one('#slider').value);";
    assert_sees("4", DESKTOP, script, &["Step 2 of 78.", "3"]);
}

#[rstest]
#[case::phone((360, 640))]
#[case::phone_on_its_side((740, 360))]
#[case::desktop(DESKTOP)]
fn board_sentence_and_controls_fit_the_screen_together(#[case] screen: (u32, u32)) {
    let script = "
        click('#wrong');
        const { innerWidth, innerHeight } = frame.contentWindow;
        for (const query of ['#board', '#sentence', 'nav']) {
            const { right, bottom } = one(query).getBoundingClientRect();
            seen.push(right <= innerWidth && bottom <= innerHeight ? 'fits' : query);
        }";
    assert_sees("8 --fault missing-undo", screen, script, &["fits"; 3]);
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
    user.run("trace 4 --html mine.py").expect(2, "left as it is");
    assert_eq!(user.read("mine.py"), "precious");
}
