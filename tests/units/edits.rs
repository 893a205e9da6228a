//! Among the edits of a program with a slip is the one that takes the slip back.

use rstest::rstest;

use crate::anatomy::Anatomy;
use crate::edit::{self, Complaint, Edit};
use crate::judge::{Options, solutions_in};
use crate::language::{Entry, Language};
use crate::repair::cause_of;
use crate::slips::SLIPS;
use crate::syntax::apply;

#[test]
fn each_slip_has_the_edit_that_undoes_it() {
    for slip in SLIPS {
        let language = Language::of_file(slip.file.as_ref()).unwrap();
        let tree = language.parse(slip.wrong());
        let entry = solutions_in(&tree, &Options::default()).pop().map(Entry::Function);
        let anatomy = Anatomy::of(&tree, entry.as_ref());

        let mut edits = edit::repairs(&anatomy, language);
        if let Some(message) = slip.error {
            let line = Some(tree.line_at(slip.right.find(slip.find).unwrap()));
            let is_from_compiler = message.starts_with("SyntaxError");
            let complaint = Complaint { message, line, is_from_compiler };
            edits.splice(0..0, edit::mends(&anatomy, language, complaint));
        }
        let undoes = |edit: &&Edit| apply(tree.text(), edit.changes.clone()) == slip.right;
        let cause = edits.iter().find(undoes).map(|edit| cause_of(edit, &[]).id());
        assert_eq!(cause, Some(slip.cause), "`{}` for `{}`", slip.written, slip.find);
    }
}

/// Each of these would cost all the other edits a second build.
#[test]
fn an_edit_that_mixes_up_types_is_not_offered() {
    let cpp = Language::named("cpp").unwrap();
    let tree = cpp.parse(
        "vector<vector<string>> solveNQueens(int n) {
            vector<vector<string>> all;
            vector<string> board(n, string(n, '.'));
            vector<int> cols(n);
            vector<bool> taken(n);
            if (cols[0] == taken[0]) all.push_back(board);
            return all;
        }",
    );
    let entry = solutions_in(&tree, &Options::default()).pop().map(Entry::Function);
    let edits = edit::repairs(&Anatomy::of(&tree, entry.as_ref()), cpp);
    let is_offered =
        |code| edits.iter().any(|edit| apply(tree.text(), edit.changes.clone()).contains(code));
    assert!(is_offered("cols[0] == cols[0]") && is_offered("string('.', n)"));
    assert!(!is_offered("all[0]") && !is_offered("board(string(n, '.'), n)"));
}

fn cpp_repairs(source: &str) -> Vec<Edit> {
    let cpp = Language::named("cpp").unwrap();
    let tree = cpp.parse(source);
    let entry = solutions_in(&tree, &Options::default()).pop().map(Entry::Function);
    edit::repairs(&Anatomy::of(&tree, entry.as_ref()), cpp)
}

/// What is said of each edit that turns `wrong` into `right`.
fn sentences_of(wrong: &str, right: &str) -> Vec<String> {
    let fits = |edit: &Edit| apply(wrong, edit.changes.clone()) == right;
    cpp_repairs(wrong).into_iter().filter(fits).map(|edit| edit.sentence).collect()
}

#[rstest]
#[case("for (int i = r, j = c; i >= 0 && j < n - 1; i--, j++) {}", "n - 1", "n", "`j` leaves out")]
#[case("for (int i = r, j = c; i >= 0 && j < n + 1; i--, j++) {}", "n + 1", "n", "`j` has a round")]
#[case("for (int i = r, j = c + 2; i >= 0; i--, j++) {}", "c + 2", "c + 1", "`j` leaves out")]
#[case("while (r >= 1) { r--; }", "1", "0", "`r` leaves out")]
fn a_bound_is_read_by_the_way_that_its_own_counter_goes(
    #[case] scan: &str,
    #[case] written: &str,
    #[case] meant: &str,
    #[case] says: &str,
) {
    let wrong = format!("int totalNQueens(int n) {{ int r = n, c = n; {scan} return r; }}");
    let sentences = sentences_of(&wrong, &wrong.replace(written, meant));
    assert!(sentences.iter().any(|sentence| sentence.contains(says)), "{sentences:?}");
}

#[test]
fn an_undo_in_the_wrong_array_is_moved_to_the_right_one() {
    let search = |last: &str| {
        format!(
            "void go(int y, int n) {{ for (int x = 0; x < n; x++) {{
                up[x + y] = true; down[x - y + n] = true;
                go(y + 1, n);
                up[x + y] = false; {last} = false;
            }} }}"
        )
    };
    let wrong = search("up[x - y + n]");
    let mended = sentences_of(&wrong, &search("down[x - y + n]"));
    assert!(mended.iter().any(|sentence| sentence.contains("does not take back")), "{mended:?}");
}

#[test]
fn a_counter_that_is_only_stepped_is_the_likeliest_variable_to_be_meant() {
    let source = "bool solveNQueens(int n) {
        int y = n, x = 0;
        while (y >= 0 && x < n) {
            if (taken[y][n]) return false;
            y--;
            x++;
        }
        return true;
    }";
    let mends = |edit: &Edit| apply(source, edit.changes.clone()).contains("taken[y][x]");
    assert_eq!(cpp_repairs(source).into_iter().find(mends).unwrap().rarity, 1);
}
