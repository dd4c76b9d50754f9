package org.shaderules.engine.compile;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.NearNames;

/** Types the paths in one rule, such as {@code $call.callee.name}, as far as its patterns have been read. */
final class PathTypes {
    private static final int NOWHERE = -1;
    private static final Set<String> KEYWORDS = Set.of(
            "null",
            "true",
            "false",
            "instanceof",
            "in",
            "not",
            "notin",
            "matches",
            "contains",
            "memberOf",
            "new",
            "edit",
            "java",
            "org",
            "int",
            "long",
            "double",
            "float");

    private final Vocabulary vocabulary;
    private final BiConsumer<Integer, Supplier<String>> unknownName;
    private final Map<String, Optional<Class<?>>> variables = new HashMap<>();

    /** The types that {@code instanceof} has given properties of the present pattern. */
    private final Map<String, Optional<Class<?>>> narrowed = new HashMap<>();

    /** The listener gets an offset and a message, which may be slow to work out. */
    PathTypes(Vocabulary vocabulary, BiConsumer<Integer, Supplier<String>> unknownName) {
        this.vocabulary = vocabulary;
        this.unknownName = unknownName;
    }

    void enterPattern() {
        narrowed.clear();
    }

    void narrow(String property, Optional<Class<?>> type) {
        narrowed.put(property, type);
    }

    void bind(String variable, Optional<Class<?>> type) {
        variables.put(variable, type);
    }

    Optional<Class<?>> variable(String name) {
        return variables.getOrDefault(name, Optional.empty());
    }

    /** The boxed type of a literal or a path, in a pattern on {@code self}. */
    Optional<Class<?>> typeOf(String path, Optional<Class<?>> self) {
        return check(path, self, NOWHERE);
    }

    /** The same, and tells of unknown names at this offset. */
    Optional<Class<?>> check(String path, Optional<Class<?>> self, int at) {
        if (path.startsWith("\"") || path.matches("-?\\d.*")) {
            return Optional.of(path.startsWith("\"") ? String.class : Number.class);
        }
        List<String> steps = List.of(path.replace("()", "").split("\\.", 0));
        String head = steps.getFirst();
        Optional<Class<?>> type;
        if (head.equals("this")) {
            type = self;
        } else if (narrowed.containsKey(head)) {
            type = narrowed.get(head);
        } else if (variables.containsKey(head)) {
            type = variables.get(head);
        } else if (KEYWORDS.contains(head)) {
            type = Optional.empty();
        } else if (head.startsWith("$")) {
            List<String> bound = boundNames();
            suspect(at, () -> head + " is not bound by an earlier pattern" + NearNames.hint(head, bound));
            type = Optional.empty();
        } else if (Character.isUpperCase(head.charAt(0))) {
            type = steps.size() > 1 ? vocabulary.type(head) : Optional.empty();
        } else {
            type = self.map(owner -> member(owner, head, at));
        }
        for (String step : steps.subList(1, steps.size())) {
            type = type.map(owner -> member(owner, step, at == NOWHERE ? at : at + path.lastIndexOf(step)));
        }
        return type.filter(known -> known != Object.class);
    }

    private List<String> boundNames() {
        return variables.keySet().stream().filter(name -> name != null).toList();
    }

    private @Nullable Class<?> member(Class<?> owner, String name, int at) {
        Map<String, Method> properties = Members.properties(owner);
        Method accessor = properties.get(Members.property(name));
        if (accessor != null) {
            return MethodType.methodType(accessor.getReturnType()).wrap().returnType();
        }

        for (Field field : owner.getFields()) {
            if (field.getName().equals(name)) {
                return MethodType.methodType(field.getType()).wrap().returnType();
            }
        }
        if (!owner.isArray()
                && Arrays.stream(owner.getClasses())
                        .noneMatch(nested -> nested.getSimpleName().equals(name))) {
            suspect(at, () -> Advice.onMissing(owner, name, vocabulary.prelude()));
        }
        return null;
    }

    private void suspect(int at, Supplier<String> message) {
        if (at != NOWHERE) {
            unknownName.accept(at, message);
        }
    }
}
