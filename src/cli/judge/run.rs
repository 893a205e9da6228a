//! Judges each file, and prints its report in turn.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Args;
use crate::cli::class::Class;
use crate::cli::render::text::{Text, complain};
use crate::cli::render::{editor, json, practice, step, verdict};
use crate::cli::report::{self, Report, Solution, name_of};
use crate::cli::submissions::File;
use crate::cli::{Exit, parallel, store};
use crate::input::document::Document;
use crate::judge::{Options, headline};
use crate::practice::Folder;
use crate::progress::{Event, seconds_now};
use crate::sandbox;

struct Run<'a> {
    args: &'a Args,
    /// Whether there is just one file. It then gets more time and attention.
    is_single: bool,
    /// Whether that file is the solution of the practice folder that was asked for.
    is_own_practice: bool,
}

/// What became of one solution.
struct Judged {
    /// The line of its entry point, with `--all`.
    entry: Option<String>,
    options: Options,
    report: Result<Report>,
}

pub fn judge_all(paths: &[PathBuf], files: &[File], args: &Args) -> Result<Exit> {
    let is_single = files.len() == 1 && !args.all && !args.summary;
    let run = Run {
        args,
        is_single,
        is_own_practice: is_single && files[0].practice.as_ref() == paths.first(),
    };
    let bar =
        if files.len() > 1 { ProgressBar::new(files.len() as u64) } else { ProgressBar::hidden() };
    let bar = bar.with_style(ProgressStyle::with_template("judging {wide_bar} {pos}/{len}")?);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    bar.tick();

    let (mut worst, mut class) = (Exit::Done, Class::new(paths));
    let judge = |file: &File| {
        let judged = run.judge_file(file);
        bar.inc(1);
        judged
    };
    parallel::in_order(files, judge, |file, judged| {
        for one in judged {
            let exit =
                one.report.as_ref().map(|report| Exit::right_if(report.judgement.is_accepted()));
            worst = worst.max(exit.unwrap_or(Exit::Failed));
            class.add(&file.path, &label(file, one.entry.as_deref()), &one.report, &one.options);
            bar.suspend(|| run.present(file, &one))?;
        }
        Ok(())
    })?;
    drop(bar);

    if !sandbox::should_stop() {
        args.csv.iter().try_for_each(|path| class.table().save_csv(path, args.excel))?;
        if !is_single && args.is_for_people() {
            let mut text = Text::default();
            class.write(&mut text);
            text.print_verdict()?;
        }
    }
    Ok(worst)
}

fn label(file: &File, entry: Option<&str>) -> String {
    name_of(file.short_path()) + &entry.map_or(String::new(), |line| format!(":{line}"))
}

