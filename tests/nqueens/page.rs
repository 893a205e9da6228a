//! The page of `trace --html`, worked in headless Chromium.

use std::process::Command;

use rstest::rstest;

use crate::support::{Run, User, lacks_program};

pub const DESKTOP: (u32, u32) = (1280, 720);
pub const PHONE: (u32, u32) = (360, 640);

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
    // Names each part that is not wholly on the screen, above the controls.
    const seeCutOff = (...queries) => {
        const foot = one("nav").getBoundingClientRect().top;
        const fits = ({ top, right, bottom }) => top >= 0 && right <= frame.contentWindow.innerWidth && bottom <= foot;
        seen.push(queries.filter((query) => !fits(one(query).getBoundingClientRect())).join() || "all fit");
    };

    await loaded(window);
    try { SCRIPT } catch (error) { seen.push(error); }
    document.body.textContent = `SEEN${seen.join("|")}SEEN`;
</script>"#;

/// Runs `script` on the page of `trace ARGUMENTS`, and holds it to what it should see.
#[track_caller]
fn assert_sees(arguments: &str, screen: (u32, u32), script: &str, expected: &[&str]) {
    assert_user_sees(&User::new(), arguments, screen, script, expected);
}

#[track_caller]
pub fn assert_user_sees(
    user: &User,
    arguments: &str,
    (width, height): (u32, u32),
    script: &str,
    expected: &[&str],
) {
    if lacks_program("chromium", "the browser tests") {
        return;
    }
    user.run(&format!("trace {arguments} --html page.html")).expect(0, "page.html");
    let sized = HARNESS.replace("WIDTH", &width.to_string()).replace("HEIGHT", &height.to_string());
    user.write("harness.html", sized.replace("SCRIPT", script));
    user.write("elsewhere.html", "Another page.");

    let page = Run::of(chromium(user).arg(user.path("harness.html"))).out;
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
        press('ArrowRight'); see('#sentence'); see('#variables dd'); count('#board line');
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
        count('#solutions .queen'); count('#solutions .later'); seen.push(one('#solutions svg').clientWidth >= 120);";
    let end = "The search is over. Tried 60 squares, placed 16 queens, recorded 2 boards.";
    assert_sees(
        "4",
        DESKTOP,
        script,
        &["2 of 2", "The end, after step 78.", end, "1 of 2", "8", "1", "true"],
    );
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
    assert_sees("8", DESKTOP, script, &["all in 5 s", "92 of 92", "Play"]);
}

#[test]
fn the_tree_shows_the_path_and_what_became_of_each_branch() {
    let script = "
        click('#next-solution'); click('#next-solution');
        count('#branches line.open'); count('#branches text.pruned');
        count('#branches circle.dead-end'); count('#branches circle.fruitful');
        count('#branches circle.untried');
        click('#branches circle.fruitful'); see('#sentence'); count('#board .recorded.new');
        click('#boards path:last-child'); see('#count');";
    let first = "The base case is met. This is board 1. It is a new solution.";
    assert_sees("4", DESKTOP, script, &["4", "4", "1", "1", "6", first, "1", "2 of 2"]);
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
#[case::a_wrong_decision("4 --fault abs-diagonal")]
#[case::an_early_stop("4 --fault first-only")]
fn play_stops_at_the_first_wrong_step_which_is_told_as_in_the_text(#[case] arguments: &str) {
    let text = User::new().run(&format!("trace {arguments}")).out;
    let (_, ending) = text.trim_end().split_once("The first wrong step is step ").unwrap();
    let (number, explanation) = ending.split_once(".\n").unwrap();
    let position = format!("Step {number} is the first wrong step.");

    let script = "
        slide('#speed', one('#speed').max); click('#play'); await wait(10);
        see('#position'); see('#sentence');
        slide('#slider', 0); click('#wrong'); see('#position');";
    assert_sees(arguments, DESKTOP, script, &[&position, explanation, &position]);
}

#[test]
fn a_queen_that_still_blocks_is_faint_and_leads_to_her_undo() {
    let script = "
        click('#wrong'); see('#sentence button');
        click('#sentence button'); see('#sentence'); count('#board .faint');
        click('#wrong'); click('#board .faint'); see('#position');";
    let button = "Go to step 9, which should have removed (1, 2)";
    let undo =
        "Everything below (1, 2) has been tried. Undo that queen. Something of her is left behind.";
    assert_sees("4 --fault missing-undo", DESKTOP, script, &[button, undo, "1", "Step 9 of 29."]);
}

#[test]
fn a_mirror_image_is_drawn_as_it_is_recorded_and_only_its_repeat_is_wrong() {
    let script = "
        const queens = (query) => all(`${query} .queen`).map((each) => each.outerHTML).join();
        click('#next-solution'); click('#step'); see('#sentence');
        seen.push(queens('#board') === queens('#solutions button:nth-child(2)'));
        click('#wrong'); count('#sentence figure'); count('#board .repeated');
        slide('#slider', one('#slider').max); seen.push(one('#sentence').textContent.split('. ').at(-1));";
    let mirror = "Its mirror image is board 2. It is a new solution.";
    let expected = [mirror, "true", "1", "1", "The right search records 10 boards."];
    assert_sees("5 --fault mirror-middle", DESKTOP, script, &expected);
}

#[test]
fn a_cut_search_and_a_shortened_list_say_so_and_a_large_count_fits_its_node() {
    let script = "
        slide('#slider', one('#slider').max);
        seen.push(one('#sentence').textContent.split('.')[0]); see('#shown');
        click('#show-more'); click('#solutions button'); count('#solutions button');
        slide('#slider', one('#slider').max);
        const counts = all('#branches .fruitful + text');
        seen.push(counts.some((each) => each.textContent.length > 2));
        seen.push(counts.every((each) => each.getBBox().width < each.previousSibling.getBBox().width));";
    let cut = "The page ends here, but this search goes on";
    let expected = [cut, "These are the first 100.", "200", "true", "true"];
    assert_sees("8 --fault no-column-check", DESKTOP, script, &expected);
}

#[test]
fn a_reload_during_fast_play_keeps_the_place() {
    let script = "
        slide('#speed', one('#speed').max); click('#play'); await wait(2);
        frame.contentWindow.location.reload(); await loaded(frame);
        seen.push(one('#slider').value > one('#slider').max / 4);";
    assert_sees("6", DESKTOP, script, &["true"]);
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
#[case::phone(PHONE)]
#[case::phone_on_its_side((740, 360))]
#[case::desktop(DESKTOP)]
fn board_tree_and_explanation_fit_the_screen_together(#[case] screen: (u32, u32)) {
    let script = "click('#wrong'); seeCutOff('#board', '#branches', '#sentence');";
    assert_sees("8 --fault missing-undo", screen, script, &["all fit"]);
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
