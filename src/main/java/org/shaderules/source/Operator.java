package org.shaderules.source;

/** The operators of {@link Unary}, {@link Binary} and {@link Assignment}. */
public enum Operator {
    COMMA(",", 1),
    OR("||", 4),
    XOR("^^", 5),
    AND("&&", 6),
    BIT_OR("|", 7),
    BIT_XOR("^", 8),
    BIT_AND("&", 9),
    EQUAL("==", 10),
    NOT_EQUAL("!=", 10),
    LESS("<", 11),
    GREATER(">", 11),
    LESS_EQUAL("<=", 11),
    GREATER_EQUAL(">=", 11),
    SHIFT_LEFT("<<", 12),
    SHIFT_RIGHT(">>", 12),
    ADD("+", 13),
    SUBTRACT("-", 13),
    MULTIPLY("*", 14),
    DIVIDE("/", 14),
    REMAINDER("%", 14),
    NEGATE("-", 15),
    PLUS("+", 15),
    NOT("!", 15),
    COMPLEMENT("~", 15),
    ADDRESS_OF("&", 15),
    DEREFERENCE("*", 15);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /** As in C; higher binds tighter. Assignment is 2, {@code ?:} is 3, and a postfix or primary expression is 16. */
    public int precedence() {
        return precedence;
    }

    /** Whether the left operand decides if the right one runs. */
    public boolean lazy() {
        return this == AND || this == OR;
    }

    public boolean comparison() {
        return precedence == EQUAL.precedence || precedence == LESS.precedence;
    }
}
