package segstep;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Scope;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Describes the functions of the file, and how a value of each type that they take is written. See ../README.md. */
final class Survey {
    private static final int DEEPEST = 4;
    private static final List<String> LISTS =
        List.of("java.util.List", "java.util.ArrayList", "java.util.Collection", "java.lang.Iterable");
    private static final Map<String, String> NUMBERS = Map.of("double", "double", "float", "float", "int", "int",
        "long", "long", "short", "short", "Double", "double", "Float", "float", "Integer", "int", "Long", "long");

    private final Compilation compilation;
    private final CompilationUnitTree unit;
    private final String textAsWritten;
    private final List<Object> functions = new ArrayList<>(), types = new ArrayList<>();
    private final Map<String, Integer> numbersOfTypes = new HashMap<>(); // in the scope that is in hand
    private Scope scope;

    Survey(Compilation compilation, String textAsWritten) {
        this.textAsWritten = textAsWritten;
        this.compilation = compilation;
        unit = compilation.units.get(0);
    }

    static List<TreePath> scopesIn(CompilationUnitTree unit) {
        return unit.getTypeDecls()
            .stream()
            .filter(ClassTree.class ::isInstance)
            .map(each -> new TreePath(new TreePath(unit), each))
            .toList();
    }

    Map<String, Object> describe() {
        List<TreePath> scopes = scopesIn(unit);
        for (TreePath each : scopes) {
            scope = compilation.trees.getScope(each);
            numbersOfTypes.clear();
            addFunctionsOf(each, scopes.indexOf(each));
        }
        return Json.object("functions", functions, "types", types);
    }

    private void addFunctionsOf(TreePath type, int place) {
        for (Tree member : ((ClassTree) type.getLeaf()).getMembers()) {
            TreePath path = new TreePath(type, member);
            if (member instanceof ClassTree) addFunctionsOf(path, place);
            if (!(member instanceof MethodTree tree) || tree.getBody() == null || tree.getReturnType() == null
                || compilation.end(path) < 0)
                continue;
            ExecutableElement method = (ExecutableElement) compilation.trees.getElement(path);
            TypeMirror owner = method.getEnclosingElement().asType();
            boolean isMember = !method.getModifiers().contains(Modifier.STATIC);
            List<Object> parameters = new ArrayList<>(isMember ? List.of(part("this", owner, 0, "")) : List.of());
            for (VariableElement each : method.getParameters())
                parameters.add(part(each.getSimpleName().toString(), each.asType(), 0, ""));
            String prefix = spelled(compilation.task.getTypes().erasure(owner)) + ".";
            functions.add(Json.object("name", (prefix.equals("TopLevel.") ? "" : prefix) + method.getSimpleName(),
                "scope", place, "line", compilation.lineOf(new TreePath(path, tree.getReturnType())), "is_member",
                isMember, "hollow_object",
                isMember ? new HollowObject(compilation, textAsWritten).writtenFor(method, prefix) : "",
                "gives_nothing", method.getReturnType().getKind() == TypeKind.VOID, "parameters", parameters,
                "mentions",
                Pattern.compile("\\w+")
                    .matcher(tree.getBody().toString())
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .toList()));
        }
    }

    private List<Integer> kindsOf(TypeMirror type) {
        List<TypeElement> kinds = new ArrayList<>();
        for (CompilationUnitTree each : compilation.units) {
            Compilation.forEachIn(new TreePath(each), path -> {
                if (path.getLeaf() instanceof ClassTree
                    && compilation.trees.getElement(path) instanceof TypeElement kind && kind == concreteOf(kind)
                    && !kind.getSimpleName().isEmpty() && compilation.task.getTypes().isSubtype(kind.asType(), type))
                    kinds.add(kind);
            });
        }
        return kinds.stream().map(kind -> numberOf(kind.asType(), 0)).toList();
    }

