//! Answers as people type them, and the sheet as spreadsheets save it.

use csv::{ReaderBuilder, StringRecord};
use regex_lite::Captures;

use super::answer::{Answer, BREAKS, Place};
use super::pack::{Pack, Packed, SHEET_HEADING};
use crate::prelude::*;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// Patterns for the [`SHEET_HEADING`], which people retype.
const TITLES: [&str; 3] = ["(?i)^(file|drill)$", r"(?i)^line(s|\(s\))?$", "(?i)^breaks$"];
/// Some other table in the place of the sheet has a problem in every row.
const MOST_PROBLEMS: usize = 20;
/// A row starts with its drill's name or number. The captures are the name and the rest.
const ROW: &str =
    r"(?is)^[\s*#|-]*((?:drill[\s_#-]*)?\d+(?:\.[a-z]+|\.0\b)?|[\w.-]+)[\s:.)=>–-]*(.*)";
/// A longer range would find a mistake without saying where it is.
const LONGEST_RANGE: usize = 5;
const NO_MISTAKE: &str = r"(?x) ^(it('s|\ is)\ |looks\ |all\ )?(correct|right|fine|good|ok(ay)?)$
    | ^(c|no|none|nothing(\ wrong)?|lgtm)$
    | ^(no[\ -]?(bug|mistake|error|fault|issue|problem)s?(\ found)?)$";
/// A line or a range. A spreadsheet may save the number 12 as 12.0.
const PLACE: &str =
    r"(?:\b(?:lines?|ln?)[.:]?|#)?\s*(\d+)(?:\.0+\b)?(?:\s*(?:[-–—]|to|\.\.)\s*l?(\d+))?\.?";
const BETWEEN_PLACES: &str = r"^([\s,;&/+*?\[\]()]|and)*$";
/// In brackets, or after a number and a dash or a colon. The capture is that number's last digit.
const REMARK: &str = r"\([^()]*\)|(\d)(?: +[-–—]>?|:) +[^,;\t|]*";
/// What may be a further line, or a guess at one, is no remark.
const NAMES_A_LINE: &str = r"(?i)\b(lines?|ln?|and|or|also|maybe)\W*\d|^[^a-z]*$";
const DATE: &str = r"^(\d+[-/.]\d+[-/.]\d+|\d+(-|\. ?)[a-zä]{3}|[a-zä]{3}-\d+)$";

#[derive(Default)]
pub struct Sheet {
    /// By the position of the drill in the pack.
    pub answers: BTreeMap<usize, Answer>,
    /// The drills whose answers could not be read, and the rows that name no drill.
    pub unread: BTreeSet<usize>,
    pub stray_rows: usize,
    /// What could not be read. The other rows count all the same.
    pub problems: Vec<String>,
}

/// The number of a row's line, and its text in the order of the [`SHEET_HEADING`].
type Row = (usize, String);

impl Sheet {
    pub fn read(text: &str, pack: &Pack) -> Self {
        let table = DELIMITERS.iter().find_map(|&delimiter| rows_under_heading(text, delimiter));
        let has_heading = table.is_some();
        let rows = table.unwrap_or_else(|| rows_of_list(text, pack));
        if !has_heading && rows.is_empty() && !text.trim().is_empty() {
            let heading = SHEET_HEADING.join(",");
            let problem = format!("it has no heading {heading}, and no line starts with a drill");
            return Self::unreadable(problem, pack);
        }
        let mut sheet = Self::default();
        for (line, row) in rows {
            if let Err(problem) = sheet.add(&row, pack) {
                sheet.problems.push(format!("line {line}: {problem}"));
            }
        }
        if sheet.problems.len() > MOST_PROBLEMS {
            let more = sheet.problems.drain(MOST_PROBLEMS..).count();
            sheet.problems.push(format!("and {more} more"));
        }
        sheet
    }

