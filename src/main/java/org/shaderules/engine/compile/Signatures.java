package org.shaderules.engine.compile;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The classes and members that a unit's text can reach: from the classes it names, through the members it names.
 * Compiled rules stay good for as long as these are unchanged.
 */
final class Signatures {
    private final Set<String> words;
    private final Set<Class<?>> reached = new LinkedHashSet<>();
    private final Set<String> lines = new TreeSet<>();

    Signatures(Vocabulary vocabulary) {
        words = vocabulary.words();
        vocabulary.roots().forEach(this::reach);
    }

    String text() {
        return String.join("\n", lines);
    }

    Set<Class<?>> classes() {
        return reached;
    }

    private void reach(Type type) {
        if (type instanceof ParameterizedType generic) {
            reach(generic.getRawType());
            List.of(generic.getActualTypeArguments()).forEach(this::reach);
        } else if (type instanceof WildcardType wildcard) {
            List.of(wildcard.getUpperBounds()).forEach(this::reach);
        } else if (type instanceof GenericArrayType array) {
            reach(array.getGenericComponentType());
        } else if (type instanceof Class<?> plain) {
            if (plain.isArray()) {
                reach(plain.getComponentType());
            } else if (!plain.isPrimitive() && !isLibrary(plain) && reached.add(plain)) {
                describe(plain);
            }
        }
    }

    private static boolean isLibrary(Class<?> type) {
        return type.getName().startsWith("java.") || type.getName().startsWith("org.eclipse.collections.");
    }

    private void describe(Class<?> type) {
        lines.add(type.toGenericString() + " " + type.getGenericSuperclass() + List.of(type.getGenericInterfaces()));
        if (type.getGenericSuperclass() != null) {
            reach(type.getGenericSuperclass());
        }
        List.of(type.getGenericInterfaces()).forEach(this::reach);
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers()) && isNamed(method.getName())) {
                describe(method);
                reach(method.getGenericReturnType());
            }
        }
        for (Field field : type.getFields()) {
            if (words.contains(field.getName())) {
                lines.add(field.toGenericString() + constantOf(field));
                reach(field.getGenericType());
            }
        }
        if (words.contains(type.getSimpleName())) {
            for (Constructor<?> constructor : type.getConstructors()) {
                describe(constructor);
            }
            for (Class<?> nested : type.getClasses()) {
                if (words.contains(nested.getSimpleName())) {
                    reach(nested);
                }
            }
        }
    }

    private void describe(Executable member) {
        lines.add(member.toGenericString() + (member.isVarArgs() ? "..." : ""));
        List.of(member.getGenericParameterTypes()).forEach(this::reach);
    }

    private boolean isNamed(String method) {
        return words.contains(method) || words.contains(Members.property(method));
    }

    /** The compiler copies a constant's value into the rules. */
    private static String constantOf(Field field) {
        boolean constant = Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        try {
            return constant ? " = " + field.get(null) : "";
        } catch (IllegalAccessException e) {
            return "";
        }
    }
}
