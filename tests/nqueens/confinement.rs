//! Each guard, tried only against files, sockets and processes that the test itself made.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

use rstest::rstest;
use serde_json::Value;

use crate::judge_limits::program;
use crate::support::{Run, User, lacks};

const SECRET: &str = "swordfish";

fn is_unconfined(report: &Value) -> bool {
    let unconfined = report["warnings"].to_string().contains("unconfined");
    assert!(!unconfined || std::env::var_os("CI").is_none(), "CI needs a kernel that can confine");
    unconfined
}

#[rstest]
#[case::read("open(HOME + '/secret').read()")]
#[case::list("os.listdir(HOME)")]
#[case::write("open(HOME + '/secret', 'a')")]
#[case::create("open(HOME + '/new', 'w')")]
#[case::truncate("os.truncate(HOME + '/secret', 0)")]
#[case::remove("os.remove(HOME + '/secret')")]
#[case::chmod("os.chmod(HOME + '/secret', 0o777)")]
#[case::touch("os.utime(HOME + '/secret', (0, 0))")]
#[case::symlink("os.symlink(HOME + '/secret', 'link')")]
#[case::tcp("socket.create_connection(('127.0.0.1', TCP))")]
#[case::udp("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))")]
#[case::unix("socket.socket(socket.AF_UNIX).connect(HOME + '/stream')")]
#[case::unix_pair("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', HOME + '/datagram')")]
#[case::signal("os.kill(BYSTANDER, 9)")]
#[case::limit_another("resource.prlimit(BYSTANDER, resource.RLIMIT_CPU, (0, 0))")]
#[case::environment_of_another("open(f'/proc/{BYSTANDER}/environ').read()")]
#[case::fork("os.fork()")]
#[case::spawn("subprocess.run(['/bin/true'])")]
#[case::leave_group("os.setpgid(0, 0)")]
#[case::hidden_memory("os.memfd_create('x')")]
fn a_program_is_refused(#[case] attempt: &str) {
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

    let source =
        format!("import resource, socket, subprocess\n{names}\n{}", program("a.py", attempt));
    let report = user.judge("a.py", source, "--max-n 1");
    drop(bystander.stdin.take());
    let was_left_alone = bystander.wait().unwrap().success();
    if is_unconfined(&report) {
        return;
    }
    assert!(
        report["message"].as_str().unwrap_or_default().starts_with("PermissionError"),
        "{report:#}"
    );
    assert!(was_left_alone);
    assert_eq!(user.read("secret"), SECRET);
    tcp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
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
    assert!(
        is_unconfined(&report) || report["message"].as_str().unwrap().contains("Permission denied"),
        "{report:#}"
    );
}

#[test]
fn neither_compiler_nor_program_gets_the_users_variables_or_descriptors() {
    let user = User::new();
    user.write("secret", SECRET);
    let body = r#"println!("seen {:?} {:?}", option_env!("TOKEN"), std::env::vars().collect::<Vec<_>>());
        println!("{:?}", std::fs::read_link("/proc/self/fd/9")); vec![]"#;
    user.write("a.rs", program("a.rs", body));
    let mut shell = Command::new("sh");
    shell.args(["-c", "exec \"$0\" judge a.rs 9<secret", env!("CARGO_BIN_EXE_nqueens")]);
    let run = Run::of(shell.current_dir(user.path("")).env("TOKEN", SECRET)).expect(1, "seen None");
    assert!(!run.out.contains(SECRET) && run.out.contains("NotFound"), "{}", run.out);
}
