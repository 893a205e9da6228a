//! Marks one person's folder, and writes the page that they get back.

use std::fs::File;

use similar::{Algorithm, ChangeTag, utils};
use walkdir::WalkDir;

use super::answer::Answer;
use super::pack::{Pack, Packed, SHEET};
use super::sheet::Sheet;
use super::{Drill, named_lines, without_comments};
use crate::input::read_text;
use crate::judge::{self, Options, Submission};
use crate::prelude::*;

const MOST_MIB: u64 = 1;
const MOST_SHEETS: usize = 20;
const SHEET_NAME: &str = r"(?i)^answers?\b|\.(csv|tsv|txt|xlsx?|xlsm|ods|numbers)$";
/// How a zip archive and an older file of Office start. A workbook is one of them, under any name.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// An unpacked archive adds a folder or two.
const DEEPEST: usize = 4;
/// Beyond its fix, a repair may change this part of the code. Another solution changes more.
const FREE_SHARE: f64 = 0.25;
pub const TITLE: &str = "# N-Queens code review: ";

#[derive(Serialize)]
pub struct Handin {
    pub person: String,
    pub score: usize,
    pub out_of: usize,
    /// How many answers were given, and could not be read.
    pub unread: usize,
    pub drills: Vec<Marked>,
    pub problems: Vec<String>,
}

