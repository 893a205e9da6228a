//! Practice folders: a stub to fill in, and the rounds that are played in it.

pub mod advice;
mod lessons;
pub mod workspace;

use std::fs::File;

use crate::folder;
use crate::language::Language;
use crate::prelude::*;
use crate::progress::{Event, FIRST_LESSON, Journal, Logged, Story, stories};
pub use lessons::{Hint, LESSONS, Lesson, Topic, idea_behind};

/// The folder keeps its own copy of its events, so hints work without the user's store.
const JOURNAL: &str = ".nqueens/practice.jsonl";
const LOCK: &str = ".nqueens/lock";
const MOST_JOURNAL_BYTES: u64 = 16 << 20;
const STATEMENT: &str = "README.md";

pub struct Folder {
    pub root: PathBuf,
    pub language: &'static Language,
    pub lesson: &'static Lesson,
    pub story: Story,
}

impl Folder {
    /// Returns the events that start the folder's story, for the user's store too.
    pub fn create(root: &Path, language: &Language, lesson: &Lesson) -> Result<Vec<Logged>> {
        let (id, absolute) = (format!("{:016x}", fastrand::u64(..)), std::path::absolute(root)?);
        let (folder, lang) = (absolute.display().to_string(), language.id.into());
        let mut events = vec![Logged::now(Event::Started { practice: id.clone(), folder, lang })];
        if lesson.id != FIRST_LESSON {
            let (practice, lesson) = (id.clone(), lesson.id.into());
            events.push(Logged::now(Event::Round { practice, lesson, minutes: None }));
        }
        let lines = events.iter().map(|logged| Ok(serde_json::to_string(logged)? + "\n"));

        let programs = &language.programs;
        let mut files = vec![
            (programs.practice_file.to_owned(), stub(language, lesson).to_owned()),
            (STATEMENT.into(), statement(language, lesson)),
            (".vscode/tasks.json".into(), include_str!("tasks.json").into()),
            (JOURNAL.into(), lines.collect::<Result<String>>()?),
        ];
        files.extend(programs.project.iter().map(|&(name, text)| (name.into(), text.into())));
        workspace::join_if_claimed(&absolute, &mut files, &id)?;
        folder::fill_new(root, &files)?;
        Ok(events)
    }

    pub fn is_at(root: &Path) -> bool {
        // The folder may be somebody else's, with a link, a pipe or a huge file in this place.
        let journal = root.join(JOURNAL).symlink_metadata();
        journal.is_ok_and(|file| file.is_file() && file.len() < MOST_JOURNAL_BYTES)
    }

    /// The path, from the current folder, of the practice folder that it lies in.
    pub fn around_here() -> Option<PathBuf> {
        let levels_up = std::env::current_dir().ok()?.ancestors().position(Self::is_at)?;
        Some(["."].into_iter().chain(vec![".."; levels_up]).collect())
    }

    pub fn open_here() -> Result<Self> {
        let advice = "this is no practice folder: go into one, or make one with `nqueens new DIR`";
        Self::open(&Self::around_here().context(advice)?)
    }

    /// Opens the folder once no other command is starting a round in it. The file is the lock.
    pub fn open_here_alone() -> Result<(Self, File)> {
        let root = Self::open_here()?.root;
        let lock = File::options().append(true).create(true).open(root.join(LOCK))?;
        lock.lock()?;
        Ok((Self::open(&root)?, lock))
    }

    pub fn open(root: &Path) -> Result<Self> {
        let journal = Journal(root.join(JOURNAL));
        let story = stories(&journal.read()?.events).into_iter().next();
        let opened = story.and_then(|story| {
            let language = Language::named(&story.lang)?;
            let lesson = Lesson::named(&story.current.lesson)?;
            Some(Self { root: root.into(), language, lesson, story })
        });
        let advice = "judge the file by its name, or make a new folder";
        opened.with_context(|| format!("{} is damaged: {advice}", journal.0.display()))
    }

    pub fn solution(&self) -> PathBuf {
        self.root.join(self.language.programs.practice_file)
    }

    pub fn holds_the_stub(&self) -> bool {
        let is_stub = |text: String| text.lines().eq(stub(self.language, self.lesson).lines());
        fs::read_to_string(self.solution()).is_ok_and(is_stub)
    }

    pub fn note(&mut self, logged: &Logged) -> Result<()> {
        self.story.apply(logged);
        Journal(self.root.join(JOURNAL)).append(logged)
    }

    /// Puts the lesson's stub in place. Returns where the present solution is kept, if any.
    pub fn start_again(&mut self, lesson: &'static Lesson) -> Result<Option<PathBuf>> {
        let file = self.solution();
        let has_solution = file.exists() && !self.holds_the_stub();
        let kept = has_solution.then(|| self.put_aside(&file, self.lesson.id)).transpose()?;
        if let Err(error) = folder::replace(&file, stub(self.language, lesson)) {
            kept.iter().try_for_each(|kept| fs::rename(kept, &file))?;
            return Err(error.into());
        }
        self.ask_in_statement(lesson);
        self.lesson = lesson;
        self.renew_tests()?;
        Ok(kept)
    }

    /// Changes the question alone, since the learner may keep notes in that file.
    fn ask_in_statement(&self, lesson: &Lesson) {
        let path = self.root.join(STATEMENT);
        let Ok(old) = fs::read_to_string(&path) else { return };
        let in_bold = |lesson: &Lesson| format!("**{}**", lesson.question);
        let new = old.replacen(&in_bold(self.lesson), &in_bold(lesson), 1);
        if new != old {
            // `redo` prints the question too, so the round can go on without this.
            let _ = folder::replace(&path, new);
        }
    }

    /// A folder that an earlier release made has a test for the first lesson alone.
    fn renew_tests(&self) -> Result<()> {
        let is_for_tests = |name: &str| name.ends_with(".rs") || name.starts_with(".nqueens/");
        let project = self.language.programs.project.iter();
        for &(name, text) in project.filter(|(name, _)| is_for_tests(name)) {
            let path = self.root.join(name);
            if fs::read_to_string(&path).is_ok_and(|present| present == text) {
                continue;
            }
            if path.exists() {
                self.put_aside(&path, &path.file_stem().unwrap_or_default().to_string_lossy())?;
            }
            folder::write_new(&path, text)?;
        }
        Ok(())
    }

    /// Moves a file into `earlier/`, under a name that nothing has there.
    fn put_aside(&self, file: &Path, label: &str) -> Result<PathBuf> {
        let earlier = self.root.join("earlier");
        fs::create_dir_all(&earlier)?;
        let ending = file.extension().unwrap_or_default();
        let free = folder::free_name(&earlier.join(label).with_extension(ending));
        ensure!(file.is_file(), "{} is not a file", file.display());
        fs::rename(file, &free)?;
        Ok(free)
    }
}

fn stub(language: &Language, lesson: &Lesson) -> &'static str {
    language.programs.named(&format!("stub_{}", lesson.task.id))
}

fn statement(language: &Language, lesson: &Lesson) -> String {
    let mut text = include_str!("problem.md").replace("FILE", language.programs.practice_file);
    if let Some(command) = language.programs.test_command {
        text += &format!("| `{command}` | Runs the same checks as an ordinary test, offline |\n");
    }
    text.replace("QUESTION", lesson.question)
}
