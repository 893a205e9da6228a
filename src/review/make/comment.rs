//! The comment that a colleague would leave: what is wrong, an input that shows it, and a way out.

use similar::{ChangeTag, TextDiff};

use super::material::MATERIAL;
use super::trial::Harm;

/// `mended` is `source` without this one mistake.
pub fn on(harm: &Harm, source: &str, mended: &str, is_alone: bool) -> String {
    let of_cause = MATERIAL.concerns.get(harm.cause.id());
    let own = harm.idea.map(|idea| &idea.rule.says).or(of_cause);
    let concern = own.map_or(harm.cause.entry().mistake, String::as_str);
    let proviso = if is_alone { "" } else { "even with the rest mended, " };
    let symptom = format!("n = {} {}", harm.effect.n, harm.effect.symptom);
    format!("I think {concern}: {proviso}{symptom}. {}", suggestion(source, mended))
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
        [header, ..] if old.is_empty() => format!("Could you add `{header}`, with its block?"),
        _ if old == new => "Could you check which block this statement belongs in?".into(),
        [] => format!("Could you drop `{}`?", old.first().unwrap_or(&"")),
        [first, _, ..] => format!("Should this be `{first}`, with the lines that go with it?"),
        [line] => format!("Should this be `{line}`?"),
    }
}
