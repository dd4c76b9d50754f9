package org.shaderules.wgsl;

import java.util.Locale;

/** What a token is. {@link org.shaderules.source.Tokens} holds the codes. */
enum Kind {
    END("the end of the file"),
    NAME("a name"),
    INTEGER("an integer"),
    FLOAT("a number"),
    OPEN_PAREN("("),
    CLOSE_PAREN(")"),
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]"),
    OPEN_BRACE("{"),
    CLOSE_BRACE("}"),
    OPEN_TEMPLATE("<"),
    CLOSE_TEMPLATE(">"),
    COMMA(","),
    SEMICOLON(";"),
    COLON(":"),
    DOT("."),
    AT("@"),
    ARROW("->"),
    UNDERSCORE("_"),
    BANG("!"),
    TILDE("~"),
    INCREMENT("++"),
    DECREMENT("--"),
    AND_AND("&&"),
    OR_OR("||"),
    EQUAL("=="),
    NOT_EQUAL("!="),
    LESS("<"),
    LESS_EQUAL("<="),
    GREATER(">"),
    GREATER_EQUAL(">="),
    PLUS("+"),
    MINUS("-"),
    STAR("*"),
    SLASH("/"),
    PERCENT("%"),
    AMPERSAND("&"),
    BAR("|"),
    CARET("^"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    ASSIGN("="),
    PLUS_ASSIGN("+="),
    MINUS_ASSIGN("-="),
    STAR_ASSIGN("*="),
    SLASH_ASSIGN("/="),
    PERCENT_ASSIGN("%="),
    AMPERSAND_ASSIGN("&="),
    BAR_ASSIGN("|="),
    CARET_ASSIGN("^="),
    SHIFT_LEFT_ASSIGN("<<="),
    SHIFT_RIGHT_ASSIGN(">>="),
    ALIAS,
    BREAK,
    CASE,
    CONST,
    CONST_ASSERT,
    CONTINUE,
    CONTINUING,
    DEFAULT,
    DIAGNOSTIC,
    DISCARD,
    ELSE,
    ENABLE,
    FALSE,
    FN,
    FOR,
    IF,
    LET,
    LOOP,
    OVERRIDE,
    REQUIRES,
    RETURN,
    STRUCT,
    SWITCH,
    TRUE,
    VAR,
    WHILE;

    private static final Kind[] ALL = values();

    private final String text;

    Kind() {
        this.text = name().toLowerCase(Locale.ROOT);
    }

    Kind(String text) {
        this.text = text;
    }

    static Kind of(int code) {
        return ALL[code];
    }

    @SuppressWarnings("EnumOrdinal") // only ever turned back into a kind
    int code() {
        return ordinal();
    }

    String text() {
        return text;
    }

    boolean keyword() {
        return compareTo(ALIAS) >= 0;
    }

    /** How an error message names it. */
    String described() {
        return compareTo(OPEN_PAREN) < 0 ? text : "'" + text + "'";
    }
}
