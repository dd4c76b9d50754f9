package org.shaderules.benchmarks.inputs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** The dice for one shader, and the names, numbers and comments that they choose. */
final class Vocabulary {
    private static final List<String> NOUNS = words("colour weight offset luma gain mask glow edge phase texel "
            + "radius falloff tint noise depth beam halo grain curve bloom shade detail scan blend coord border");
    private static final List<String> ADJECTIVES =
            words("near far soft hard linear local peak mean upper lower inner outer raw warped final base");
    private static final List<String> VERBS =
            words("apply compute blend resolve fetch filter encode decode shape estimate limit warp gather weigh");
    private static final List<String> REMARKS = List.of(
            "The %s is kept in linear light until the %s has been applied.",
            "Without this the %s bleeds into the %s at low resolutions.",
            "A cheaper %s would do here, but it shows as banding in the %s.",
            "Scale the %s first, so that the %s stays within range.",
            "Raise the %s for a stronger %s; values past two clip on most displays.",
            "Each %s is taken at the centre of its %s and not at the corner.");

    private final Random random;
    private final Map<String, Integer> uses = new HashMap<>();

    Vocabulary(long seed) {
        random = new Random(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    /** A log-normal factor with mean 1. */
    double spread(double sigma) {
        return Math.exp(sigma * random.nextGaussian() - sigma * sigma / 2);
    }

    <T> T among(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String number() {
        return chance(0.6) ? among(List.of("0.5", "0.25", "2.0", "0.75", "1.5", "1.0")) : "0." + (10 + below(90));
    }

    /** Not unique: functions share the names of their locals, as written ones do. */
    String variable() {
        return chance(0.7) ? among(NOUNS) : among(ADJECTIVES) + capitalised(among(NOUNS));
    }

    String function() {
        return unique(among(VERBS) + capitalised(among(ADJECTIVES)) + capitalised(among(NOUNS)));
    }

    String setting() {
        return unique((among(ADJECTIVES) + "_" + among(NOUNS)).toUpperCase(Locale.ROOT));
    }

    String remark() {
        return among(REMARKS).formatted(among(NOUNS), among(NOUNS));
    }

    private String unique(String name) {
        int use = uses.merge(name, 1, Integer::sum);
        return use == 1 ? name : name + use;
    }

    private static String capitalised(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
