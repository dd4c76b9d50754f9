package org.shaderules.docs;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/**
 * Fills an outline with signatures and comments from the sources. A line {@code > facts}, {@code > methods} or {@code >
 * constants} opens a table, and each {@code Class: members} up to the next empty line adds its rows. A {@code *} stands
 * for the members, or as {@code package.*} for the classes, that no earlier line has shown.
 */
final class VocabularyPage {
    private static final Path SOURCES = Path.of("src/main/java/org/shaderules");

    private final Trees trees;
    private final TreePath path;
    private final ClassTree type;
    private final String title;
    private final Set<String> shown;

    private VocabularyPage(String name, Set<String> shown) throws IOException {
        this.shown = shown;
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        String[] nesting = name.split("(?<=\\.[A-Z]\\w{0,40})\\.", 2);
        Path file = SOURCES.resolve(nesting[0].replace('.', '/') + ".java");
        title = name.replaceFirst("^[a-z.]*", "");
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task =
                    (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(file));
            CompilationUnitTree unit = task.parse().iterator().next();
            trees = Trees.instance(task);
            ClassTree outer = (ClassTree) unit.getTypeDecls().get(0);
            type = outer.getMembers().stream()
                    .filter(ClassTree.class::isInstance)
                    .map(ClassTree.class::cast)
                    .filter(nested -> title.endsWith("." + nested.getSimpleName()))
                    .findFirst()
                    .orElse(outer);
            path = new TreePath(new TreePath(unit), type);
        }
    }

    static String render(List<String> outline) throws IOException {
        StringBuilder page = new StringBuilder();
        Set<String> shown = new HashSet<>();
        String table = "";
        for (String line : outline) {
            if (line.startsWith("> ")) {
                table = line.substring(2);
                page.append(
                        switch (table) {
                            case "facts" -> "| fact | property | meaning |\n|---|---|---|\n";
                            case "methods" -> "| call | meaning |\n|---|---|\n";
                            default -> "| kind | constants |\n|---|---|\n";
                        });
            } else if (table.isEmpty() || line.isEmpty()) {
                table = "";
                page.append(line).append('\n');
            } else {
                String[] halves = line.split(":", 2);
                List<String> names = Arrays.stream(halves[1].split(" "))
                        .filter(name -> !name.isEmpty())
                        .toList();
                for (String name : classes(halves[0], shown)) {
                    shown.add(name);
                    VocabularyPage source = new VocabularyPage(name, shown);
                    page.append(
                            switch (table) {
                                case "facts" -> source.fact(names.contains("*") ? source.properties() : names);
                                case "methods" -> source.methods(names);
                                default -> source.constants();
                            });
                }
            }
        }
        return page.toString();
    }

    private static List<String> classes(String name, Set<String> shown) throws IOException {
        if (!name.endsWith(".*")) {
            return List.of(name);
        }
        String prefix = name.replace("*", "");
        try (Stream<Path> files = Files.list(SOURCES.resolve(prefix.replace('.', '/')))) {
            return files.map(file -> prefix + file.getFileName().toString().replace(".java", ""))
                    .filter(each -> !each.endsWith("package-info") && !shown.contains(each))
                    .sorted()
                    .toList();
        }
    }

    private List<String> properties() {
        return members("*").stream()
                .map(member ->
                        member instanceof MethodTree method ? method.getName() : ((VariableTree) member).getName())
                .map(Object::toString)
                .distinct()
                .toList();
    }

    /** Properties whose names say it all share the fact's own row. */
    private String fact(List<String> names) {
        List<String> plain = new ArrayList<>();
        StringBuilder explained = new StringBuilder();
        for (String name : names) {
            Tree member = members(name).get(0);
            String label = member instanceof MethodTree method
                            && !method.getParameters().isEmpty()
                    ? signature(method)
                    : "`" + name + "`";
            if (comment(member).isEmpty()) {
                plain.add(label);
            } else {
                explained.append(row("", label, comment(member)));
            }
        }
        List<String> kinds = Stream.concat(
                        Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
                .map(Object::toString)
                .filter(kind -> !List.of("Node", "Value", "Named").contains(kind) && !isInternal(kind))
                .toList();
        String fact =
                "**`" + type.getSimpleName() + "`**" + (kinds.isEmpty() ? "" : " (" + String.join(", ", kinds) + ")");
        return row(
                        fact,
                        String.join(", ", plain),
                        prose(trees.getDocComment(path)).split("(?<=\\.) (?=[A-Z])", 2)[0])
                + explained;
    }

    private boolean isInternal(String supertype) {
        try {
            Class<?> parent = Class.forName(path.getCompilationUnit().getPackageName() + "." + title.replace('.', '$'))
                    .getSuperclass();
            return parent != null
                    && parent.getSimpleName().equals(supertype)
                    && parent.isAnnotationPresent(Internal.class);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(title, e);
        }
    }

    private String methods(List<String> names) {
        StringBuilder rows = new StringBuilder();
        for (String name : names) {
            for (Tree member : members(name)) {
                rows.append(row(signature((MethodTree) member), comment(member)));
            }
        }
        return rows.toString();
    }

    private String constants() {
        String names = type.getMembers().stream()
                .filter(member -> member instanceof VariableTree field
                        && field.getModifiers().getFlags().contains(Modifier.PUBLIC))
                .map(member -> "`" + ((VariableTree) member).getName() + "`")
                .collect(Collectors.joining(", "));
        return row("`" + title + "`", names);
    }

    /** The public methods, or the record component, of this name; {@code *} stands for any. */
    private List<Tree> members(String name) {
        List<Tree> found = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            String own = nameInRules(member);
            if (name.equals("*")
                    ? !own.isEmpty() && !shown.contains(type.getSimpleName() + "#" + own)
                    : name.equals(own)) {
                found.add(member);
            }
        }
        if (!name.equals("*")) {
            shown.add(type.getSimpleName() + "#" + name);
            if (found.isEmpty()) {
                throw new AssertionError(type.getSimpleName() + " has no public " + name);
            }
        }
        return found;
    }

    /** Empty for a member that is not meant for rules. */
    private String nameInRules(Tree member) {
        if (member instanceof VariableTree part) {
            boolean component = type.getKind() == Tree.Kind.RECORD
                    && !part.getModifiers().getFlags().contains(Modifier.STATIC);
            return component ? part.getName().toString() : "";
        }
        if (!(member instanceof MethodTree method)
                || method.getModifiers().toString().contains("@Internal")
                || List.of("<init>", "equals", "hashCode", "toString", "origin")
                        .contains(method.getName().toString())) {
            return "";
        }
        boolean visible = type.getKind() == Tree.Kind.INTERFACE
                || method.getModifiers().getFlags().contains(Modifier.PUBLIC);
        return visible ? method.getName().toString() : "";
    }

    private String comment(Tree member) {
        if (member instanceof VariableTree component) {
            String[] around =
                    Objects.toString(trees.getDocComment(path), "").split("@param " + component.getName() + " ", 2);
            return around.length == 1 ? "" : prose(around[1]);
        }
        return prose(trees.getDocComment(new TreePath(path, member)));
    }

    private static String signature(MethodTree method) {
        return method.getParameters().stream()
                .map(parameter -> parameter.toString().replace("@Nullable ", "").replaceAll("\\s+", " "))
                .collect(Collectors.joining(", ", "`" + method.getName() + "(", ")`"));
    }

    private static String prose(@Nullable String comment) {
        return Objects.toString(comment, "")
                .split("@param|<p>", 2)[0]
                .replaceAll("\\s+", " ")
                .replaceAll("\\{@link \\w*#(\\w+)[^}]*}", "`$1`")
                .replaceAll("\\{@(?:code|link|linkplain) #?((?:[^{}]|\\{[^{}]*})*)}", "`$1`")
                .strip();
    }

    private static String row(String... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
