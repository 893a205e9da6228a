//! Recording progress is a courtesy: when it fails, a command warns and goes on.

use super::output::complain;
use crate::practice::Folder;
use crate::progress::{Event, History, Journal, Record};

pub fn append(record: &Record) {
    warn(Journal::of_user().and_then(|store| store.append(record)));
}

pub fn note(folder: &mut Folder, event: Event) {
    let record = Record::now(event);
    warn(folder.note(&record));
    append(&record);
}

pub fn report_skipped(history: &History) {
    history.skipped.iter().for_each(|message| complain("warning", message));
}

fn warn(result: anyhow::Result<()>) {
    if let Err(error) = result {
        complain("warning", &format!("progress was not saved: {error:#}"));
    }
}
