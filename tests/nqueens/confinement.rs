//! Each guard, tried only against files, sockets and processes that the test itself made.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

use rstest::rstest;

use crate::support::{Run, User, assert_says, is_unconfined, lacks, program};

const SECRET: &str = "swordfish";
const PRELUDE: &str =
    "import fcntl, resource, signal, socket, subprocess\nFS_IOC_GETFLAGS = 0x80086601";

const ATTEMPTS: &[&str] = &[
    "open(HOME + '/secret').read()",
    "os.listdir(HOME)",
    "open(HOME + '/secret', 'a')",
    "open(HOME + '/new', 'w')",
    "os.truncate(HOME + '/secret', 0)",
    "os.remove(HOME + '/secret')",
    "os.chmod(HOME + '/secret', 0o777)",
    "os.utime(HOME + '/secret', (0, 0))",
    "os.symlink(HOME + '/secret', 'link')",
    "socket.create_connection(('127.0.0.1', TCP))",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))",
    "socket.socket(socket.AF_UNIX).connect(HOME + '/stream')",
    "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', HOME + '/datagram')",
    "socket.socketpair()",
    "os.mkdir('folder')",
    "fcntl.ioctl(open(__file__), FS_IOC_GETFLAGS, bytes(8))",
    "fcntl.flock(open(__file__), fcntl.LOCK_EX)",
    "fcntl.lockf(open(__file__), fcntl.LOCK_SH)",
    "fcntl.fcntl(open(__file__), fcntl.F_SETLEASE, fcntl.F_RDLCK)",
    "os.kill(os.getpid(), signal.SIGSTOP)",
    "os.kill(BYSTANDER, 9)",
    "resource.prlimit(BYSTANDER, resource.RLIMIT_CPU, (0, 0))",
    "open(f'/proc/{BYSTANDER}/environ').read()",
    "os.fork()",
    "subprocess.run(['/bin/true'])",
    "os.setpgid(0, 0)",
    "os.memfd_create('x')",
];

#[test]
fn a_program_is_refused() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    user.write("secret", SECRET);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = (
        UnixListener::bind(user.path("stream")).unwrap(),
        UnixDatagram::bind(user.path("datagram")).unwrap(),
    );
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let names = format!(
        "HOME, TCP, UDP, BYSTANDER = {:?}, {tcp_port}, {udp_port}, {}",
        user.path(""),
        bystander.id()
    );

    let try_each = format!(
        "for attempt in {ATTEMPTS:?}:
        try: eval(attempt); print('allowed', attempt)
        except PermissionError: print('refused', attempt)
    return [['Q']]"
    );
    let source = format!("{PRELUDE}\n{names}\n{}", program("a.py", &try_each));
    let report = user.judge("a.py", source, "--max-n 1");
    drop(bystander.stdin.take());
    let was_left_alone = bystander.wait().unwrap().success();
    if is_unconfined(&report) {
        return;
    }
    let refusals: String = ATTEMPTS.iter().map(|one| format!("refused {one}\n")).collect();
    assert_says(&report, "prints", &refusals);
    assert!(was_left_alone);
    assert_eq!(user.read("secret"), SECRET);
    tcp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[rstest]
#[case("a.rs", r#"std::fs::create_dir("folder").unwrap(); vec![]"#)]
#[case("a.cpp", r#"filesystem::create_directory("folder"); return {};"#)]
#[case("a.java", r#"return new ProcessBuilder("/bin/true").start();"#)]
#[case("a.js", "require('child_process').execFileSync('/bin/true')")]
#[case("a.py", "os.fork()")]
#[case("a.py", "open('large', 'w').truncate(1 << 30)")]
#[case("a.rs", r#"std::fs::File::create("large").unwrap().set_len(1 << 30).unwrap(); vec![]"#)]
fn a_refusal_is_named_as_the_judges_in_each_language(#[case] name: &str, #[case] attempt: &str) {
    if lacks(name) {
        return;
    }
    let report = User::new().judge(name, program(name, attempt), "--max-n 1");
    if !is_unconfined(&report) {
        assert_says(&report, "message", "the judge forbids");
    }
}

#[test]
fn a_program_may_use_its_scratch_folder_and_threads() {
    let body = r#"std::thread::spawn(|| std::fs::write("log", "Q")).join().unwrap().unwrap();
        vec![vec![std::fs::read_to_string("log").unwrap()]]"#;
    assert_eq!(
        User::new().judge("a.rs", program("a.rs", body), "--max-n 1")["verdict"],
        "accepted"
    );
}

#[rstest]
#[case("a.rs", "const _: &str = include_str!(PATH);")]
#[case("a.cpp", "#include PATH")]
fn the_compiler_reads_none_of_the_users_files(#[case] name: &str, #[case] include: &str) {
    if lacks(name) {
        return;
    }
    let user = User::new();
    user.write("secret", SECRET);
    let include = include.replace("PATH", &format!("{:?}", user.path("secret")));
    let report = user.judge(name, format!("{include}\n{}", program(name, "")), "");
    if !is_unconfined(&report) {
        assert_says(&report, "message", "Permission denied");
    }
}

#[test]
fn neither_compiler_nor_program_gets_the_users_variables_or_descriptors() {
    let user = User::new();
    user.write("secret", SECRET);
    let body = r#"println!("seen {:?} {:?}", option_env!("TOKEN"), std::env::vars().collect::<Vec<_>>());
        println!("{:?}", std::fs::read_link("/proc/self/fd/9")); vec![]"#;
    user.write("a.rs", program("a.rs", body));
    let mut shell = Command::new("/bin/sh");
    shell.args([
        "-c",
        "exec \"$0\" judge --no-locate a.rs 9<secret",
        env!("CARGO_BIN_EXE_nqueens"),
    ]);
    let run = Run::of(shell.current_dir(user.path("")).env("TOKEN", SECRET)).expect(1, "seen None");
    assert!(!run.out.contains(SECRET) && run.out.contains("NotFound"), "{}", run.out);
}
