package org.shaderules.spirv.facts;

import java.util.Arrays;
import java.util.List;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.Annotations;
import org.shaderules.spirv.Constant;

/**
 * A value that the user gives a specialisation constant.
 *
 * @param key the constant's SpecId, or its name
 */
public record Specialization(String key, String value) {
    /** Reads {@code KEY:VALUE} entries, which commas or spaces separate. */
    public static List<Specialization> parse(String entries) {
        return Arrays.stream(entries.split("[,\\s]+"))
                .filter(entry -> !entry.isEmpty())
                .map(Specialization::entry)
                .toList();
    }

    private static Specialization entry(String entry) {
        String[] parts = entry.split("[:=]", -1);
        if (parts.length != 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
            throw new Fault(Origin.UNKNOWN, "\"" + entry + "\" should be ID:VALUE or NAME:VALUE");
        }
        return new Specialization(parts[0], parts[1]);
    }

    public boolean names(Constant constant) {
        Annotations annotations = constant.module().annotations();
        return annotations
                .decorations(constant.id(), "SpecId")
                .anySatisfy(id -> key.equals(Integer.toUnsignedString(id.word(id.wordCount() - 1)))
                        || key.equals(annotations.name(constant.id())));
    }
}