    /// For a file that may hold any answer, and cannot be read at all.
    pub fn unreadable(problem: String, pack: &Pack) -> Self {
        let unread = (0..pack.drills.len()).collect();
        Self { unread, problems: vec![problem], ..Self::default() }
    }

    fn add(&mut self, row: &str, pack: &Pack) -> Result<(), String> {
        let (name, rest) = name_and_rest(row);
        let (lines, breaks) = lines_and_breaks(rest);
        if (lines.is_empty() && breaks.is_empty()) || !row.contains(char::is_alphanumeric) {
            return Ok(());
        }
        let Some(position) = position_of(name, pack) else {
            self.stray_rows += 1;
            return Err(format!("{} is no file of this pack", quoted(name)));
        };
        // The first answer stands, so that a row for every line cannot earn a point.
        if self.answers.contains_key(&position) {
            return Err(format!("{name} has been answered above, and that answer counts"));
        }
        self.unread.insert(position);
        let places = places(&lines).map_err(|why| format!("{} {why}", quoted(&lines)))?;
        self.unread.remove(&position);

        let known = breaks_in(&breaks);
        self.answers.insert(position, Answer { places, breaks: known.clone().unwrap_or_default() });
        let names = BREAKS.map(|(name, _)| name).join(", ");
        known.map(drop).ok_or(format!("{} is none of {names}", quoted(&breaks)))
    }
}

fn name_and_rest(row: &str) -> (&str, &str) {
    let parts = regex(ROW).captures(row).and_then(|found| found.get(1).zip(found.get(2)));
    parts.map_or(("", row), |(name, rest)| (name.as_str().trim_end_matches('.'), rest.as_str()))
}

/// A drill goes by its file, its id, or the number in that.
fn position_of(name: &str, pack: &Pack) -> Option<usize> {
    let number = regex(r"(?i)^(?:drill[\s_#-]*)?0*(\d+)(?:\.\w+)?$");
    let number_in = |name: &str| number.captures(name).map(|found| found[1].to_owned());
    pack.drills.iter().position(|Packed { file, drill, .. }| {
        let has_number = number_in(name).is_some_and(|own| Some(own) == number_in(&drill.id));
        has_number || [file, &drill.id].iter().any(|own| own.eq_ignore_ascii_case(name))
    })
}

/// An unquoted `19,20` fills two cells, and a sheet that was saved twice has empty ones in front.
fn lines_and_breaks(text: &str) -> (String, String) {
    let names = BREAKS.map(|(name, _)| name).join("|");
    let beside_a_line = regex(&format!(r"(?i)(\d) (?:[-–:] )?\(?({names})\b\)?"));
    let named = beside_a_line.captures_iter(text).map(|found| found[2].to_owned());
    let text = without_remarks(&beside_a_line.replace_all(text, "$1"));
    // With a decimal comma, a spreadsheet may save the number 12 as 12,00.
    let text = regex(r"(\d),0+\b").replace_all(&text, "$1");

    let mut cells = text.split(DELIMITERS).map(bare).skip_while(|cell| cell.is_empty()).peekable();
    let mut lines = Vec::from_iter(cells.next());
    let has_lines = |cell: &&str| places(cell).is_ok_and(|places| !places.is_empty());
    lines.extend(cells.peeking_take_while(has_lines));
    (lines.join(" "), named.chain(cells.map(String::from)).join(" ").trim().into())
}

/// Without a heading, a row starts with its drill, and goes on while the lines below name places.
fn rows_of_list(text: &str, pack: &Pack) -> Vec<Row> {
    let names_drills = regex(r"(?im)^\W*drill[\s_#-]*\d").is_match(text);
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in (1..).zip(text.replace('"', "").lines()) {
        let (name, item) =
            (name_and_rest(line).0, line.trim_start_matches(['-', '*', '•', ' ', '\t']));
        // Below "Drill 1", a number is a line, unless it numbers an answer as in "2) line 7".
        let may_be_a_line = names_drills && regex(r"^\d+([^\d.)]|.?\s*$)").is_match(item);
        if position_of(name, pack).is_some() && !may_be_a_line {
            rows.push((number, line.into()));
        } else if let Some((_, row)) = rows.last_mut()
            && places(&lines_and_breaks(item).0).is_ok()
        {
            *row += &format!(",{item}");
        }
    }
    rows
}

