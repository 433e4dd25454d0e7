package segstep;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** One file as the compiler is to see it, and changes to it that keep each line where it was. */
final class SourceText extends SimpleJavaFileObject {
    /** The tag says whose text this is, if an error in it can be mended by leaving it out. */
    private record Change(long start, long end, String text, Object tag) {}

    final String path;
    final String text;
    private final List<Change> changes = new ArrayList<>();
    private final List<Change> tagged = new ArrayList<>(); // where such texts stand in this one

    SourceText(String path, String text) {
        super(URI.create("segstep:/" + Integer.toHexString(path.hashCode()) + ".java"), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public String getName() {
        return path;
    }

    /** A file may have been saved under another name than that of its public class. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
    }

    String fileName() { return Path.of(path).getFileName().toString(); }

    SourceText toEdit() { return new SourceText(path, text); }

    /** Those at one place keep their order. */
    void insert(long at, String more) { insert(at, more, null); }

    void insert(long at, String more, Object tag) { changes.add(new Change(at, at, more, tag)); }

    /** Other changes within the range are dropped. */
    void replace(long start, long end, String other) {
        changes.add(
            new Change(start, end, other + text.substring((int) start, (int) end).replaceAll("[^\n]", ""), null));
    }

    SourceText edited() {
        changes.sort(Comparator.comparingLong(Change::start)
                .thenComparingLong(each -> each.end() == each.start() ? Long.MIN_VALUE : -each.end()));
        StringBuilder made = new StringBuilder();
        List<Change> places = new ArrayList<>();
        int done = 0;
        for (Change change : changes) {
            if (change.start() < done) continue;
            int start = made.append(text, done, (int) change.start()).length();
            if (change.tag() != null) places.add(new Change(start, start + change.text().length(), "", change.tag()));
            made.append(change.text());
            done = (int) change.end();
        }
        SourceText result = new SourceText(path, made.append(text, done, text.length()).toString());
        result.tagged.addAll(places);
        return result;
    }

    Object tagAt(long position) {
        return tagged.stream()
            .filter(each -> each.start() <= position && position < each.end())
            .map(Change::tag)
            .findFirst()
            .orElse(null);
    }
}
