package segstep;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The user's file, with the neighbours that it needs, and without what cannot be compiled here. */
final class Project {
    private static final int MOST_ROUNDS = 40, MOST_FILES = 150, MOST_HEIRS = 6;
    private static final String SPACE = "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+";
    private static final Pattern HEAD =
        Pattern.compile("(?:" + SPACE + "package\\s[^;]*;)?+((?:" + SPACE + "import\\s[^;]*;)*+)");

    /** By their paths. The one that was asked for is the first. */
    final Map<String, SourceText> sources = new LinkedHashMap<>();
    final List<Object> gaps = new ArrayList<>();
    final List<String> classPath = new ArrayList<>(List.of(System.getProperty("java.class.path")));
    boolean isAsWritten = true;

    private final StandardJavaFileManager files = Compilation.newFileManager();
    private final List<String> options = new ArrayList<>();
    private final Map<String, String> given = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private Compilation checked;

    Project(List<String> paths, List<String> texts, List<String> flags) throws IOException {
        for (int i = 0; i < paths.size(); ++i) given.put(paths.get(i), texts.get(i));
        add(Path.of(paths.get(0)), true);
        for (int i = 0; i < flags.size(); ++i) {
            String flag = flags.get(i);
            if (flag.endsWith(".java")) {
                add(Path.of(flag).toRealPath(), true);
            } else if (List.of("-cp", "-classpath", "--class-path").contains(flag) && i + 1 < flags.size()) {
                for (String entry : flags.get(++i).split(File.pathSeparator)) addToClassPath(entry);
            } else if (flag.endsWith(".jar")) {
                addToClassPath(flag);
            } else {
                options.add(flag);
            }
        }
        files.setLocation(StandardLocation.CLASS_PATH, classPath.stream().map(File::new).toList());
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
        makeCompile();
        for (SourceText text : Guard.guarded(checked)) sources.put(text.path, text);
    }

    /** It has been analysed, and has no error. */
    Compilation checked() { return checked; }

    Compilation parsed(List<SourceText> texts, Path output) throws IOException {
        if (output != null) files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
        try {
            return new Compilation(files, options, texts);
        } catch (IllegalArgumentException badOption) {
            throw new Builder.Refusal("--cflags: " + badOption.getMessage());
        }
    }

    Builder.Refusal refusal(SourceText text, List<Compilation.Complaint> errors) {
        Stream<String> lines = errors.stream().limit(10).map(
            each -> (each.text() != null ? each.text().path + ":" + each.line() + ": " : "") + each.message());
        return new Builder.Refusal(text.fileName() + " does not compile:\n" + lines.collect(Collectors.joining("\n")));
    }

    private void addToClassPath(String entry) throws IOException {
        if (entry.endsWith("*")) {
            try (Stream<Path> all = Files.list(Path.of(entry.substring(0, entry.length() - 1)).toAbsolutePath())) {
                all.map(Path::toString).filter(name -> name.endsWith(".jar")).sorted().forEach(classPath::add);
            }
        } else if (Files.exists(Path.of(entry))) {
            classPath.add(Path.of(entry).toAbsolutePath().toString());
        } else {
            throw new Builder.Refusal("--cflags: there is no " + entry);
        }
    }

    // Methods that stand in no class are put in one. Says whether the file is new, and parses.
    private boolean add(Path file, boolean isNeeded) throws IOException {
        String path = file.toString();
        if (!seen.add(path)) return false;
        String text =
            given.containsKey(path) ? given.get(path) : new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        text = text.replaceFirst("^\uFEFF", "");
        Matcher head = HEAD.matcher(text);
        head.lookingAt();
        String imports = text.substring(0, head.start(1)) + "import static segstep.Hooks.*;" + head.group(1),
               rest = text.substring(head.end());
        SourceText plain = new SourceText(path, imports + rest);
        Compilation alone = parsed(List.of(plain), null);
        if (alone.errors().isEmpty()
            && alone.units.get(0).getTypeDecls().stream().noneMatch(each
                -> each.getKind() == Tree.Kind.METHOD || each.getKind() == Tree.Kind.VARIABLE
                    || alone.end(new TreePath(new TreePath(alone.units.get(0)), each)) < 0)) {
            sources.put(path, plain);
            return true;
        }
        if (Blame.hasSwitches(text)) Blame.refuseFormsThatDoNotParse(this, text);
        SourceText wrapped = new SourceText(path, imports + "import java.util.*; class TopLevel {" + rest + "\n}");
        if (parsed(List.of(wrapped), null).errors().isEmpty()) {
            sources.put(path, wrapped);
            isAsWritten = false;
        } else if (isNeeded) {
            throw refusal(plain, alone.errors());
        }
        return sources.containsKey(path);
    }

