package nqueens_judge_;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Usage: java Driver FILE CLASS METHOD [N]. The method `main` runs the file as a whole program.
 * With `-` for N it does so for each call, and answers with what the file printed.
 */
public final class Driver {
    public static int variant;
    private static long steps;
    private static long budget;
    private static final long[] HITS = new long[4096];

    private Driver() {}

    public static void step(int counter) {
        HITS[counter]++;
        if (++steps > budget) {
            throw new Error("out of steps");
        }
    }

    private static String counted() {
        StringJoiner counts = new StringJoiner(",").add(String.valueOf(HITS[0]));
        long total = HITS[0];
        for (int i = 1; i < HITS.length && total < steps; total += HITS[i++]) {
            counts.add(String.valueOf(HITS[i]));
        }
        return counts.toString();
    }

    public static void main(String[] args) throws IOException {
        String[] numbers = System.getenv("NQUEENS_CALLS").split(" ");
        ClassLoader loader = Driver.class.getClassLoader();
        int failed = -1;
        try (OutputStream answers = new FileOutputStream(System.getenv("NQUEENS_ANSWERS"), true)) {
            for (int i = 0; i < numbers.length; i += 3) {
                int next = Integer.parseInt(numbers[i]);
                if (next == failed) {
                    continue;
                }
                loader = next == variant && !runsAgain(args) ? loader : new FreshLoader();
                variant = next;
                budget = Long.parseLong(numbers[i + 2]);
                String record = call(loader, args, Integer.parseInt(numbers[i + 1]));
                failed = record.startsWith("answer") ? failed : variant;
                System.out.flush();
                answers.write((record + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static boolean runsAgain(String[] args) {
        return args[args.length - 1].equals("-");
    }

    private static String call(ClassLoader loader, String[] args, int n) {
        steps = 0;
        Arrays.fill(HITS, 0);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        if (runsAgain(args)) {
            System.setIn(new ByteArrayInputStream((n + "\n\n\n").getBytes(StandardCharsets.UTF_8)));
            System.setOut(new PrintStream(printed, false, StandardCharsets.UTF_8));
        }
        try {
            Class<?> owner = Class.forName(args[1], true, loader);
            Object argument = args[2].equals("main") ? new String[] {String.valueOf(n)} : (Object) n;
            Method method = find(owner, args[2], args[2].equals("main"));
            long started = System.nanoTime();
            Object target = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
            Object answer = method.getParameterCount() == 0 ? method.invoke(target) : method.invoke(target, argument);
            long nanos = System.nanoTime() - started;
            answer = runsAgain(args) ? printed.toString(StandardCharsets.UTF_8).replace("\r", "") : answer;
            return "answer " + nanos + " " + counted() + " " + literal(answer);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            return describe(wrapped.getCause(), args[0]);
        } catch (ReflectiveOperationException | RuntimeException | VirtualMachineError error) {
            return describe(error, args[0]);
        }
    }

    private static Method find(Class<?> owner, String name, boolean takesWords) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(name) && types.length == 1 && types[0].isArray() == takesWords) {
                method.setAccessible(true);
                return method;
            }
        }
        if (!takesWords) {
            throw new NoSuchMethodException(name + " must take one int");
        }
        // Since Java 25, `main` needs no parameter.
        Method bare = owner.getDeclaredMethod(name);
        bare.setAccessible(true);
        return bare;
    }

    /** Editor plugins nest Solution in another class, which then has to be made first. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static String describe(Throwable error, String file) {
        if (steps > budget) {
            return "spin " + counted();
        }
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (place.isEmpty() && file.equals(frame.getFileName())) {
                place = frame.toString();
            }
        }
        return "error " + counted() + " " + literal(Arrays.asList(error.toString(), place));
    }

    private static String literal(Object value) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof List) {
            for (Object item : (List<?>) value) {
                items.add(literal(item));
            }
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(literal(Array.get(value, i)));
            }
        } else if (value instanceof CharSequence || value instanceof Character) {
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        } else {
            boolean isPlain = value == null || value instanceof Number || value instanceof Boolean;
            return isPlain ? String.valueOf(value) : value.getClass().getName();
        }
        return items.toString();
    }

    /** Loads the user's classes anew, so that no static field carries over from another variant. */
    private static final class FreshLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            File file = new File("classes", name.replace('.', '/') + ".class");
            if (name.startsWith("nqueens_judge_") || findLoadedClass(name) != null || !file.isFile()) {
                return super.loadClass(name, resolve);
            }
            try (RandomAccessFile input = new RandomAccessFile(file, "r")) {
                byte[] bytes = new byte[(int) input.length()];
                input.readFully(bytes);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }
}