#[derive(Serialize)]
pub struct Marked {
    pub file: String,
    /// The lines that were named, or `None` without an answer.
    pub lines: Option<Vec<usize>>,
    pub right: bool,
    pub unread: bool,
    /// The causes of the mistakes that were not found.
    pub missed: Vec<String>,
    pub false_alarm: bool,
    pub breaks_right: Option<bool>,
    pub repair: Repair,
    /// Whether a mistake was mended. A correct drill passes without that.
    #[serde(skip)]
    pub is_mended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Repair {
    Passes,
    Fails,
    Unchanged,
    /// It is no longer the drill.
    Replaced,
    Missing,
    NotJudged,
}

impl Handin {
    pub fn mark(folder: &Path, pack: &Pack) -> Self {
        let files = plain_files(folder);
        let Sheet { answers, unread, stray_rows, mut problems } = sheet_among(&files, pack);
        let mut drills = Vec::new();
        for (position, Packed { file, drill, .. }) in pack.drills.iter().enumerate() {
            let repair =
                named(&files, file).map_or(Ok(Repair::Missing), |path| repair_of(drill, path));
            let repair = repair.inspect_err(|error| problems.push(format!("{file}: {error:#}")));
            let repair = repair.unwrap_or(Repair::NotJudged);
            let answer = answers.get(&position);
            let mark = drill.mark(answer.unwrap_or(&Default::default()));
            drills.push(Marked {
                file: file.clone(),
                lines: answer.map(Answer::lines),
                right: answer.is_some() && mark.has_right_lines(),
                unread: unread.contains(&position),
                missed: mark.missed.iter().map(|mistake| mistake.cause.clone()).collect(),
                false_alarm: !mark.false_alarms.is_empty(),
                breaks_right: mark.breaks_right,
                repair,
                is_mended: repair == Repair::Passes && !drill.mistakes.is_empty(),
            });
        }
        let person = name_of(folder);
        let score = drills.iter().filter(|marked| marked.right).count();
        let unread = (unread.len() + stray_rows).min(drills.len() - answers.len());
        Self { person, score, out_of: drills.len(), unread, drills, problems }
    }
}

/// The shallowest come first. Links are left out, since one could point at the key.
fn plain_files(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter().flatten();
    let is_plain = |entry: &walkdir::DirEntry| {
        entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut files: Vec<PathBuf> = walk.filter(is_plain).map(|entry| entry.into_path()).collect();
    files.sort_by_key(|path| path.iter().count());
    files
}

fn named<'f>(files: &'f [PathBuf], name: &str) -> Option<&'f PathBuf> {
    files.iter().find(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

/// A sheet that was saved under another name counts, if the one of the right name has no answers.
fn sheet_among(files: &[PathBuf], pack: &Pack) -> Sheet {
    let is_sheet = |path: &&PathBuf| regex(SHEET_NAME).is_match(&name_of(path));
    let paths = named(files, SHEET).into_iter().chain(files.iter().filter(is_sheet));
    let sheets = paths.take(MOST_SHEETS).map(|path| sheet_at(path, pack));
    let filled_in = sheets.filter(|one| !one.answers.is_empty() || !one.problems.is_empty());
    filled_in.min_by_key(|sheet| sheet.answers.is_empty()).unwrap_or_else(|| {
        let problem =
            if files.is_empty() { "nothing was handed in" } else { "no sheet has any answers" };
        Sheet { problems: vec![problem.into()], ..Sheet::default() }
    })
}

fn sheet_at(path: &Path, pack: &Pack) -> Sheet {
    let name = name_of(path);
    let mut sheet = match text_of(path) {
        Ok(text) => Sheet::read(&text, pack),
        Err(error) => Sheet::unreadable(format!("{error:#}"), pack),
    };
    sheet.problems.iter_mut().for_each(|problem| *problem = format!("{name}: {problem}"));
    sheet
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn text_of(path: &Path) -> Result<String> {
    let (mut file, mut start) = (File::open(path)?, Vec::new());
    (&mut file).take(4).read_to_end(&mut start)?;
    let advice = "it is a workbook or a document: save it as CSV";
    ensure!(!WORKBOOK_STARTS.contains(&&start[..]), advice);
    read_text(start.chain(file), MOST_MIB)
}

fn repair_of(drill: &Drill, path: &Path) -> Result<Repair> {
    let text = text_of(path)?;
    // The key has the judge's word on these two.
    if text == drill.fixed_source {
        return Ok(Repair::Passes);
    } else if text == drill.source {
        return Ok(Repair::Unchanged);
    } else if !is_still(drill, &text) {
        return Ok(Repair::Replaced);
    }
    let (name, options) = (&drill.file_name(), &Options::default());
    let is_accepted =
        judge::judge(Submission { text: &text, name, language: drill.language, options })?
            .is_accepted();
    Ok(if is_accepted { Repair::Passes } else { Repair::Fails })
}

/// Compares word by word, so that comments and layout are free.
fn is_still(drill: &Drill, text: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let code = without_comments(text, drill.language);
        regex(r"\w+|\S").find_iter(&code).map(|word| word.as_str().replace('\'', "\"")).collect()
    };
    let size = |words: &[String]| words.iter().map(String::len).sum::<usize>();
    let (given, repaired) = (words(&drill.source), words(text));
    let distance = |other: &[String]| -> usize {
        let changes = utils::diff_slices(Algorithm::Myers, &given, other);
        let differences = changes.iter().filter(|(tag, _)| *tag != ChangeTag::Equal);
        differences.map(|(_, words)| size(words)).sum()
    };
    let allowed =
        distance(&words(&drill.fixed_source)) + (FREE_SHARE * size(&given) as f64) as usize;
    // The sizes settle a huge file without a slow comparison.
    size(&repaired).abs_diff(size(&given)) <= allowed && distance(&repaired) <= allowed
}

pub fn page(handin: &Handin, pack: &Pack) -> String {
    let Handin { person, score, out_of, .. } = handin;
    let mut page = format!("{TITLE}{}\n\nYour score is {score} of {out_of}.\n", as_text(person));
    if !handin.problems.is_empty() {
        let list = handin.problems.iter().map(|problem| format!("- {}\n", as_text(problem)));
        page += &format!("\nThis could not be used:\n\n{}", list.collect::<String>());
    }
    for (marked, packed) in handin.drills.iter().zip(&pack.drills) {
        page += &format!("\n## {}\n\n{}\n\n{}", packed.file, outcome(marked), packed.explained());
    }
    page
}

fn outcome(marked: &Marked) -> String {
    let verdict = if marked.right { "**Right.**" } else { "**Wrong.**" };
    let answer = match marked.lines.as_deref() {
        None if marked.unread => "**Unread.** Your answer could not be read.".into(),
        None => "**No answer.**".into(),
        Some([]) => format!("{verdict} You called it correct."),
        Some(lines) => format!("{verdict} You named {}.", named_lines(lines)),
    };
    let breaks = match marked.breaks_right {
        Some(true) => " You also knew what it breaks.",
        Some(false) => " It does not break what you said.",
        None => "",
    };
    let repair = match marked.repair {
        _ if marked.is_mended => " Your repair is accepted.",
        Repair::Fails => " The file as you changed it is not accepted.",
        Repair::Replaced => " Your file is no longer the drill, so it is no repair.",
        _ => "",
    };
    answer + breaks + repair
}

/// What people have typed must not act as Markdown or HTML.
fn as_text(text: &str) -> String {
    let on_one_line = text.replace(char::is_control, " ");
    regex(r"[\\`*_\[\]<>&#!|~]").replace_all(&on_one_line, r"\$0").into_owned()
}
