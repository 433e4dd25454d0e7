package segstep;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** In a copy with switches, says which of the edited forms keep it from compiling. See core/mend/switched_copy.cpp. */
final class Blame {
    private static final Pattern FORM =
        Pattern.compile("(segstep_on\\(\\d+\\)) \\? \\((?!\n)(.*?)\\) : \n", Pattern.DOTALL);

    private final Compilation compilation;
    private final Set<String> blamed = new LinkedHashSet<>();

    private Blame(Compilation compilation) { this.compilation = compilation; }

    static boolean hasSwitches(String text) { return text.contains("segstep_on("); }

    private static Builder.Refusal naming(Collection<String> switches) {
        return new Builder.Refusal(
            String.join("", switches.stream().map(each -> "an error in " + each + "\n").toList()));
    }

    /** Each is parsed alone, since one error of syntax leads to others. */
    static void refuseFormsThatDoNotParse(Project project, String text) throws IOException {
        List<SourceText> forms = new ArrayList<>();
        for (Matcher form = FORM.matcher(text); form.find();)
            forms.add(new SourceText(form.group(1), "class A { Object a = (" + form.group(2) + "\n); }"));
        List<Compilation.Complaint> errors = forms.isEmpty() ? List.of() : project.parsed(forms, null).errors();
        if (!errors.isEmpty()) throw naming(errors.stream().map(error -> error.text().path).toList());
    }

    static void refuseFormsAtFault(Compilation compilation, List<Compilation.Complaint> errors) {
        Blame blame = new Blame(compilation);
        Set<Tree> members = new HashSet<>();
        List<TreePath> statements = new ArrayList<>();
        for (Compilation.Complaint error : errors) {
            TreePath place = compilation.placeOf(error), member = place;
            while (member.getParentPath() != null && !(member.getParentPath().getLeaf() instanceof ClassTree))
                member = member.getParentPath();
            if (member.getParentPath() == null || !hasSwitches(blame.textOf(member))) continue;
            if (members.add(member.getLeaf())) blame.addMisfits(member);
            if (!blame.addFormAround(place)) statements.add(statementOf(place));
        }
        if (blame.blamed.isEmpty()) statements.stream().filter(each -> each != null).forEach(blame::addWiderFormsOrAll);
        if (!members.isEmpty()) throw naming(blame.blamed);
    }

    private String textOf(TreePath path) {
        return compilation.end(path) < 0
            ? ""
            : compilation.textOf(path).text.substring((int) compilation.start(path), (int) compilation.end(path));
    }

    private static TreePath statementOf(TreePath place) {
        TreePath path = place;
        while (path != null && !(path.getLeaf() instanceof StatementTree)) path = path.getParentPath();
        return path;
    }

    private static boolean isSwitch(Tree tree) {
        return tree instanceof ConditionalExpressionTree choice
            && choice.getCondition().toString().matches("segstep_on\\(\\d+\\)");
    }

    // The other switches are of groups of forms.
    private static boolean isForm(Tree tree) {
        return isSwitch(tree)
            && ((ConditionalExpressionTree) tree).getTrueExpression() instanceof ParenthesizedTree form
            && !isSwitch(form.getExpression());
    }

    private boolean add(TreePath choice) {
        blamed.add(((ConditionalExpressionTree) choice.getLeaf()).getCondition().toString());
        return true;
    }

    private boolean addFormAround(TreePath place) {
        for (TreePath path = place; path.getParentPath() != null; path = path.getParentPath()) {
            Tree parent = path.getParentPath().getLeaf();
            if (isForm(parent) && ((ConditionalExpressionTree) parent).getTrueExpression() == path.getLeaf())
                return add(path.getParentPath());
        }
        return false;
    }

    private TypeMirror typeOfForm(TreePath form) {
        return compilation.trees.getTypeMirror(
            new TreePath(form, ((ConditionalExpressionTree) form.getLeaf()).getTrueExpression()));
    }

    private TypeMirror typeOfOriginal(TreePath form) {
        Tree original = form.getLeaf();
        while (isSwitch(original)) original = ((ConditionalExpressionTree) original).getFalseExpression();
        return compilation.trees.getTypeMirror(new TreePath(form, original));
    }

    /** An unknown type is given the benefit of the doubt. */
    private boolean converts(TypeMirror from, TypeMirror to) {
        return from == null || to == null || from.getKind() == TypeKind.ERROR || to.getKind() == TypeKind.ERROR
            || compilation.task.getTypes().isAssignable(from, to);
    }

    private boolean isWider(TreePath form) { return !converts(typeOfForm(form), typeOfOriginal(form)); }

    // A form of a wider type may do where it stands. But with `var` it would change the variable for all forms.
    private void addMisfits(TreePath member) {
        Compilation.forEachIn(member, path -> {
            if (!isForm(path.getLeaf())) return;
            TreePath statement = statementOf(path);
            boolean isInVar = statement.getLeaf() instanceof VariableTree variable
                && compilation.end(new TreePath(statement, variable.getType() != null ? variable.getType() : variable))
                    < 0;
            if (isWider(path) && (isInVar || !converts(typeOfOriginal(path), typeOfForm(path)))) add(path);
        });
    }

    private void addWiderFormsOrAll(TreePath statement) {
        List<TreePath> own = new ArrayList<>();
        Compilation.forEachIn(statement, path -> {
            if (isSwitch(path.getLeaf()) && statementOf(path).getLeaf() == statement.getLeaf()) own.add(path);
        });
        List<TreePath> wider = own.stream().filter(path -> isForm(path.getLeaf()) && isWider(path)).toList();
        List<TreePath> widest =
            wider.stream()
                .filter(form -> wider.stream().allMatch(other -> converts(typeOfForm(other), typeOfForm(form))))
                .toList();
        (!widest.isEmpty() ? widest : !wider.isEmpty() ? wider : own).forEach(this::add);
    }
}
