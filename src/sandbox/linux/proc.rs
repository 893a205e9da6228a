//! What /proc says of a process and its threads. The fields are those of `man 5 proc`.

use std::fs;
use std::path::PathBuf;

/// The folder of a process or of one thread. Either may end at any time, and then says nothing.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_process(pid: u32) -> Self {
        Self(format!("/proc/{pid}").into())
    }

    pub fn threads(&self) -> Vec<Self> {
        let entries = fs::read_dir(self.0.join("task")).into_iter().flatten().flatten();
        entries.map(|entry| Self(entry.path())).collect()
    }

    /// `R` is running, `D` waiting for a disk, `T` stopped and `Z` ended.
    pub fn state(&self) -> Option<char> {
        self.fields_after_name().first()?.chars().next()
    }

    /// In user and kernel mode, with those of the children that it has waited for.
    pub fn cpu_ticks(&self) -> u64 {
        let fields = self.fields_after_name();
        let times = fields.get(11..15).unwrap_or_default();
        times.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum()
    }

    pub fn peak_kib(&self) -> Option<u64> {
        let status = self.read("status");
        let (_, rest) = status.split_once("\nVmHWM:")?;
        rest.split_whitespace().next()?.parse().ok()
    }

    /// The processes that this thread has started.
    pub fn children(&self) -> Vec<u32> {
        self.read("children").split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
    }

    /// A program chooses its own name, which may hold spaces and parentheses.
    fn fields_after_name(&self) -> Vec<String> {
        let stat = self.read("stat");
        let rest = stat.rsplit_once(')').map_or("", |(_, rest)| rest);
        rest.split_whitespace().map(String::from).collect()
    }

    fn read(&self, file: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.join(file)).unwrap_or_default()).into_owned()
    }
}
