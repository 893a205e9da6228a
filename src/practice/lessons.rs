//! The lessons of an interview and their hints, as lessons.toml and ideas.toml give them.

use serde::Deserializer;
use serde::de::Error;

use crate::judge::Verdict;
use crate::prelude::*;
use crate::watch::{StepKind, WrongStep};

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let page = toml::from_str::<HashMap<&str, Vec<Lesson>>>(include_str!("lessons.toml"));
    page.expect("the tests read every lesson").into_values().flatten().collect()
});

#[derive(Deserialize)]
pub struct Lesson {
    pub id: &'static str,
    #[serde(deserialize_with = "named_task")]
    pub task: &'static Task,
    pub max_n: usize,
    pub question: &'static str,
    /// The arguments of `redo` that start it.
    pub flags: &'static str,
    /// The name of its reference solution among each language's programs.
    pub reference: &'static str,
    /// Whether a solution must also take few steps.
    #[serde(default)]
    pub counts_steps: bool,
    pub hints: Vec<Hint>,
}

#[derive(Deserialize)]
pub struct Hint {
    pub text: String,
    /// A file that has this already does not get the hint, unless it makes one of these mistakes.
    pub topic: Option<Topic>,
    #[serde(default)]
    pub warns_of: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// That there is a search at all.
    Search,
    SafetyTest,
    Recording,
    /// With a pattern for code that uses it.
    Technique(String),
}

fn named_task<'de, D: Deserializer<'de>>(id: D) -> Result<&'static Task, D::Error> {
    Task::named(&String::deserialize(id)?).ok_or(Error::custom("there is no such task"))
}

/// What a hint says of a failure: by its wrong step, or else by its verdict.
pub fn idea_behind(verdict: Verdict, step: Option<&WrongStep>) -> String {
    let id = match step.map(|step| (step.kind, step.part)) {
        None => verdict.to_string(),
        Some((StepKind::TakesAttacked, Some(Part::Undoing))) => "undo-frees-too-much".into(),
        Some((_, Some(Part::Undoing))) => "undo".into(),
        Some((_, Some(Part::BaseCase))) => "base-case".into(),
        Some((kind, _)) => kind.to_string(),
    };
    let ideas = toml::from_str::<HashMap<String, String>>(include_str!("ideas.toml"));
    ideas.expect("the tests read every idea").remove(&id).unwrap_or_default()
}

impl Lesson {
    pub fn named(id: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id == id)
    }

    pub fn of_task(task: &Task) -> &'static Self {
        Self::named(task.id).expect("each task has a lesson of its own name")
    }

    /// The lessons that follow this one.
    pub fn later(&self) -> impl Iterator<Item = &'static Self> {
        LESSONS.iter().skip_while(|lesson| lesson.id != self.id).skip(1)
    }
}
