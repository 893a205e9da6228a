//! The page that one person gets back: their own answers, each beside its key.

use super::handin::{Handin, Marked, Repair};
use super::named_lines;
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
