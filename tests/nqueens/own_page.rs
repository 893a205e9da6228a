//! The page of `trace FILE --html`, which shows the learner's own code.

use rstest::rstest;

use crate::page::{DESKTOP, PHONE, assert_user_sees};
use crate::programs::{CPP, JAVA, JAVASCRIPT, PYTHON, RUST, edited};
use crate::support::{Run, User, lacks};

fn user_with(file: &str, source: &str) -> Option<User> {
    let user = User::new();
    user.write(file, source);
    (!lacks(file)).then_some(user)
}

fn without_line(source: &str, part: &str) -> String {
    assert_eq!(source.matches(part).count(), 1, "{part}");
    source.split_inclusive('\n').filter(|line| !line.contains(part)).collect()
}

fn assert_opens_at_a_missing_undo(file: &str, source: &str, undo: &str) {
    let Some(user) = user_with(file, &without_line(source, undo)) else { return };
    let step = &user.run(&format!("judge --json {file}")).json()["wrong_step"];
    let (line, message) = (step["line"].to_string(), step["message"].as_str().unwrap());
    let script = "
        seen.push(one('#lines .running').dataset.line); see('#sentence'); count('#board .faint');
        seeCutOff('#board', '#branches', '#lines .running', '#sentence');
        click('#board .faint'); see('#sentence');
        seen.push(all('#variables .changed').filter((name) => /col\\w|diag/i.test(name.textContent)).length);";
    let told = message.replace('`', "") + "Go to step 15, which should have removed (1, 3)";
    let undo = "The search is done with the queen on (1, 3). Something of her is left behind.";
    // Two of the three sets change at that undo.
    assert_user_sees(&user, file, PHONE, script, &[&line, &told, "1", "all fit", undo, "2"]);
}

#[test]
fn a_wrong_program_opens_at_its_wrong_step_with_what_was_left_behind() {
    assert_opens_at_a_missing_undo("a.py", PYTHON, "anti_diagonals.remove");
}

#[rstest]
#[case("a.js", JAVASCRIPT, "antiDiagonals.delete")]
#[case("a.rs", RUST, "anti_diagonals[anti_diagonal] = false")]
#[case("a.java", JAVA, "antiDiagonals.remove")]
#[case("a.cpp", CPP, "antiDiagonals.erase")]
#[ignore = "takes long"]
fn so_does_one_in_any_other_language(#[case] file: &str, #[case] source: &str, #[case] undo: &str) {
    assert_opens_at_a_missing_undo(file, source, undo);
}

#[test]
fn a_line_leads_to_its_next_step_and_the_variables_show_what_it_changed() {
    let Some(user) = user_with("a.py", PYTHON) else { return };
    let script = "
        const clickLine = (part) => all('#lines li').find((each) => each.textContent.includes(part)).click();
        see('#sentence'); count('#lines .idle');
        clickLine('columns.add'); clickLine('columns.add'); see('#sentence'); see('#variables ins');
        clickLine('columns.remove'); see('#sentence'); see('#variables dt');
        clickLine('boards.append'); see('#count');";
    let expected = [
        "The search is about to start.",
        "0",
        "The search goes on with a queen on (1, 2).",
        "2,, 2,, -1,, 3,Q",
        "The search is done with the queen on (1, 2).",
        "col,row,columns,diagonals,anti_diagonals,board",
        "1 of 2",
    ];
    assert_user_sees(&user, "a.py", DESKTOP, script, &expected);
}

#[test]
fn a_square_that_is_never_tried_is_shown_after_the_last_one_that_is() {
    let source = edited(PYTHON, "for col in range(n)", "for col in range(n - 1)");
    let Some(user) = user_with("a.py", &source) else { return };
    let script = "
        seen.push(/^The wrong step is on line \\d+, after step \\d+.$/.test(one('#position').textContent));
        seen.push(one('#lines .running').textContent.trim(), one('#board .current').getAttribute('x'));
        seen.push(one('#lines .idle').textContent.trim().split('(')[0]);
        slide('#slider', one('#slider').max); seen.push(one('#sentence').textContent.split(', ').at(-1));";
    let end = "reached 0 full boards. This board has 2 solutions.";
    let expected = ["true", "for col in range(n - 1):", "305", "boards.append", end];
    assert_user_sees(&user, "a.py", DESKTOP, script, &expected);
}

