package org.shaderules.glsl.preprocess;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.jspecify.annotations.Nullable;

/** One {@code #define}. Most are never used, so what follows the name is read at the first use. */
final class Macro {
    private final Lexer definition;
    private final Words words;
    private final boolean takesArguments;
    private int parameterCount;
    private boolean variadic;
    private int @Nullable [] body;

    /** While its replacement is being scanned, a macro's name is only a name. */
    boolean expanding;

    /** @param definition stands just after the macro's name */
    Macro(Lexer definition, Words words) {
        this.definition = definition;
        this.words = words;
        takesArguments = definition.touches('(');
    }

    boolean takesArguments() {
        return takesArguments;
    }

    /** Known once the {@link #body} has been asked for. */
    int parameterCount() {
        return parameterCount;
    }

    boolean variadic() {
        return variadic;
    }

    /** Its words, with {@code ~n} for parameter n. */
    int[] body() {
        if (body == null) {
            IntIntHashMap parameters = takesArguments ? parameters() : null;
            IntArrayList read = new IntArrayList();
            for (int word = definition.nextOnLine(); word != Kind.NEWLINE; word = definition.nextOnLine()) {
                read.add(parameters == null ? word : parameters.getIfAbsent(word, word));
            }
            body = read.toArray();
        }
        return body;
    }

    private IntIntHashMap parameters() {
        IntIntHashMap parameters = new IntIntHashMap();
        definition.nextOnLine();
        int word = definition.nextOnLine();
        while (word != Kind.CLOSE) {
            variadic = word == Kind.DOT && definition.nextOnLine() == Kind.DOT && definition.nextOnLine() == Kind.DOT;
            if (!variadic && !words.isName(word)) {
                throw definition.fault("expected the name of a macro parameter");
            }
            parameters.put(variadic ? words.intern("__VA_ARGS__") : word, ~parameterCount++);
            word = definition.nextOnLine();
            if (word == Kind.COMMA && !variadic) {
                word = definition.nextOnLine();
            } else if (word != Kind.CLOSE) {
                throw definition.fault("expected ',' or ')' after a macro parameter");
            }
        }
        return parameters;
    }
}
