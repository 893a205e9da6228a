
/** The probes of a watched run. This is added to the user's file, so it has no imports. */
final class nqueens_judge_watch {
    private static final String[] SETTINGS = System.getenv("NQUEENS_WATCH").split(" ", -1);
    private static final int MOST_LINES = Integer.parseInt(SETTINGS[0]);
    private static final int MOST_STEPS = Integer.parseInt(SETTINGS[1]);
    private static final int FOCUS = Integer.parseInt(SETTINGS[2]);
    private static final String STEERING = SETTINGS[3];
    private static final java.util.BitSet SEEN = new java.util.BitSet();
    private static java.io.OutputStream log;
    private static int lines;
    private static int steps;
    private static int rounds;
    private static int frames;

    private nqueens_judge_watch() {}

    private static boolean write(String text) {
        try {
            if (log == null) {
                log = new java.io.FileOutputStream("watched.log", true);
            }
            if (lines <= MOST_LINES) {
                log.write(text.getBytes(java.nio.charset.StandardCharsets.UTF_8));
            }
            return false;
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static void stop(String reason) {
        lines = 0;
        write(reason);
        Runtime.getRuntime().halt(0);
    }

    static boolean mark(Object probe) {
        lines++;
        return write("\n" + probe);
    }

    static int enter(int probe) {
        mark(probe);
        show(++frames);
        return frames;
    }

    static boolean begin(int probe) {
        if (rounds++ == FOCUS) {
            stop("");
        }
        steps = 0;
        return mark(probe);
    }

    static boolean skips() {
        return !STEERING.isEmpty() && !STEERING.startsWith("1", rounds - 1);
    }

    static boolean asks(int probe) {
        return rounds == FOCUS && !mark(probe);
    }

    static boolean show(Object value) {
        String inBrackets = java.util.Arrays.deepToString(new Object[] {value});
        String text = inBrackets.substring(1, Math.min(inBrackets.length() - 1, 400));
        return write("\t" + text.replace('\n', ' ').replace('\t', ' '));
    }

    static boolean test(int probe, int echo, boolean value) {
        if (++steps > MOST_STEPS) {
            stop("\nspin");
        }
        int holds = value ? 1 : 0;
        if (echo + holds >= 2 || rounds == FOCUS || !SEEN.get(2 * probe + holds)) {
            SEEN.set(2 * probe + holds);
            mark(probe + "=" + holds);
        }
        return value;
    }
}
