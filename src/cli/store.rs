//! Recording progress is a courtesy: when it fails, a command warns and goes on.

use super::render::{complain, in_words};
use crate::practice::Folder;
use crate::prelude::*;
use crate::progress::{Event, History, Journal, Logged};

pub fn append(logged: &Logged) {
    or_warn(Journal::of_user().and_then(|store| store.append(logged)));
}

pub fn note(folder: &mut Folder, event: Event) {
    let logged = Logged::now(event);
    or_warn(folder.note(&logged));
    append(&logged);
}

pub fn report_skipped(history: &History) {
    history.warnings.iter().for_each(|message| complain("warning", message));
}

pub fn or_warn<T>(result: Result<T>) -> Option<T> {
    let result = result.context("progress was not saved");
    result.inspect_err(|error| complain("warning", &in_words(error))).ok()
}
