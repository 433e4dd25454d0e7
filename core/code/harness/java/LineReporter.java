package segstep;

import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sends the events of one call. */
final class LineReporter {
    private static final int MOST_EVENTS = 2000;

    private record Call(String function, String file) {}

    private final PrintStream replies;
    private final Deque<Call> calls = new ArrayDeque<>();
    private int quietCalls;
    private int events;
    private boolean begins;

    LineReporter(PrintStream replies) { this.replies = replies; }

    /** A function with no name builds a value. If it builds an argument, what it calls is not reported either. */
    void enter(String function, String file) {
        if (quietCalls > 0 || (function.isEmpty() && calls.isEmpty())) {
            ++quietCalls;
        } else {
            calls.push(new Call(function, file));
        }
        begins = true;
    }

    void leave() {
        if (quietCalls > 0) {
            --quietCalls;
        } else {
            calls.pop();
        }
        begins = false;
    }

    void report(int line, Object[] variables) {
        if (quietCalls > 0) return;
        if (++events > MOST_EVENTS) throw new Harness.Stopped();
        Map<Object, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < variables.length; i += 2) values.put(variables[i], Values.ofVariable(variables[i + 1], 0));
        int depth = -1;
        for (Call call : calls) depth += call.function().isEmpty() ? 0 : 1;
        Map<String, Object> event = Json.object("depth", depth, "vars", values);
        if (line > 0)
            event.putAll(Json.object("line", line, "function", calls.peek().function(), "file", calls.peek().file()));
        if (begins) event.put("begins", true);
        begins = false;
        replies.print("line " + Json.of(event) + "\n");
        replies.flush();
    }
}
