//! The solutions in a file, and the flags that say how one is read and called.

use super::{language_parser, task_parser};
use crate::input::Document;
use crate::judge::{self, Judgement, Note, Options, Submission};
use crate::language::{LANGUAGES, Language};
use crate::practice::Lesson;
use crate::prelude::*;
use crate::watch;

#[derive(Clone)]
pub struct Solution {
    pub language: &'static Language,
    pub code: String,
    /// The line of its entry point, where each solution of a file is judged.
    pub entry: Option<String>,
}

/// The code in each language of the document. If any has an entry point, the rest is left out.
pub fn code_in(
    document: &Document,
    language: Option<&'static Language>,
    options: &Options,
) -> Vec<Solution> {
    let labels = document.labels();
    let is_wanted = |known: &&Language| match language {
        Some(language) => language == *known,
        None => labels.iter().any(|label| Language::labelled(label) == Some(known)),
    };
    let solution = |language| Solution { language, code: language.code_in(document), entry: None };
    let mut solutions = LANGUAGES.iter().copied().filter(is_wanted).map(solution).collect_vec();
    let has_entry = |one: &Solution| !one.entry_lines(options).is_empty();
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
    let solutions = code_in(&document, language.or(Language::of_file(path)), options);
    if solutions.is_empty() {
        ensure!(!Document::is_mixed(path), "it has no code in a language that the judge knows");
        let endings = LANGUAGES.iter().flat_map(|language| language.endings).join(" .");
        bail!("its ending is none of .{endings} .md .ipynb: name its language with --lang");
    }
    if all {
        return Ok((document, solutions.into_iter().flat_map(|one| one.split(options)).collect()));
    }
    let advice = "pick one with --lang, or judge them all with --all";
    ensure!(solutions.len() == 1, "it has code in several languages: {advice}");
    Ok((document, solutions))
}

impl Solution {
    pub fn entry_lines(&self, options: &Options) -> Vec<usize> {
        let tree = self.language.parse(&self.code);
        judge::solutions_in(&tree, options).iter().map(|function| function.line).collect()
    }

    fn split(self, options: &Options) -> Vec<Self> {
        let lines = self.entry_lines(options);
        let picked = |line: &usize| Self { entry: Some(line.to_string()), ..self.clone() };
        if lines.is_empty() { vec![self] } else { lines.iter().map(picked).collect() }
    }

    /// The verdict, with the further runs that show whether it can be trusted.
    pub fn verdict(&self, name: &str, options: &Options) -> Result<Judgement> {
        let mut judgement = self.judge(name, options)?;
        if watch::shows_one_queen_unread(&judgement)? {
            judgement = self.judge(name, &Options { min_n: 2, ..options.clone() })?;
            let unread = "its search is right at n = 1, but what it prints there is not understood";
            let warning = Note::new("unread-size", unread);
            judgement.warnings.extend(judgement.is_accepted().then_some(warning));
        }
        watch::ensure_understood(&judgement)?;
        judge::warn_of_luck(&mut judgement)?;
        Ok(judgement)
    }

    pub fn judge(&self, name: &str, options: &Options) -> Result<Judgement> {
        let entry = self.entry.clone().or(options.entry.clone());
        let options = &Options { entry, ..options.clone() };
        judge::judge(Submission { text: &self.code, name, language: self.language, options })
    }
}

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
