package segstep;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the calls that have been compiled in with the user's code. See ../README.md. */
final class Harness {
    private static final int STOP_AT_HIT = 1, EACH_AT_ONCE = 2, WANTS_LINES = 4, ORDER = 8, DESCRIBE = 16,
                             HARMLESS = 32, SWITCHES = 64, LISTS = 256;

    /** An output starts as this NaN, so that one which the function leaves alone is told from one that it computes. */
    private static final double UNSET = Float.intBitsToFloat(0x7fea5e95);
    private static final InputStream REQUESTS = System.in;
    static final PrintStream REPLIES =
        new PrintStream(new BufferedOutputStream(System.out, 1 << 16), false, StandardCharsets.UTF_8);
    static final Map<String, Object> PARTS = new LinkedHashMap<>();

    static boolean mustBeHarmless;
    static LineReporter lines;
    private static int[] switchedOn = {};
    private static long looksLeft = Long.MAX_VALUE;

    /** It is no Exception, so that the user's own `catch` lets it through. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;

        Stopped() { super("stopped by segstep", null, false, false); }
    }

    private Harness() {}

    /** The arguments are a class path, and the classes in it that hold the calls. With none, this is the builder. */
    public static void main(String[] program) throws IOException, ReflectiveOperationException {
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        if (program.length == 0) {
            Builder.serve();
        } else {
            serve(program);
        }
        System.exit(0);
    }

    /** A copy that asks too often is in an endless loop. */
    static boolean isOn(int number) {
        if (number == 0 || --looksLeft < 0) throw new Stopped();
        for (int each : switchedOn) {
            if (each == number) return true;
        }
        return false;
    }

    static ByteBuffer receive(int bytes) throws IOException {
        return ByteBuffer.wrap(REQUESTS.readNBytes(bytes)).order(ByteOrder.nativeOrder());
    }

    private static void serve(String[] program) throws IOException, ReflectiveOperationException {
        Map<String, Method> calls = new HashMap<>();
        List<URL> places = new ArrayList<>();
        for (String place : program[0].split(File.pathSeparator)) places.add(new File(place).toURI().toURL());
        ClassLoader loader = new URLClassLoader(places.toArray(new URL[0]));
        for (String name : Arrays.copyOfRange(program, 1, program.length)) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                method.setAccessible(true);
                calls.put(method.getName(), method);
            }
        }
        Method call = calls.get("segstep_call0");
        REPLIES.print("ready\n");
        REPLIES.flush();
        for (ByteBuffer header = receive(8); header.remaining() == 8; header = receive(8)) {
            int count = header.getInt();
            int flags = header.getInt();
            if ((flags & ORDER) != 0) {
                call = calls.get("segstep_call" + StandardCharsets.UTF_8.decode(receive(count)));
            } else if ((flags & SWITCHES) != 0) {
                looksLeft = receive(4).getInt();
                switchedOn = new int[count - 1];
                receive(4 * switchedOn.length).asIntBuffer().get(switchedOn);
            } else {
                answer(call, receive(((flags & LISTS) != 0 ? 8 : 64) * count).asDoubleBuffer(), flags);
            }
        }
    }

    private static void answer(Method call, DoubleBuffer numbers, int flags) throws IllegalAccessException {
        mustBeHarmless = (flags & HARMLESS) != 0;
        long flushed = System.nanoTime();
        int done = 0;
        for (boolean isStopped = false; !isStopped && numbers.hasRemaining();) {
            double[] a = new double[(flags & LISTS) != 0 ? (int) numbers.get() : 8];
            double[] b = new double[(flags & LISTS) != 0 ? (int) numbers.get() : 0];
            numbers.get(a).get(b);
            isStopped = answerOne(call, a, b, done++, flags) && (flags & STOP_AT_HIT) != 0;
            if ((flags & (EACH_AT_ONCE | DESCRIBE)) == 0 && System.nanoTime() - flushed < 100_000_000) continue;
            REPLIES.print("done " + done + "\n");
            REPLIES.flush();
            flushed = System.nanoTime();
        }
        REPLIES.print("end " + done + "\n");
        REPLIES.flush();
    }

    private static boolean isSet(double number) {
        return Double.doubleToRawLongBits(number) != Double.doubleToRawLongBits(UNSET);
    }

    private static boolean answerOne(Method call, double[] a, double[] b, int place, int flags)
        throws IllegalAccessException {
        double[] point = {UNSET, UNSET};
        PARTS.clear();
        lines = (flags & WANTS_LINES) != 0 ? new LineReporter(REPLIES) : null;
        try {
            boolean isHit = (Boolean) call.invoke(null, a, b, point);
            if ((flags & DESCRIBE) != 0) {
                REPLIES.print("gave " + place + " " + Json.of(PARTS) + "\n");
            } else if (isHit) {
                REPLIES.print("hit " + place
                    + (isSet(point[0]) || isSet(point[1]) ? " " + Json.text(point[0]) + " " + Json.text(point[1]) : "")
                    + "\n");
            }
            return isHit;
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            Throwable cause = thrown;
            while (cause.getCause() != null) cause = cause.getCause();
            String message = cause.getMessage() != null ? ": " + cause.getMessage().replace('\n', ' ') : "";
            REPLIES.print("threw " + place + " " + cause.getClass().getSimpleName() + message + "\n");
            return false;
        }
    }
}
