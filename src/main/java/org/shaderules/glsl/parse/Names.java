package org.shaderules.glsl.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.preprocess.Words;
import org.shaderules.glsl.types.BuiltinVariables;
import org.shaderules.glsl.types.TypeNames;
import org.shaderules.source.Declaration;
import org.shaderules.source.Function;
import org.shaderules.source.OverloadSet;
import org.shaderules.source.Parameter;
import org.shaderules.source.Scope;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;

/**
 * What each word means where the parser stands. The language's types are ordinary names in an outermost scope, so a
 * shader of an older version may use {@code sampler} or {@code uint} as it likes.
 */
final class Names {
    private record Hidden(Meaning meaning, @Nullable Declaration declaration) {}

    private static final class Meaning {
        @Nullable
        Declaration declaration;

        @Nullable
        OverloadSet functions;

        @Nullable
        Type type;

        boolean typeSought;
    }

    private final Words words;
    private final BuiltinVariables builtins;
    private final @Nullable Scope outer;
    private final @Nullable Meaning[] meanings;
    private final List<Hidden> hidden = new ArrayList<>();

    /** @param outer the place in a shader that a rule's text is meant for; null for a whole file */
    Names(Words words, BuiltinVariables builtins, @Nullable Scope outer) {
        this.words = words;
        this.builtins = builtins;
        this.outer = outer;
        meanings = new Meaning[words.count()];
    }

    /** Whether an unknown name is a mistake, as it is in a rule's text. */
    boolean strict() {
        return outer != null;
    }

    /** Gives what {@link #leave} needs. */
    int enter() {
        return hidden.size();
    }

    void leave(int entered) {
        while (hidden.size() > entered) {
            Hidden last = hidden.remove(hidden.size() - 1);
            last.meaning.declaration = last.declaration;
        }
    }

    void declare(int word, Declaration declaration) {
        Meaning meaning = meaning(word);
        hidden.add(new Hidden(meaning, meaning.declaration));
        meaning.declaration = declaration;
    }

    void addOverload(int word, Function function, List<Parameter> parameters) {
        Meaning meaning = meaning(word);
        if (meaning.functions == null) {
            meaning.functions = new OverloadSet();
        }
        meaning.functions.add(function, parameters);
    }

    /** The variable or struct of that name. */
    @Nullable
    Declaration find(int word) {
        return meaning(word).declaration;
    }

    List<Function> overloads(int word) {
        OverloadSet set = overloadSet(word);
        return set == null ? List.of() : set.all();
    }

    @Nullable
    OverloadSet overloadSet(int word) {
        return meaning(word).functions;
    }

    @Nullable
    Type type(int word) {
        Meaning meaning = meaning(word);
        if (meaning.declaration != null) {
            return meaning.declaration instanceof Struct struct ? struct : null;
        }
        if (!meaning.typeSought) {
            String name = words.spelling(word);
            meaning.type = name.startsWith("gl_") ? builtins.struct(name) : TypeNames.find(name);
            meaning.typeSought = true;
        }
        return meaning.type;
    }

    private Meaning meaning(int word) {
        Meaning meaning = meanings[word];
        if (meaning == null) {
            meaning = new Meaning();
            meanings[word] = meaning;
            if (outer != null) {
                Declaration found = outer.find(words.spelling(word));
                meaning.declaration = found instanceof Function ? null : found;
                for (Function function : outer.overloads(words.spelling(word))) {
                    addOverload(word, function, function.parameters());
                }
            }
        }
        return meaning;
    }
}
