package org.shaderules.generator;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean percent(int chance) {
        return below(100) < chance;
    }

    <T> T among(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String among(String... choices) {
        return among(List.of(choices));
    }

    Type type() {
        return percent(45) ? Type.INT : among(List.of(Type.values()));
    }
}
