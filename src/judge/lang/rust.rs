//! Rust: the user's file is a module of the driver, with a call appended.

use std::collections::HashSet;

use regex_lite::Captures;

use super::{Job, Language, Plan, command, executable};
use crate::checker::board::LEETCODE_N;
use crate::judge::outline::{Function, pattern};
use crate::judge::session::{Failure, Outcome};
use crate::judge::{Warning, toolchain};
use crate::sandbox::Limit;

pub static RUST: Language = Language {
    id: "rust",
    endings: &["rs"],
    toolchain: "Rust 1.85 or later (rustc), from https://rustup.rs",
    not_code: r###"(?sx) //[^\n]* | /\*(?:/\*.*?\*/|.)*?(?:\*/|\z) | \br\#\#".*?(?:"\#\#|\z) | \br\#".*?(?:"\#|\z) | \br"[^"]*"?
        | "(?:\\.|[^"\\])*"? | '(?:\\.[^'\n]{0,8}|[^\\'])'"###,
    definitions: r"(?x) \b(?:impl(?:<[^>{]*>)?\s+(?:[\w:<>]+\s+for\s+)?|trait\s+)(?<class>[\w:]+)
        | \bmod\s+(?<module>\w+) | \bfn\s+(?<function>\w+)",
    blocks_by_indentation: false,
    last_words: Some(
        r"\n?(?:thread '.*has (?<message>overflowed its stack)|(?<message2>memory allocation of \d+ bytes failed))",
    ),
    locate: || {
        let sysroot = toolchain::ask("rustc", &["--print", "sysroot"])?;
        Some(executable(sysroot.lines().next()?.as_ref(), "bin/rustc"))
    },
    plan,
    retry_as_leetcode,
};

fn plan(job: &Job) -> Plan {
    let mut text = job.text.to_owned();
    if let Some(entry) = job.entry {
        // Inside the entry's own module, privacy is no obstacle.
        let module = entry.owners.iter().rfind(|owner| owner.is_module);
        let end = module.and_then(|module| text[..module.span.end].rfind('}'));
        match end {
            Some(end) => text.insert_str(end, &probe(entry)),
            None => text += &format!("\n{}\n", probe(entry)),
        }
    }
    let mut text = without_repository(&text, job.code);
    // The error for an unclosed bracket quotes the last line, which must be the user's.
    if job.code.matches(['{', '(', '[']).count() <= job.code.matches(['}', ')', ']']).count() {
        text += "\nuse crate::fallback::*;\n";
    }

    let mut build =
        command(job.tool, "driver.rs --edition 2024 --cap-lints allow -C debug-assertions=off");
    // The build is most of the wait, until the boards get large.
    let optimised = job.as_leetcode || job.max_n > LEETCODE_N;
    build.arg(format!("-Copt-level={}", if optimised { 2 } else { 0 }));
    build.arg(format!("-Coverflow-checks={}", !job.as_leetcode));
    // The first panic ends the run anyway. The rest lets a backtrace find the user's line.
    build.args(["-Cpanic=abort", "-Cforce-unwind-tables", "-Cdebuginfo=line-tables-only"]);
    match job.entry {
        Some(_) => build.args(["--cfg", "has_entry"]),
        None => build.arg("--emit=metadata"),
    };
    Plan {
        solution: ("solution.rs".into(), text),
        driver: ("driver.rs", include_str!("../drivers/driver.rs")),
        build,
        run: command(executable(job.scratch, "driver"), ""),
    }
}

fn probe(entry: &Function) -> String {
    let class = entry.owners.last().filter(|owner| !owner.is_module).map(|owner| &owner.name);
    let callee = match class {
        Some(class) if entry.parameters.contains("self") => {
            format!("({class} {{}}).{}", entry.name)
        }
        Some(class) => format!("{class}::{}", entry.name),
        None => entry.name.clone(),
    };
    format!(
        "impl crate::Judge {{ pub fn call(n: u8) -> impl ::std::fmt::Debug {{ {callee}(n as _) }} }}"
    )
}

/// Drops what ties the file to its author's crate. The driver supplies `Solution`.
fn without_repository(text: &str, code: &str) -> String {
    let import = pattern(r"(?m)^(?:pub\s+)?use\s+(?:crate|super)::(?<first>\w*)[^;]*;");
    let declarations = pattern(r"\b(?:enum|mod)\s+(\w+)");
    let local: HashSet<&str> =
        declarations.captures_iter(code).map(|found| found.extract::<1>().1[0]).collect();
    let text = import.replace_all(text, |found: &Captures| match local.contains(&found["first"]) {
        true => found[0].replacen("crate::", "self::", 1),
        // An attribute above the import still needs an item to apply to.
        false => "use {};".to_owned() + &"\n".repeat(found[0].matches('\n').count()),
    });
    let outer_trait = pattern(r"(?m)^impl (?:crate|super)::[\w:]+ for ");
    outer_trait.replace_all(&text, "#[cfg(any())] $0").into_owned()
}

/// LeetCode builds with optimisation, and without overflow checks.
fn retry_as_leetcode(failure: &Failure) -> Option<Vec<Warning>> {
    match &failure.outcome {
        Outcome::Crashed { message, line } if message.ends_with("with overflow") => {
            let place = line.map_or(String::new(), |line| format!("line {line}: "));
            let advice = if message.contains("subtract") {
                ". Add before you subtract, or use a signed type"
            } else {
                ""
            };
            let message = format!(
                "{place}{message} at n = {}. LeetCode's build wraps around silently, and `cargo test` panics{advice}",
                failure.n
            );
            Some(vec![Warning { id: "unsigned-underflow", message, line: *line }])
        }
        // No search is slow on a smaller board for want of optimisation.
        Outcome::Exceeded(Limit::Cpu) if failure.n >= 7 => Some(Vec::new()),
        _ => None,
    }
}
