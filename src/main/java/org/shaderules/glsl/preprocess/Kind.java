package org.shaderules.glsl.preprocess;

/** The words that have the same number in every {@link Words}. A token's kind is the number of its word. */
public final class Kind {
    public static final int END = 0;
    public static final int NEWLINE = 1;
    public static final int DIRECTIVE = 2;
    public static final int OPEN = 3;
    public static final int CLOSE = 4;
    public static final int OPEN_BRACKET = 5;
    public static final int CLOSE_BRACKET = 6;
    public static final int OPEN_BRACE = 7;
    public static final int CLOSE_BRACE = 8;
    public static final int DOT = 9;
    public static final int COMMA = 10;
    public static final int SEMICOLON = 11;
    public static final int COLON = 12;
    public static final int QUESTION = 13;
    public static final int PLUS = 14;
    public static final int MINUS = 15;
    public static final int STAR = 16;
    public static final int SLASH = 17;
    public static final int PERCENT = 18;
    public static final int LESS = 19;
    public static final int GREATER = 20;
    public static final int AMPERSAND = 21;
    public static final int BAR = 22;
    public static final int CARET = 23;
    public static final int BANG = 24;
    public static final int TILDE = 25;
    public static final int HASH = 26;
    public static final int PASTE = 27;
    public static final int INCREMENT = 28;
    public static final int DECREMENT = 29;
    public static final int SHIFT_LEFT = 30;
    public static final int SHIFT_RIGHT = 31;
    public static final int LESS_EQUAL = 32;
    public static final int GREATER_EQUAL = 33;
    public static final int EQUAL = 34;
    public static final int NOT_EQUAL = 35;
    public static final int AND = 36;
    public static final int OR = 37;
    public static final int XOR = 38;
    public static final int ASSIGN = 39;
    public static final int PLUS_ASSIGN = 40;
    public static final int MINUS_ASSIGN = 41;
    public static final int STAR_ASSIGN = 42;
    public static final int SLASH_ASSIGN = 43;
    public static final int PERCENT_ASSIGN = 44;
    public static final int AMPERSAND_ASSIGN = 45;
    public static final int BAR_ASSIGN = 46;
    public static final int CARET_ASSIGN = 47;
    public static final int SHIFT_LEFT_ASSIGN = 48;
    public static final int SHIFT_RIGHT_ASSIGN = 49;

    // Reserved in every version.
    public static final int IF = 50;
    public static final int ELSE = 51;
    public static final int FOR = 52;
    public static final int WHILE = 53;
    public static final int DO = 54;
    public static final int SWITCH = 55;
    public static final int CASE = 56;
    public static final int DEFAULT = 57;
    public static final int BREAK = 58;
    public static final int CONTINUE = 59;
    public static final int RETURN = 60;
    public static final int DISCARD = 61;
    public static final int STRUCT = 62;
    public static final int TRUE = 63;
    public static final int FALSE = 64;

    // Ordinary names, except in one place.
    public static final int PRECISION = 65;
    public static final int LAYOUT = 66;
    public static final int DEFINED = 67;
    public static final int DEFINE = 68;
    public static final int UNDEF = 69;
    public static final int IFDEF = 70;
    public static final int IFNDEF = 71;
    public static final int ELIF = 72;
    public static final int ENDIF = 73;
    public static final int INCLUDE = 74;
    public static final int VERSION = 75;
    public static final int EXTENSION = 76;
    public static final int PRAGMA = 77;
    public static final int LINE = 78;
    public static final int ERROR = 79;
    public static final int WARNING = 80;
    public static final int ONCE = 81;

    /** The words above, in order. */
    static final String SPELLINGS =
            "<end> <newline> <directive> ( ) [ ] { } . , ; : ? + - * / % < > & | ^ ! ~ # ## ++ -- << >> <= >= == != && || ^^ = += -= *= /= %= &= |= ^= <<= >>= if else for while do switch case default break continue return discard struct true false precision layout defined define undef ifdef ifndef elif endif include version extension pragma line error warning once";

    private Kind() {}

    /** How a directive of this name changes the number of open conditionals. */
    static int nesting(int directive) {
        return directive == IF || directive == IFDEF || directive == IFNDEF ? 1 : directive == ENDIF ? -1 : 0;
    }

    /** How tightly a binary operator binds, from 1 for {@code ||}; 0 for any other word. */
    public static int precedence(int kind) {
        return switch (kind) {
            case OR -> 1;
            case XOR -> 2;
            case AND -> 3;
            case BAR -> 4;
            case CARET -> 5;
            case AMPERSAND -> 6;
            case EQUAL, NOT_EQUAL -> 7;
            case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL -> 8;
            case SHIFT_LEFT, SHIFT_RIGHT -> 9;
            case PLUS, MINUS -> 10;
            case STAR, SLASH, PERCENT -> 11;
            default -> 0;
        };
    }
}
