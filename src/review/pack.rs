//! A trainer's pack: drills as files, a worksheet, and a key of its own.

use super::{BREAKS, Drill};

pub const KEY_FILE: &str = "ANSWER-KEY.md";

/// The names and texts of the files. The same seed gives the same files on every system.
pub fn files(mut drills: Vec<&Drill>, seed: u64, count: usize) -> Vec<(String, String)> {
    let mut random = fastrand::Rng::with_seed(seed);
    drills.sort_by_cached_key(|_| random.u64(..));
    drills.truncate(count);
    drills.sort_by_key(|drill| (drill.level, &drill.id));

    let mut files: Vec<_> =
        drills.iter().map(|drill| (drill.file_name(), drill.source())).collect();
    files.push(("WORKSHEET.md".into(), worksheet(&drills)));
    files.push((
        KEY_FILE.into(),
        format!("# Answer key\n{}", drills.iter().copied().map(key).collect::<String>()),
    ));
    files
}

fn worksheet(drills: &[&Drill]) -> String {
    let rows: String = drills
        .iter()
        .map(|drill| format!("| {} | {} | | | |\n", drill.file_name(), drill.level))
        .collect();
    format!(
        "# N-Queens code review\n\n\
         Each file should return every way to place n queens on an n by n board, as strings of `Q` and `.`.\n\
         It has one mistake, or none. Give the faulty line, or \"correct\"; for a missing line, give one beside the gap.\n\n\
         What breaks is one of these.\n\n{}\n\n\
         | File | Level | Line | What breaks | The fix |\n|---|---|---|---|---|\n{rows}",
        BREAKS.map(|(name, meaning)| format!("- {name}: {meaning}")).join("\n")
    )
}

fn key(drill: &Drill) -> String {
    let mut text = format!("\n## {}\n\n{}\n\n{}\n", drill.file_name(), drill.summary(), drill.why);
    for (kind, block) in
        [("diff", drill.fix()), ("text", drill.fault.as_ref().map(|fault| fault.evidence()))]
    {
        text.extend(block.map(|block| format!("\n```{kind}\n{block}```\n")));
    }
    text
}
