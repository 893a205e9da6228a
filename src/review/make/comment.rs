//! The comment that a colleague would leave: what is wrong, an input that shows it, and a way out.

use similar::{ChangeTag, TextDiff};

use super::ideas::is_idea;
use super::trial::Harm;
use crate::checker::Cause;

/// `mended` is `source` without this one mistake.
pub fn on(harm: &Harm, source: &str, mended: &str, is_alone: bool) -> String {
    let proviso = if is_alone { "" } else { "even with the rest mended, " };
    let concern = if is_idea(&harm.edit) { &harm.edit.sentence } else { concern(harm.cause) };
    format!("I think {concern}: {proviso}{}. {}", harm.symptom, suggestion(source, mended))
}

/// The catalogue words some mistakes for a file as a whole. A comment stands on one line.
fn concern(cause: Cause) -> &'static str {
    match cause {
        Cause::NoColumnCheck => "nothing keeps two queens out of one straight line",
        Cause::MissingUndo => {
            "not all that was placed is taken back, so the next branch inherits it"
        }
        Cause::BaseCase => "this does not fire exactly when n queens stand",
        Cause::RowStep => "the search does not decide each row exactly once",
        Cause::MirrorMiddle => "the halves and the middle column do not add up to each board once",
        Cause::OutputForm => "this does not give each board as a list of n strings",
        Cause::OffByOne => "this is off by one",
        Cause::WrongOperator => "this is the wrong operator",
        Cause::WrongVariable => "this uses the wrong variable",
        Cause::NoPlacement => "a part of placing the queen is missing",
        _ => cause.entry().mistake,
    }
}

fn suggestion(source: &str, mended: &str) -> String {
    let diff = TextDiff::from_lines(source, mended);
    let code = |tag: ChangeTag| -> Vec<&str> {
        let lines = diff.iter_all_changes().filter(|change| change.tag() == tag);
        lines.map(|change| change.value().trim().trim_end_matches([' ', '{', ':', ';'])).collect()
    };
    let (old, new) = (code(ChangeTag::Delete), code(ChangeTag::Insert));
    match &new[..] {
        [statement] if old.is_empty() => format!("Could you add `{statement}`?"),
        [header, ..] if old.is_empty() => format!("Could you add the loop `{header}`?"),
        _ if old == new => "Could you check which block this statement belongs in?".into(),
        [] => format!("Could you drop `{}`?", old.first().unwrap_or(&"")),
        [first, _, ..] => format!("Should this be `{first}`, with the lines that go with it?"),
        [line] => format!("Should this be `{line}`?"),
    }
}