/// `None` if this delimiter gives no heading. It may follow a title, and be in any order.
fn rows_under_heading(text: &str, delimiter: char) -> Option<Vec<Row>> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let (columns, width) = records.find_map(|record| {
        let column_of = |title| record.iter().position(|cell| regex(title).is_match(bare(cell)));
        let columns = TITLES.map(column_of);
        matches!(columns, [Some(_), Some(_), _]).then_some((columns, record.len()))
    })?;
    let row = |record: StringRecord| {
        // The reader's position is in front of any empty lines that it skipped.
        let (offset, line) = record.position().map_or((0, 0), |at| (at.byte(), at.line()));
        let skipped = text.bytes().skip(offset as usize).take_while(|&byte| byte == b'\n').count();
        let named = columns.iter().flatten().filter_map(|&column| record.get(column));
        let cells: Vec<&str> = named.chain(record.iter().skip(width)).map(bare).collect();
        (line as usize + skipped, cells.join(","))
    };
    Some(records.map(row).collect())
}

fn bare(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\'', ';', '`']).trim()
}

fn quoted(cell: &str) -> String {
    format!("{:?}", crate::runner::shorten(cell))
}

/// No places say that the program is correct. The error is the rest of a sentence about the text.
pub fn places(text: &str) -> Result<Vec<Place>, String> {
    let text = without_remarks(text).to_lowercase();
    let text = text.trim().trim_end_matches(['.', '!']);
    if regex(NO_MISTAKE).is_match(text) {
        return Ok(Vec::new());
    }
    let has_fraction = regex(r"\d\.0*[1-9]").is_match(text);
    let has_only_places = regex(BETWEEN_PLACES).is_match(&regex(PLACE).replace_all(text, " "));
    let places: Vec<Place> = regex(PLACE).captures_iter(text).map(place_of).collect();
    let is_line = |place: &Place| *place.start() > 0 && !place.is_empty();
    if regex(DATE).is_match(text) && (!has_only_places || places.len() > 1) {
        Err("is a date, which a spreadsheet may have made of two lines".into())
    } else if has_fraction || !has_only_places || places.is_empty() || !places.iter().all(is_line) {
        Err("is neither line numbers nor \"correct\"".into())
    } else if places.iter().any(|place| place.end() - place.start() >= LONGEST_RANGE) {
        Err(format!("is a range of over {LONGEST_RANGE} lines"))
    } else {
        Ok(places)
    }
}

/// "11 (off by 1)" and "11 - off by 1" both mean line 11.
fn without_remarks(text: &str) -> String {
    let rest = |remark: &Captures| {
        let kept = if regex(NAMES_A_LINE).is_match(&remark[0]) { 0 } else { 1 };
        remark.get(kept).map_or("", |part| part.as_str()).to_owned()
    };
    regex(REMARK).replace_all(text, rest).into_owned()
}

/// A number that is too large to read becomes 0, which is no line.
fn place_of(found: Captures) -> Place {
    let number = |group: usize| Some(found.get(group)?.as_str().parse().unwrap_or(0));
    let first = number(1).unwrap_or(0);
    first..=number(2).unwrap_or(first)
}

/// Reads any number of the names in [`BREAKS`].
pub fn breaks_in(text: &str) -> Option<Vec<String>> {
    let text = text.to_lowercase();
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let names = words.filter(|word| !["", "and", "none", "nothing"].contains(word));
    let known = |word: &str| BREAKS.iter().any(|(name, _)| *name == word).then(|| word.to_owned());
    names.map(known).collect()
}
