//! Python: the driver loads the user's file with LeetCode's names in scope.

use super::{Job, Language, Plan, command};
use crate::judge::toolchain;

pub static PYTHON: Language = Language {
    id: "python",
    endings: &["py"],
    toolchain: "Python 3.9 or later (python3)",
    not_code: r#"(?sx) \#[^\n]* | """(?:\\.|.)*?(?:"""|\z) | '''(?:\\.|.)*?(?:'''|\z)
        | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?"#,
    definitions: r"(?mx) ^[\ \t]*(?: class\s+(?<class>\w+) | def\s+(?<function>\w+) | (?<function2>\w+)\s*=\s*lambda\b )",
    blocks_by_indentation: true,
    last_words: None,
    locate: || {
        let ask =
            |name| toolchain::ask(name, &["-I", "-S", "-c", "import sys; print(sys.executable)"]);
        Some(ask("python3").or_else(|| ask("python"))?.lines().next()?.into())
    },
    plan,
    retry_as_leetcode: |_| None,
};

fn plan(job: &Job) -> Plan {
    let mut run = command(job.tool, "-I -u -X utf8 driver.py");
    run.args(job.entry.map(|entry| entry.path(".")));
    Plan {
        solution: ("solution.py".into(), job.text.into()),
        driver: ("driver.py", include_str!("../drivers/driver.py")),
        build: command(job.tool, "-I -S -X utf8 -W ignore driver.py"),
        run,
    }
}
