package org.shaderules.engine.compile;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shaderules.engine.compile.DroolsCompiler.Rejection;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.Words;
import org.shaderules.ir.Origin;

/** Finds the line of a rule file that a rejection is about. */
final class Diagnosis {
    private final Unit unit;
    private final Source source;
    private final Vocabulary vocabulary;
    private final ClassLoader loader;

    Diagnosis(Unit unit, Source source, Vocabulary vocabulary, ClassLoader loader) {
        this.unit = unit;
        this.source = source;
        this.vocabulary = vocabulary;
        this.loader = loader;
    }

    RuleFault of(Rejection rejection) {
        Optional<Origin> stated = source.originOf(rejection.line, rejection.column);
        if (stated.isPresent()) {
            return new RuleFault(stated.get(), String.valueOf(rejection.getMessage()));
        }
        // Drools names no line, so find the shortest run of items that it rejects.
        Rejection first = rejection;
        int good = 0;
        int bad = source.items().size();
        while (bad - good > 1) {
            int middle = (good + bad) / 2;
            try {
                DroolsCompiler.compile(DroolsCompiler.parse(source.first(middle).text()), loader);
                good = middle;
            } catch (Rejection earlier) {
                first = earlier;
                bad = middle;
            }
        }
        Item item = source.items().get(bad - 1);
        String message = String.valueOf(first.getMessage());
        int at = 0;
        Matcher word = Pattern.compile("[$\\w]{3,}").matcher(message);
        while (at <= 0 && word.find()) {
            at = vocabulary.words().contains(word.group()) ? Words.find(item.code(), word.group(), 0) : 0;
        }
        return new RuleFault(
                item.originAt(Math.max(0, at)),
                message + " (compiling for " + unit.dialect().key() + ")");
    }
}
