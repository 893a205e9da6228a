//! JavaScript: the user's file is a sloppy script, as on LeetCode, unless it imports.

use super::{Job, Language, Plan, command};
use crate::judge::outline::{blank, pattern};
use crate::judge::toolchain;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    endings: &["js", "mjs", "cjs"],
    toolchain: "Node.js 18 or later (node)",
    not_code: r#"(?sx) //[^\n]* | /\*.*?(?:\*/|\z) | `(?:\\.|[^`\\])*`? | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?"#,
    definitions: r"(?x) \bclass\s+(?<class>\w+) | (?<module>[\w.]+)\s*=\s*\{ | (?:module\.exports\s*=\s*)?\bfunction\b[\s*]*(?<function>\w+)
        | (?<function2>[\w.]+)\s*[=:]\s*(?:async\s*)?(?:function\b|(?:\([^()]*\)|\w+)\s*=>)
        | (?<function3>\w+)\s*\([^()]*\)\s*\{",
    blocks_by_indentation: false,
    last_words: Some(
        r"\n<--- Last few GCs(?s:.*)(?<message>heap out of memory)|\n+#\n# Fatal (?s:.*?)(?<message2>invalid size error|out of memory)",
    ),
    locate: || Some(toolchain::ask("node", &["-p", "process.execPath"])?.lines().next()?.into()),
    plan,
    retry_as_leetcode: |_| None,
};

fn plan(job: &Job) -> Plan {
    let is_module = pattern(r"(?m)^\s*import\b\s*[^\s(]|\bimport\.meta\b").is_match(job.code);
    let file = if is_module { "solution.mjs" } else { "solution.cjs" };
    let mut text = job.text.to_owned();
    if !is_module {
        // A module is strict, and would refuse the undeclared globals that LeetCode allows.
        for export in pattern(r"(?m)(?:^|;)[ \t]*(export\s*\{[^}]*\}|export\s+(?:default\b)?)")
            .captures_iter(job.code)
        {
            blank(&mut text, export.get(1).map_or(0..0, |words| words.range()));
        }
    }
    if let Some(entry) = job.entry {
        let owners = entry
            .owners
            .iter()
            .map(|owner| owner.name.as_str())
            .filter(|&name| name != "prototype");
        let (owner, name) = (owners.collect::<Vec<_>>().join("."), &entry.name);
        let callee = if owner.is_empty() {
            // `module.exports = function name() {}` declares no `name`.
            format!("(typeof {name} === 'function' ? {name} : module.exports)")
        } else {
            format!("({owner}.{name} ? {owner} : new {owner}()).{name}")
        };
        text += &format!("\n;globalThis.nqueensCall = (n) => {callee}(n);\n");
    }

    let mut run = command(job.tool, &format!("--max-old-space-size={} driver.mjs", job.memory_mib));
    run.arg(file);
    Plan {
        solution: (file.into(), text),
        driver: ("driver.mjs", include_str!("../drivers/driver.mjs")),
        build: command(job.tool, &format!("--check {file}")),
        run,
    }
}
