//! Java: the user's file gets LeetCode's imports, and the driver calls it by reflection.

use super::tables::{C_FAMILY_RULES, PHRASES_WITH_BRACES};
use super::toolchain::{TERNARY, ask, command, counter_in_braces, executable, on_path, prefix_of};
use super::{
    Costs, Entry, Language, Mode, Preparation, Programs, Recipe, Request, Switch, Tool, Toolchain,
    programs, read,
};
use crate::prelude::*;

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    endings: &["java"],
    relative: None,
    grammar: Grammar {
        parser: || tree_sitter_java::LANGUAGE.into(),
        terms: LazyLock::new(|| read(&[include_str!("grammar.toml")])),
        disguise: str::to_owned,
        reclassify: |_| None,
    },
    toolchain: Toolchain {
        install: "a JDK, 11 or later (java and javac)",
        locate,
        recipe,
        preparation: Some(compiled_driver),
        runs_top_level: false,
        older_edition_after: None,
        appendix: include_str!("Watch.java"),
        step: "nqueens_judge_.Driver.step",
        counter: counter_in_braces,
        switch: Some(Switch { variant: "nqueens_judge_.Driver.variant", expression: TERNARY }),
        can_share_process: |tree, is_whole_program| {
            !is_whole_program
                || !regex(r"System\.exit|FileDescriptor|Thread").is_match(&tree.code())
        },
        costs: Costs { verdict: 650, build: 700, variant: 3, process: 70, steps_in_a_unit: 20_000 },
    },
    messages: LazyLock::new(|| read(&[include_str!("messages.toml")])),
    phrases: LazyLock::new(|| read(&[PHRASES_WITH_BRACES, include_str!("phrases.toml")])),
    rules: &[C_FAMILY_RULES, include_str!("rules.toml")],
    programs: Programs::without_tests("Solution.java", programs!("java")),
};
const DRIVER: [(&str, &str); 2] = [
    ("nqueens_judge_/Driver.java", include_str!("Driver.java")),
    ("nqueens_judge_/Pair.java", include_str!("Pair.java")),
];
const IMPORTED: &str = "java.io java.math java.util java.util.concurrent \
    java.util.concurrent.atomic java.util.function java.util.stream javafx.util";
/// These start quickly, and keep no statistics file in /tmp.
const JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// From this version on, the JVM can keep the classes that javac loads in an archive.
const FIRST_WITH_ARCHIVES: u32 = 13;

fn locate(folder: &Path) -> Result<Tool> {
    let javac = on_path("javac");
    if let Some(tool) = javac.as_deref().ok().and_then(by_following_links) {
        return Ok(tool);
    }
    // The first `java` on PATH may belong to another installation, which has no compiler.
    let settings = match javac {
        Ok(javac) => ask(javac, &["-J-XshowSettings:properties", "-version"], folder)?,
        Err(_) => ask("java", &["-XshowSettings:properties", "-version"], folder)?,
    };
    let home = regex(r"java\.home = ([^\r\n]+)").captures(&settings);
    let version = regex(r"java\.version = (?:1\.)?(.+)").captures(&settings);
    let (home, version) = home.zip(version).context("it does not say where it is installed")?;
    Ok(in_home(Path::new(&home[1]), &version[1]))
}

