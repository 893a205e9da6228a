//! Everything that is found out about one solution, step by step.

use std::cell::OnceCell;

use indicatif::{ProgressBar, ProgressDrawTarget};

use crate::assess::{self, Assessment};
use crate::input::Document;
use crate::judge::{self, Judgement, Note, Verdict, diagnosis_of};
use crate::practice::Lesson;
use crate::prelude::*;
use crate::repair::{self, Located, Suspect};
use crate::watch::{self, Followed, WrongStep};

const MOST_SUSPECTS: usize = 5;
const SPINNER_TICK: Duration = Duration::from_millis(100);
/// No formula takes this long for a board of a few dozen rows.
const NOTICEABLE_TIME: Duration = Duration::from_millis(20);

pub struct Report {
    pub judgement: Judgement,
    pub diagnosis: Diagnosis,
    /// Once it has been looked for.
    pub wrong_step: OnceCell<Followed<WrongStep>>,
    pub located: Option<Located>,
    pub fix: Option<Fix>,
    pub assessment: Option<Assessment>,
}

impl Report {
    pub fn diagnosed(judgement: Judgement) -> Result<Self> {
        let (diagnosis, wrong_step) = (diagnosis_of(&judgement)?, OnceCell::new());
        Ok(Self { judgement, diagnosis, wrong_step, located: None, fix: None, assessment: None })
    }

    /// Looks for the wrong step and the faulty lines. `show_step` need not wait for the lines.
    /// On a terminal, `shows_progress` draws a spinner after it.
    pub fn locate(
        &mut self,
        shows_progress: bool,
        show_step: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<()> {
        let Self { judgement, diagnosis, .. } = &*self;
        if judgement.is_accepted() || self.needs_another_idea() {
            return Ok(());
        }
        let spinner = ProgressBar::new_spinner().with_message("looking for the faulty line");
        spinner.set_draw_target(ProgressDrawTarget::hidden());
        let watch = || {
            if judgement.verdict != Verdict::CompileError {
                _ = self.wrong_step.set(watch::wrong_step(judgement)?);
                show_step(self)?;
            }
            if shows_progress {
                spinner.set_draw_target(ProgressDrawTarget::stderr());
                spinner.enable_steady_tick(SPINNER_TICK);
            }
            Ok(self.step())
        };
        let located = repair::locate(judgement, diagnosis, watch);
        spinner.finish_and_clear();
        self.diagnosis.guesses = self.located.insert(located?).causes.clone();
        Ok(())
    }

    pub fn add_fix(&mut self, document: &Document) -> Result<()> {
        if let Some(repaired) = self.repaired() {
            self.fix = Some(Fix::of(document, &self.judgement, repaired)?);
        }
        Ok(())
    }

    pub fn assess(&mut self, lesson: Option<&Lesson>) -> Result<()> {
        if self.judgement.is_accepted() {
            let wants_speed = lesson.is_some_and(|lesson| lesson.counts_steps);
            self.assessment = Some(assess::assess(&self.judgement, wants_speed)?);
        }
        Ok(())
    }

    pub fn step(&self) -> Option<&WrongStep> {
        self.wrong_step.get()?.as_ref().ok()
    }

    /// The code with its fix, which proves the suspects that it changes.
    pub fn repaired(&self) -> Option<&str> {
        self.located.as_ref()?.repaired.as_deref()
    }

    pub fn first_cause(&self) -> Option<&'static str> {
        Some(self.diagnosis.guesses.first()?.cause.id())
    }

    pub fn notes(&self) -> &[Note] {
        self.assessment.as_ref().map_or(&[], |assessment| &assessment.notes)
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

    /// Whether a search for one board was right, and ever slower, until the board got too large.
    pub fn needs_another_idea(&self) -> bool {
        let Judgement { verdict, n, exercise, passed, .. } = &self.judgement;
        let has_slowed_down = passed.iter().any(|call| call.time >= NOTICEABLE_TIME);
        let is_large = exercise.task == &ONE && *n > Some(LARGEST_LISTED);
        *verdict == Verdict::TimeLimit && is_large && has_slowed_down
    }

    /// What this lesson asks for, and an accepted file was spared.
    pub fn spared_of(&self, lesson: &Lesson) -> Option<String> {
        let Judgement { exercise, passed, .. } = &self.judgement;
        let has_each_size = exercise.fixed_size.is_none()
            && exercise.left_out.is_empty()
            && passed.last().is_some_and(|last| last.n >= lesson.max_n);
        let has_other_form = exercise.any_form && !exercise.is_whole_program();
        match () {
            _ if !self.judgement.is_accepted() => None,
            _ if exercise.task != lesson.task => Some(lesson.task.asks_for.into()),
            _ if !has_each_size => Some(format!("an answer for each n up to {}", lesson.max_n)),
            _ => has_other_form.then(|| "the function and the form of the stub".into()),
        }
    }

    /// Whether it is right, but takes more steps than its lesson allows.
    pub fn is_too_slow_for(&self, lesson: &Lesson) -> bool {
        lesson.counts_steps && self.assessment.as_ref().is_some_and(|one| !one.is_fast())
    }
}

#[derive(serde::Serialize)]
pub struct Fix {
    pub diff: String,
    pub source: String,
    /// Why the change has to be made by hand, if it has.
    pub obstacle: Option<&'static str>,
}

impl Fix {
    pub fn of(document: &Document, judgement: &Judgement, repaired: &str) -> Result<Self> {
        let Judgement { name, language, tree, .. } = judgement;
        let changed = document.with_code(tree.text(), repaired)?;
        // `patch` takes a space for the end of a name, unless a tab follows.
        let header = if name.contains(' ') { format!("{name}\t") } else { name.clone() };
        let changes = TextDiff::from_lines(&document.saved, &changed.saved);
        let diff = changes.unified_diff().header(&header, &header).to_string();

        let code = language.code_in(&changed);
        let is_accepted =
            || judge::judge(judgement.with_text(&code)).is_ok_and(|one| one.is_accepted());
        let holds = filled_lines(&code).eq(filled_lines(repaired)) || is_accepted();
        let obstacle = (!holds).then_some("the code does not come out the same inside it");
        Ok(Self { obstacle: document.obstacle_to(&diff).or(obstacle), diff, source: changed.saved })
    }
}

fn filled_lines(code: &str) -> impl Iterator<Item = &str> {
    code.lines().filter(|line| !line.trim().is_empty())
}
