package segstep;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Writes JSON, which the JDK has no library for. */
final class Json {
    private Json() {}

    /** Each member is a name, and then a value. */
    static Map<String, Object> object(Object... members) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) object.put((String) members[i], members[i + 1]);
        return object;
    }

    static String text(double number) {
        return Double.isFinite(number) ? Double.toString(number) : number > 0 ? "inf" : number < 0 ? "-inf" : "nan";
    }

    /** It is a literal of Java too. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') quoted.append('\\');
            quoted.append(c == '\n' ? "\\n" : c < ' ' ? " " : c);
        }
        return quoted.append('"').toString();
    }

    static String of(Object value) {
        if (value instanceof String text) return quoted(text);
        if (value instanceof Map<?, ?> members) {
            StringJoiner all = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> member : members.entrySet())
                all.add(of(member.getKey()) + ":" + of(member.getValue()));
            return all.toString();
        }
        if (value instanceof Collection<?> items) {
            StringJoiner all = new StringJoiner(",", "[", "]");
            for (Object item : items) all.add(of(item));
            return all.toString();
        }
        return String.valueOf(value);
    }
}
