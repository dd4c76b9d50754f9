package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each word is defined as, at the place that the preprocessor has reached. */
final class Macros {
    private final Words words;
    private final Macro predefined;
    private @Nullable Macro[] byWord = new Macro[512];
    private final Set<String> everDefined = new HashSet<>();
    private int seen;

    Macros(Words words) {
        this.words = words;
        predefined = new Macro(Lexer.of("", words), words);
    }

    /** Applies {@code -D} and {@code -U}, and gives the lines that would do the same in the text. */
    String configure(Configuration configuration, String lineEnd) {
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, String> entry : configuration.defines().entrySet()) {
            String definition = (entry.getKey() + " " + entry.getValue()).strip();
            Lexer lexer = new Lexer(new SourceFile("-D", definition.getBytes(UTF_8)), words);
            String name = words.spelling(define(lexer));
            if (definition.contains("\n") || definition.contains("\r") || definition.endsWith("\\")) {
                throw lexer.fault("the value of " + name + " must be one line");
            }
            lexer.skipLine();
            // A shader may not define the compiler's own macros.
            if (!Predefined.mayDefine(name) && !configuration.undefines().contains(name)) {
                lines.append("#define ").append(definition).append(lineEnd);
            }
        }
        for (String name : configuration.undefines()) {
            undefine(new Lexer(new SourceFile("-U", name.getBytes(UTF_8)), words));
        }
        return lines.toString();
    }

    /** Null for a word that cannot expand. */
    @Nullable
    Macro of(int word) {
        if (word >= seen) {
            catchUp();
        }
        return byWord[word];
    }

    /** Whether the word's meaning is left to {@link Predefined}. */
    boolean isPredefined(int word) {
        return of(word) == predefined;
    }

    /** Reads the name that follows {@code #define}; the rest of the line is the macro. */
    int define(Lexer lexer) {
        int name = name(lexer);
        set(name, new Macro(lexer.fork(), words));
        everDefined.add(words.spelling(name));
        return name;
    }

    Set<String> everDefined() {
        return everDefined;
    }

    void undefine(Lexer lexer) {
        set(name(lexer), null);
    }

    int name(Lexer lexer) {
        int name = lexer.nextOnLine();
        if (!words.isName(name)) {
            throw lexer.fault("expected the name of a macro");
        }
        return name;
    }

    private void set(int name, @Nullable Macro macro) {
        catchUp();
        byWord[name] = macro;
    }

    private void catchUp() {
        if (words.count() > byWord.length) {
            byWord = Arrays.copyOf(byWord, words.count() * 2);
        }
        for (; seen < words.count(); seen++) {
            if (Predefined.mayDefine(words.spelling(seen))) {
                byWord[seen] = predefined;
            }
        }
    }
}
