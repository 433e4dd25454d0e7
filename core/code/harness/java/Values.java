package segstep;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Describes results and variables, as ../README.md says. */
final class Values {
    private static final int DEEPEST = 3, MOST_PARTS = 8;

    private Values() {}

    private static List<?> itemsOf(Object value) {
        if (value instanceof Collection<?> items && value.getClass().getModule().isNamed())
            return new ArrayList<>(items);
        if (!value.getClass().isArray()) return null;
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); ++i) items.add(Array.get(value, i));
        return items;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = type == null ? new ArrayList<>() : fieldsOf(type.getSuperclass());
        for (Field field : type == null ? new Field[0] : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible())
                fields.add(field);
        }
        return fields;
    }

    /** Each key has to compile, so members are those of the declared type, unless erasure has lost that. */
    static Object ofResult(Object value, Class<?> declared, int depth) {
        if (value == null || value instanceof Boolean) return value;
        if (value instanceof String || value instanceof Enum || value instanceof Character) return value.toString();
        if (value instanceof Number number)
            return Double.isFinite(number.doubleValue()) ? (Object) number.doubleValue()
                                                         : Json.object("", Json.text(number.doubleValue()));
        List<?> items = itemsOf(value);
        Map<String, Object> described = Json.object("", items != null ? "list" : "object");
        Class<?> type = declared == Object.class ? value.getClass() : declared;
        if (depth == DEEPEST) return Json.object("", "object");
        if (items != null) {
            for (int i = 0; i < Math.min(items.size(), 4) && (type.isArray() || List.class.isAssignableFrom(type)); ++i)
                described.put(type.isArray() ? "@[" + i + "]" : "@.get(" + i + ")",
                    ofResult(items.get(i), Object.class, depth + 1));
        } else if (value instanceof Optional<?> optional) {
            described.put("@.orElse(null)", ofResult(optional.orElse(null), Object.class, depth + 1));
        } else {
            addMembers(value, type, depth, described);
        }
        return described;
    }

    // A class of the JDK may be declared as its abstract parent, which has only the getters.
    private static void addMembers(Object value, Class<?> type, int depth, Map<String, Object> described) {
        Method[] methods =
            type.isRecord() || !type.getModule().isNamed() ? type.getDeclaredMethods() : type.getMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        try {
            for (Field field : fieldsOf(value.getClass())) {
                Method getter = null;
                for (Method method : methods) {
                    String name = method.getName().toLowerCase(Locale.ROOT),
                           own = field.getName().toLowerCase(Locale.ROOT);
                    if (method.getParameterCount() == 0
                        && (name.equals(own) || name.equals("get" + own) || name.equals("is" + own)))
                        getter = method;
                }
                boolean isOpen = !Modifier.isPrivate(field.getModifiers()) && !type.getModule().isNamed();
                if (field.getDeclaringClass().isAssignableFrom(type) && (isOpen || getter == null)) {
                    if (!Modifier.isPrivate(field.getModifiers()) || type.getNestHost() != type)
                        described.put("@." + field.getName(), ofResult(field.get(value), field.getType(), depth + 1));
                } else if (getter != null && getter.trySetAccessible()) {
                    described.put("@." + getter.getName() + "()",
                        ofResult(getter.invoke(value), getter.getReturnType(), depth + 1));
                }
            }
        } catch (ReflectiveOperationException thrown) {
            described.keySet().retainAll(List.of("")); // a getter has no value for this result
        }
    }

    /** It runs none of the user's code. */
    static Object ofVariable(Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long)
            return value;
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof String || value instanceof Character) return value.toString();
        if (value instanceof Number number)
            return Double.isFinite(number.doubleValue()) ? (Object) number.doubleValue()
                                                         : Json.text(number.doubleValue());
        if (value instanceof Optional<?> optional) return ofVariable(optional.orElse(null), depth);
        if (depth == DEEPEST) return "...";
        List<?> items = itemsOf(value);
        if (items != null) {
            List<Object> described = new ArrayList<>();
            for (Object item : items.subList(0, Math.min(items.size(), MOST_PARTS)))
                described.add(ofVariable(item, depth + 1));
            return described;
        }
        Map<String, Object> described = new LinkedHashMap<>();
        try {
            for (Field field : fieldsOf(value.getClass())) {
                if (described.size() < MOST_PARTS)
                    described.put(field.getName(), ofVariable(field.get(value), depth + 1));
            }
        } catch (IllegalAccessException refused) {
            return "...";
        }
        return described;
    }
}
