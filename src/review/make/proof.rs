//! Puts the chosen mistakes into a program, lets the judge prove the key, and words its comments.

use similar::ChangeTag;

use super::mending;
use super::stock::{MATERIAL, Stock};
use super::trial::{Harm, level_of};
use crate::judge::{self, Judgement, Options, Submission, Verdict};
use crate::language::Language;
use crate::prelude::*;
use crate::review::answer::{CRASH, crash_evidence, line_to_comment_on};
use crate::review::recipe::Recipe;
use crate::review::{Drill, Failure, Mistake};
use crate::watch;

pub fn judge(language: &'static Language, text: &str) -> Result<Judgement> {
    judge::judge(Submission { text, name: "drill", language, options: &Options::default() })
}

/// `None` if the judge does not bear the drill out.
pub fn prove(
    recipe: &Recipe,
    stock: &Stock,
    level: usize,
    mut harms: Vec<&Harm>,
) -> Result<Option<Drill>> {
    harms.sort_by_key(|harm| harm.edit.spot.start);
    let source = apply(&stock.source, harms.iter().flat_map(|harm| harm.edit.changes.clone()));
    let mut drill = Drill {
        id: recipe.id(),
        language: recipe.language,
        level,
        pull_request: stock.pull_request.clone(),
        mistakes: Vec::new(),
        failure: None,
        fixed_source: stock.source.clone(),
        reassurances: stock.reassurances(&source),
        source,
    };
    let is_proven = harms.is_empty() || add_key(&mut drill, &harms)?;
    Ok(is_proven.then_some(drill))
}

/// Returns whether the drill fails at its level, and each mistake has lines of its own.
fn add_key(drill: &mut Drill, harms: &[&Harm]) -> Result<bool> {
    let (source, faulty) = (&drill.source, judge(drill.language, &drill.source)?);
    let Some(mut failure) = failure(&faulty, harms) else { return Ok(false) };
    let fixes = mending::fixes(&drill.fixed_source, harms);
    if level_of(failure.n) != drill.level || apply(source, fixes.concat()) != drill.fixed_source {
        return Ok(false);
    }
    let lines = mending::lines(&faulty, harms, &fixes)?;
    // Two mistakes side by side would read as one.
    if let [first, second] = &lines[..]
        && first.iter().cartesian_product(second).any(|(one, other)| one.abs_diff(*other) <= 1)
    {
        return Ok(false);
    }
    for ((harm, fix), lines) in harms.iter().zip(fixes).zip(lines) {
        let mended = apply(source, fix);
        drill.mistakes.push(Mistake {
            line: line_to_comment_on(source, &mended),
            lines: (1..=drill.line_count()).filter(|line| lines.contains(line)).collect(),
            cause: harm.cause.id().into(),
            comment: comment_on(harm, source, &mended, harms.len() == 1),
        });
    }
    let step = watch::wrong_step(&faulty)?.ok();
    failure.step = step.map(|step| format!("At n = {}: {}", step.n, step.place.message));
    drill.failure = Some(failure);
    Ok(true)
}

/// A limit is met on one machine and not on another, so only wrong answers and crashes make drills.
fn failure(faulty: &Judgement, harms: &[&Harm]) -> Option<Failure> {
    let n = faulty.n?;
    let broken: Vec<String> = faulty.broken.iter().map(ToString::to_string).collect();
    let mut breaks = BTreeSet::from_iter(broken.clone());
    breaks.extend(harms.iter().flat_map(|harm| harm.effect.breaks.clone()));
    let evidence = match faulty.verdict {
        Verdict::WrongAnswer => faulty.findings.as_ref()?.smallest_evidence(),
        Verdict::RuntimeError => {
            breaks.insert(CRASH.into());
            crash_evidence(n, faulty.message.as_ref()?.lines().next()?)
        }
        _ => return None,
    };
    Some(Failure { n, broken, breaks, evidence, step: None })
}

/// `mended` is `source` without this one mistake.
fn comment_on(harm: &Harm, source: &str, mended: &str, is_alone: bool) -> String {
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
