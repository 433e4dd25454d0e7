package segstep;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Makes a copy of one method in which each statement reports its line and its variables. Only javac knows which of
 * those have a value there, so each has a tag, and those that it refuses are left out of the next copy.
 */
final class Instrumenter extends TreePathScanner<Void, Void> {
    private static final Set<Tree.Kind> SILENT =
        EnumSet.of(Tree.Kind.BLOCK, Tree.Kind.TRY, Tree.Kind.DO_WHILE_LOOP, Tree.Kind.EMPTY_STATEMENT);

    private final Compilation compilation;
    private final SourceText text;
    private final Set<Object> refused;
    private final List<String> variables = new ArrayList<>();
    private MethodTree method;

    private Instrumenter(Compilation compilation, SourceText text, Set<Object> refused) {
        this.compilation = compilation;
        this.text = text;
        this.refused = refused;
    }

    static void instrument(Compilation parsed, CompilationUnitTree unit, SourceText text, Set<Object> refused) {
        Compilation.forEachIn(new TreePath(unit), path -> {
            if (path.getLeaf() instanceof MethodTree method && method.getBody() != null)
                new Instrumenter(parsed, text, refused).addToMethod(path);
        });
    }

    private void addToMethod(TreePath path) {
        method = (MethodTree) path.getLeaf();
        TreePath body = new TreePath(path, method.getBody());
        boolean buildsValue = method.getReturnType() == null;
        long opening = compilation.start(body) + 1, closing = compilation.end(body) - 1;
        for (StatementTree statement : method.getBody().getStatements()) {
            if (statement.toString().matches("(?s)(this|super)\\(.*"))
                opening = compilation.end(new TreePath(body, statement));
        }
        text.insert(opening,
            "segstep_enter(" + Json.quoted(buildsValue ? "" : method.getName().toString()) + ", "
                + Json.quoted(text.path) + "); try { ");
        if (!method.getModifiers().getFlags().contains(Modifier.STATIC)) variables.add("this");
        method.getParameters().forEach(each -> variables.add(each.getName().toString()));
        if (!buildsValue) scan(body, null);
        String end = text.path + closing;
        if (!buildsValue && method.getReturnType().toString().equals("void") && !refused.contains(end))
            report(closing, 0, ");", end);
        text.insert(closing, " } finally { segstep_leave(); }");
    }

    private void report(long at, long line, String after, Object tagOfCall) {
        text.insert(at, "segstep_at(" + line, tagOfCall);
        for (String name : variables) {
            String tag = text.path + at + " " + line + name;
            if (!refused.contains(tag)) text.insert(at, ", \"" + name + "\", " + name, tag);
        }
        text.insert(at, after);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || tree instanceof ClassTree) return null;
        TreePath path = new TreePath(getCurrentPath(), tree);
        Tree parent = getCurrentPath().getLeaf();
        if (tree instanceof ExpressionTree) {
            if (isConditionOf(parent, tree) && !tree.toString().matches("\\(?true\\)?")) addToCondition(path);
            return null;
        }
        int known = variables.size();
        if (tree instanceof StatementTree && !isInHeadOf(parent, tree)) {
            addToStatement(path);
        } else {
            super.scan(tree, nothing);
        }
        if (tree instanceof VariableTree variable) {
            if (!variable.getName().isEmpty()) variables.add(variable.getName().toString());
        } else {
            variables.subList(known, variables.size()).clear();
        }
        return null;
    }

    private static boolean isConditionOf(Tree parent, Tree tree) {
        return (parent instanceof ForLoopTree counted && counted.getCondition() == tree)
            || parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree;
    }

    // A label has to stay next to its loop.
    private static boolean isInHeadOf(Tree parent, Tree tree) {
        if (parent instanceof ForLoopTree loop) return loop.getStatement() != tree;
        return parent.getKind() == Tree.Kind.LABELED_STATEMENT
            || (tree instanceof VariableTree && !(parent instanceof BlockTree))
            || (tree instanceof BlockTree && parent.getKind() == Tree.Kind.TRY);
    }

    private void addToCondition(TreePath path) {
        int bracket = getCurrentPath().getLeaf() instanceof ForLoopTree ? 0 : 1;
        report(compilation.start(path) + bracket, compilation.lineOf(path), ") && (", null);
        text.insert(compilation.end(path) - bracket, ")");
    }

    private void addToStatement(TreePath path) {
        Tree tree = path.getLeaf(), parent = getCurrentPath().getLeaf();
        long start = compilation.start(path), end = compilation.end(path);
        // The variables of one declaration are statements that start at one place.
        if (tree instanceof VariableTree && isSecondOfDeclaration((BlockTree) parent, path)) return;
        boolean isWrapped =
            tree instanceof BlockTree ? parent instanceof EnhancedForLoopTree : !(tree instanceof VariableTree);
        if (isWrapped) text.insert(start, "{ ");
        if (parent instanceof EnhancedForLoopTree) report(start, compilation.lineOf(getCurrentPath()), "); ", null);
        if (!SILENT.contains(tree.getKind())) report(start, compilation.lineOf(path), "); ", null);
        if (tree instanceof ReturnTree result && result.getExpression() != null) {
            text.replace(start, start + "return".length(), method.getReturnType() + " segstep_result = ");
            report(end, 0, ", \"return\", segstep_result); return segstep_result;", null);
        } else {
            super.scan(tree, null);
        }
        if (isWrapped) text.insert(end, " }");
    }

    private boolean isSecondOfDeclaration(BlockTree block, TreePath path) {
        int place = block.getStatements().indexOf(path.getLeaf());
        return place > 0
            && compilation.start(new TreePath(getCurrentPath(), block.getStatements().get(place - 1)))
            == compilation.start(path);
    }
}
