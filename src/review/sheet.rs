//! The answer sheet, read as spreadsheets save it.

use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord};

use super::answer::{Answer, BREAKS};
use super::pack::{Pack, Packed, SHEET_HEADING};

const DELIMITERS: &[u8] = b",;\t|";
/// Some other table in the place of the sheet has a problem in every row.
const MOST_PROBLEMS: usize = 20;

#[derive(Default)]
pub struct Sheet {
    /// By the position of the drill in the pack.
    pub answers: BTreeMap<usize, Answer>,
    /// What could not be read. The other rows count all the same.
    pub problems: Vec<String>,
}

/// The number of a row's line, and its cells under the [`SHEET_HEADING`].
type Row = (usize, [String; 3]);

impl Sheet {
    pub fn read(text: &str, pack: &Pack) -> Self {
        let mut sheet = Self::default();
        let Some(rows) =
            DELIMITERS.iter().find_map(|&delimiter| rows_under_heading(text, delimiter))
        else {
            sheet.problems.push(format!(
                "line 1: the heading {} is neither here nor below",
                SHEET_HEADING.join(",")
            ));
            return sheet;
        };
        for (line, cells) in rows {
            if let Err(problem) = sheet.add(cells, pack) {
                sheet.problems.push(format!("line {line}: {problem}"));
            }
        }
        if sheet.problems.len() > MOST_PROBLEMS {
            let more = sheet.problems.drain(MOST_PROBLEMS..).count();
            sheet.problems.push(format!("and {more} more"));
        }
        sheet
    }

    fn add(&mut self, [file, lines, breaks]: [String; 3], pack: &Pack) -> Result<(), String> {
        if lines.is_empty() && breaks.is_empty() {
            return Ok(());
        }
        let is_named = |packed: &Packed| {
            [&packed.file, &packed.drill.id].iter().any(|name| name.eq_ignore_ascii_case(&file))
        };
        let position = pack
            .drills
            .iter()
            .position(is_named)
            .ok_or(format!("{} is no file of this pack", quoted(&file)))?;
        let lines = Answer::read_lines(&lines)
            .ok_or(format!("{} is neither line numbers nor \"correct\"", quoted(&lines)))?;
        // The first answer stands, so that a row for every line cannot earn a point.
        if self.answers.contains_key(&position) {
            return Err(format!("{file} has been answered above, and that answer counts"));
        }
        let known = Answer::read_breaks(&breaks);
        self.answers.insert(position, Answer { lines, breaks: known.clone().unwrap_or_default() });
        let names = BREAKS.map(|(name, _)| name).join(", ");
        known.map(drop).ok_or(format!("{} is none of {names}", quoted(&breaks)))
    }
}

/// `None` if this delimiter gives no heading. A title may stand above it, and the columns in any order.
fn rows_under_heading(text: &str, delimiter: u8) -> Option<Vec<Row>> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let columns = records.find_map(|record| {
        let columns = SHEET_HEADING
            .map(|title| record.iter().position(|cell| bare(cell).eq_ignore_ascii_case(title)));
        matches!(columns, [Some(_), Some(_), _]).then_some(columns)
    })?;
    let row = |record: StringRecord| {
        // The reader's position is in front of any empty lines that it skipped.
        let (offset, line) = record.position().map_or((0, 0), |at| (at.byte(), at.line()));
        let skipped = text.bytes().skip(offset as usize).take_while(|&byte| byte == b'\n').count();
        let cell = |column: Option<usize>| {
            column.and_then(|column| record.get(column)).map_or("", bare).to_owned()
        };
        (line as usize + skipped, columns.map(cell))
    };
    Some(records.map(row).collect())
}

fn bare(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\''])
}

fn quoted(cell: &str) -> String {
    format!("{:?}", crate::runner::shorten(cell))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use super::*;
    use crate::input::{seeded, texts_of};
    use crate::review::course::DRILLS;

    fn read(text: &str) -> Sheet {
        Sheet::read(text, &Pack::without_ids(DRILLS[..1].to_vec()))
    }

    #[rstest]
    #[case("file,lines,breaks\ndrill-1.rs,3 14,crash\n")]
    #[case("Week 1, by Ada\n;;\nFILE;Lines;Breaks\n;;\n\nDrill-1.RS; 3, 14 ;Crash")]
    #[case("sep=\t\nbreaks\tnote\tfile\tlines\ncrash\thm\tdrill-1\tlines 3.0 and 14\n")]
    #[case("\"file\",\"lines\",\"breaks\"\n\"drill-1.rs\",\"3,14\",\"crash\",,\n")]
    fn a_sheet_is_read_however_it_was_saved(#[case] text: &str) {
        let sheet = read(text);
        assert_eq!(sheet.problems, [""; 0]);
        assert_eq!(sheet.answers[&0], Answer { lines: vec![3, 14], breaks: vec!["crash".into()] });
    }

    #[rstest]
    #[case("file,lines\n\n\ndrill-1.rs,3-Apr\n", "line 4: \"3-Apr\" is neither")]
    #[case("file,lines\ndrill-1.rs,3.14\n", "line 2: \"3.14\" is neither")]
    #[case("file,lines\ndrill-9.rs,3\n", "line 2: \"drill-9.rs\" is no file")]
    #[case("file,lines\ndrill-1.rs,3\ndrill-1.rs,4\n", "line 3: drill-1.rs has been answered")]
    #[case("file,lines,breaks\ndrill-1.rs,3,14\n", "line 2: \"14\" is none of format")]
    #[case("drill-1.rs,3\n", "line 1: the heading")]
    fn what_cannot_be_read_is_named_with_its_line(#[case] text: &str, #[case] problem: &str) {
        let problems = read(text).problems;
        assert!(problems[0].starts_with(problem), "{problems:?}");
    }

    #[test]
    fn a_long_table_gives_few_problems_and_hides_no_answer() {
        let sheet = read(&format!("file,lines\n{}drill-1.rs,3\n", "a,1\n,\n".repeat(50_000)));
        assert_eq!((sheet.problems.len(), sheet.answers.len()), (21, 1));
        assert_eq!(sheet.problems[20], "and 49980 more");
    }

    const PIECES: &[&str] =
        &["file,lines\n", "drill-1.rs", ",", ";", "\"", "\n", "7", "é", "correct", " "];

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn what_follows_an_answer_cannot_change_it(rest in texts_of(PIECES)) {
            let sheet = read(&format!("file,lines\ndrill-1.rs,3\n{rest}"));
            prop_assert_eq!(&sheet.answers[&0].lines, &[3]);
        }
    }
}
