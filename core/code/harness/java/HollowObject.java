package segstep;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Writes an object for which no constructor runs, since that of a window or a game would need its engine. */
record HollowObject(Compilation compilation, String textAsWritten) {
    private boolean isPlain(TypeElement type) {
        return type.getSuperclass().toString().equals("java.lang.Object") && Survey.fieldsOf(type).isEmpty()
            && ElementFilter.constructorsIn(type.getEnclosedElements())
                   .stream()
                   .allMatch(each -> compilation.task.getElements().getOrigin(each) == Elements.Origin.MANDATED);
    }

    /** It is given the fields that the method reads, if each has one constant value. Otherwise there is none. */
    String writtenFor(ExecutableElement method, String prefix) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        if (isPlain(owner) || owner.getModifiers().contains(Modifier.ABSTRACT)) return "";
        Set<Element> used = new LinkedHashSet<>();
        addUsesOfObject(method, used);
        StringBuilder call = new StringBuilder("segstep_hollow(" + prefix + "class");
        for (Element each : used) {
            Tree declared = compilation.trees.getTree(each);
            if (declared instanceof MethodTree own && own.getBody() != null) continue;
            long settings = Pattern.compile("\\b" + each.getSimpleName() + "\\s*([-+*/]?=(?!=)|\\+\\+|--)")
                                .matcher(textAsWritten)
                                .results()
                                .count();
            if (!(declared instanceof VariableTree field && field.getInitializer() instanceof LiteralTree value)
                || settings != 1 || !owner.equals(each.getEnclosingElement()))
                return "";
            call.append(", \"")
                .append(each.getSimpleName())
                .append("\", (")
                .append(each.asType())
                .append(") ")
                .append(value);
        }
        return call + ")";
    }

    private void addUsesOfObject(Element member, Set<Element> used) {
        if (member == null || !(member.getKind().isField() || member.getKind() == ElementKind.METHOD)
            || member.getModifiers().contains(Modifier.STATIC))
            return;
        if ((member instanceof VariableElement field && field.getConstantValue() != null) || !used.add(member)) return;
        TreePath method = member.getKind() == ElementKind.METHOD ? compilation.trees.getPath(member) : null;
        if (method == null) return;
        Compilation.forEachIn(method, name -> {
            if (name.getLeaf() instanceof IdentifierTree) addUsesOfObject(compilation.trees.getElement(name), used);
        });
    }
}
