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
