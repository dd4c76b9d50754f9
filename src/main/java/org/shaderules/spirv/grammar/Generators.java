package org.shaderules.spirv.grammar;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tools that Khronos has registered, which a module's header names by number. */
public final class Generators {
    private static final List<Row> TOOLS =
            Row.first(Row.readTable("generators"), "tool").run("tool");

    private Generators() {}

    /** Null when the number is not registered, or its name would lead back to another number. */
    public static @Nullable String name(int number) {
        for (Row tool : TOOLS) {
            if (tool.number() == number) {
                return number(tool.name()) == number ? tool.name() : null;
            }
        }
        return null;
    }

    /** Zero, the number for unregistered tools, when the name is not known. */
    public static int number(String name) {
        for (Row tool : TOOLS) {
            if (tool.name().equals(name)) {
                return tool.number();
            }
        }
        return 0;
    }
}
