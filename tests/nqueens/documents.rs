//! Notebooks, Markdown, an editor's markers, and files that only a real parser reads right.

use std::fs;
use std::process::Command;

use rstest::rstest;
use serde_json::json;

use crate::courses::fixture;
use crate::support::{JAVASCRIPT, PYTHON, Run, User};
use crate::support::{assert_says, edited, ids, lacks, lacks_program, utf16};

fn quirk(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/quirks/{name}")).unwrap()
}

#[rstest]
#[case("alias.py", "py")]
#[ignore = "takes long"]
#[case("class-named-like-driver.java", "java")]
#[case("continuation-at-margin.py", "py")]
#[case("default-parameter.js", "js")]
#[case("inner-crate-path.rs", "rs")]
#[case("judge-names.py", "py")]
#[case("notebook.ipynb", "py")]
#[case("notes.md", "py")]
#[ignore = "takes long"]
#[case("overloaded-helper.cpp", "cpp")]
#[ignore = "takes long"]
#[case("pair.java", "java")]
#[case("plugin-markers.py", "py")]
#[case("regex-with-brace.js", "js")]
fn a_quirk_is_accepted(#[case] name: &str, #[case] language: &str) {
    if lacks(language) {
        return;
    }
    let report = User::new().judge(name, quirk(name), "--max-n 6");
    assert!(report["verdict"] == "accepted" && ids(&report["warnings"]).is_empty(), "{report:#}");
}

#[rstest]
#[case::markdown("a.md", quirk("notes-with-typo.md"), 21)]
#[case::markers("a.py", edited(&quirk("plugin-markers.py"), "fill(r + 1)", "fil(r + 1)"), 21)]
fn lines_are_those_of_the_file(#[case] name: &str, #[case] text: String, #[case] line: u8) {
    if lacks("py") {
        return;
    }
    let report = User::new().judge(name, text, "");
    assert_eq!(json!([report["verdict"], report["line"]]), json!(["runtime_error", line]));
}

#[test]
fn a_page_in_two_languages_is_judged_in_one_or_in_both() {
    if lacks("py") || lacks("js") {
        return;
    }
    let user = User::new();
    let wrong = edited(JAVASCRIPT, "columns.delete(col);", "");
    let page = format!("```Python3\n{PYTHON}```\n\n```text\n.Q..\n```\n\n~~~js\n{wrong}~~~\n");
    assert_says(&user.judge("a.md", &page, ""), "error", "pick one with --lang");
    assert_eq!(user.judge("a.md", &page, "--lang python")["verdict"], "accepted");
    let reports = user.run("judge --json --all a.md").expect(1, "").json_lines();
    let verdicts: Vec<_> = reports.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["accepted", "wrong_answer"]);
}

#[test]
fn a_notebook_may_have_commands_in_blocks_and_cells_of_other_languages() {
    if lacks("py") {
        return;
    }
    let sources = [
        "%%bash\necho it's no Python",
        "if False:\n    !pip install numpy\nrest = (7\n    % 2)\nassert rest == 1",
        "from __future__ import annotations\ndef later(board: NotYetDefined): pass",
        &edited(PYTHON, "from __future__ import annotations", "%%time"),
    ];
    let cells = sources.map(|source| json!({ "cell_type": "code", "source": source }));
    let report = User::new().judge("a.ipynb", json!({ "cells": cells }).to_string(), "--max-n 5");
    assert_eq!(report["verdict"], "accepted", "{report:#}");
}

#[rstest]
#[case("a.md", "# Only prose", "no code")]
#[case("a.ipynb", "{", "not a notebook")]
#[case("a.ipynb", "{}", "no `cells`")]
fn a_document_without_code_gets_no_verdict(
    #[case] name: &str,
    #[case] text: &str,
    #[case] error: &str,
) {
    assert_says(&User::new().judge(name, text, ""), "error", error);
}

#[rstest]
#[case::commands(&["pip install numpy", "len?", "files = !ls", "SOLUTION"], "function")]
#[case::timed(&["SOLUTION", "%time boards = Solution().solveNQueens(4)\ndisplay(boards)"], "function")]
#[case::indented(&["  size = 4\n  if size:\n      pass", "SOLUTION"], "function")]
#[case::shows_its_last_value(&["board = [1, 3, 0, 2]\nlist(board)"], "program")]
fn a_notebook_runs_as_in_ipython(#[case] sources: &[&str], #[case] way: &str) {
    if lacks("py") {
        return;
    }
    let cell = |source: &&str| json!({ "cell_type": "code", "source": source.replace("SOLUTION", PYTHON) });
    let notebook = json!({ "cells": sources.iter().map(cell).collect::<Vec<_>>() });
    let report = User::new().judge("a.ipynb", notebook.to_string(), "--max-n 5");
    assert_eq!(
        json!([report["verdict"], report["judged_as"]]),
        json!(["accepted", way]),
        "{report:#}"
    );
}

fn without_undo() -> String {
    edited(PYTHON, "                columns.remove(col)\n", "")
}

fn in_a_quote(code: &str) -> String {
    let page = format!("My notes\n\n```{{python}}\n{code}```\n");
    page.lines().map(|line| format!("> {line}").trim_end().to_owned() + "\r\n").collect()
}

#[rstest]
#[case::a_name_with_spaces("51. N Queens.py", without_undo())]
#[case::a_list("a.md", fixture("fence-in-a-list.md"))]
#[case::a_quote("a.qmd.md", in_a_quote(&without_undo()))]
#[case::colab("a.ipynb", fixture("two-space-notebook.ipynb").replace("> ", r"\u003e "))]
fn patch_applies_a_fix_and_changes_nothing_else(#[case] name: &str, #[case] text: String) {
    if lacks("py") || lacks_program("patch", "the tests of applying a fix") {
        return;
    }
    let user = User::new();
    let report = user.judge(name, &text, "--fix");
    let diff = report["fix"]["diff"].as_str().unwrap();
    let changed = diff.lines().skip(2).filter(|line| line.starts_with(['+', '-']));
    assert!(changed.count() <= 2 && report["fix"]["obstacle"].is_null(), "{report:#}");

    user.write("fix.diff", diff);
    let mut patch = Command::new("patch");
    patch.args(["-p0", "--batch", "--binary", "-i", "fix.diff"]).current_dir(user.path(""));
    Run::of(&mut patch).expect(0, "patching");
    assert_eq!(user.judge(name, user.read(name), "--max-n 6")["verdict"], "accepted");
}

#[rstest]
#[case::utf16(utf16(&without_undo()), "UTF-16")]
#[case::latin1(without_undo().replace("anti_diagonals.remove(anti_diagonal)", "anti_diagonals.remove(anti_diagonal) # ~").bytes().map(|byte| if byte == b'~' { 0xe9 } else { byte }).collect(), "not saved as UTF-8")]
fn a_fix_says_when_no_diff_can_apply(#[case] bytes: Vec<u8>, #[case] obstacle: &str) {
    if !lacks("py") {
        let user = User::new();
        user.write("a.py", bytes);
        user.run("judge --fix a.py").expect(1, obstacle).expect(1, "by hand");
    }
}
