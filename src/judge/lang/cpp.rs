//! C++: the driver is a header in front of the user's file, built under sanitizers.

use super::{Job, Language, Plan, command, executable};
use crate::checker::board::LEETCODE_N;

pub static CPP: Language = Language {
    id: "cpp",
    endings: &["cpp", "cc", "cxx"],
    toolchain: "GCC 10 or later (g++), with its sanitizer libraries (libasan, libubsan)",
    not_code: r#"(?sx) //[^\n]* | /\*.*?(?:\*/|\z) | R"\(.*?(?:\)"|\z) | "(?:\\.|[^"\\\n])*"? | '(?:\\.[^'\n]{0,8}|[^\\'])'"#,
    definitions: r"(?mx) ^[\ \t]*\#(?:\\\n|.)* | \b(?:class|struct)\s+(?<class>\w+)\s*(?:final\s*)?[:{]
        | \bnamespace\s+(?<module>[\w:]+) | (?<function>\w+(?:::\w+)*)\s*\(",
    blocks_by_indentation: false,
    last_words: Some(
        r"(?x) /\S+:\d+:\nIn\ function:(?s:.*?)\nError:\ (?<message>(?s:.*?))\.\n\n
        | /\S+:\d+:\ .*(?<message2>Assertion\ .*\ failed)
        | terminate\ called\ (?:after\ )?(?<message3>.*(?:\n\ +what\(\):.*)?)
        | \S+:\d+:\d+:\ runtime\ error:\ (?<message4>.*)
        | (?:AddressSanitizer:DEADLYSIGNAL\n)?=+\n==\d+==ERROR:\ AddressSanitizer:\ (?<message5>.*?)(?:\ on\ |\ 0x|\n)",
    ),
    locate: || {
        let found = which::which_all("g++").ok()?.filter_map(|path| path.canonicalize().ok());
        found.into_iter().find(|path| !path.ends_with("ccache"))
    },
    plan,
    retry_as_leetcode: |_| None,
};

fn plan(job: &Job) -> Plan {
    let mut text = job.text.to_owned();
    let mut build =
        command(job.tool, "-std=c++20 -w -fmax-errors=3 -pthread -include driver.hpp solution.cpp");
    if let Some(entry) = job.entry {
        let owners: Vec<&str> = entry.owners.iter().map(|owner| owner.name.as_str()).collect();
        let callee = match entry.owners.last() {
            Some(owner) if !owner.is_module => format!("{}().{}", owners.join("::"), entry.name),
            _ => entry.path("::"),
        };
        text += &format!("\n\nvoid nqueens_driver_::call(signed n) {{ report(::{callee}(n)); }}\n");
        // Only the debug containers check a vector<bool>, and only the sanitizers a plain array.
        build.args(["-D_GLIBCXX_DEBUG", "-g1", "-o", "program"]);
        build.args(
            (!cfg!(windows))
                .then_some(["-fsanitize=address,bounds,return", "-fno-sanitize-recover=all"])
                .into_iter()
                .flatten(),
        );
        build.args((job.max_n > LEETCODE_N).then_some("-O1"));
    } else {
        build.arg("-fsyntax-only");
    }

    let mut run = command(executable(job.scratch, "program"), "");
    // A stack trace on every abort gives the line. Leaks are no fault on LeetCode.
    run.env(
        "ASAN_OPTIONS",
        "handle_abort=1:handle_sigill=1:detect_leaks=0:quarantine_size_mb=8:malloc_context_size=0",
    );
    Plan {
        solution: ("solution.cpp".into(), text),
        driver: ("driver.hpp", include_str!("../drivers/driver.hpp")),
        build,
        run,
    }
}
