//! Java: the user's file gets LeetCode's imports, and the driver calls it by reflection.

use std::path::Path;

use super::{Job, Language, Plan, command, executable};
use crate::judge::outline::pattern;
use crate::judge::toolchain;

pub static JAVA: Language = Language {
    id: "java",
    endings: &["java"],
    toolchain: "a JDK, 17 or later (java and javac)",
    not_code: r#"(?sx) //[^\n]* | /\*.*?(?:\*/|\z) | """.*?(?:"""|\z) | "(?:\\.|[^"\\\n])*"? | '(?:\\.[^'\n]{0,8}|[^\\'])'"#,
    definitions: r"(?x) @\w+ | \b(?:class|record|enum|interface)\s+(?<class>\w+) | (?<function>\w+)\s*\(",
    blocks_by_indentation: false,
    last_words: None,
    locate: || {
        let settings = toolchain::ask("java", &["-XshowSettings:properties", "-version"])?;
        let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
        Some(executable(Path::new(home), "bin/javac"))
    },
    plan,
    retry_as_leetcode: |_| None,
};

/// The comment keeps a line with these out of error messages, which leave out the driver.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; /* NqueensDriver.java */";
/// These start quickly, and keep no statistics file in /tmp.
const JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

fn plan(job: &Job) -> Plan {
    let package = pattern(r"\A\s*package\s+([\w.]+)\s*;").captures(job.code);
    let mut text = job.text.to_owned();
    text.insert_str(package.as_ref().map_or(0, |line| line[0].len()), IMPORTS);
    let file = format!("{}.java", public_class(job.code).unwrap_or("Solution"));

    let mut build = command(
        job.tool,
        "-J-Xmx512m -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -d classes",
    );
    build.args(JVM.map(|flag| format!("-J{flag}"))).args([&file, "NqueensDriver.java"]);
    let mut run = command(
        executable(&job.tool.with_file_name(""), "java"),
        "-Xss8m -Dfile.encoding=UTF-8 -cp classes",
    );
    run.args(JVM).arg(format!("-Xmx{}m", job.memory_mib)).arg("NqueensDriver");
    if let Some(entry) = job.entry {
        let classes: Vec<&str> = entry.owners.iter().map(|owner| owner.name.as_str()).collect();
        let package = package.map_or(String::new(), |line| format!("{}.", &line[1]));
        run.args([&file, &(package + &classes.join("$")), &entry.name]);
    }
    Plan {
        solution: (file, text),
        driver: ("NqueensDriver.java", include_str!("../drivers/NqueensDriver.java")),
        build,
        run,
    }
}

/// javac insists that the file is named after its outermost public type.
fn public_class(code: &str) -> Option<&str> {
    let mut depth = 0;
    pattern(r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|record|enum|interface)\s+(\w+)")
        .captures_iter(code)
        .find_map(|found| {
            depth += i32::from(&found[0] == "{") - i32::from(&found[0] == "}");
            found.get(1).filter(|_| depth == 0).map(|name| name.as_str())
        })
}
