package org.shaderules.glsl.preprocess;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** The arithmetic of {@code #if} and {@code #line}, over words whose macros are expanded. */
final class Condition {
    /** @param doubt a macro that only the driver knows, on which the number depends */
    record Value(int number, @Nullable String doubt) {
        boolean certainly(boolean truth) {
            return doubt == null && (number != 0) == truth;
        }
    }

    private final IntArrayList line;
    private final Words words;
    private final IntUnaryOperator definition;
    private final Limits limits;
    private final Supplier<Origin> place;
    private int at;
    private int depth;
    private int unevaluated;

    /** @param definition gives a name's state as {@link Predefined#valueOf} does */
    Condition(IntArrayList line, Words words, IntUnaryOperator definition, Limits limits, Supplier<Origin> place) {
        this.line = line;
        this.words = words;
        this.definition = definition;
        this.limits = limits;
        this.place = place;
    }

    /** Reads one expression, and leaves what follows it. */
    Value expression() {
        Value condition = binary(1);
        if (!accept(Kind.QUESTION)) {
            return condition;
        }
        descend();
        Value whenTrue = unless(condition.certainly(false), 0);
        expect(Kind.COLON);
        Value whenFalse = unless(condition.certainly(true), 0);
        depth--;
        return condition.doubt() != null ? condition : condition.number() != 0 ? whenTrue : whenFalse;
    }

    int peek() {
        return at < line.size() ? line.get(at) : Kind.NEWLINE;
    }

    Value whole() {
        Value value = expression();
        // Old shaders end a condition with a semicolon, and drivers let them.
        accept(Kind.SEMICOLON);
        if (peek() != Kind.NEWLINE) {
            throw unexpected("an operator");
        }
        return value;
    }

    static Value defined(int name, Words words, IntUnaryOperator definition) {
        int state = definition.applyAsInt(name);
        return new Value(state >= 0 ? 1 : 0, state == Predefined.ONLY_THE_DRIVER_KNOWS ? words.spelling(name) : null);
    }

    private Value binary(int weakest) {
        Value left = unary();
        while (Kind.precedence(peek()) >= weakest) {
            int operator = line.get(at++);
            boolean lazy = operator == Kind.AND || operator == Kind.OR;
            boolean settling = operator == Kind.OR;
            descend();
            Value right = unless(lazy && left.certainly(settling), Kind.precedence(operator) + 1);
            depth--;
            if (lazy && (left.certainly(settling) || right.certainly(settling))) {
                left = new Value(settling ? 1 : 0, null);
            } else if (left.doubt() != null || right.doubt() != null) {
                left = left.doubt() != null ? left : right;
            } else {
                left = new Value(apply(operator, left.number(), right.number()), null);
            }
        }
        return left;
    }

    private Value unless(boolean skipped, int weakest) {
        unevaluated += skipped ? 1 : 0;
        Value value = weakest == 0 ? expression() : binary(weakest);
        unevaluated -= skipped ? 1 : 0;
        return value;
    }

    private int apply(int operator, int left, int right) {
        if (right == 0 && (operator == Kind.SLASH || operator == Kind.PERCENT)) {
            if (unevaluated > 0) {
                return 0;
            }
            throw new Fault(place.get(), "division by zero in a directive");
        }
        return switch (operator) {
            case Kind.STAR -> left * right;
            case Kind.SLASH -> left / right;
            case Kind.PERCENT -> left % right;
            case Kind.PLUS -> left + right;
            case Kind.MINUS -> left - right;
            case Kind.SHIFT_LEFT -> left << right;
            case Kind.SHIFT_RIGHT -> left >> right;
            case Kind.AMPERSAND -> left & right;
            case Kind.CARET -> left ^ right;
            case Kind.BAR -> left | right;
            default -> holds(operator, left, right) ? 1 : 0;
        };
    }

    private static boolean holds(int operator, int left, int right) {
        return switch (operator) {
            case Kind.LESS -> left < right;
            case Kind.GREATER -> left > right;
            case Kind.LESS_EQUAL -> left <= right;
            case Kind.GREATER_EQUAL -> left >= right;
            case Kind.EQUAL -> left == right;
            case Kind.NOT_EQUAL -> left != right;
            case Kind.AND -> left != 0 && right != 0;
            case Kind.OR -> left != 0 || right != 0;
            default -> (left != 0) != (right != 0);
        };
    }

    private Value unary() {
        int word = peek();
        if (word != Kind.PLUS && word != Kind.MINUS && word != Kind.TILDE && word != Kind.BANG && word != Kind.OPEN) {
            return primary();
        }
        at++;
        descend();
        Value operand = word == Kind.OPEN ? expression() : unary();
        depth--;
        if (word == Kind.OPEN) {
            expect(Kind.CLOSE);
        }
        int number = switch (word) {
            case Kind.MINUS -> -operand.number();
            case Kind.TILDE -> ~operand.number();
            case Kind.BANG -> operand.number() == 0 ? 1 : 0;
            default -> operand.number();
        };
        return new Value(number, operand.doubt());
    }

    private Value primary() {
        if (accept(Kind.DEFINED)) {
            boolean enclosed = accept(Kind.OPEN);
            Value value = defined(name("the name of a macro"), words, definition);
            if (enclosed) {
                expect(Kind.CLOSE);
            }
            return value;
        }
        if (!words.isNumber(peek())) {
            return new Value(0, defined(name("a number"), words, definition).doubt());
        }
        Numeral numeral = Numeral.parse(words.spelling(peek()));
        if (numeral == null || !numeral.isInteger()) {
            throw unexpected("an integer");
        }
        at++;
        return new Value((int) numeral.integer(), null);
    }

    private int name(String expected) {
        if (!words.isName(peek())) {
            throw unexpected(expected);
        }
        return line.get(at++);
    }

    private void descend() {
        if (++depth > limits.of(Limit.NESTING)) {
            throw limits.passed(Limit.NESTING, place.get());
        }
    }

    private boolean accept(int word) {
        boolean found = peek() == word;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(int word) {
        if (!accept(word)) {
            throw unexpected(words.describe(word));
        }
    }

    private Fault unexpected(String expected) {
        return new Fault(place.get(), "expected " + expected + " in this directive, found " + words.describe(peek()));
    }
}
