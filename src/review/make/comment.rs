//! The comment that a colleague would leave: what is wrong, an input that shows it, and a way out.

use similar::{ChangeTag, TextDiff};

use super::trial::Harm;

/// `mended` is `source` without this one mistake.
pub fn on(harm: &Harm, source: &str, mended: &str, is_alone: bool) -> String {
    let mistake = harm.cause.entry().mistake;
    let proviso = if is_alone { "" } else { "even with the rest mended, " };
    format!("I think {mistake}: {proviso}{}. {}", harm.symptom, suggestion(source, mended))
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
        _ => format!("Should this be `{}`?", new.join(" ")),
    }
}
