package segstep;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** One run of javac over some texts, which starts by parsing them. */
final class Compilation {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final List<String> OWN_OPTIONS = List.of("-proc:none", "-nowarn", "-parameters", "-implicit:none",
        "-Xprefer:source", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");

    final JavacTask task;
    final Trees trees;
    final List<SourceText> texts;
    final List<CompilationUnitTree> units = new ArrayList<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    /** What javac complains of, and where. The text is null if that is in none of ours. */
    record Complaint(SourceText text, long position, long line, String code, String message) {}

    static StandardJavaFileManager newFileManager() {
        return JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    }

    Compilation(StandardJavaFileManager files, List<String> options, Collection<SourceText> sources)
        throws IOException {
        texts = List.copyOf(sources);
        List<String> all = new ArrayList<>(options);
        all.addAll(OWN_OPTIONS);
        task = (JavacTask) JAVAC.getTask(Writer.nullWriter(), files, diagnostics, all, null, texts);
        trees = Trees.instance(task);
        task.parse().forEach(units::add);
    }

    List<Complaint> errors() {
        List<Complaint> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
            if (each.getKind() != Diagnostic.Kind.ERROR) continue;
            SourceText text = each.getSource() instanceof SourceText ours ? ours : null;
            String message = each.getMessage(Locale.ROOT)
                                 .replaceAll("\\s*\n\\s*location:.*", "")
                                 .replaceAll("\\s*symbol:", ":")
                                 .replaceAll("\\s+", " ");
            errors.add(new Complaint(text, each.getPosition(), each.getLineNumber(), each.getCode(), message));
        }
        return errors;
    }

    SourceText textOf(TreePath path) { return texts.get(units.indexOf(path.getCompilationUnit())); }

    long start(TreePath path) {
        return trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
    }

    /** It is negative for what javac has made up. */
    long end(TreePath path) {
        return trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
    }

    long lineOf(TreePath path) { return path.getCompilationUnit().getLineMap().getLineNumber(start(path)); }

    /** Visits a tree and all within it, each before its parts. */
    static void forEachIn(TreePath top, Consumer<TreePath> visit) {
        visit.accept(top);
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                if (tree != null) visit.accept(new TreePath(getCurrentPath(), tree));
                return super.scan(tree, nothing);
            }
        }.scan(top, null);
    }

    /** Gives the innermost tree that a complaint is about. */
    TreePath placeOf(Complaint error) {
        TreePath[] found = {new TreePath(units.get(texts.indexOf(error.text())))};
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                TreePath path = tree != null ? new TreePath(getCurrentPath(), tree) : null;
                if (path == null || start(path) > error.position() || error.position() >= end(path)) return null;
                if (getCurrentPath().getLeaf() != found[0].getLeaf()) return null; // in `int a, b`, b spans a too
                found[0] = path;
                return super.scan(tree, nothing);
            }
        }.scan(found[0], null);
        return found[0];
    }
}
