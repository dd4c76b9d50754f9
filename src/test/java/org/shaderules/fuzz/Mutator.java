package org.shaderules.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages whole tokens or words. More of its inputs get past the readers than when single bytes are changed. */
final class Mutator {
    private static final Pattern WORD = Pattern.compile("(?s).{4}");
    private static final Pattern TOKEN = Pattern.compile("(?s)\n|(?://.*?\n|[%\\w.]+|.) *");
    private static final int NEAR = 24;

    private final Pattern piece;
    private final Random random;

    Mutator(Target target, long seed) {
        piece = target == Target.SPIRV ? WORD : TOKEN;
        random = new Random(seed);
    }

    byte[] damage(List<byte[]> seeds) {
        byte[] seed = any(seeds);
        List<String> pieces = split(seed);
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            change(pieces, random.nextInt(4) == 0 ? split(any(seeds)) : List.copyOf(pieces));
        }
        char choice = (char) (random.nextBoolean() ? seed[0] : random.nextInt(256));
        return ((char) (choice & 0xFF) + String.join("", pieces)).getBytes(ISO_8859_1);
    }

    private void change(List<String> pieces, List<String> donor) {
        int at = random.nextInt(pieces.size());
        int from = random.nextInt(donor.size());
        switch (random.nextInt(piece == WORD ? 12 : 8)) {
            case 0 ->
                pieces.subList(at, Math.min(at + 1 + random.nextInt(3), pieces.size() - 1))
                        .clear();
            case 1 -> pieces.addAll(at, donor.subList(from, Math.min(from + random.nextInt(NEAR), donor.size())));
            case 2 -> pieces.addAll(lineStart(pieces, at), line(donor, from));
            case 3 -> line(pieces, at).clear();
            case 4 -> pieces.set(at, donor.get(from));
            default -> pieces.set(at, alike(pieces.get(at), donor));
        }
    }

    /** A name for a name, an id for an id, a sign for a sign. */
    private String alike(String replaced, List<String> donor) {
        List<String> alike =
                donor.stream().filter(other -> kind(other) == kind(replaced)).toList();
        return alike.isEmpty() ? replaced : any(alike);
    }

    private int kind(String text) {
        if (piece == WORD) {
            return text.charAt(2);
        }
        return text.startsWith("%") ? -1 : Character.getType(text.charAt(0));
    }

    private static List<String> line(List<String> pieces, int at) {
        int end = pieces.subList(at, pieces.size()).indexOf("\n");
        return pieces.subList(end < 0 ? at : lineStart(pieces, at), at + Math.max(end + 1, 0));
    }

    private static int lineStart(List<String> pieces, int at) {
        return pieces.subList(0, at).lastIndexOf("\n") + 1;
    }

    private List<String> split(byte[] input) {
        String shader = new String(input, 1, input.length - 1, ISO_8859_1);
        return new ArrayList<>(
                piece.matcher(shader).results().map(MatchResult::group).toList());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
