//! Everything that is found out about one file, step by step.

use std::cell::OnceCell;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressDrawTarget};

use super::fix::Fix;
use super::render::text::on_one_line;
use crate::assess::{self, Assessment};
use crate::checker::board::LARGEST_LISTED;
use crate::checker::diagnose::Diagnosis;
use crate::checker::task::ONE;
use crate::input::document::Document;
use crate::judge::{self, Judgement, Options, Submission, Verdict, Warning, evidence};
use crate::language::{LANGUAGES, Language};
use crate::practice::lessons::Lesson;
use crate::repair::{self, Located, Suspect};
use crate::watch::{self, Followed, WrongStep};

const MOST_SUSPECTS: usize = 5;
const SPINNER_TICK: Duration = Duration::from_millis(100);
/// No formula takes this long for a board of a few dozen rows.
const NOTICEABLE_TIME: Duration = Duration::from_millis(20);

/// One solution in a file. Most files hold just one.
pub struct Solution {
    pub language: &'static Language,
    pub code: String,
    /// The value of `--entry` that picks it, where there are several.
    pub entry: Option<String>,
}

pub struct Report {
    pub judgement: Judgement,
    pub diagnosis: Diagnosis,
    /// Once it has been looked for.
    pub wrong_step: OnceCell<Followed<WrongStep>>,
    pub located: Option<Located>,
    pub fix: Option<Fix>,
    pub assessment: Option<Assessment>,
}

/// `path` as messages show it.
pub fn name_of(path: &Path) -> String {
    on_one_line(&path.display().to_string())
}

/// The code in each language that the document has, those with an entry point alone if any has one.
pub fn code_in(
    document: &Document,
    language: Option<&'static Language>,
    options: &Options,
) -> Vec<Solution> {
    let labels = document.labels();
    let solution = |language: &'static Language| Solution {
        language,
        code: language.code_in(document),
        entry: None,
    };
    let is_present =
        |known: &&Language| labels.iter().any(|label| Language::labelled(label) == Some(known));
    let mut solutions: Vec<Solution> = match language {
        Some(language) => vec![solution(language)],
        None => LANGUAGES.iter().copied().filter(is_present).map(solution).collect(),
    };
    let has_entry =
        |one: &Solution| !judge::solutions_in(&one.language.parse(&one.code), options).is_empty();
    if solutions.len() > 1 && solutions.iter().any(has_entry) {
        solutions.retain(has_entry);
    }
    solutions
}

/// With `all`, each solution in the file. Otherwise the one that it holds.
pub fn solutions_in(
    path: &Path,
    language: Option<&'static Language>,
    options: &Options,
    all: bool,
) -> Result<(Document, Vec<Solution>)> {
    let document = Document::read(path).context("cannot read it")?;
    let mut solutions = code_in(&document, language.or(Language::of_file(path)), options);
    match solutions.len() {
        0 if Document::is_mixed(path) => bail!("it has no code in a language that the judge knows"),
        0 => {
            let endings: Vec<&str> =
                LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
            bail!(
                "its ending is none of .{} .md .ipynb: name its language with --lang",
                endings.join(" .")
            )
        }
        2.. if !all => bail!(
            "it has code in several languages: pick one with --lang, or judge them all with --all"
        ),
        _ if all => solutions = solutions.into_iter().flat_map(|one| one.split(options)).collect(),
        _ => {}
    }
    Ok((document, solutions))
}

impl Solution {
    fn split(self, options: &Options) -> Vec<Self> {
        let tree = self.language.parse(&self.code);
        let entries = judge::solutions_in(&tree, options);
        let lines = entries.iter().map(|function| tree.line_at(function.name_span.start));
        let picked =
            |line: usize| Self { code: self.code.clone(), entry: Some(line.to_string()), ..self };
        if entries.is_empty() { vec![self] } else { lines.map(picked).collect() }
    }

    /// The verdict, with the further runs that show whether it can be trusted.
    pub fn verdict(&self, name: &str, options: &Options) -> Result<Judgement> {
        let mut judgement = self.judge(name, options)?;
        if watch::shows_one_queen_unread(&judgement, options)? {
            judgement = self.judge(name, &Options { min_n: 2, ..options.clone() })?;
            let message =
                "its search is right at n = 1, but what it prints there is not understood";
            let warning = Warning::new("unread-size", message.into());
            judgement.warnings.extend(judgement.is_accepted().then_some(warning));
        }
        watch::ensure_understood(&judgement, options)?;
        judge::warn_of_luck(&mut judgement, options)?;
        Ok(judgement)
    }

    pub fn judge(&self, name: &str, options: &Options) -> Result<Judgement> {
        let options =
            Options { entry: self.entry.clone().or(options.entry.clone()), ..options.clone() };
        judge::judge(Submission { text: &self.code, name, language: self.language }, &options)
    }
}

