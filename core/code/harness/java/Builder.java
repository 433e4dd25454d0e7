package segstep;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Keeps the compiler warm, and answers requests to describe, build or tokenize. See ../README.md. */
final class Builder {
    private static final int MOST_PROJECTS = 4;
    private static final Map<String, Project> RECENT = new LinkedHashMap<>(8, 0.75f, true);

    /** The user's code cannot be used, for a reason that they should read. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String message) { super(message); }
    }

    private final Map<String, List<String>> request = new HashMap<>();

    private Builder(String[] words) {
        for (int i = 0; i + 1 < words.length; i += 2)
            request.computeIfAbsent(words[i], key -> new ArrayList<>()).add(words[i + 1]);
    }

    static void serve() throws IOException {
        for (ByteBuffer header = Harness.receive(8); header.remaining() == 8; header = Harness.receive(8)) {
            Object reply;
            try {
                reply = new Builder(
                    StandardCharsets.UTF_8.decode(Harness.receive(header.getInt())).toString().split("\0", -1))
                            .answer();
            } catch (Refusal error) {
                reply = Json.object("refused", error.getMessage());
            } catch (IOException error) {
                reply = Json.object("refused", "cannot read " + error.getMessage());
            }
            Harness.REPLIES.print(Json.of(reply) + "\n");
            Harness.REPLIES.flush();
        }
    }

    private List<String> all(String key) { return request.getOrDefault(key, List.of()); }

    private Object answer() throws IOException {
        if (request.containsKey("tokens")) return Json.object("tokens", Tokenizer.tokensOf(all("tokens").get(0)));
        String key = all("key").get(0);
        if (!RECENT.containsKey(key)) RECENT.put(key, new Project(all("path"), all("text"), all("flag")));
        Project project = RECENT.get(key);
        if (RECENT.size() > MOST_PROJECTS) RECENT.remove(RECENT.keySet().iterator().next());
        if (request.containsKey("test")) return Json.object("imports", importsForTest(project, all("test").get(0)));
        if (request.containsKey("output")) return build(project, Path.of(all("output").get(0)));
        Map<String, Object> description = new Survey(project.checked(), all("text").get(0)).describe();
        description.putAll(Json.object("gaps", project.gaps, "stand_in", ""));
        return description;
    }

    /** Each piece is some members for a class within one of the user's. Those that do not compile are left out. */
    private Object build(Project project, Path output) throws IOException {
        List<String> pieces = all("piece"), complaints = new ArrayList<>(Collections.nCopies(pieces.size(), ""));
        Compilation parsed = project.parsed(List.copyOf(project.sources.values()), null);
        List<TreePath> scopes = Survey.scopesIn(parsed.units.get(0));
        if (scopes.isEmpty()) throw new Refusal("the file has no class");
        Set<Object> refused = new HashSet<>();
        for (;;) {
            List<SourceText> texts = parsed.texts.stream().map(SourceText::toEdit).toList();
            for (int i = 0; i < texts.size() && request.containsKey("lines"); ++i)
                Instrumenter.instrument(parsed, parsed.units.get(i), texts.get(i), refused);
            List<String> classes = new ArrayList<>();
            for (String scope : new TreeSet<>(all("scope"))) {
                TreePath holder = scopes.get(Integer.parseInt(scope));
                long end = parsed.end(holder) - 1;
                texts.get(0).insert(end, "; static final class SegstepCalls" + scope + " {");
                for (int i = 0; i < pieces.size(); ++i) {
                    if (all("scope").get(i).equals(scope) && !refused.contains(i))
                        texts.get(0).insert(end, pieces.get(i).replace('\n', ' '), i);
                }
                texts.get(0).insert(end, "}");
                Object space = parsed.units.get(0).getPackageName();
                classes.add((space != null ? space + "." : "") + ((ClassTree) holder.getLeaf()).getSimpleName()
                    + "$SegstepCalls" + scope);
            }
            Compilation whole =
                project.parsed(texts.stream().map(SourceText::edited).toList(), Files.createDirectories(output));
            if (whole.errors().isEmpty()) whole.task.generate();
            if (whole.errors().isEmpty()) {
                List<String> program = new ArrayList<>(
                    List.of(output + File.pathSeparator + String.join(File.pathSeparator, project.classPath)));
                program.addAll(classes);
                return Json.object("program", program, "complaints", complaints, "files", project.sources.keySet());
            }
            int before = refused.size();
            for (Compilation.Complaint error : whole.errors()) {
                Object tag = error.text() != null ? error.text().tagAt(error.position()) : null;
                if (tag != null && refused.add(tag) && tag instanceof Integer piece)
                    complaints.set(piece, error.message());
            }
            if (refused.size() == before) throw project.refusal(texts.get(0), whole.errors());
        }
    }

    /**
     * Gives null unless a class with these members compiles in a file of its own, beside the user's files as they are.
     */
    private static String importsForTest(Project project, String members) throws IOException {
        CompilationUnitTree unit = project.checked().units.get(0);
        List<String> lines = new ArrayList<>(
            unit.getPackageName() != null ? List.of("package " + unit.getPackageName() + ";") : List.of());
        unit.getImports().stream().skip(1).forEach(each -> lines.add(each.toString().strip()));
        String imports = String.join("\n", lines);
        if (!project.isAsWritten) return null;
        List<SourceText> texts = new ArrayList<>(project.sources.values());
        texts.add(new SourceText("SegstepTests.java", imports + "\nclass SegstepTests {" + members + "}"));
        Compilation test = project.parsed(texts, null);
        test.task.analyze();
        return test.errors().isEmpty() ? imports : null;
    }
}
