package org.shaderules.engine.compile;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.shaderules.ir.Internal;

/** A class as rules see it. */
public final class Members {
    private static final Set<String> OF_EVERY_OBJECT =
            Set.of("getClass", "hashCode", "toString", "equals", "notify", "notifyAll", "wait");

    private Members() {}

    /** The accessors that a pattern can read, by property name. */
    public static SortedMap<String, Method> properties(Class<?> type) {
        SortedMap<String, Method> properties = new TreeMap<>();
        for (Method method : methods(type)) {
            if (method.getParameterCount() == 0
                    && method.getReturnType() != void.class
                    && !Modifier.isStatic(method.getModifiers())) {
                properties.put(property(method.getName()), method);
            }
        }
        return properties;
    }

    static List<Method> methods(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> !OF_EVERY_OBJECT.contains(method.getName()))
                .filter(method -> !method.isAnnotationPresent(Internal.class))
                .filter(method -> !method.isBridge() || method.getReturnType() != Object.class)
                .toList();
    }

    /** {@code size} for {@code size}, {@code getSize} and {@code isSize}. */
    static String property(String accessor) {
        int prefix = accessor.startsWith("get") ? 3 : accessor.startsWith("is") ? 2 : 0;
        return prefix > 0 && accessor.length() > prefix && Character.isUpperCase(accessor.charAt(prefix))
                ? Character.toLowerCase(accessor.charAt(prefix)) + accessor.substring(prefix + 1)
                : accessor;
    }
}
