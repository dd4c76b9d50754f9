package org.shaderules.spirv.grammar;

import java.util.List;

/**
 * What a module needs to use an opcode or an enumerant. Versions are written as in a module's header.
 *
 * @param version the first that has it without an extension, or {@link #NEVER}
 * @param lastVersion the last that has it, or {@link #NEVER}
 * @param capabilities any one of them enables it; for a capability, those that it implies
 * @param extensions any one of them brings it to an earlier version
 */
public record Requirements(int version, int lastVersion, List<String> capabilities, List<String> extensions) {
    public static final int FIRST = version(1, 0);
    public static final int NEVER = Integer.MAX_VALUE;

    public static int version(int major, int minor) {
        return major << 16 | minor << 8;
    }
}