    private void makeCompile() throws IOException {
        Pruner pruner = new Pruner(this);
        for (int round = 0;; ++round) {
            checked = parsed(List.copyOf(sources.values()), null);
            checked.task.analyze();
            List<Compilation.Complaint> errors = checked.errors();
            if (addHeirs()) continue;
            if (errors.isEmpty()) return;
            if (round >= MOST_ROUNDS || errors.stream().anyMatch(error -> error.text() == null))
                throw refusal(checked.texts.get(0), errors);
            boolean hasMore = false;
            for (Compilation.Complaint error : errors) hasMore |= addNeighbour(checked.placeOf(error), error);
            if (hasMore) continue;
            Blame.refuseFormsAtFault(checked, errors);
            pruner.leaveOut(errors);
            isAsWritten = false;
        }
    }

    // A class is in the file of its name: beside this one, or under the folder in which the packages start.
    private boolean addNeighbour(TreePath place, Compilation.Complaint error) throws IOException {
        String name = Pruner.nameLacked(place, error);
        CompilationUnitTree unit = place.getCompilationUnit();
        Path folder = Path.of(error.text().path).getParent(), root = folder;
        for (int i = unit.getPackageName() == null ? 0 : unit.getPackageName().toString().split("\\.").length;
            i > 0 && root.getParent() != null; --i)
            root = root.getParent();
        if (!name.matches("[\\w.*]+") || sources.size() >= MOST_FILES) return false;
        if (name.endsWith(".*"))
            return addPackage(root.resolve(name.replace(".*", "").replace('.', '/')), error.text());
        List<Path> places = new ArrayList<>(List.of(folder.resolve(name.split("\\.")[0] + ".java")));
        for (String prefix = name; prefix.contains("."); prefix = prefix.substring(0, prefix.lastIndexOf('.')))
            places.add(root.resolve(prefix.replace('.', '/') + ".java"));
        for (Tree each : unit.getImports()) {
            Matcher whole = Pattern.compile("import ([\\w.]+)\\.\\*").matcher(each.toString());
            if (whole.lookingAt()) places.add(root.resolve(whole.group(1).replace('.', '/')).resolve(name + ".java"));
        }
        for (Path file : places) {
            if (Files.isRegularFile(file)) return add(file, false);
        }
        return false;
    }

    // To call a function that takes an interface or an abstract class, some class beside this file that is one is
    // needed.
    private boolean addHeirs() throws IOException {
        List<String> names = new ArrayList<>();
        Compilation.forEachIn(new TreePath(checked.units.get(0)), path -> {
            boolean isParameter =
                path.getLeaf() instanceof VariableTree && path.getParentPath().getLeaf() instanceof MethodTree;
            if (isParameter && checked.trees.getTypeMirror(path) instanceof DeclaredType type
                && type.asElement().getModifiers().contains(Modifier.ABSTRACT)
                && checked.trees.getTree(type.asElement()) != null && seen.add(type.toString()))
                names.add(type.asElement().getSimpleName().toString());
        });
        File[] beside = names.isEmpty()
            ? null
            : new File(checked.texts.get(0).path).getParentFile().listFiles((folder, name) -> name.endsWith(".java"));
        Pattern deriving =
            Pattern.compile("\\b(extends|implements)\\s[\\w\\s,]*\\b(" + String.join("|", names) + ")\\b");
        int count = 0;
        for (File file : beside != null ? Stream.of(beside).sorted().toList() : List.<File>of()) {
            if (count < MOST_HEIRS
                && deriving.matcher(Files.readString(file.toPath(), StandardCharsets.ISO_8859_1)).find()
                && add(file.toPath(), false))
                ++count;
        }
        return count > 0;
    }

    // Of a package that is imported whole, the files that this one names.
    private boolean addPackage(Path folder, SourceText user) throws IOException {
        File[] all = folder.toFile().listFiles(
            (parent, name) -> name.endsWith(".java") && user.text.contains(name.replace(".java", "")));
        boolean hasMore = false;
        for (File file : all != null ? all : new File[0]) hasMore |= add(file.toPath(), false);
        return hasMore;
    }
}
