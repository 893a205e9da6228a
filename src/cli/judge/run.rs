//! Judges each file, and prints its report in turn.

use super::Args;
use crate::cli::class::Class;
use crate::cli::render::{Text, complain, editor, in_words, json, practice, suspects, verdict};
use crate::cli::report::Report;
use crate::cli::solution::{Solution, solutions_in};
use crate::cli::submissions::File;
use crate::cli::{Exit, parallel, store};
use crate::input::Document;
use crate::judge::Options;
use crate::practice::Folder;
use crate::prelude::*;
use crate::progress::Event;
use crate::sandbox;

struct Run<'a> {
    args: &'a Args,
    /// Whether there is just one file. It then gets more time and attention.
    is_single: bool,
    /// The practice folder that was asked for, if that file is its solution.
    own_practice: Option<&'a Path>,
}

/// What became of one solution. With `--all`, it has the line of its entry point.
type Judged = (Option<String>, Result<Report>);

pub fn judge_all(paths: &[PathBuf], files: &[File], args: &Args) -> Result<Exit> {
    let is_single = files.len() == 1 && !args.all && !args.summary;
    let own_practice = Some(paths[0].as_path()).filter(|path| is_single && Folder::is_at(path));
    let run = Run { args, is_single, own_practice };

    let judge = |file: &File| run.judge_file(file);
    let (mut worst, mut class) = (Exit::Done, Class::new(paths));
    parallel::in_order("judging", files, judge, |file, judged| {
        for one @ (entry, result) in &judged {
            let is_accepted = result.as_ref().map(|report| report.judgement.is_accepted());
            worst = worst.max(is_accepted.map_or(Exit::Failed, Exit::right_if));
            class.add(&file.path, label(file, entry), result);
            run.present(file, one)?;
        }
        Ok(())
    })?;

    if !sandbox::should_stop() {
        args.csv.iter().try_for_each(|path| class.table().save_csv(path, args.excel))?;
        if !is_single && args.is_for_people() {
            class.summary().print_verdict()?;
        }
    }
    Ok(worst)
}

fn label(file: &File, entry: &Option<String>) -> String {
    entry.as_ref().map_or(file.name(), |line| format!("{}:{line}", file.name()))
}

impl Run<'_> {
    fn judge_file(&self, file: &File) -> Vec<Judged> {
        let mut options = self.args.options(file);
        // Among many files, settings beside one of them are somebody else's.
        if !self.is_single {
            options.folder = ".".into();
        }
        let found = match &file.problem {
            Some(problem) => Err(anyhow!("{problem}")),
            None => solutions_in(&file.path, self.args.reading.lang, &options, self.args.all),
        };
        let (document, solutions) = match found {
            Ok(found) => found,
            Err(error) => return vec![(None, Err(error))],
        };
        let report_on = |solution| self.report_on(file, &document, solution, &options);
        solutions.iter().map(|solution| (solution.entry.clone(), report_on(solution))).collect()
    }

    fn report_on(
        &self,
        file: &File,
        document: &Document,
        solution: &Solution,
        options: &Options,
    ) -> Result<Report> {
        let args = self.args;
        let judgement = solution.verdict(&file.name(), options)?;
        self.show_early(|text| verdict::write_headline(text, &judgement))?;
        let mut report = Report::diagnosed(judgement)?;
        let is_usual = (self.is_single || args.message_format.is_some()) && !file.is_a_stub();
        if args.fix || args.locate || (is_usual && !args.no_locate) {
            report.locate(self.is_single, |report| {
                self.show_early(|text| verdict::write_step(text, report, args.full))
            })?;
        }
        if args.fix {
            report.add_fix(document)?;
        }
        if args.assess || args.summary || args.csv.is_some() || self.own_practice.is_some() {
            report.assess(file.lesson())?;
        }
        Ok(report)
    }

    /// The verdict and the step of a single file do not wait for the search for a fix.
    fn show_early(&self, write: impl FnOnce(&mut Text)) -> Result<()> {
        let mut text = Text::default();
        if self.is_single && self.args.is_for_people() {
            write(&mut text);
        }
        Ok(text.print_verdict()?)
    }

    fn present(&self, file: &File, (entry, result): &Judged) -> Result<()> {
        let attempt = self.own_practice.zip(result.as_ref().ok());
        let folder = attempt.and_then(|(root, report)| record(root, report));
        let (mut text, path) = (Text::default(), file.short_path().display().to_string());
        match (result, self.args.message_format) {
            (_, Some(format)) => {
                editor::write(&mut text, format, &path, result);
                if let Ok(Report { judgement, .. }) = result {
                    complain("verdict", &format!("{}: {}", judgement.name, judgement.headline()));
                }
            }
            _ if self.args.json => {
                let mut object = json::of_file(&path, result);
                if let Some(line) = entry {
                    object["entry"] = line.as_str().into();
                }
                if let Some(folder) = &folder {
                    object["practice"] = json::of_story(&folder.story);
                }
                text.json(&object);
            }
            (Err(error), _) => {
                complain("error", &format!("{}: {}", label(file, entry), in_words(error)))
            }
            _ if self.args.summary => {}
            (Ok(report), _) if self.is_single => {
                self.write_details(&mut text, file, report);
                folder.iter().for_each(|folder| practice::write_debrief(&mut text, folder, report));
            }
            (Ok(report), _) => {
                verdict::write_headline(&mut text, &report.judgement);
                verdict::write_step(&mut text, report, self.args.full);
                self.write_details(&mut text, file, report);
                text.line("");
            }
        }
        Ok(if self.is_single && !self.args.watch { text.print_verdict() } else { text.print() }?)
    }

    fn write_details(&self, text: &mut Text, file: &File, report: &Report) {
        verdict::write_details(text, report, self.args.full);
        if report.step().is_some() && !self.args.all {
            let subject = self.own_practice.unwrap_or(file.short_path());
            let is_here = Folder::around_here().is_some_and(|here| here == subject);
            let flags = self.args.reading.words();
            suspects::write_page_command(text, (!is_here).then_some(subject), &flags);
        }
    }
}

/// Returns the folder with this attempt in its story. Passing an easier exercise is no attempt.
fn record(root: &Path, report: &Report) -> Option<Folder> {
    let mut folder = store::or_warn(Folder::open(root))?;
    if let Some(asked) = report.spared_of(folder.lesson) {
        complain("note", &format!("this does not finish the round, which asks for {asked}"));
        return None;
    }
    let event = Event::Attempt {
        practice: folder.story.id.clone(),
        verdict: report.judgement.verdict.to_string(),
        n: report.judgement.n,
        cause: report.first_cause().map(String::from),
        too_slow: report.is_too_slow_for(folder.lesson),
    };
    store::note(&mut folder, event);
    Some(folder)
}
