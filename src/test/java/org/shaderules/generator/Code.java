package org.shaderules.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a program: text with holes for its parts. {@code $0} is the first part, and {@code #0} the same as an
 * operand, in parentheses if it needs them. Whatever keeps a program defined (a mask on an index, a loop's counter, an
 * output's first value) is in the text or in a {@link #fixed} part, where shrinking cannot reach it.
 *
 * @param type what it may be replaced by any other value of; null for a statement, or a place that is written
 */
record Code(Shape shape, @Nullable Type type, String text, List<Code> parts) {
    private static final Pattern HOLE = Pattern.compile("([$#])(\\d)");

    enum Shape {
        LITERAL,
        /** Reads a variable, or calls a function of the program. */
        VARYING,
        PRIMARY,
        OPERATOR,
        FIXED,
        /** Statements or functions, any of which may go. */
        SEQUENCE
    }

    static Code literal(Type type, String text) {
        return new Code(Shape.LITERAL, type, text, List.of());
    }

    static Code varying(Type type, String text, Code... parts) {
        return new Code(Shape.VARYING, type, text, List.of(parts));
    }

    static Code primary(Type type, String text, Code... parts) {
        return new Code(Shape.PRIMARY, type, text, List.of(parts));
    }

    static Code operator(Type type, String text, Code... parts) {
        return new Code(Shape.OPERATOR, type, text, List.of(parts));
    }

    static Code fixed(String text, Code... parts) {
        return new Code(Shape.FIXED, null, text, List.of(parts));
    }

    static Code joined(String separator, List<Code> parts) {
        String text = IntStream.range(0, parts.size()).mapToObj(i -> "$" + i).collect(Collectors.joining(separator));
        return new Code(Shape.FIXED, null, text, List.copyOf(parts));
    }

    static Code sequence(List<Code> parts) {
        return new Code(Shape.SEQUENCE, null, "", List.copyOf(parts));
    }

    /** Whether a compiler would evaluate it, and so could reject an overflow in it. */
    boolean constant() {
        return shape != Shape.VARYING && parts.stream().allMatch(Code::constant);
    }

    /** The same, except that shrinking keeps its outermost operation. */
    Code pinned() {
        return new Code(shape, null, text, parts);
    }

    int size() {
        return 1 + parts.stream().mapToInt(Code::size).sum();
    }

    /** The text, indented by its braces. */
    String print() {
        StringBuilder printed = new StringBuilder();
        int depth = 0;
        for (String line : flat().lines().filter(each -> !each.isBlank()).toList()) {
            depth -= line.startsWith("}") ? 1 : 0;
            printed.append("    ".repeat(depth)).append(line).append('\n');
            depth += line.endsWith("{") ? 1 : 0;
        }
        return printed.toString();
    }

    /** Every piece that is one step simpler, the boldest steps first. Some will not compile. */
    List<Code> simpler(Language language) {
        List<Code> simpler = new ArrayList<>();
        if (shape == Shape.SEQUENCE) {
            for (int i = parts.size() - 1; i >= 0; i--) {
                simpler.add(replacing(i, List.of()));
            }
            for (int i = 0; i < parts.size(); i++) {
                for (Code body : parts.get(i).bodies().toList()) {
                    simpler.add(replacing(i, body.parts));
                }
            }
        } else if (type != null && shape != Shape.LITERAL) {
            simpler.add(literal(type, type.simplestValue(language)));
            parts.stream().filter(part -> part.type == type).forEach(simpler::add);
        }
        return simpler;
    }

    Code replacing(int index, List<Code> replacement) {
        List<Code> changed = new ArrayList<>(parts);
        changed.remove(index);
        changed.addAll(index, replacement);
        return new Code(shape, type, text, changed);
    }

    private Stream<Code> bodies() {
        return parts.stream().flatMap(part -> part.shape == Shape.SEQUENCE ? Stream.of(part) : part.bodies());
    }

    private String flat() {
        if (shape == Shape.SEQUENCE) {
            return parts.stream().map(Code::flat).collect(Collectors.joining("\n"));
        }
        return HOLE.matcher(text).replaceAll(hole -> {
            Code part = parts.get(Integer.parseInt(hole.group(2)));
            boolean enclosed = hole.group(1).equals("#") && part.shape == Shape.OPERATOR;
            return Matcher.quoteReplacement(enclosed ? "(" + part.flat() + ")" : part.flat());
        });
    }
}