impl Report {
    pub fn diagnosed(judgement: Judgement, options: &Options) -> Result<Self> {
        let diagnosis = evidence::diagnose(&judgement, options)?;
        Ok(Self {
            judgement,
            diagnosis,
            wrong_step: OnceCell::new(),
            located: None,
            fix: None,
            assessment: None,
        })
    }

    pub fn step(&self) -> Option<&WrongStep> {
        self.wrong_step.get()?.as_ref().ok()
    }

    /// Looks for the wrong step and the faulty lines. `show_step` need not wait for the lines.
    /// On a terminal, `shows_progress` draws a spinner after it.
    pub fn locate(
        &mut self,
        options: &Options,
        shows_progress: bool,
        show_step: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<()> {
        if self.judgement.is_accepted() || self.needs_another_idea() {
            return Ok(());
        }
        let spinner = ProgressBar::new_spinner();
        spinner.set_draw_target(ProgressDrawTarget::hidden());
        let watch = || {
            if self.judgement.verdict != Verdict::CompileError {
                _ = self.wrong_step.set(watch::wrong_step(&self.judgement, options)?);
                show_step(self)?;
            }
            if shows_progress {
                spinner.set_draw_target(ProgressDrawTarget::stderr());
                spinner.enable_steady_tick(SPINNER_TICK);
            }
            Ok(self.step())
        };
        spinner.set_message("looking for the faulty line");
        let progress = |tried: usize| {
            spinner.set_message(format!("looking for the faulty line: {tried} edits tried"))
        };
        let located = repair::locate(&self.judgement, &self.diagnosis, options, watch, &progress);
        spinner.finish_and_clear();
        let located = located?;
        self.diagnosis.guesses = located.causes.clone();
        self.located = Some(located);
        Ok(())
    }

    /// Those that scripts and editors get, best first.
    pub fn suspects(&self) -> impl Iterator<Item = &Suspect> {
        self.located.iter().flat_map(|located| &located.suspects).take(MOST_SUSPECTS)
    }

    /// Counted in characters from 1. `None` where the whole line is meant.
    pub fn column_of(&self, Suspect { line, spot, .. }: &Suspect) -> Option<usize> {
        let before = self.judgement.tree.line_text(*line).get(..spot.start)?;
        (spot.end != usize::MAX).then(|| before.chars().count() + 1)
    }

    pub fn add_fix(&mut self, document: &Document, options: &Options) -> Result<()> {
        let repaired = self.located.as_ref().and_then(|located| located.repaired.as_ref());
        let fix = repaired.map(|repaired| Fix::of(document, &self.judgement, repaired, options));
        self.fix = fix.transpose()?;
        Ok(())
    }

    pub fn assess(&mut self, options: &Options, lesson: Option<&Lesson>) -> Result<()> {
        let accepted = Some(&self.judgement).filter(|judgement| judgement.is_accepted());
        let wants_speed = lesson.is_some_and(|lesson| lesson.counts_steps);
        let assessment = accepted.map(|judgement| assess::assess(judgement, options, wants_speed));
        self.assessment = assessment.transpose()?;
        Ok(())
    }

    /// Whether a search for one board was right, and ever slower, until the board got too large.
    pub fn needs_another_idea(&self) -> bool {
        let Judgement { verdict, n, exercise, passed, .. } = &self.judgement;
        let has_slowed_down = passed.iter().any(|call| call.time >= NOTICEABLE_TIME);
        let is_large = exercise.task == &ONE && *n > Some(LARGEST_LISTED);
        *verdict == Verdict::TimeLimit && is_large && has_slowed_down
    }

    /// What an accepted file was spared of this lesson.
    pub fn why_easier_than(&self, lesson: &Lesson) -> Option<String> {
        let Judgement { exercise, passed, .. } = &self.judgement;
        let has_each_size = exercise.fixed_size.is_none()
            && exercise.left_out.is_empty()
            && passed.last().is_some_and(|last| last.n >= lesson.max_n);
        let asked = match () {
            _ if !self.judgement.is_accepted() => return None,
            _ if exercise.task != lesson.task => lesson.task.asks_for.into(),
            _ if !has_each_size => format!("an answer for each n up to {}", lesson.max_n),
            _ if exercise.any_form && !exercise.is_whole_program() => {
                "the function and the form of the stub".into()
            }
            _ => return None,
        };
        Some(format!("this does not finish the round, which asks for {asked}"))
    }

    /// Whether it is right, but takes more steps than its lesson allows.
    pub fn is_too_slow_for(&self, lesson: &Lesson) -> bool {
        lesson.counts_steps && self.assessment.as_ref().is_some_and(|one| !one.is_fast())
    }

    pub fn first_cause(&self) -> Option<&'static str> {
        Some(self.diagnosis.guesses.first()?.cause.id())
    }
}
