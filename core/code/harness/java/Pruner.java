package segstep;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Leaves out of the user's code what does not compile here. */
final class Pruner {
    private final Project project;
    private final Set<String> removedNames = new HashSet<>();
    private Compilation checked;

    Pruner(Project project) { this.project = project; }

    static String nameLacked(TreePath place, Compilation.Complaint error) {
        if (!error.code().matches(".*(cant\\.resolve|doesnt\\.exist).*") || error.code().contains(".args"))
            return ""; // a method
        return place.getLeaf() instanceof IdentifierTree || place.getLeaf() instanceof MemberSelectTree
            ? place.getLeaf().toString()
            : "";
    }

    // What is left out throws if it is reached. A field goes as a whole, so that nothing runs with a wrong value in it.
    void leaveOut(List<Compilation.Complaint> errors) {
        checked = project.checked();
        Map<SourceText, SourceText> edits = new HashMap<>();
        for (Compilation.Complaint error : errors) {
            TreePath place = checked.placeOf(error), part = partToLeaveOut(place);
            if (part == null) throw project.refusal(error.text(), errors);
            SourceText text = edits.computeIfAbsent(error.text(), SourceText::toEdit);
            Tree.Kind kind = part.getLeaf().getKind();
            String lacks = nameLacked(place, error);
            if (kind != Tree.Kind.IMPORT && kind != Tree.Kind.ANNOTATION && !removedNames.contains(lacks))
                project.gaps.add(Json.object("file", text.path, "line", error.line(), "error", error.message(), "lacks",
                    lacks.matches("[\\w.]+") ? lacks : ""));
            String throwing = "segstep_missing("
                + Json.quoted(
                    "line " + error.line() + " of " + text.fileName() + " does not compile: " + error.message())
                + ");";
            if (part.getLeaf() instanceof ClassTree || isParentType(part)) {
                dropParents(part.getLeaf() instanceof ClassTree ? part : part.getParentPath(), text);
            } else if (part.getLeaf() instanceof BlockTree) {
                text.replace(checked.start(part), checked.end(part),
                    "{" + throwing + (part.getParentPath().getLeaf() instanceof MethodTree ? "throw null;}" : "}"));
            } else {
                text.replace(
                    checked.start(part), checked.end(part), kind == Tree.Kind.EXPRESSION_STATEMENT ? throwing : "");
                if (kind == Tree.Kind.VARIABLE || kind == Tree.Kind.METHOD)
                    removedNames.add(checked.trees.getElement(part).getSimpleName().toString());
            }
        }
        for (SourceText text : edits.values()) project.sources.put(text.path, text.edited());
    }

    private static boolean isParentType(TreePath path) {
        return path.getParentPath().getLeaf() instanceof ClassTree type
            && (type.getExtendsClause() == path.getLeaf() || type.getImplementsClause().contains(path.getLeaf()));
    }

    private TreePath partToLeaveOut(TreePath place) {
        for (TreePath path = place; path.getParentPath() != null; path = path.getParentPath()) {
            Tree tree = path.getLeaf(), parent = path.getParentPath().getLeaf();
            boolean isAnonymous = parent instanceof ClassTree type && type.getSimpleName().isEmpty();
            boolean isMember = (parent instanceof ClassTree && !isAnonymous && tree.getKind() != Tree.Kind.MODIFIERS)
                || parent instanceof CompilationUnitTree;
            boolean isStep = tree.getKind() == Tree.Kind.EXPRESSION_STATEMENT || tree.getKind() == Tree.Kind.ANNOTATION;
            if ((isMember || isStep || (tree instanceof BlockTree && parent instanceof MethodTree))
                && checked.end(path) > 0)
                return path;
        }
        return null;
    }

    // A class that is at fault without them goes as a whole.
    private void dropParents(TreePath type, SourceText text) {
        ClassTree tree = (ClassTree) type.getLeaf();
        List<Tree> parents = new ArrayList<>(tree.getImplementsClause());
        if (tree.getExtendsClause() != null) parents.add(0, tree.getExtendsClause());
        parents.removeIf(each -> checked.end(new TreePath(type, each)) < 0);
        if (parents.isEmpty()) {
            text.replace(checked.start(type), checked.end(type), "");
            return;
        }
        int first = (int) checked.start(new TreePath(type, parents.get(0)));
        text.replace(Math.max(text.text.lastIndexOf("extends", first), text.text.lastIndexOf("implements", first)),
            checked.end(new TreePath(type, parents.get(parents.size() - 1))), "");
    }
}
