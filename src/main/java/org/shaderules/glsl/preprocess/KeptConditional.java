package org.shaderules.glsl.preprocess;

/** Finds the conditionals that are left for the driver to decide: those around nothing that a rewrite depends on. */
final class KeptConditional {
    /** Nested conditionals are looked through once each, which must not be free. */
    private static final int BYTES_PER_TOKEN = 64;

    private final Expander expander;
    private final int deepest;
    private boolean keptPrecision;

    KeptConditional(Expander expander, int deepest) {

        this.expander = expander;
        this.deepest = deepest;
    }

    /** Whether the last one that was kept holds a {@code precision} statement. */
    boolean keptPrecision() {
        return keptPrecision;
    }

    /**
     * Looks ahead from an {@code #if}, and on success leaves the lexer after the line of its {@code #endif}.
     *
     * @param undecidable whether only the driver could choose; then {@code #error} lines, or no lines, may stay too
     */
    boolean skip(Lexer lexer, boolean undecidable) {
        Lexer ahead = lexer.fork();
        if (holdsNothingElse(ahead, undecidable)) {
            lexer.joinAt(ahead);
            return true;
        }
        expander.spend((ahead.at() - lexer.at()) / BYTES_PER_TOKEN);
        return false;
    }

    private boolean holdsNothingElse(Lexer ahead, boolean undecidable) {
        boolean precision = false;
        boolean worthKeeping = undecidable;
        ahead.skipLine();
        for (int open = 1; open > 0; ) {
            int word = ahead.next();
            if (word == Kind.PRECISION && skipPrecision(ahead)) {
                worthKeeping = true;
                precision = true;
                continue;
            }
            if (word != Kind.DIRECTIVE || open > deepest) {
                return false;
            }
            switch (ahead.nextOnLine()) {
                case Kind.IF, Kind.IFDEF, Kind.IFNDEF -> open++;
                case Kind.ENDIF -> open--;
                case Kind.ELIF, Kind.ELSE, Kind.NEWLINE -> {}
                case Kind.EXTENSION -> worthKeeping = true;
                case Kind.PRAGMA -> {
                    if (ahead.nextOnLine() == Kind.ONCE) {
                        return false;
                    }
                    worthKeeping = true;
                }
                case Kind.ERROR -> {
                    if (!undecidable) {
                        return false;
                    }
                }
                default -> {
                    return false;
                }
            }
            ahead.skipLine();
        }
        keptPrecision = precision;
        return worthKeeping;
    }

    /** Its qualifier and its type may be macros. */
    private static boolean skipPrecision(Lexer ahead) {
        ahead.next();
        ahead.next();
        return ahead.next() == Kind.SEMICOLON;
    }
}