    /** A package is left out where the file itself could leave it out. */
    private String spelled(TypeMirror type) {
        String imports = unit.getImports().toString();
        return Pattern.compile("((?:[a-z]\\w*\\.)+)([A-Z]\\w*)").matcher(type.toString()).replaceAll(name -> {
            boolean isNear = name.group(1).equals(unit.getPackageName() + ".") || name.group(1).equals("java.lang.");
            return isNear || imports.contains("import " + name.group() + ";")
                    || imports.contains("import " + name.group(1) + "*;")
                ? "$2"
                : "$0";
        });
    }

    private Map<String, Object> part(String name, TypeMirror type, int depth, String before) {
        return Json.object("name", name, "type", numberOf(type, depth), "before", before);
    }

    private int numberOf(TypeMirror type, int depth) {
        String key = depth + type.toString();
        if (!numbersOfTypes.containsKey(key)) {
            types.add(describedType(type, depth));
            numbersOfTypes.put(key, types.size() - 1);
        }
        return numbersOfTypes.get(key);
    }

    private String nothingOf(TypeMirror type) {
        if (type.getKind() == TypeKind.BOOLEAN) return "false";
        return type.getKind().isPrimitive() ? "(" + type + ") 0" : spelled(type).equals("String") ? "\"\"" : "null";
    }

    private Map<String, Object> describedType(TypeMirror type, int depth) {
        String spelling = spelled(type);
        if (spelling.equalsIgnoreCase("boolean"))
            return Json.object("kind", "truth", "spelling", spelling, "nothing", "false");
        if (NUMBERS.containsKey(spelling))
            return Json.object("kind", "number", "spelling", NUMBERS.get(spelling), "nothing",
                spelling.equals("short") ? nothingOf(type) : "0");
        Map<String, Object> described =
            Json.object("kind", "other", "spelling", spelling, "nothing", nothingOf(type), "is_reference", true);
        if (depth > DEEPEST || spelling.equals("String")) return described;
        if (type instanceof ArrayType array) {
            described.putAll(Json.object("kind", "list", "item", numberOf(array.getComponentType(), depth + 1),
                "opening", "new " + spelling + " {", "closing", "}", "empty",
                "new " + spelling.replaceFirst("\\[]", "[COUNT]"), "filling", "NAME[i] = ITEM;"));
        } else if (type instanceof DeclaredType list && LISTS.contains(list.asElement().toString())
            && list.getTypeArguments().size() == 1) {
            TypeMirror item =
                list.getTypeArguments().get(0) instanceof WildcardType any && any.getExtendsBound() != null
                ? any.getExtendsBound()
                : list.getTypeArguments().get(0);
            String made = "new java.util.ArrayList<" + spelled(item) + ">(";
            described.putAll(Json.object("kind", "list", "item", numberOf(item, depth + 1), "opening",
                made + "java.util.List.of(", "closing", "))", "empty", made + ")", "filling", "NAME.add(ITEM);"));
        } else if (type instanceof DeclaredType parent && depth == 0
            && parent.asElement().getModifiers().contains(Modifier.ABSTRACT)
            && compilation.trees.getTree(parent.asElement()) != null) {
            described.put("kinds", kindsOf(type));
        } else if (type instanceof DeclaredType declared && concreteOf((TypeElement) declared.asElement()) != null) {
            addWays(concreteOf((TypeElement) declared.asElement()), depth, described);
        }
        return described;
    }

    // An abstract class may hold its own kinds, as Point2D holds Point2D.Double. The last is mostly the widest.
    private TypeElement concreteOf(TypeElement type) {
        if (type.getKind() != ElementKind.CLASS && type.getKind() != ElementKind.RECORD) return null;
        if (!type.getModifiers().contains(Modifier.ABSTRACT)) return type;
        return ElementFilter.typesIn(type.getEnclosedElements())
            .stream()
            .filter(each
                -> compilation.task.getTypes().isSubtype(each.asType(), type.asType())
                    && !each.getModifiers().contains(Modifier.ABSTRACT))
            .max(Comparator.comparingLong(
                each -> fieldsOf(each).stream().filter(field -> field.asType().getKind() == TypeKind.DOUBLE).count()))
            .orElse(null);
    }

