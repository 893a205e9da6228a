//! What /proc says of a process, which chooses its own name.

use std::fs;

use crate::sandbox::platform::proc::Folder;

#[test]
fn no_name_can_hide_the_time_or_the_memory() {
    let folder = tempfile::tempdir().unwrap();
    let stat = b"7 (a) Z \xff) R 1 7 7 0 -1 0 0 0 0 0 1 20 300 4000 20 0 1";
    fs::write(folder.path().join("stat"), stat).unwrap();
    fs::write(folder.path().join("status"), b"Name:\tVmHWM: 1 \xff\nVmHWM:\t 88 kB\n").unwrap();
    let process = Folder(folder.path().into());
    let seen = (process.state(), process.cpu_ticks(), process.peak_kib());
    assert_eq!(seen, (Some('R'), 4_321, Some(88)));
}