impl Run<'_> {
    fn judge_file(&self, file: &File) -> Vec<Judged> {
        let folder = file.practice.as_ref().and_then(|root| Folder::open(root).ok());
        // Among many files, settings beside one of them are somebody else's.
        let own_folder = file.path.parent().filter(|parent| self.is_single && parent.is_dir());
        let lesson = folder.as_ref().map(|folder| folder.lesson);
        let options = self.args.options(lesson, own_folder.unwrap_or(Path::new(".")).into());
        let found = match &file.problem {
            Some(problem) => Err(anyhow!("{problem}")),
            None => {
                report::solutions_in(&file.path, self.args.reading.lang, &options, self.args.all)
            }
        };
        match found {
            Err(error) => vec![Judged { entry: None, options, report: Err(error) }],
            Ok((document, solutions)) => {
                let judged = |solution: Solution| Judged {
                    report: self.report_on(file, folder.as_ref(), &document, &solution, &options),
                    entry: solution.entry,
                    options: options.clone(),
                };
                solutions.into_iter().map(judged).collect()
            }
        }
    }

    fn report_on(
        &self,
        file: &File,
        folder: Option<&Folder>,
        document: &Document,
        solution: &Solution,
        options: &Options,
    ) -> Result<Report> {
        let args = self.args;
        let judgement = solution.verdict(&name_of(file.short_path()), options)?;
        // The verdict does not wait for the search for the line.
        if self.is_single && args.is_for_people() {
            let mut text = Text::default();
            verdict::write_headline(&mut text, &judgement, options);
            text.print_verdict()?;
        }
        let mut report = Report::diagnosed(judgement, options)?;
        let is_usual = (self.is_single || args.message_format.is_some())
            && !folder.is_some_and(Folder::holds_the_stub);
        if args.fix || args.locate || (is_usual && !args.no_locate) {
            // Nor does the wrong step wait for the search for a fix.
            report.locate(options, self.is_single, |report| {
                let mut text = Text::default();
                if self.is_single && args.is_for_people() {
                    verdict::write_step(&mut text, report, args.full);
                    text.print_verdict()?;
                }
                Ok(())
            })?;
        }
        if args.fix {
            report.add_fix(document, options)?;
        }
        if args.assess || args.summary || args.csv.is_some() || self.is_own_practice {
            report.assess(options, folder.map(|folder| folder.lesson))?;
        }
        Ok(report)
    }

    fn present(&self, file: &File, judged: &Judged) -> Result<()> {
        let Judged { entry, options, report } = judged;
        let own_root = file.practice.as_ref().filter(|_| self.is_own_practice);
        let folder =
            own_root.zip(report.as_ref().ok()).and_then(|(root, report)| record(root, report));
        let mut text = Text::default();
        let path = file.short_path().display().to_string();
        match (report, self.args.message_format) {
            (_, Some(format)) => {
                editor::write(&mut text, format, &path, report);
                if let Ok(Report { judgement, .. }) = report {
                    let verdict = headline(judgement.verdict.id(), judgement.n);
                    complain("verdict", &format!("{}: {verdict}", judgement.name));
                }
            }
            _ if self.args.json => {
                let mut object = json::of_file(&path, report);
                if let Some(line) = entry {
                    object["entry"] = line.as_str().into();
                }
                if let Some(folder) = &folder {
                    object["practice"] = practice::json(&folder.story);
                }
                text.json(&object);
            }
            (Err(error), _) => {
                complain("error", &format!("{}: {error:#}", label(file, entry.as_deref())))
            }
            _ if self.args.summary => {}
            (Ok(report), _) => {
                if !self.is_single {
                    verdict::write_headline(&mut text, &report.judgement, options);
                    verdict::write_step(&mut text, report, self.args.full);
                }
                verdict::write_details(&mut text, report, self.args.full);
                if report.step().is_some() && !self.args.all {
                    let is_here = own_root.is_some() && own_root == Folder::around_here().as_ref();
                    let subject =
                        (!is_here).then(|| own_root.map_or(file.short_path(), PathBuf::as_path));
                    step::write_page_command(&mut text, subject, &self.args.reading.words());
                }
                if let Some(folder) = &folder {
                    practice::write_debrief(&mut text, folder, report, seconds_now());
                }
                if !self.is_single {
                    text.line("");
                }
            }
        }
        Ok(if self.is_single && !self.args.watch { text.print_verdict() } else { text.print() }?)
    }
}

/// Returns the folder with this attempt in its story. Passing an easier exercise is no attempt.
fn record(root: &Path, report: &Report) -> Option<Folder> {
    let mut folder = store::or_warn(Folder::open(root))?;
    let (judgement, lesson) = (&report.judgement, folder.lesson);
    if let Some(reason) = report.why_easier_than(lesson) {
        complain("note", &reason);
        return None;
    }
    let event = Event::Attempt {
        practice: folder.story.id.clone(),
        verdict: judgement.verdict.id().into(),
        n: judgement.n,
        cause: report.first_cause().map(String::from),
        too_slow: report.is_too_slow_for(lesson),
    };
    store::note(&mut folder, event);
    Some(folder)
}
