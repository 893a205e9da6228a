//! Recording progress is a courtesy: when it fails, a command warns and goes on.

use super::output::complain;
use crate::practice::Folder;
use crate::progress::{Event, History, Journal, Record};

pub fn append(record: &Record) {
    or_warn(Journal::of_user().and_then(|store| store.append(record)));
}

pub fn note(folder: &mut Folder, event: Event) {
    let record = Record::now(event);
    or_warn(folder.note(&record));
    append(&record);
}

pub fn report_skipped(history: &History) {
    history.skipped.iter().for_each(|message| complain("warning", message));
}

pub fn or_warn<T>(result: anyhow::Result<T>) -> Option<T> {
    result
        .inspect_err(|error| complain("warning", &format!("progress was not saved: {error:#}")))
        .ok()
}
