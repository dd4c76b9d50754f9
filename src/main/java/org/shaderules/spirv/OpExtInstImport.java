package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.InstructionSet;

/** Brings in an extended instruction set. */
public final class OpExtInstImport extends Instruction {
    private @Nullable String name;
    private @Nullable InstructionSet instructions;
    private @Nullable DebugInfo debugInfo;

    OpExtInstImport() {}

    public String name() {
        if (name == null) {
            name = stringAt(2);
        }
        return name;
    }

    /** Null for a set that the grammar does not have. */
    @Internal
    public @Nullable InstructionSet instructions() {
        if (instructions == null) {
            instructions = Grammar.extendedSet(name());
        }
        return instructions;
    }

    @Internal
    public DebugInfo debugInfo() {
        if (debugInfo == null) {
            debugInfo = DebugInfo.importedAs(name());
        }
        return debugInfo;
    }
}
