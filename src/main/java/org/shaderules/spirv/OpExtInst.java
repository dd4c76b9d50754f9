package org.shaderules.spirv;

import java.util.Arrays;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;
import org.shaderules.spirv.grammar.InstructionSet;
import org.shaderules.spirv.grammar.Opcode;

/** An instruction of an extended set, such as GLSL.std.450. */
public final class OpExtInst extends Operation {
    public static final int SET = 3;
    public static final int NUMBER = 4;
    public static final int FIRST_ARGUMENT = 5;

    OpExtInst() {}

    /** The name that the module imports the set by. */
    public String set() {
        return imported().name();
    }

    /** Its name in its set, such as {@code Pow}; its number if the grammar does not have it. */
    public String name() {
        Opcode known = instruction();
        return known == null ? Integer.toUnsignedString(number()) : known.name();
    }

    @Nullable
    Opcode instruction() {
        InstructionSet set = imported().instructions();
        return set == null ? null : set.opcode(number());
    }

    @Override
    String operandNames() {
        return ",,,";
    }

    /** Those of its operands that are ids. */
    public ListIterable<Instruction> arguments() {
        return IntArrayList.newListWith(idPositions()).select(at -> at > SET).collect(this::operandAt);
    }

    /** The operand at a position from 0; null past the last, and for a literal. */
    public @Nullable Instruction argument(int index) {
        int position = FIRST_ARGUMENT + index;
        return index < 0 || Arrays.binarySearch(idPositions(), position) < 0 ? null : operandAt(position);
    }

    public @Nullable Instruction first() {
        return argument(0);
    }

    public @Nullable Instruction second() {
        return argument(1);
    }

    public @Nullable Instruction third() {
        return argument(2);
    }

    public int number() {
        return word(NUMBER);
    }

    /** Whether it belongs to one of the sets that describe the source for debuggers. */
    @Override
    public boolean debug() {
        return imported().debugInfo() != DebugInfo.NONE;
    }

    @Internal
    public OpExtInstImport imported() {
        return operandAt(SET, OpExtInstImport.class, "an imported set");
    }
}
