//! Tables, for the terminal and for spreadsheets.

use itertools::chain;

use super::{PLAIN, STRONG, Text, on_one_line, save};
use crate::folder::{BYTE_ORDER_MARK, Output};
use crate::prelude::*;

pub struct Table<'a> {
    pub heading: &'a [&'a str],
    pub rows: Vec<Vec<String>>,
}

impl Table<'_> {
    /// Each column is as wide as its widest cell.
    pub fn write(&self, text: &mut Text) {
        let heading = self.heading.iter().map(|title| title.to_string()).collect();
        let harmless = |row: &Vec<String>| row.iter().map(|cell| on_one_line(cell)).collect();
        let rows: Vec<Vec<String>> = chain([heading], self.rows.iter().map(harmless)).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths: Vec<usize> = (0..self.heading.len()).filter_map(width).collect();
        for (index, row) in rows.iter().enumerate() {
            let padded = |(cell, width): (&String, &usize)| {
                cell.clone() + &" ".repeat(width + 2 - cell.chars().count())
            };
            let line: String = row.iter().zip(&widths).map(padded).collect();
            text.styled_line(if index == 0 { STRONG } else { PLAIN }, line.trim_end());
        }
    }

    /// Fails now, before any work is done, if saving would overwrite a file of the user's.
    pub fn ensure_savable(heading: &[&str], path: &Path) -> Result<()> {
        Output { path, own_start: &heading.join(",") }.ensure_replaceable()
    }

    /// Without a byte order mark, Excel reads the file in the system's code page.
    pub fn save_csv(&self, path: &Path, is_for_excel: bool) -> Result<()> {
        let start = if is_for_excel { BYTE_ORDER_MARK } else { &[] };
        let mut csv = csv::Writer::from_writer(start.to_vec());
        csv.write_record(self.heading)?;
        for row in &self.rows {
            csv.write_record(row.iter().map(|cell| as_text_cell(cell)))?;
        }
        let own_start = &self.heading[..2].join(",");
        save(Output { path, own_start }, &csv.into_inner()?)
    }
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text.
fn as_text_cell(cell: &str) -> String {
    let cell = on_one_line(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
