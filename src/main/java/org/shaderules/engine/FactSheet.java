package org.shaderules.engine;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.compile.Members;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Internal;
import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;

/** Writes facts out as rules see them: by the types and properties that a pattern could name. */
public final class FactSheet {
    /**
     * One fact.
     *
     * @param label its type and a number, by which other facts refer to it
     * @param types its own first, then every other that matches it
     */
    public record Row(
            String label, List<String> types, Map<String, String> properties, Origin origin, boolean derived) {}

    private static final int MOST_ELEMENTS = 8;
    private static final Pattern IDENTITY = Pattern.compile("(?:\\w+[.$])+(\\w+)@\\p{XDigit}+");

    private final IdentityHashMap<Object, String> labels = new IdentityHashMap<>();
    private final Map<Class<?>, Map<String, Method>> accessors = new HashMap<>();

    private FactSheet() {}

    /** Every node of the editor's shader, then the facts that rules derived. */
    static List<Row> of(Editor editor, List<Object> derived) {
        List<Object> facts = new ArrayList<>(nodesOf(editor));
        facts.addAll(derived);
        FactSheet sheet = new FactSheet();
        facts.forEach(sheet::label);
        return facts.stream().map(sheet::row).toList();
    }

    private static Set<Node> nodesOf(Editor editor) {
        Set<Node> nodes = new LinkedHashSet<>();
        editor.begin(new EditListener() {
            @Override
            public boolean wants(Class<? extends Node> type) {
                return true;
            }

            @Override
            public void added(Node node) {
                nodes.add(node);
            }

            @Override
            public void changed(Node node) {}

            @Override
            public void removed(Node node) {
                nodes.remove(node);
            }
        });
        return nodes;
    }

    private String label(Object fact) {
        String label = labels.get(fact);
        if (label == null) {
            label = fact.getClass().getSimpleName() + "#" + (labels.size() + 1);
            labels.put(fact, label);
        }
        return label;
    }

    private Row row(Object fact) {
        Map<String, String> properties = new LinkedHashMap<>();
        accessors.computeIfAbsent(fact.getClass(), Members::properties).forEach((name, accessor) -> {
            try {
                if (accessor.getReturnType() != Origin.class) {
                    properties.put(name, show(accessor.invoke(fact)));
                }
            } catch (ReflectiveOperationException e) {
                // The property does not apply to this fact, as a second argument does not to a call with one.
            }
        });
        Set<String> types = new LinkedHashSet<>();
        addTypes(fact.getClass(), types);
        return new Row(label(fact), List.copyOf(types), properties, Failures.placeOf(fact), !(fact instanceof Node));
    }

    private static void addTypes(@Nullable Class<?> type, Set<String> into) {
        if (type != null
                && !type.getName().startsWith("java.")
                && !type.getName().startsWith("org.drools.")) {
            if (Modifier.isPublic(type.getModifiers()) && !type.isAnnotationPresent(Internal.class)) {
                into.add(type.getSimpleName());
            }
            addTypes(type.getSuperclass(), into);
            List.of(type.getInterfaces()).forEach(implemented -> addTypes(implemented, into));
        }
    }

    private String show(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        if (value instanceof Node || labels.containsKey(value)) {
            return label(value);
        }
        if (value instanceof String text) {
            return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        }
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getCanonicalName().replaceFirst("^[a-z.]*", "") + "." + constant.name();
        }
        if (value instanceof Iterable<?> || value.getClass().isArray()) {
            List<@Nullable Object> elements = elementsOf(value);
            String more = elements.size() > MOST_ELEMENTS ? ", ...]" : "]";
            return elements.stream().limit(MOST_ELEMENTS).map(this::show).collect(joining(", ", "[", more));
        }
        // What Object.toString adds differs from run to run.
        return IDENTITY.matcher(String.valueOf(value)).replaceAll("$1");
    }

    private static List<@Nullable Object> elementsOf(Object container) {
        List<@Nullable Object> elements = new ArrayList<>();
        if (container instanceof Iterable<?> iterable) {
            iterable.forEach(elements::add);
        } else {
            for (int i = 0; i < Math.min(Array.getLength(container), MOST_ELEMENTS + 1); i++) {
                elements.add(Array.get(container, i));
            }
        }
        return elements;
    }
}
