//! The Landlock rules: what a confined process may read and write.

use std::os::fd::IntoRawFd;
use std::{fs, io};

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use crate::sandbox::{Role, Sandbox};

/// The first version that guards truncation too.
const NEEDED: ABI = ABI::V3;

/// Not all of /etc, which holds secrets, nor of /proc, which shows other processes.
const SYSTEM: [&str; 17] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/etc/crypto-policies",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/proc/cgroups",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
];

/// Whether the kernel has all that is needed.
pub fn is_complete() -> bool {
    has(NEEDED)
}

/// Landlock's first version refuses every rename between folders, and compilers make those.
pub fn suits(role: Role) -> bool {
    role == Role::Program || has(ABI::V2)
}

fn has(version: ABI) -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::from_all(version)).and_then(Ruleset::create).is_ok()
}

/// Confines the calling thread, to learn whether that is allowed here.
pub fn can_load() -> bool {
    let rules = Ruleset::default().handle_access(AccessFs::from_all(NEEDED));
    rules.and_then(Ruleset::create).and_then(RulesetCreated::restrict_self).is_ok()
}

pub fn rules(sandbox: &Sandbox) -> Result<RulesetCreated> {
    let read = AccessFs::from_read(NEEDED);
    let mut write =
        read | AccessFs::MakeReg | AccessFs::WriteFile | AccessFs::Truncate | AccessFs::RemoveFile;
    if sandbox.role == Role::Compiler {
        write |= AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer;
    }
    // Distributions move a JDK's settings to /etc/java or /etc/java-VERSION-openjdk.
    let etc = fs::read_dir("/etc").into_iter().flatten().flatten();
    let java = etc.filter(|entry| entry.file_name().to_string_lossy().starts_with("java"));

    Ok(Ruleset::default()
        .handle_access(AccessFs::from_all(NEEDED))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(java.map(|entry| entry.path()), read))?
        .add_rules(path_beneath_rules(sandbox.readable, read))?
        .add_rules(path_beneath_rules([sandbox.scratch, "/dev/null".as_ref()], write))?)
}

/// Runs in the child, since only there does /proc/self name the right process.
pub fn enforce(mut rules: RulesetCreated) -> io::Result<()> {
    if let Ok(own) = rustix::fs::open(c"/proc/self", OFlags::PATH, Mode::empty()) {
        let rule = PathBeneath::new(&own, AccessFs::from_read(NEEDED));
        rules = rules.add_rule(rule).map_err(|_| io::Error::last_os_error())?;
        // Left open: a rule holds for one inode, and procfs makes a new one once none is in use.
        let _ = own.into_raw_fd();
    }
    rules.restrict_self().map(drop).map_err(|_| io::Error::last_os_error())
}
