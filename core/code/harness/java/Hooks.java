package segstep;

/** What the generated code calls. Every file sees these names. */
public final class Hooks {
    private Hooks() {}

    public static boolean segstep_on(int number) { return Harness.isOn(number); }

    /** The array is left out by the caller, and so tells the type that the value was declared with. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> void segstep_gave(String path, T value, T... none) {
        Harness.PARTS.put(path, Values.ofResult(value, none.getClass().getComponentType(), 0));
    }

    public static boolean segstep_missing(String reason) { throw new UnsupportedOperationException(reason); }

    public static boolean segstep_harm() {
        if (Harness.mustBeHarmless)
            throw new SecurityException("it reaches outside its process, so it is called only if you name it");
        return false;
    }

    public static void segstep_enter(String function, String file) {
        if (Harness.lines != null) Harness.lines.enter(function, file);
    }

    public static void segstep_leave() {
        if (Harness.lines != null) Harness.lines.leave();
    }

    public static void segstep_returned() { Harness.lines = null; }

    /** The line is 0 at the end of a call. Each variable is a name, and then a value. */
    public static boolean segstep_at(int line, Object... variables) {
        if (Harness.lines != null) Harness.lines.report(line, variables);
        return true;
    }
}
