//! Among the edits of a program with a slip is the one that takes the slip back.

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
