package org.shaderules.glsl.preprocess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** Replaces macros as C++ does. Words that wait to be scanned again lie on one stack, the next on top. */
final class Expander {
    /** The text around a macro use. */
    interface Surroundings {
        /** The next word of the file, for arguments that lie beyond what is being expanded. */
        int next();

        boolean opensNext();

        /** The word that a predefined name stands for here; the name itself if it has no known value. */
        int predefined(int name);

        Origin place();
    }

    /** Marks a name that was met inside its own macro, and so never expands. */
    private static final int PAINTED = 1 << 30;

    private static final int EMPTY = Integer.MIN_VALUE;

    private final Words words;
    private final Macros macros;
    private final Limits limits;
    private final Surroundings surroundings;
    private final int deepest;
    private long allowance;
    private int depth;

    /** Besides words: {@code ~name} where a macro's replacement ends, and {@link Kind#END} under a closed list. */
    private int[] stack = new int[64];

    private int height;

    Expander(Words words, Macros macros, Limits limits, Surroundings surroundings) {
        this.words = words;
        this.macros = macros;
        this.limits = limits;
        this.surroundings = surroundings;
        deepest = limits.of(Limit.NESTING);
        allowance = limits.of(Limit.MACRO_TOKENS);
    }

    /** Counts work that the input's own size does not pay for. */
    void spend(int tokens) {
        allowance -= tokens;
        if (allowance < 0) {
            throw limits.passed(Limit.MACRO_TOKENS, surroundings.place());
        }
    }

    /** Adds what the name becomes to {@code out}, reading arguments from the file. False if it is no use of a macro. */
    boolean expandUse(int name, IntArrayList out) {
        if (!replace(name)) {
            return false;
        }
        for (int word = pop(); word != EMPTY; word = pop()) {
            if (!replace(word)) {
                out.add(word & ~PAINTED);
            }
        }
        return true;
    }

    /** Expands the rest of a directive's line. The operand of {@code defined} stays as it is. */
    IntArrayList expandLine(Lexer lexer) {
        IntArrayList out = expandList(lexer.wordsOnLine(), true);
        for (int i = 0; i < out.size(); i++) {
            out.set(i, out.get(i) & ~PAINTED);
        }
        return out;
    }

    private IntArrayList expandList(IntArrayList list, boolean inDirective) {
        if (++depth > deepest) {
            throw limits.passed(Limit.NESTING, surroundings.place());
        }
        push(Kind.END);
        pushAll(list);
        IntArrayList out = new IntArrayList(list.size());
        boolean operand = false;
        for (int word = pop(); word != Kind.END; word = pop()) {
            if (operand || !replace(word)) {
                out.add(word);
            }
            operand = inDirective && (word == Kind.DEFINED || (operand && word == Kind.OPEN));
        }
        depth--;
        return out;
    }

    /** If the word starts a macro use, takes its arguments and leaves the replacement on the stack. */
    private boolean replace(int word) {
        Macro macro = word >= PAINTED ? null : macros.of(word);
        if (macro == null) {
            return false;
        }
        if (macros.isPredefined(word)) {
            int value = surroundings.predefined(word);
            if (value != word) {
                push(value);
            }
            return value != word;
        }
        if (macro.takesArguments() && !opensNext()) {
            return false;
        }
        int[] body = macro.body();
        IntArrayList replacement = substitute(body, macro.takesArguments() ? arguments(word, macro) : List.of());
        spend(1 + body.length);
        push(~word);
        pushAll(replacement);
        macro.expanding = true;
        return true;
    }

    private List<IntArrayList> arguments(int name, Macro macro) {
        List<IntArrayList> arguments = new ArrayList<>(macro.parameterCount());
        IntArrayList argument = new IntArrayList();
        nextInArguments(name);
        int open = 0;
        for (int word = nextInArguments(name); word != Kind.CLOSE || open > 0; word = nextInArguments(name)) {
            boolean rest = macro.variadic() && arguments.size() + 1 == macro.parameterCount();
            if (word == Kind.COMMA && open == 0 && !rest) {
                arguments.add(argument);
                argument = new IntArrayList();
            } else {
                open += word == Kind.OPEN ? 1 : word == Kind.CLOSE ? -1 : 0;
                argument.add(word);
            }
        }
        if (macro.parameterCount() > 0 || argument.notEmpty() || !arguments.isEmpty()) {
            arguments.add(argument);
        }
        if (macro.variadic() && arguments.size() + 1 == macro.parameterCount()) {
            arguments.add(new IntArrayList());
        }
        if (arguments.size() != macro.parameterCount()) {
            throw new Fault(
                    surroundings.place(),
                    "macro '" + words.spelling(name) + "' takes " + macro.parameterCount() + " argument"
                            + (macro.parameterCount() == 1 ? "" : "s") + ", not " + arguments.size());
        }
        return arguments;
    }

