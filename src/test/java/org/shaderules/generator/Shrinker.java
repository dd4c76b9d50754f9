package org.shaderules.generator;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Makes a program smaller, from the outside in, for as long as it keeps a property and time remains. */
final class Shrinker {
    private final Language language;
    private final Predicate<Code> property;
    private final Instant deadline;

    Shrinker(Language language, Duration patience, Predicate<Code> property) {
        this.language = language;
        this.property = property;
        this.deadline = Instant.now().plus(patience);
    }

    Code shrink(Code program) {
        Code smaller = shrink(program, UnaryOperator.identity());
        return smaller.equals(program) ? program : shrink(smaller);
    }

    /** {@code whole} puts a form of the piece back into the program. */
    private Code shrink(Code piece, UnaryOperator<Code> whole) {
        Code best = piece;
        // What was refused stays refused for this pass, so after a success the search goes on from the same position.
        List<Code> candidates = best.simpler(language);
        for (int next = 0; next < candidates.size() && Instant.now().isBefore(deadline); ) {
            if (property.test(whole.apply(candidates.get(next)))) {
                best = candidates.get(next);
                candidates = best.simpler(language);
            } else {
                next++;
            }
        }
        for (int i = best.parts().size() - 1; i >= 0; i--) {
            Code parent = best;
            int index = i;
            Code part =
                    shrink(parent.parts().get(i), changed -> whole.apply(parent.replacing(index, List.of(changed))));
            best = parent.replacing(i, List.of(part));
        }
        return best;
    }
}
