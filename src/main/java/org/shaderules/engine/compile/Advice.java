package org.shaderules.engine.compile;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.shaderules.ir.NearNames;

/** What to write in place of a property or a constant that a type does not have. */
final class Advice {
    private static final int MOST_SUBTYPES = 3;

    private Advice() {}

    static String onMissing(Class<?> owner, String name, Prelude prelude) {
        List<String> names = new ArrayList<>(
                owner.isEnum() ? List.of() : Members.properties(owner).keySet());
        Arrays.stream(owner.getFields())
                .filter(field -> field.isEnumConstant() || !Modifier.isStatic(field.getModifiers()))
                .forEach(field -> names.add(field.getName()));
        String fault =
                owner.getSimpleName() + " has no " + (owner.isEnum() ? "constant" : "property") + " '" + name + "'";
        List<Class<?>> holders = prelude.types().stream()
                .filter(type ->
                        owner.isAssignableFrom(type) && Members.properties(type).containsKey(name))
                .toList();
        if (!holders.isEmpty()) {
            return fault + ", but "
                    + holders.stream()
                            .filter(type -> !holders.contains(type.getSuperclass()))
                            .map(Class::getSimpleName)
                            .sorted()
                            .limit(MOST_SUBTYPES)
                            .collect(joining(" or "))
                    + " has; match that, or test for it with instanceof first";
        }
        String hint = NearNames.hint(name, names);
        return fault + (hint.isEmpty() && !names.isEmpty() ? "; it has " + String.join(", ", names) : hint);
    }

    /** For something that stands where a constant of the type should; empty if the type has none. */
    static String onConstant(Class<?> type, String written) {
        List<String> names = Arrays.stream(type.getFields())
                .filter(Field::isEnumConstant)
                .map(Field::getName)
                .toList();
        List<String> near = NearNames.near(written.replace("\"", ""), names);
        String prefix = type.getSimpleName() + ".";
        if (names.isEmpty()) {
            return type.getSimpleName().equals("Type") ? "; test a type by its properties, such as scalar" : "";
        }
        return near.isEmpty()
                ? "; write " + prefix + " and one of " + String.join(", ", names)
                : near.stream().collect(joining(" or " + prefix, "; did you mean " + prefix, "?"));
    }
}