    static List<VariableElement> fieldsOf(TypeElement type) {
        List<VariableElement> fields = type.getSuperclass() instanceof DeclaredType parent
            ? fieldsOf((TypeElement) parent.asElement())
            : new ArrayList<>();
        ElementFilter.fieldsIn(type.getEnclosedElements())
            .stream()
            .filter(each -> !each.getModifiers().contains(Modifier.STATIC))
            .forEach(fields::add);
        return fields;
    }

    private boolean isUsable(Element member, TypeElement type) {
        return compilation.trees.isAccessible(scope, member, (DeclaredType) type.asType());
    }

    private void addWays(TypeElement type, int depth, Map<String, Object> described) {
        List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements())
                                                   .stream()
                                                   .filter(each -> isUsable(each, type))
                                                   .sorted(Comparator.comparingInt(each -> each.getParameters().size()))
                                                   .toList();
        if (constructors.isEmpty()) return;
        String opening = "new " + spelled(type.asType()).replaceFirst("<.*", "<>") + "(";
        List<Object> ways = new ArrayList<>();
        for (ExecutableElement constructor : constructors) {
            List<VariableElement> unnamed = fieldsOf(type);
            List<Object> parts = new ArrayList<>();
            for (VariableElement parameter : constructor.getParameters()) {
                if (compilation.task.getTypes().isAssignable(type.asType(), parameter.asType())) break; // it copies
                // A library's classes may not have kept the names of parameters, and then those of the fields serve.
                VariableElement named = !parameter.getSimpleName().toString().matches("arg\\d+")
                    ? parameter
                    : unnamed.stream()
                          .filter(field -> compilation.task.getTypes().isSameType(field.asType(), parameter.asType()))
                          .findFirst()
                          .orElse(parameter);
                unnamed.remove(named);
                parts.add(part(named.getSimpleName().toString(), parameter.asType(), depth + 1, ""));
            }
            if (!parts.isEmpty() && parts.size() == constructor.getParameters().size())
                ways.add(Json.object("opening", opening, "separator", ", ", "closing", ")", "parts", parts));
        }
        String bare = opening
            + String.join(
                ", ", constructors.get(0).getParameters().stream().map(each -> nothingOf(each.asType())).toList())
            + ")";
        String it = depth == 0 ? "it" : "it" + depth;
        List<Object> members = new ArrayList<>();
        for (VariableElement field : fieldsOf(type)) {
            String name = field.getSimpleName().toString(), setter = setterOf(name, type);
            if (setter != null || (isUsable(field, type) && !field.getModifiers().contains(Modifier.FINAL))) {
                Map<String, Object> member =
                    part(name, field.asType(), depth + 1, it + "." + (setter != null ? setter + "(" : name + " = "));
                member.put("after", setter != null ? ");" : ";");
                members.add(member);
            }
        }
        if (!members.isEmpty())
            ways.add(Json.object("opening", "segstep_with(" + bare + ", " + it + " -> { ", "separator", " ", "closing",
                " })", "parts", members, "sets_members", true));
        described.putAll(Json.object("kind", "record", "empty", bare, "ways", ways));
    }

    private String setterOf(String field, TypeElement type) {
        return ElementFilter.methodsIn(compilation.task.getElements().getAllMembers(type))
            .stream()
            .filter(each -> each.getParameters().size() == 1 && isUsable(each, type))
            .map(each -> each.getSimpleName().toString())
            .filter(name -> name.toLowerCase(Locale.ROOT).equals("set" + field.toLowerCase(Locale.ROOT)))
            .findFirst()
            .orElse(null);
    }
}
