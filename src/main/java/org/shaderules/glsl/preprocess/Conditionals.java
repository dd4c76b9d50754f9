package org.shaderules.glsl.preprocess;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;

/** Chooses the groups of {@code #if} and its kin. Each method leaves the lexer at the next line that counts. */
final class Conditionals {
    private static final class Open {
        final Lexer lexer;
        final int start;
        boolean inElse;

        Open(Lexer lexer) {
            this.lexer = lexer;
            start = lexer.start();
        }

        Fault neverClosed() {
            return new Fault(lexer.numbering().origin(start), "this conditional has no #endif");
        }
    }

    private final Words words;
    private final Macros macros;
    private final Expander expander;
    private final IntUnaryOperator definition;
    private final Limits limits;
    private final KeptConditional kept;
    private final Deque<Open> open = new ArrayDeque<>();
    private int chosenAt;

    Conditionals(Words words, Macros macros, Expander expander, IntUnaryOperator definition, Limits limits) {
        this.words = words;
        this.macros = macros;
        this.expander = expander;
        this.definition = definition;
        this.limits = limits;
        kept = new KeptConditional(expander, limits.of(Limit.NESTING));
    }

    boolean keptPrecision() {
        return kept.keptPrecision();
    }

    /** Where the name of the directive starts whose group the last call chose; -1 if it chose none. */
    int chosenAt() {
        return chosenAt;
    }

    /** Handles {@code #if}, {@code #ifdef} and {@code #ifndef}; false if the whole conditional stays as it is. */
    boolean enter(Lexer lexer, int directive) {
        if (kept.skip(lexer, false)) {
            return false;
        }
        Open entered = new Open(lexer);
        Condition.Value value = test(lexer, directive);
        if (value.doubt() != null && kept.skip(lexer, true)) {
            return false;
        }
        if (open.size() >= limits.of(Limit.NESTING)) {
            throw limits.passed(Limit.NESTING, lexer.numbering().origin(entered.start));
        }
        open.push(entered);
        if (!holds(value, lexer, entered.start)) {
            skipGroups(entered, true);
        }
        return true;
    }

    /** Handles the {@code #elif}, {@code #else} or {@code #endif} that ends the chosen group. */
    void leave(Lexer lexer, int directive) {
        Open innermost = open.peek();
        if (innermost == null || innermost.lexer != lexer) {
            throw lexer.fault("#" + words.spelling(directive) + " without #if");
        }
        if (!endsSkipping(innermost, directive, false)) {
            skipGroups(innermost, false);
        }
    }

    void requireClosed(Lexer lexer) {
        Open innermost = open.peek();
        if (innermost != null && innermost.lexer == lexer) {
            throw innermost.neverClosed();
        }
    }

    /** The rest of the directive's line, with its macros expanded. */
    Condition arithmetic(Lexer lexer) {
        int start = lexer.start();
        IntArrayList line = expander.expandLine(lexer);
        return new Condition(
                line, words, definition, limits, () -> lexer.numbering().origin(start));
    }

    private Condition.Value test(Lexer lexer, int directive) {
        if (directive == Kind.IF || directive == Kind.ELIF) {
            return arithmetic(lexer).whole();
        }
        Condition.Value defined = Condition.defined(macros.name(lexer), words, definition);
        return directive == Kind.IFDEF ? defined : new Condition.Value(1 - defined.number(), defined.doubt());
    }

    private boolean holds(Condition.Value value, Lexer lexer, int start) {
        String name = value.doubt();
        if (name != null) {
            throw new Fault(
                    lexer.numbering().origin(start),
                    "only the driver knows " + name + ", and it decides which code is compiled; give -D " + name
                            + (name.equals("__VERSION__") ? "=NUMBER" : " or -U " + name));
        }
        lexer.skipLine();
        chosenAt = value.number() != 0 ? start : -1;
        return value.number() != 0;
    }

    private void skipGroups(Open conditional, boolean choosing) {
        Lexer lexer = conditional.lexer;
        int nested = 0;
        while (lexer.skipToDirective()) {
            int directive = lexer.nextOnLine();
            if (nested == 0 && (directive == Kind.ELIF || directive == Kind.ELSE || directive == Kind.ENDIF)) {
                if (endsSkipping(conditional, directive, choosing)) {
                    return;
                }
                continue;
            }
            nested += Kind.nesting(directive);
            lexer.skipLine();
        }
        throw conditional.neverClosed();
    }

    private boolean endsSkipping(Open conditional, int directive, boolean choosing) {
        Lexer lexer = conditional.lexer;
        chosenAt = choosing && directive == Kind.ELSE ? lexer.start() : -1;
        if (directive == Kind.ENDIF) {
            open.pop();
            lexer.skipLine();
            return true;
        }
        if (conditional.inElse) {
            throw lexer.fault("#" + words.spelling(directive) + " after #else");
        }
        conditional.inElse = directive == Kind.ELSE;
        if (choosing && directive == Kind.ELIF) {
            int start = lexer.start();
            return holds(test(lexer, directive), lexer, start);
        }
        lexer.skipLine();
        return choosing;
    }
}
