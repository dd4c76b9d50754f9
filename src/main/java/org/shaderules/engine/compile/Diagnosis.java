package org.shaderules.engine.compile;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.shaderules.engine.compile.DroolsCompiler.Rejection;
import org.shaderules.engine.compile.NameErrors.Reworded;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.Words;

/** Turns a rejection, which speaks of generated code if of any place at all, into a fault on a line of a rule file. */
final class Diagnosis {
    private final Unit unit;
    private final Source source;

    private final ClassLoader loader;

    Diagnosis(Unit unit, Source source, ClassLoader loader) {
        this.unit = unit;
        this.source = source;

        this.loader = loader;
    }

    RuleFault of(Rejection whole) {
        Optional<Source.Spot> stated = source.spotAt(whole.line, whole.column);
        if (stated.isPresent()) {
            return SyntaxErrors.inDrl(stated.get().item(), stated.get().offset(), whole.reason());
        }
        // Find the shortest run of items that is rejected. Declarations and functions may need later ones, so they go
        // as one.
        Rejection rejection = whole;
        int good = 0;
        int bad = source.items().size();
        int support = (int) source.items().stream()
                .filter(item -> item.kind() != Item.Kind.RULE)
                .count();
        while (bad - good > 1) {
            int middle = good < support && support < bad ? support : (good + bad) / 2;
            try {
                compileFirst(middle);
                good = middle;
            } catch (Rejection earlier) {
                if (middle >= support || earlier.reason().equals(rejection.reason())) {
                    rejection = earlier;
                    bad = middle;
                } else {
                    good = middle;
                }
            }
        }
        return inItem(source.items().get(bad - 1), rejection, vocabulary());
    }

    /** With the unit's own facts, if their declarations compile. */
    private Vocabulary vocabulary() {
        long count = source.items().stream()
                .filter(item -> item.kind() == Item.Kind.IMPORT || item.kind() == Item.Kind.DECLARE)
                .count();
        try {
            return Vocabulary.withOwnFacts(unit, loader, count == 0 ? Map.of() : compileFirst((int) count));
        } catch (Rejection inDeclaration) {
            return new Vocabulary(unit, loader);
        }
    }

    private Map<String, byte[]> compileFirst(int items) throws Rejection {
        return DroolsCompiler.compile(DroolsCompiler.parse(source.first(items).text()), loader);
    }

    private RuleFault inItem(Item item, Rejection rejection, Vocabulary vocabulary) {
        Optional<RuleFault> known = SyntaxErrors.inAction(item, rejection.reason());
        if (known.isEmpty() && item.kind() == Item.Kind.RULE && !isInAction(item, rejection)) {
            known = suspicionOf(item, vocabulary);
        }
        if (known.isPresent()) {
            return known.get();
        }
        NameErrors names = new NameErrors(unit, item, vocabulary);
        Reworded reworded = names.inDeclaration()
                .or(() -> names.reword(rejection.reason()))
                .orElseGet(() -> new Reworded("", plain(rejection.reason())));
        String context = rejection.generatedLine.isEmpty() ? rejection.reason() : rejection.generatedLine;
        return new RuleFault(item.originAt(likeliestOffset(item, reworded.name(), context)), reworded.message());
    }

    private static boolean isInAction(Item item, Rejection rejection) {
        return !rejection.generatedLine.isEmpty()
                && likeliestOffset(item, "", rejection.generatedLine) > item.actionOffset()
                && !rejection.generatedLine.contains("_this");
    }

    private static Optional<RuleFault> suspicionOf(Item item, Vocabulary vocabulary) {
        try {
            return new PatternCheck(DroolsCompiler.parse(item.drl()).getRules().getFirst(), item, vocabulary)
                    .suspected();
        } catch (Rejection syntax) {
            return Optional.empty();
        }
    }

    private static String plain(String message) {
        String first = NameErrors.simpleNames(message.lines().findFirst().orElse(""));
        if (first.contains("PatternDSL") || first.startsWith("For input string")) {
            return "a constraint compares values of different types";
        }
        return first.replaceAll("Lambda[A-Za-z]+\\p{XDigit}{32}", "the rule")
                .replaceAll(
                        "Unable to (?:Analyse Expression|parse left part of expression:) (.*?):?$",
                        "cannot make sense of `$1`; check its names");
    }

    /** The name, or else the first word, on the line that shares most words with the context. */
    private static int likeliestOffset(Item item, String name, String context) {
        Set<String> wanted = Words.in(context);
        int best = 0;
        long bestScore = 0;
        int start = 0;
        for (String line : item.code().split("\n", -1)) {
            int named = name.isEmpty() ? -1 : Words.find(line, name, 0);
            Set<String> words = Words.in(line);
            long shared = words.stream().filter(wanted::contains).count();
            long score = (named >= 0 ? 1_000_000 : 0) + 100 * shared - (shared > 0 ? words.size() : 0);
            if (score > bestScore) {
                bestScore = score;
                best = start + (named >= 0 ? named : Words.skipSpace(line, 0));
            }
            start += line.length() + 1;
        }
        return best;
    }
}
