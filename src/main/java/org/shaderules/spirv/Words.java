package org.shaderules.spirv;

import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;

/** Questions about an instruction that is still only words. */
public final class Words {
    public static final int MOST_IN_AN_INSTRUCTION = 0xFFFF;

    private Words() {}

    public static int opcode(int header) {
        return header & 0xFFFF;
    }

    public static int count(int header) {
        return header >>> 16;
    }

    public static int header(int opcode, int count) {
        return count << 16 | opcode;
    }

    /** Where the result id stands, counted from the header; 0 if there is none or the opcode is unknown. */
    public static int resultPosition(int opcode) {
        Opcode known = Grammar.opcode(opcode);
        return known == null ? 0 : known.resultPosition();
    }

    /** The result id of the instruction at {@code at}, or 0. */
    public static int result(int[] words, int at) {
        int position = resultPosition(opcode(words[at]));
        return position == 0 ? 0 : words[at + position];
    }

    /** Whether the opcode ends the whole invocation, and so also its block. */
    public static boolean aborts(int opcode) {
        return switch (opcode) {
            case Op.Kill,
                    Op.TerminateInvocation,
                    Op.IgnoreIntersectionKHR,
                    Op.TerminateRayKHR,
                    Op.EmitMeshTasksEXT,
                    Op.AbortKHR -> true;
            default -> false;
        };
    }

    public static boolean endsBlock(int opcode) {
        return (opcode >= Op.Branch && opcode <= Op.Unreachable) || aborts(opcode);
    }

    /** The class of the instructions with this opcode. */
    public static Class<? extends Instruction> classOf(int opcode) {
        return ((Instruction) Op.create(opcode)).getClass();
    }

    public static String name(int opcode) {
        Opcode known = Grammar.opcode(opcode);
        return known == null ? "opcode " + opcode : known.name();
    }
}
