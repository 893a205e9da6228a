//! Sizes that a program turns away, as many courses demand for n under 4.

use std::ops::RangeInclusive;

use super::input::USUAL_N;
use crate::judge::{Judgement, Note, Verdict, trial};
use crate::prelude::*;
use crate::runner::{Outcome, shorten};

/// Every program has to take these.
const REQUIRED: RangeInclusive<usize> = 4..=8;
/// A refusal names its bound, in any tongue, or else says that the input will not do.
const REFUSAL: &str =
    r"(?i)\b([3-9]|[1-9]\d)\b|valid|must|should|too (small|large|big)|range|usage|error|wrong";
/// This is an answer, and for n = 1 a wrong one.
const DENIAL: &str = r"(?ix) \b(no|not|zero)\b.*(solu|solv|possib|exist|plac|answer|arrang)
    | n't.*(solv|exist|plac) | solu.*(not|n't) | impossible | unsolvable | 无解";
const THROWS: &str = r"\b(raise|throw|assert\w*|panic)\b";

/// If the program failed by turning a size away, its verdict on the sizes that it takes.
pub fn judge_the_rest(mut judgement: Judgement) -> Result<Judgement> {
    let (mut refused, mut first_words) = (Vec::new(), None);
    let may_be_refused = |n: &usize| !REQUIRED.contains(n);
    while let Some(failed) = judgement.n.filter(may_be_refused)
        && judgement.exercise.fixed_size.is_none()
        && let Some(words) = refusal_of(failed, &judgement)?
    {
        first_words.get_or_insert(words);
        refused.push(failed);
        // The refusal of 2 or 3 would pass for their right answer, which is no board.
        for n in failed + 1..*REQUIRED.start() {
            refused.extend(refusal_of(n, &judgement)?.map(|_| n));
        }
        judgement.exercise.left_out.extend(&refused);
        if failed > *REQUIRED.end() {
            judgement.exercise.left_out.extend(failed..=judgement.options.max_n);
        }
        judgement = trial::judge(judgement)?;
    }
    if let Some(words) = first_words {
        let sizes = refused.iter().join(", ");
        let message =
            format!("the program turns n = {sizes} away, so that was not judged: {words}");
        judgement.warnings.push(Note::new("refused-sizes", message));
    }
    Ok(judgement)
}

/// How the program turns this size away, if it does. Should it ask again, it gets the usual size.
fn refusal_of(n: usize, failed: &Judgement) -> Result<Option<String>> {
    let Judgement { program: Some(program), exercise, options, .. } = failed else {
        return Ok(None);
    };
    let (usual, usual_footprint) = program.call(USUAL_N, options.limits())?;
    let Some(usual_answer) = usual.answer() else { return Ok(None) };
    let input = format!("{n}\n{USUAL_N}\n\n\n");
    let (outcome, footprint) = program.call_with_input(&input, options.limits())?;
    let says = |text: &str| {
        let line = in_words(text, &usual_footprint.prints)?;
        Some(format!("it says \"{}\"", shorten(line.trim())))
    };
    Ok(match outcome {
        Outcome::Crashed { message, line: Some(line), .. } => {
            says(&message).filter(|_| regex(THROWS).is_match(failed.tree.line_text(line)))
        }
        Outcome::Answered { answer, .. } => {
            let read = |given| exercise.read(USUAL_N, given).ok().map(|read| read.answer);
            let is_usual = read(answer).is_some_and(|answer| {
                let has_boards = exercise.task == &COUNT || !answer.items().is_empty();
                let is_right = (exercise.task.check)(USUAL_N, &answer).is_accepted();
                has_boards && (is_right || Some(answer) == read(usual_answer.clone()))
            });
            // One that asks again has died or gone on asking, when it got no second number.
            let asks_again = is_usual && failed.verdict != Verdict::WrongAnswer;
            says(&footprint.prints).or(asks_again.then(|| "it asks again".into()))
        }
        _ => None,
    })
}

/// The line that refuses the input. It has words that the usual output lacks, so it is no prompt.
pub fn in_words<'t>(text: &'t str, usual: &str) -> Option<&'t str> {
    let words_of = |text: &str| -> HashSet<String> {
        let words = text.split(|symbol: char| !symbol.is_alphabetic());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let known = words_of(usual);
    let new_lines = || text.lines().filter(|line| !words_of(line).is_subset(&known));
    let denies = new_lines().any(|line| regex(DENIAL).is_match(line));
    // A prompt may stand in front of it on the same line, and name a bound too.
    let after_prompt = |line: &'t str| {
        let shared = line.char_indices().zip(usual.chars()).take_while(|((_, a), b)| a == b);
        let prompt_end = shared.filter(|((_, symbol), _)| ":?>".contains(*symbol)).last();
        prompt_end.map_or(line, |((offset, _), _)| &line[offset + 1..])
    };
    new_lines().map(after_prompt).find(|line| !denies && regex(REFUSAL).is_match(line))
}
