import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;

/** Usage: java NqueensDriver FILE CLASS METHOD ANSWERS N... */
final class NqueensDriver {
    private NqueensDriver() {}

    public static void main(String[] args) throws IOException {
        try (OutputStream answers = new FileOutputStream(args[3], true)) {
            try {
                Class<?> owner = Class.forName(args[1]);
                Method method = find(owner, args[2]);
                for (int i = 4; i < args.length; i++) {
                    long started = System.nanoTime();
                    Object target = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
                    Object answer = method.invoke(target, Integer.parseInt(args[i]));
                    send(answers, "answer " + (System.nanoTime() - started) + " " + literal(answer));
                }
            } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
                send(answers, describe(wrapped.getCause(), args[0]));
            } catch (ReflectiveOperationException | RuntimeException | VirtualMachineError error) {
                send(answers, describe(error, args[0]));
            }
        }
    }

    private static Method find(Class<?> owner, String name) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == 1) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(name + " must take one int");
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
        for (StackTraceElement frame : error.getStackTrace()) {
            if (file.equals(frame.getFileName())) {
                return "error " + literal(List.of(error.toString(), frame.toString()));
            }
        }
        return "error " + literal(List.of(error.toString(), ""));
    }

    private static String literal(Object value) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof List<?> list) {
            for (Object item : list) {
                items.add(literal(item));
            }
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(literal(Array.get(value, i)));
            }
        } else if (value instanceof CharSequence || value instanceof Character) {
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        } else {
            return value == null || value instanceof Number ? String.valueOf(value) : value.getClass().getName();
        }
        return items.toString();
    }

    private static void send(OutputStream answers, String record) throws IOException {
        System.out.flush();
        answers.write((record + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