/// This is far quicker than starting a JVM to ask. Windows has no such links.
fn by_following_links(javac: &Path) -> Option<Tool> {
    let home = prefix_of(&javac.canonicalize().ok()?).filter(|_| cfg!(unix))?;
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = regex(r#"JAVA_VERSION="(?:1\.)?(.*)""#).captures(&release)?;
    Some(in_home(&home, &version[1]))
}

fn in_home(home: &Path, version: &str) -> Tool {
    let mut tool = Tool::new(executable(&home.join("bin"), "javac"), version);
    // In `PREFIX/lib/jvm`, as conda has it, a JDK also loads the libraries of that prefix.
    let libraries = home.ancestors().find(|folder| folder.ends_with("lib"));
    tool.prefixes.extend(libraries.and_then(Path::parent).map(Path::to_owned));
    tool
}

fn javac(tool: &Tool) -> Command {
    let mut javac = command(&tool.path, "-encoding UTF-8 -nowarn -proc:none -d classes");
    javac.args(["-J-Xmx512m", "-J-Duser.language=en"]).args(JVM.map(|flag| format!("-J{flag}")));
    // The usual way to join strings costs a JVM tens of milliseconds at its first use.
    javac.arg("-XDstringConcat=inline");
    javac
}

fn compiled_driver(tool: &Tool) -> Preparation {
    let mut command = javac(tool);
    command.args(DRIVER.map(|(name, _)| name));
    let can_archive = tool.version[0] >= FIRST_WITH_ARCHIVES;
    command.args(can_archive.then_some("-J-XX:ArchiveClassesAtExit=javac.jsa"));
    Preparation { files: DRIVER.into(), commands: vec![command] }
}

fn recipe(request: &Request) -> Recipe {
    let Request { tool, tree, .. } = *request;
    // From Java 25 on, a file with a `main` outside any class is a class, named after the file.
    let is_compact = tree.definitions().iter().any(|one| one.path(".") == "main");
    let own_class = is_compact.then_some("CompactFile");
    let file = format!("{}.java", own_class.or(public_class(tree)).unwrap_or("Solution"));
    let mut build = javac(tool);
    build.arg(&file).args(match request.build.mode {
        // One build of many variants has to name all that are wrong, in their types or their flow.
        Mode::Trial => &["-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"][..],
        _ => &["-Xmaxerrs", "20"],
    });
    let mut class_path = vec![PathBuf::from("classes")];
    if let Some(prepared) = request.prepared {
        class_path.push(prepared.join("classes"));
        build.arg("-cp").arg(prepared.join("classes"));
        let archive = Some(prepared.join("javac.jsa")).filter(|archive| archive.is_file());
        build.args(archive.map(|archive| format!("-J-XX:SharedArchiveFile={}", archive.display())));
    } else {
        build.args(DRIVER.map(|(name, _)| name));
    }

    let package = tree.all(Kind::Import).find(|line| line.text().starts_with("package"));
    let mut run =
        command(executable(&tool.path.with_file_name(""), "java"), "-Xss8m -Dfile.encoding=UTF-8");
    run.args(JVM).arg("-DONLINE_JUDGE=true").arg(format!("-Xmx{}m", request.build.memory_mib));
    run.arg("-cp").arg(std::env::join_paths(class_path).unwrap_or_default());
    if let Some(method) = request.entry.and_then(Entry::function) {
        let owners = method.owners.iter().map(|owner| owner.name.as_str());
        let classes: Vec<&str> = own_class.into_iter().chain(owners).collect();
        let prefix =
            package.and_then(|line| line.children().last()).map(|name| name.compact() + ".");
        let class = prefix.unwrap_or_default() + &classes.join("$");
        run.args(["nqueens_judge_.Driver", &file, &class, &method.name]);
    }

    // The comment marks the line as the judge's, so that error messages leave it out.
    let imports = IMPORTED.split(' ').map(|name| format!("import {name}.*; "));
    let imports = imports.collect::<String>() + "/* nqueens_judge_ */";
    let changes = vec![Change::insert(package.map_or(0, Node::end), imports)];
    Recipe { file, changes, driver: DRIVER.into(), build: Some(build), run }
}

/// javac insists that the file is named after its outermost public type.
fn public_class(tree: &Tree) -> Option<&str> {
    let is_public = |class: &Node| {
        let modifiers = class.children().next();
        modifiers.is_some_and(|modifiers| modifiers.tokens().any(|word| word.text() == "public"))
    };
    let mut outermost =
        tree.all(Kind::Class).filter(|class| class.enclosing(Kind::Class).is_none());
    Some(outermost.find(is_public)?.field(&["name"])?.text())
}
