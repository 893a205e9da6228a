//! A trainer's pack: drills as files, a worksheet, a sheet for the answers, and a key.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use similar::TextDiff;

use super::Drill;
use super::answer::BREAKS;

pub const READABLE_KEY: &str = "ANSWER-KEY.md";
pub const SHEET: &str = "answers.csv";
pub const SHEET_HEADING: [&str; 3] = ["file", "lines", "breaks"];

/// It is stored as the key file, and holds all that marking needs.
#[derive(Serialize, Deserialize)]
pub struct Pack {
    pub drills: Vec<Packed>,
}

#[derive(Serialize, Deserialize)]
pub struct Packed {
    pub file: String,
    /// For scripts. Marking reads the drill's mistakes.
    lines: Vec<usize>,
    #[serde(flatten)]
    pub drill: Drill,
}

impl Pack {
    /// The files are named after the ids, which lead to the answers.
    pub fn with_ids(drills: Vec<Drill>) -> Self {
        let packed = |drill: Drill| Packed { file: drill.file_name(), lines: drill.lines(), drill };
        Self { drills: drills.into_iter().map(packed).collect() }
    }

    /// The files are only numbered, the easiest first.
    pub fn without_ids(mut drills: Vec<Drill>) -> Self {
        drills.sort_by_key(|drill| drill.level);
        let digits = drills.len().to_string().len();
        for (number, drill) in (1..).zip(&mut drills) {
            drill.id = format!("drill-{number:0digits$}");
        }
        Self::with_ids(drills)
    }

    pub fn read(text: &str) -> Result<Self> {
        let pack: Self = serde_json::from_str(text)?;
        ensure!(!pack.drills.is_empty(), "it has no drills");
        Ok(pack)
    }

    /// The names and texts of the files that the class gets.
    pub fn handout(&self) -> Vec<(String, String)> {
        let mut files =
            vec![("WORKSHEET.md".into(), self.worksheet()), (SHEET.into(), self.blank_sheet())];
        for Packed { file, drill, .. } in &self.drills {
            files.push((file.clone(), drill.source.clone()));
            if let Some(request) = &drill.pull_request {
                let diff = TextDiff::from_lines(&request.base, &drill.source);
                let diff = diff.unified_diff().header(file, file).to_string();
                files.push((
                    format!("{}.diff", drill.id),
                    format!("{}\n\n{diff}", request.description),
                ));
            }
        }
        files
    }

    fn blank_sheet(&self) -> String {
        let rows: String =
            self.drills.iter().map(|packed| format!("{},,\n", packed.file)).collect();
        format!("{}\n{rows}", SHEET_HEADING.join(","))
    }

    fn worksheet(&self) -> String {
        let row = |Packed { file, drill, .. }: &Packed| {
            let change = drill
                .pull_request
                .as_ref()
                .map(|one| format!("{}.diff: {}", drill.id, one.description));
            format!(
                "| {file} | {} | {} |\n",
                drill.level,
                change.unwrap_or("The whole file".into())
            )
        };
        let rows: String = self.drills.iter().map(row).collect();
        let breaks = BREAKS.map(|(name, meaning)| format!("- {name}: {meaning}")).join("\n");
        format!(include_str!("worksheet.md"), rows = rows, breaks = breaks)
    }

    pub fn readable_key(&self) -> String {
        let section = |one: &Packed| format!("\n## {}\n\n{}", one.file, one.explained());
        format!("# Answer key\n{}", self.drills.iter().map(section).collect::<String>())
    }
}

impl Packed {
    /// Its key, as Markdown.
    pub fn explained(&self) -> String {
        let (drill, mut text) = (&self.drill, String::new());
        for mistake in &drill.mistakes {
            let (headline, lines) = (mistake.headline(), &mistake.lines);
            text += &format!("{headline}. The lines that count: {lines:?}.\n\n");
        }
        text += &format!("{}\n\n{}\n", drill.summary(), drill.explanation());
        if let (Some(fix), Some(failure)) = (drill.fix(), &drill.failure) {
            text += &format!("\n```diff\n{fix}```\n\n```text\n{}```\n", failure.account());
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::review::answer::Answer;
    use crate::review::course::DRILLS;
    use crate::syntax::regex;

    const VALUES: &[&str] =
        &["0", "-1", "18446744073709551615", "null", "[]", "\"\"", "\"é\"", "{"];

    proptest! {
        #![proptest_config(crate::input::seeded(500))]

        #[test]
        fn a_key_with_any_value_in_it_is_refused_or_can_mark(place: Index, value in select(VALUES)) {
            let mut key = serde_json::to_string(&Pack::without_ids(DRILLS[..2].to_vec())).unwrap();
            let values = regex(r#""(\\.|[^"])*"|\d+|\[[\d,]*\]|null"#);
            let spans: Vec<_> = values.find_iter(&key).map(|found| found.range()).collect();
            key.replace_range(place.get(&spans).clone(), value);
            for Packed { drill, .. } in Pack::read(&key).map_or(Vec::new(), |pack| pack.drills) {
                let mark = drill.mark(&Answer::at_lines(&drill.lines()));
                prop_assert!(mark.false_alarms.is_empty());
            }
        }
    }
}