    private int nextInArguments(int name) {
        spend(1);
        int word = pop();
        if (word == EMPTY) {
            word = surroundings.next();
        }
        if (word == Kind.END) {
            throw new Fault(
                    surroundings.place(), "the arguments of macro '" + words.spelling(name) + "' are never closed");
        }
        return word;
    }

    private IntArrayList substitute(int[] body, List<IntArrayList> arguments) {
        IntArrayList out = new IntArrayList(body.length);
        @Nullable IntArrayList[] expanded = new IntArrayList[arguments.size()];
        // Where the left operand of a coming ## starts; an empty argument leaves nothing to paste to.
        int left = 0;
        for (int i = 0; i < body.length; i++) {
            boolean pasted = body[i] == Kind.PASTE && i > 0 && i + 1 < body.length;
            int word = pasted ? body[++i] : body[i];
            int seam = out.size();
            if (word == Kind.HASH && i + 1 < body.length && body[i + 1] < 0) {
                out.add(quoted(arguments.get(~body[++i])));
            } else if (word >= 0) {
                out.add(word);
            } else {
                boolean raw = pasted || (i + 1 < body.length && body[i + 1] == Kind.PASTE);
                if (!raw && expanded[~word] == null) {
                    expanded[~word] = expandList(arguments.get(~word), false);
                }
                IntArrayList argument = raw ? arguments.get(~word) : Objects.requireNonNull(expanded[~word]);
                spend(argument.size());
                out.addAll(argument);
            }
            if (!pasted) {
                left = seam;
            } else if (seam > left && seam < out.size()) {
                paste(out, seam);
            }
        }
        return out;
    }

    /** Joins the words on both sides of the seam. Where they make no single word, they make several. */
    private void paste(IntArrayList list, int seam) {
        String right = spelling(list.removeAtIndex(seam));
        String joined = spelling(list.removeAtIndex(seam - 1)) + right;
        spend(1 + joined.length() / 8);
        if (joined.startsWith("/*") || joined.startsWith("//")) {
            throw new Fault(surroundings.place(), "pasting gives '" + joined + "', which is not a token");
        }
        Lexer lexer = Lexer.of(joined, words);
        int at = seam - 1;
        for (int word = lexer.nextOnLine(); word != Kind.NEWLINE; word = lexer.nextOnLine()) {
            list.addAtIndex(at++, word);
        }
    }

    private int quoted(IntArrayList argument) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < argument.size(); i++) {
            String spelling = spelling(argument.get(i));
            spend(1 + spelling.length() / 8);
            text.append(i == 0 ? "" : " ").append(spelling.replace("\\", "\\\\").replace("\"", "\\\""));
        }
        return words.intern("\"" + text + "\"");
    }

    private String spelling(int word) {
        return words.spelling(word & ~PAINTED);
    }

    private boolean opensNext() {
        closeFinishedMacros();
        return height == 0 ? surroundings.opensNext() : stack[height - 1] == Kind.OPEN;
    }

    private int pop() {
        closeFinishedMacros();
        if (height == 0) {
            return EMPTY;
        }
        int word = stack[--height];
        Macro macro = word >= PAINTED ? null : macros.of(word);
        return macro != null && macro.expanding ? word | PAINTED : word;
    }

    private void closeFinishedMacros() {
        while (height > 0 && stack[height - 1] < 0) {
            Objects.requireNonNull(macros.of(~stack[--height])).expanding = false;
        }
    }

    private void pushAll(IntArrayList list) {
        for (int i = list.size() - 1; i >= 0; i--) {
            push(list.get(i));
        }
    }

    private void push(int word) {
        if (height == stack.length) {
            stack = Arrays.copyOf(stack, height * 2);
        }
        stack[height++] = word;
    }
}
