package org.shaderules.engine.compile;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.Words;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Editor;
import org.shaderules.ir.NearNames;

/** Rewords the compilers' complaints about names, in the rule author's terms and with the nearest valid names. */
final class NameErrors {
    /** A message, and the word in the rule that it is about. */
    record Reworded(String name, String message) {}

    private final Unit unit;
    private final Item item;
    private final Vocabulary vocabulary;

    NameErrors(Unit unit, Item item, Vocabulary vocabulary) {
        this.unit = unit;
        this.item = item;
        this.vocabulary = vocabulary;
    }

    Optional<Reworded> reword(String message) {
        return Stream.of(
                        when(message, "Unable to find class: (\\w+)", found -> unknownType(found.group(1))),
                        when(message, "(\\w+) cannot be resolved to a type", found -> unknownType(found.group(1))),
                        when(
                                message,
                                "(\\w+) cannot be resolved or is not a field",
                                found -> notAField(found.group(1))),
                        when(message, "Unknown field (\\w+) on", found -> notAField(found.group(1))),
                        when(message, "([$\\w]+) cannot be resolved", found -> unknownName(found.group(1))),
                        when(
                                message,
                                "The method (\\w+)\\((.*)\\) is undefined for the type (\\w+)",
                                found -> noMethod(found.group(3), found.group(1), found.group(2))),
                        when(
                                message,
                                "The method (\\w+)\\(.*\\) in the type (?!PatternDSL)(\\w+).* the arguments \\((.*)\\)",
                                found -> noMethod(found.group(2), found.group(1), found.group(3))),
                        when(
                                message,
                                "Method (\\w+) on \\w+ (?:\\w+[.$])*(\\w+) with arguments \\[(.*)\\]",
                                found -> noMethod(found.group(2), found.group(1), simpleNames(found.group(3)))),
                        when(
                                message,
                                "The constructor (\\w+)\\((.*)\\) is undefined",
                                found -> noConstructor(found.group(1), found.group(2))),
                        when(
                                message,
                                "Only a type can be imported. (?:\\w+\\.)*(\\w+)",
                                found -> "there is no class " + found.group(1) + " in that package"))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<Reworded> when(String message, String pattern, Function<MatchResult, String> words) {
        Matcher found = Pattern.compile(pattern).matcher(message);
        return found.find() ? Optional.of(new Reworded(found.group(1), words.apply(found))) : Optional.empty();
    }

    /** A wrong type in a declaration comes out as a complaint about its field. */
    Optional<Reworded> inDeclaration() {
        Matcher field = Pattern.compile(":\\s*([A-Z]\\w*)(?![\\w.])").matcher(item.code());
        while (item.kind() == Item.Kind.DECLARE && field.find()) {
            if (!knownTypes().contains(field.group(1)) && !vocabulary.isInJavaLang(field.group(1))) {
                return Optional.of(new Reworded(field.group(1), unknownType(field.group(1))));
            }
        }
        return Optional.empty();
    }

    private String unknownType(String name) {
        for (Dialect other : Dialect.values()) {
            if (other != unit.dialect() && Prelude.of(other).typeNames().contains(name)) {
                return name + " exists only for " + other.key() + ", and this is compiled for "
                        + unit.dialect().key()
                        + (item.dialect() == null ? " too; write `for " + other.key() + "` above it" : "");
            }
        }
        return name.equals("OpLabel")
                ? "an OpLabel is matched as Block"
                : NearNames.unknown("fact or type", name, knownTypes());
    }

    private List<String> knownTypes() {
        List<String> names = new ArrayList<>(vocabulary.prelude().typeNames());
        vocabulary.roots().forEach(type -> names.add(type.getSimpleName()));
        Stream.concat(unit.bases().stream(), Stream.of(unit))
                .flatMap(loaded -> loaded.set().items(unit.dialect()).stream())
                .filter(declared -> declared.kind() == Item.Kind.DECLARE)
                .forEach(declared -> names.add(declared.name()));
        return names;
    }

    private String notAField(String name) {
        Matcher owner = Pattern.compile("(\\w+)\\." + name + "\\b").matcher(item.code());
        Optional<Class<?>> type = owner.find() ? vocabulary.type(owner.group(1)) : Optional.empty();
        if (type.isPresent()) {
            List<String> constants =
                    Arrays.stream(type.get().getFields()).map(Field::getName).toList();
            return type.get().getSimpleName() + " has no constant '" + name + "'" + NearNames.hint(name, constants);
        }
        return Words.find(item.code(), name, item.actionOffset()) >= 0
                ? "there is no field '" + name + "'; in an action, read a property as a call: " + name + "()"
                : "unknown property '" + name + "'";
    }

    private String unknownName(String name) {
        if (Character.isUpperCase(name.charAt(0))) {
            return unknownType(name);
        }
        List<String> bound = Pattern.compile("([$\\w]+)\\s*[:=](?!=)")
                .matcher(item.code())
                .results()
                .map(binding -> binding.group(1))
                .toList();
        if (bound.contains(name)) {
            return name + " is not bound here; what not, exists or accumulate binds stays inside it";
        }
        return name + " is not bound"
                + NearNames.hint(
                        name, Stream.concat(bound.stream(), Stream.of("edit")).toList());
    }

    private String noMethod(String owner, String name, String arguments) {
        Optional<Class<?>> type = classNamed(owner);
        boolean free = owner.startsWith("Lambda") || owner.startsWith("Rules");
        List<Method> methods = free ? builders() : type.map(Members::methods).orElse(List.of());
        List<Method> overloads =
                methods.stream().filter(method -> method.getName().equals(name)).toList();
        if (!overloads.isEmpty()) {
            return doesNotTake(name, arguments, overloads);
        }
        List<String> names =
                new ArrayList<>(methods.stream().map(Method::getName).toList());
        if (free) {
            names.addAll(List.of("insert", "insertLogical", "delete"));
            unit.items().stream()
                    .filter(each -> each.kind() == Item.Kind.FUNCTION)
                    .forEach(each -> names.add(each.name()));
            boolean verb = vocabulary.roots().stream()
                    .filter(Editor.class::isAssignableFrom)
                    .anyMatch(editor -> Members.methods(editor).stream()
                            .anyMatch(each -> each.getName().equals(name)));
            if (names.contains(name)) {
                return name + " does not take (" + arguments + ")";
            }
            return verb
                    ? name + " is a verb; write edit." + name
                    : NearNames.unknown("builder or function", name, names);
        }
        return type.filter(Editor.class::isAssignableFrom).isPresent()
                ? NearNames.unknown("verb", name, names)
                : owner + " has no method " + name + "(" + arguments + ")" + NearNames.hint(name, names);
    }

    private List<Method> builders() {
        return vocabulary.builders().stream()
                .flatMap(builder -> Members.methods(builder).stream())
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .toList();
    }

    private String noConstructor(String type, String arguments) {
        return doesNotTake(
                "new " + type,
                arguments,
                classNamed(type)
                        .map(found -> List.<Executable>of(found.getConstructors()))
                        .orElse(List.of()));
    }

    private static String doesNotTake(String name, String arguments, List<? extends Executable> overloads) {
        String taken = overloads.stream()
                .map(overload -> Arrays.stream(overload.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(joining(", ", "(", ")"))
                        .replace("[])", overload.isVarArgs() ? "...)" : "[])"))
                .distinct()
                .sorted()
                .collect(joining(" or "));
        return name + " does not take (" + arguments + ")" + (taken.isEmpty() ? "" : "; it takes " + taken);
    }

    private Optional<Class<?>> classNamed(String simpleName) {
        return new Signatures(vocabulary)
                .classes().stream()
                        .filter(type -> type.getSimpleName().equals(simpleName))
                        .findFirst();
    }

    static String simpleNames(String text) {
        return text.replaceAll("(?:class |interface )?(?:[a-z_]\\w*\\.)+(?=[A-Z])", "");
    }
}
