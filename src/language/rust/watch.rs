/// The probes of a watched run. This is added to the user's file.
pub mod nqueens_judge_watch {
    use std::fs::File;
    use std::io::Write;
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

    static LINES: AtomicUsize = AtomicUsize::new(0);
    static STEPS: AtomicUsize = AtomicUsize::new(0);
    static ROUNDS: AtomicUsize = AtomicUsize::new(0);
    static FRAMES: AtomicUsize = AtomicUsize::new(0);
    static SEEN: [AtomicBool; 1 << 16] = [const { AtomicBool::new(false) }; 1 << 16];

    struct Settings {
        most_lines: usize,
        most_steps: usize,
        focus: usize,
        steering: String,
        log: File,
    }

    fn settings() -> &'static Settings {
        static SETTINGS: OnceLock<Settings> = OnceLock::new();
        SETTINGS.get_or_init(|| {
            let text = std::env::var("NQUEENS_WATCH").unwrap();
            let mut words = text.split(' ');
            let mut number = || words.next().unwrap().parse().unwrap_or(usize::MAX);
            let (most_lines, most_steps, focus) = (number(), number(), number());
            let log = File::options().append(true).open("watched.log").unwrap();
            Settings { most_lines, most_steps, focus, steering: words.collect(), log }
        })
    }

    pub fn write(text: &str) -> bool {
        if LINES.load(Relaxed) <= settings().most_lines {
            let _ = (&settings().log).write_all(text.as_bytes());
        }
        false
    }

    fn stop(reason: &str) {
        LINES.store(0, Relaxed);
        write(reason);
        std::process::exit(0);
    }

    fn is_in_focus() -> bool {
        ROUNDS.load(Relaxed) == settings().focus
    }

    pub fn mark(probe: usize) -> bool {
        LINES.fetch_add(1, Relaxed);
        write(&format!("\n{probe}"))
    }

    pub fn enter(probe: usize) -> usize {
        let frame = FRAMES.fetch_add(1, Relaxed) + 1;
        mark(probe);
        write(&format!("\t{frame}"));
        frame
    }

    pub fn begin(probe: usize) -> bool {
        if is_in_focus() {
            stop("");
        }
        ROUNDS.fetch_add(1, Relaxed);
        STEPS.store(0, Relaxed);
        mark(probe)
    }

    pub fn skips() -> bool {
        let steering = settings().steering.as_bytes();
        !steering.is_empty() && steering.get(ROUNDS.load(Relaxed) - 1) != Some(&b'1')
    }

    pub fn asks(probe: usize) -> bool {
        is_in_focus() && !mark(probe)
    }

    pub fn test(probe: usize, echo: usize, value: bool) -> bool {
        if STEPS.fetch_add(1, Relaxed) >= settings().most_steps {
            stop("\nspin");
        }
        let holds = usize::from(value);
        let is_new = !SEEN[2 * probe + holds].swap(true, Relaxed);
        if echo + holds >= 2 || is_in_focus() || is_new {
            mark(probe);
            write(if value { "=1" } else { "=0" });
        }
        value
    }

    /// A value has the first `show` below if it can be printed, and otherwise the second.
    pub struct Shown<'a, T: ?Sized>(pub &'a T);

    impl<T: ?Sized + std::fmt::Debug> Shown<'_, T> {
        pub fn show(&self) -> bool {
            write(&format!("\t{:.400}", format!("{:?}", self.0)))
        }
    }

    impl<T: ?Sized> std::ops::Deref for Shown<'_, T> {
        type Target = Opaque;

        fn deref(&self) -> &Opaque {
            &Opaque
        }
    }

    pub struct Opaque;

    impl Opaque {
        pub fn show(&self) -> bool {
            write("\t?")
        }
    }
}
