//! The page that one person gets back: their own answers, each beside its key.

use itertools::Itertools;

use super::handin::{Handin, Marked, Repair};
use super::pack::Pack;
use crate::syntax::regex;

pub const TITLE: &str = "# N-Queens code review: ";

pub fn page(handin: &Handin, pack: &Pack) -> String {
    let Handin { person, score, out_of, .. } = handin;
    let mut page = format!("{TITLE}{}\n\nYour score is {score} of {out_of}.\n", as_text(person));
    if !handin.problems.is_empty() {
        let list = handin.problems.iter().map(|problem| format!("- {}\n", as_text(problem)));
        page += &format!("\nThis could not be used:\n\n{}", list.collect::<String>());
    }
    for (marked, packed) in handin.drills.iter().zip(&pack.drills) {
        let own = [of_answer(marked), of_breaks(marked).into(), of_repair(marked).into()].concat();
        page += &format!("\n## {}\n\n{own}\n\n{}", packed.file, packed.explained());
    }
    page
}

fn of_answer(marked: &Marked) -> String {
    let outcome = if marked.right { "**Right.**" } else { "**Wrong.**" };
    match marked.lines.as_deref() {
        None if marked.unread => "**Unread.** Your answer could not be read.".into(),
        None => "**No answer.**".into(),
        Some([]) => format!("{outcome} You called it correct."),
        Some([line]) => format!("{outcome} You named line {line}."),
        Some(lines) => format!("{outcome} You named lines {}.", lines.iter().join(", ")),
    }
}

fn of_breaks(marked: &Marked) -> &'static str {
    match marked.breaks_right {
        Some(true) => " You also knew what it breaks.",
        Some(false) => " It does not break what you said.",
        None => "",
    }
}

fn of_repair(marked: &Marked) -> &'static str {
    match marked.repair {
        _ if marked.is_mended => " Your repair is accepted.",
        Repair::Fails => " The file as you changed it is not accepted.",
        Repair::Replaced => " Your file is no longer the drill, so it is no repair.",
        _ => "",
    }
}

/// What people have typed must not act as Markdown or HTML.
fn as_text(text: &str) -> String {
    let on_one_line = text.replace(char::is_control, " ");
    regex(r"[\\`*_\[\]<>&#!|~]").replace_all(&on_one_line, r"\$0").into_owned()
}
