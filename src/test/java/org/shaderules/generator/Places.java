package org.shaderules.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.shaderules.generator.Scope.Variable;

/** Chooses variables, and members, elements, components and swizzles of them. */
final class Places {
    /** The invocation's own eight cells of the buffer. */
    private static final Variable BUFFER = new Variable("v", "", Type.INT, true, true);

    record Place(Variable variable, Code code) {
        Code value(Type type) {
            return Code.varying(type, "$0", code);
        }
    }

    private record Path(Variable variable, String text) {}

    private final Dice dice;
    private final Language language;
    private final Scope scope;

    Places(Dice dice, Language language, Scope scope) {
        this.dice = dice;
        this.language = language;
        this.scope = scope;
    }

    /** What is done with a place. WGSL can write no swizzle, and point at no component. */
    enum Use {
        READ,
        WRITE,
        POINT
    }

    Optional<Place> choose(Type type, Use use, Predicate<Variable> allowed, Supplier<Code> index) {
        List<List<Path>> candidates = new ArrayList<>();
        for (Variable variable : scope.variables()) {
            List<Path> paths = paths(variable.type(), type, use).stream()
                    .map(path -> new Path(variable, variable.text() + path))
                    .toList();
            if (!paths.isEmpty() && (use == Use.READ || variable.writable()) && allowed.test(variable)) {
                candidates.add(paths);
            }
        }
        if (type == Type.INT && allowed.test(BUFFER)) {
            String cell = language.either(dice.among("CELL($0)", "data.v[base + (#0 & 7)]"), "v[base + (#0 & 7)]");
            candidates.add(0, List.of(new Path(BUFFER, cell)));
        }
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        // The greater of two throws favours the nearest declarations.
        int first = dice.below(candidates.size());
        Path path = dice.among(candidates.get(Math.max(first, dice.below(candidates.size()))));
        boolean indexed = path.text().contains("#0") || path.text().contains("$0");
        return Optional.of(
                new Place(path.variable(), indexed ? Code.fixed(path.text(), index.get()) : Code.fixed(path.text())));
    }

    private List<String> paths(Type from, Type to, Use use) {
        List<String> paths = new ArrayList<>(from == to ? List.of("", "") : List.of());
        boolean components = language == Language.GLSL || use != Use.POINT;
        boolean swizzles = language == Language.GLSL || use == Use.READ;
        if (from == Type.ITEM) {
            members(".count", Type.INT, to, use, paths);
            members(".axis", Type.TRIPLE, to, use, paths);
            members(".weight", Type.FLOAT, to, use, paths);
            members(".list", Type.LIST, to, use, paths);
        } else if (from == Type.LIST && to == Type.INT) {
            paths.addAll(List.of("[0]", "[3]", "[#0 & 3]", "[#0 & 3]"));
        } else if ((from == Type.PAIR || from == Type.TRIPLE) && to == Type.INT && components) {
            paths.addAll(List.of(".x", ".y", "[#0 & 1]"));
        } else if (from == Type.TRIPLE && to == Type.PAIR && swizzles) {
            paths.addAll(List.of(".xy", ".zx"));
        } else if (from == to && (to == Type.PAIR || to == Type.TRIPLE) && swizzles) {
            paths.add(to == Type.PAIR ? ".yx" : ".zxy");
        }
        return paths;
    }

    private void members(String member, Type type, Type to, Use use, List<String> paths) {
        paths(type, to, use).forEach(path -> paths.add(member + path));
    }
}
