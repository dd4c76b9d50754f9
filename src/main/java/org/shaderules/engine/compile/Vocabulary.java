package org.shaderules.engine.compile;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.Item.Kind;
import org.shaderules.engine.sets.Words;

/**
 * The classes that one unit's text names. Each is imported by name: Drools resolves that faster than a wildcard, and it
 * tells exactly what the compiled rules depend on.
 */
final class Vocabulary {
    private final Prelude prelude;
    private final ClassLoader loader;
    private final Set<String> words;
    private final List<String> packages;
    private final Map<String, Class<?>> types = new TreeMap<>();
    private final List<Class<?>> builders = new ArrayList<>();
    private final List<Class<?>> others = new ArrayList<>();

    Vocabulary(Unit unit, ClassLoader loader) {
        this.prelude = Prelude.of(unit.dialect());
        this.loader = loader;
        List<Item> items = unit.items();
        words = Words.in(items.stream().map(Item::code).collect(joining("\n")));
        packages = new ArrayList<>(prelude.packages());
        for (String word : words) {
            if (Character.isUpperCase(word.charAt(0))) {
                packages.forEach(in -> load(in + "." + word).ifPresent(type -> types.put(word, type)));
            }
        }
        unit.bases().forEach(this::addDeclared);
        prelude.lines().forEach(this::readHeaderLine);
        for (Item item : items) {
            if (item.kind() == Kind.IMPORT) {
                readHeaderLine(item.code());
            } else if (item.kind() == Kind.DECLARE) {
                types.remove(item.name());
            }
        }
    }

    /** The same with the facts that the unit itself declares, whose class files these are. */
    static Vocabulary withOwnFacts(Unit unit, ClassLoader loader, Map<String, byte[]> classFiles) {
        RuleClasses classes = new RuleClasses(loader);
        classes.add(classFiles);
        Vocabulary vocabulary = new Vocabulary(unit, classes);
        vocabulary.addDeclared(unit);
        return vocabulary;
    }

    private void addDeclared(Unit unit) {
        for (Item item : unit.set().items(unit.dialect())) {
            if (item.kind() == Kind.DECLARE && words.contains(item.name())) {
                load(unit.packageName() + "." + item.name()).ifPresent(type -> types.put(item.name(), type));
            }
        }
    }

    private void readHeaderLine(String line) {
        List<String> parts = List.of(line.replace(';', ' ').strip().split("\\s+", 0));
        if (parts.size() == 3 && parts.getFirst().equals("import")) {
            String member = parts.get(2);
            load(member.substring(0, Math.max(0, member.lastIndexOf('.')))).ifPresent(builders::add);
        } else if (parts.size() > 1) {
            Optional<Class<?>> type = load(parts.get(1)).or(() -> inPackages(parts.get(1)));
            type.ifPresent(found -> {
                others.add(found);
                types.put(found.getSimpleName(), found);
            });
        }
    }

    private Optional<Class<?>> inPackages(String simpleName) {
        return packages.stream()
                .flatMap(in -> load(in + "." + simpleName).stream())
                .reduce((earlier, later) -> later);
    }

    private Optional<Class<?>> load(String name) {
        return load(name, loader);
    }

    /** The public class of this name. */
    static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return Modifier.isPublic(type.getModifiers()) ? Optional.of(type) : Optional.empty();
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            // The error comes from a file system that ignores letter case.
            return Optional.empty();
        }
    }

    /** The DRL that stands before a unit's items, on one line. */
    String header() {
        return types.values().stream()
                        .map(type -> "import " + type.getName() + "; ")
                        .collect(joining())
                + String.join(" ", prelude.lines());
    }

    /** Every name in the unit's text. */
    Set<String> words() {
        return words;
    }

    /** The packages whose classes need no import. */
    List<String> packages() {
        return packages;
    }

    Prelude prelude() {
        return prelude;
    }

    boolean isInJavaLang(String simpleName) {
        return load("java.lang." + simpleName).isPresent();
    }

    Optional<Class<?>> type(String simpleName) {
        return Optional.ofNullable(types.get(simpleName));
    }

    /** The classes whose static methods need no qualifier. */
    List<Class<?>> builders() {
        return builders;
    }

    /** Every class that the text reaches without going through a member. */
    List<Class<?>> roots() {
        List<Class<?>> roots = new ArrayList<>(types.values());
        roots.addAll(builders);
        roots.addAll(others);
        return roots;
    }
}