#[test]
fn a_search_that_never_starts_is_all_dim() {
    let Some(user) = user_with("a.py", &without_line(PYTHON, "fill(0)")) else { return };
    let script = "
        count('#story.wrong');
        seen.push(all('#lines li').find((each) => each.textContent.includes('for col')).className);";
    assert_user_sees(&user, "a.py", DESKTOP, script, &["1", "idle"]);
}

#[test]
fn code_names_and_values_stay_text() {
    let markup = "</script><img src=x><!--/*SCRIPT*/";
    let source = edited(PYTHON, "columns: set[int] = set()", &format!("columns = {{'{markup}'}}"));
    let Some(user) = user_with("<b>.py", &without_line(&source, "columns.remove")) else { return };
    let script = "
        count('img, h1 b'); seen.push(one('h1').textContent.includes('<b>'));
        for (const part of ['#lines', '#variables', '#sentence']) seen.push(one(part).textContent.includes('<img src=x>'));";
    let expected = ["0", "true", "true", "true", "true"];
    assert_user_sees(&user, "<b>.py", DESKTOP, script, &expected);
}

#[test]
#[ignore = "takes long"]
fn a_long_run_is_cut_and_no_line_is_then_called_idle() {
    let Some(user) = user_with("a.py", PYTHON) else { return };
    let script = "
        slide('#slider', one('#slider').max); count('#lines .idle');
        seen.push(one('#sentence').textContent.split('.')[0]);";
    let expected = ["0", "The page ends here, but this search goes on"];
    assert_user_sees(&user, "a.py --n 9", DESKTOP, script, &expected);
}

#[test]
fn a_failing_report_names_a_command_that_makes_the_page() {
    let Some(user) = user_with("a.py", "") else { return };
    user.write("my file.txt", without_line(PYTHON, "columns.remove"));
    let report = Run::of(user.command("judge --lang python").arg("my file.txt"));
    report.expect(1, "nqueens trace 'my file.txt' --lang python --html search.html");
}

#[test]
fn in_a_practice_folder_the_command_needs_no_path() {
    let Some(user) = user_with("a.py", "") else { return };
    user.run("new practice --lang python").expect(0, "");
    let run_inside =
        |command: &str| Run::of(user.command(command).current_dir(user.path("practice")));
    run_inside("trace").expect(2, "write your solution first");
    user.write("practice/solution.py", without_line(PYTHON, "columns.remove"));
    run_inside("judge").expect(1, ": nqueens trace --html search.html");
    run_inside("hint").expect(0, ": nqueens trace --html search.html");
    run_inside("trace --html search.html").expect(0, "Wrote search.html");
    user.run("judge practice").expect(1, "nqueens trace practice --html search.html");
    user.run("trace").expect(2, "name a size or a file");
}

#[test]
fn a_board_that_the_explanation_quotes_is_drawn() {
    let source = "def totalNQueens(n):
    board = [['.'] * n for _ in range(n)]
    def fill(row):
        total = int(row == n)
        for col in range(n * (row < n)):
            for up in range(1, row + 1):
                if 'Q' in (board[row - up][col], board[row - up][col + up]): break
            else:
                board[row][col] = 'Q'
                total += fill(row + 1)
                board[row][col] = '.'
        return total
    return fill(0)
";
    let Some(user) = user_with("a.py", source) else { return };
    let script = "count('#sentence figure'); count('#sentence figure .queen');";
    assert_user_sees(&user, "a.py", DESKTOP, script, &["1", "2"]);
}
