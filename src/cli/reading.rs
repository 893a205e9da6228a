//! The flags that say how a file is to be read and called. Several commands share them.

use std::path::Path;

use anyhow::{Result, ensure};

use super::solution::solutions_in;
use super::submissions::File;
use super::{language_parser, task_parser};
use crate::checker::Task;
use crate::judge::{Judgement, Options};
use crate::language::Language;
use crate::practice::Lesson;
use crate::sandbox;

#[derive(Default, clap::Args)]
pub struct Reading {
    /// Ask for every board, their number, or any one. Without this, the round or the file decides
    #[arg(long, value_parser = task_parser())]
    pub task: Option<&'static Task>,
    /// Accept boards in any form, such as columns or lists of cells
    #[arg(long)]
    pub any_form: bool,
    /// Run the file as a whole program, and judge what it prints
    #[arg(long, conflicts_with = "entry")]
    pub program: bool,
    /// The language, whatever the file's ending. In a folder, judge only this language
    #[arg(long, value_parser = language_parser())]
    pub lang: Option<&'static Language>,
    /// The function, class or line to call, in a file with several solutions
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
}

impl Reading {
    /// In a practice folder, its lesson decides what the flags leave open.
    pub fn options(&self, file: &Path, lesson: Option<&Lesson>) -> Options {
        let own_folder = file.parent().filter(|parent| parent.is_dir());
        let lesson = lesson.filter(|lesson| self.task.is_none_or(|task| task == lesson.task));
        let usual = Options::default();
        Options {
            task: self.task.or(lesson.map(|lesson| lesson.task)),
            entry: self.entry.clone(),
            any_form: self.any_form,
            whole_program: self.program,
            max_n: lesson.map_or(usual.max_n, |lesson| lesson.max_n),
            folder: own_folder.map_or(usual.folder, Path::to_owned),
            ..usual
        }
    }

    /// Judges the one file that a command is about: a path, or the solution of a practice folder.
    pub fn judge(&self, path: &Path) -> Result<Judgement> {
        sandbox::catch_interrupts()?;
        let file = File::at(path)?;
        ensure!(!file.is_a_stub(), "there is no search to follow yet: write your solution first");
        ensure!(!file.path.is_dir(), "it is a folder, but no practice folder: name a file");
        let options = self.options(&file.path, file.lesson());
        let (_, solutions) = solutions_in(&file.path, self.lang, &options, false)?;
        solutions[0].judge(&file.name(), &options)
    }

    /// The flags that were given, as the words of a command.
    pub fn words(&self) -> Vec<&str> {
        let with_values = [
            self.task.map(|task| ["--task", task.id]),
            self.lang.map(|language| ["--lang", language.id]),
            self.entry.as_deref().map(|entry| ["--entry", entry]),
        ];
        let switches = [self.any_form.then_some("--any-form"), self.program.then_some("--program")];
        with_values.into_iter().flatten().flatten().chain(switches.into_iter().flatten()).collect()
    }
}
