package segstep;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Puts a check before each call that could change a file, start a program or make a connection. */
final class Guard {
    private static final Pattern HARMFUL =
        Pattern.compile(String.join("|", "java\\.io\\.(FileWriter|FileOutputStream|RandomAccessFile)#<init>.*",
            "java\\.(io\\.Print(Writer|Stream)|util\\.Formatter)#<init>\\((java.lang.String|java.io.File).*",
            "java\\.io\\.File#(create|delete|mkdir|rename|set).*",
            "java\\.nio\\.file\\.Files#(write|new(Buffered)?(Writer|Output|Byte)|create|delete|move|copy|set).*",
            "java\\.lang\\.(ProcessBuilder#start|Runtime#exec).*", "(java\\.net|java\\.nio\\.channels)\\..*",
            "javax\\.imageio\\.ImageIO#write.*"));

    private Guard() {}

    static List<SourceText> guarded(Compilation compilation) {
        List<SourceText> texts = new ArrayList<>();
        for (CompilationUnitTree unit : compilation.units) {
            SourceText text = compilation.textOf(new TreePath(unit)).toEdit();
            Compilation.forEachIn(new TreePath(unit), path -> {
                boolean isCall =
                    path.getLeaf() instanceof MethodInvocationTree || path.getLeaf() instanceof NewClassTree;
                if (isCall && compilation.end(path) > 0
                    && compilation.trees.getElement(path) instanceof ExecutableElement called && reachesOutside(called))
                    guard(compilation, path, text);
            });
            texts.add(text.edited());
        }
        return texts;
    }

    private static boolean reachesOutside(ExecutableElement called) {
        String first = called.getParameters().isEmpty() ? "" : called.getParameters().get(0).asType().toString();
        return HARMFUL.matcher(called.getEnclosingElement() + "#" + called.getSimpleName() + "(" + first).matches();
    }

    private static void guard(Compilation compilation, TreePath call, SourceText text) {
        TreePath holder = call.getParentPath();
        if (call.getLeaf() instanceof MethodInvocationTree method
            && method.getMethodSelect().toString().equals("super"))
            return;
        if (holder.getLeaf().getKind() == Tree.Kind.EXPRESSION_STATEMENT) {
            text.insert(compilation.start(holder), "{ segstep_harm(); ");
            text.insert(compilation.end(holder), " }");
        } else if (compilation.trees.getTypeMirror(call).getKind() == TypeKind.VOID) {
            text.insert(compilation.start(call), "{ segstep_harm(); ");
            text.insert(compilation.end(call), "; }");
        } else if (!(holder.getLeaf() instanceof LambdaExpressionTree)) {
            text.insert(compilation.start(call), "(segstep_harm() ? null : ");
            text.insert(compilation.end(call), ")");
        }
    }
}
