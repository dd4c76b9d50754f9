package org.shaderules.glsl.preprocess;

/** Finds the conditionals that are left for the driver to decide: those around nothing that a rewrite depends on. */
final class KeptConditional {
    private final Macros macros;
    private boolean keptPrecision;

    KeptConditional(Macros macros) {
        this.macros = macros;
    }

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
            if (word != Kind.DIRECTIVE) {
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
        if (worthKeeping) {
            lexer.joinAt(ahead);
            keptPrecision |= precision;
        }
        return worthKeeping;
    }

    private boolean skipPrecision(Lexer ahead) {
        int qualifier = ahead.nextOnLine();
        int type = ahead.nextOnLine();
        return macros.of(qualifier) == null && macros.of(type) == null && ahead.nextOnLine() == Kind.SEMICOLON;
    }
}
