package org.shaderules.spirv.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.spirv.grammar.Generators;
import org.shaderules.spirv.grammar.Requirements;

/** A module's first five words, which assembly holds in the comments above its first instruction. */
final class Header {
    static final int WORDS = 5;
    static final int MAGIC = 0x07230203;

    private static final int VERSION = 1;
    private static final int GENERATOR = 2;
    private static final int BOUND = 3;
    private static final int SCHEMA = 4;

    private static final Pattern FIELD =
            Pattern.compile("(?m)^\\h*+;\\h*+(?:Version:\\h*+(?<major>\\d)\\.(?<minor>\\d{1,2})"
                    + "|Generator:\\h*+(?:Unknown\\((?<tool>\\d{1,5})\\)|(?<name>[^;\\v]*+));\\h*+(?<revision>\\d{1,5})"
                    + "|Bound:\\h*+(?<bound>\\d{1,10})"
                    + "|Schema:\\h*+(?<schema>\\d{1,10}))\\b");

    private Header() {}

    /** Whether the comment is one that {@link #describe} writes. */
    static boolean states(String comment) {
        return comment.strip().equals("; SPIR-V")
                || FIELD.matcher(comment.strip()).matches();
    }

    static String describe(int[] words) {
        int tool = words[GENERATOR] >>> 16;
        String name = Generators.name(tool);
        return "; SPIR-V\n; Version: " + (words[VERSION] >>> 16 & 0xFF) + "." + (words[VERSION] >>> 8 & 0xFF)
                + "\n; Generator: " + (name == null ? "Unknown(" + tool + ")" : name) + "; "
                + (words[GENERATOR] & 0xFFFF)
                + "\n; Bound: " + Integer.toUnsignedString(words[BOUND])
                + "\n; Schema: " + Integer.toUnsignedString(words[SCHEMA]) + "\n";
    }

    /** A stated bound goes stale when the text is edited, so it counts only if it could be right. */
    static void fill(int[] words, String comments, int neededBound, Limits limits) {
        words[0] = MAGIC;
        words[BOUND] = neededBound;
        for (Matcher field = FIELD.matcher(comments); field.find(); ) {
            if (field.group("major") != null) {
                words[VERSION] = Requirements.version((int) number(field, "major"), (int) number(field, "minor"));
            } else if (field.group("revision") != null) {
                String name = field.group("name");
                int tool = name == null ? (int) number(field, "tool") : Generators.number(name.strip());
                words[GENERATOR] = tool << 16 | ((int) number(field, "revision") & 0xFFFF);
            } else if (field.group("schema") != null) {
                words[SCHEMA] = (int) number(field, "schema");
            } else if (number(field, "bound") <= limits.of(Limit.ID_BOUND)) {
                words[BOUND] = Math.max(neededBound, (int) number(field, "bound"));
            }
        }
        if (words[VERSION] == 0) {
            words[VERSION] = VersionChoice.of(words);
        }
    }

    private static long number(Matcher field, String group) {
        return Long.parseLong(field.group(group));
    }
}
