//! The seccomp filters: what Landlock does not guard, or guards only on recent kernels.

use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::sandbox::Role;

/// Stands for the child's id, which is known only after the fork.
const OWN_PID: u32 = 0x7eed_beef;
/// Every call from here on came with Linux 5.1 or later, so libraries can do without it.
const FIRST_NEW_CALL: u32 = 424;
/// From asm-generic/fcntl.h. The libc crate lacks it.
const F_SETOWN_EX: c_int = 15;
/// Landlock does not guard `ioctl` on ordinary files, so only requests that change no file pass.
const HARMLESS_IOCTLS: [Ioctl; 7] =
    [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
/// These send signals from a descriptor, or watch a file, or hold it against other processes.
const REFUSED_FCNTLS: [c_int; 8] =
    [F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY, F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW];

#[rustfmt::skip]
const NEVER: &[c_long] = &[
    // The network, and local services.
    SYS_socket, SYS_connect, SYS_bind,
    // Leaving the process group, or the namespaces.
    SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns,
    // Reaching other processes.
    SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev,
    SYS_setpriority, SYS_ioprio_set, SYS_sched_setattr, SYS_sched_setparam, SYS_sched_setscheduler,
    // State that is shared with them, outlives the run, or is not counted as memory.
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget, SYS_semop,
    SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink, SYS_add_key, SYS_keyctl, SYS_request_key,
    SYS_memfd_create, SYS_bpf, SYS_perf_event_open, SYS_syslog, SYS_inotify_add_watch, SYS_fanotify_mark,
    // Changes to files that Landlock does not see.
    SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr,
    SYS_lremovexattr, SYS_fremovexattr, SYS_flock,
];
/// A linker reserves its output and makes it executable. rustc and javac need a pair of sockets.
const COMPILER_ONLY: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_fallocate, SYS_socketpair];

/// Older twins of the calls above, which later processors left out.
#[cfg(target_arch = "x86_64")]
const OLD_TWINS: [&[c_long]; 2] = [
    &[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat],
    &[SYS_chmod, SYS_fork, SYS_vfork],
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_TWINS: [&[c_long]; 2] = [&[], &[]];

/// Filters the calling thread, to learn whether that is allowed here.
pub fn can_load() -> bool {
    Filters::new(Role::Compiler).is_ok_and(|mut filters| filters.enforce().is_ok())
}

pub struct Filters([BpfProgram; 2]);

impl Filters {
    pub fn new(role: Role) -> Result<Self> {
        Ok(Self([refuse_dangerous_calls(role)?, refuse_new_calls()]))
    }

    /// Runs in the child.
    pub fn enforce(&mut self) -> io::Result<()> {
        for filter in &mut self.0 {
            for instruction in filter.iter_mut().filter(|instruction| instruction.k == OWN_PID) {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn refuse_dangerous_calls(role: Role) -> Result<BpfProgram> {
    let [never, compiler_only] = OLD_TWINS;
    let mut always = [NEVER, never].concat();
    // Each entry refuses a call when the argument at that index compares so.
    let mut when: Vec<(c_long, u8, SeccompCmpOp, u64)> = vec![
        (SYS_kill, 0, Ne, OWN_PID.into()),
        (SYS_tgkill, 0, Ne, OWN_PID.into()),
        // The time in which a program is stopped is not charged to it.
        (SYS_kill, 1, Eq, SIGSTOP as u64),
        (SYS_tgkill, 2, Eq, SIGSTOP as u64),
        (SYS_prlimit64, 0, Ne, 0),
        (SYS_sched_setaffinity, 0, Ne, 0),
        (SYS_prctl, 0, Eq, PR_SET_PDEATHSIG as u64),
        // A datagram socket can send to any address, even as one of a pair.
        (SYS_socketpair, 1, MaskedEq(0b110), SOCK_DGRAM as u64),
    ];
    when.extend(REFUSED_FCNTLS.map(|command| (SYS_fcntl, 1, Eq, command as u64)));
    if role == Role::Program {
        always.extend([COMPILER_ONLY, compiler_only].concat());
        when.push((SYS_clone, 0, MaskedEq(CLONE_THREAD as u64), 0));
    }

    let condition = |index, comparison, value| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)
    };
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for (call, index, comparison, value) in when {
        let rule = SeccompRule::new(vec![condition(index, comparison, value)?])?;
        rules.entry(call as _).or_default().push(rule);
    }
    let is_none_of_them = HARMLESS_IOCTLS.iter().map(|&request| condition(1, Ne, request as _));
    let other_ioctls = SeccompRule::new(is_none_of_them.collect::<Result<_, _>>()?)?;
    rules.insert(SYS_ioctl as _, vec![other_ioctls]);
    // A call with no rules is always refused.
    rules.extend(always.into_iter().map(|call| (call as _, Vec::new())));
    let refuse = SeccompAction::Errno(EPERM as u32);
    Ok(SeccompFilter::new(rules, SeccompAction::Allow, refuse, std::env::consts::ARCH.try_into()?)?
        .try_into()?)
}

/// Closes io_uring, clone3, pidfds, the x32 aliases and all future calls at once.
/// seccompiler cannot express a range of calls, hence the raw instructions.
fn refuse_new_calls() -> BpfProgram {
    let instruction =
        |code: u32, k: u32, jf: u8| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_NEW_CALL, 1),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0),
    ]
}
