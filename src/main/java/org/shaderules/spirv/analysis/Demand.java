package org.shaderules.spirv.analysis;

import org.shaderules.spirv.Effect;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpTypeVector;
import org.shaderules.spirv.Operation;

/** Which parts of an operand some parts of a result depend on. A bit stands for a component, a member or an element. */
final class Demand {
    static final int NOTHING = 0;
    static final int ALL = -1;

    private static final int FIRST = 3;
    private static final int SECOND = 4;
    private static final int AFTER_TWO = 5;

    // GLSL.std.450 works by component from Round to InverseSqrt, and from FMin to Fma.
    private static final int INVERSE_SQRT = 32;
    private static final int F_MIN = 37;
    private static final int FMA = 50;

    private Demand() {}

    /** What the {@code wanted} parts of {@code user} need of its operand at {@code position}. */
    static int on(Instruction user, int position, int wanted) {
        return switch (user.opcode()) {
            case Op.Phi, Op.CopyObject -> wanted;
            case Op.CompositeExtract -> user.wordCount() > SECOND ? bit(user.word(SECOND)) : ALL;
            case Op.CompositeInsert -> byInsert(user, position, wanted);
            case Op.CompositeConstruct -> wanted == ALL ? ALL : byConstruct(user, position, wanted);
            case Op.VectorShuffle -> byShuffle(user, position, wanted);
            default -> wanted != ALL && worksByComponent(user) && isVector(user.operandAt(position)) ? wanted : ALL;
        };
    }

    /** Parts past the last bit are not told apart. */
    private static int bit(int part) {
        return part >= 0 && part < Integer.SIZE - 1 ? 1 << part : ALL;
    }

    private static int byInsert(Instruction insert, int position, int wanted) {
        int written = insert.wordCount() > AFTER_TWO ? bit(insert.word(AFTER_TWO)) : ALL;
        if (position == FIRST) {
            return (wanted & written) == NOTHING ? NOTHING : ALL;
        }
        boolean hidesAPart = written != ALL && insert.wordCount() == AFTER_TWO + 1;
        return hidesAPart ? wanted & ~written : wanted;
    }

    private static int byConstruct(Instruction construct, int position, int wanted) {
        int size = construct.typeAt(1).size();
        if (size < 0 || size >= Integer.SIZE) {
            return ALL;
        }
        if (!isVector(construct)) {
            return (wanted & bit(position - FIRST)) == NOTHING ? NOTHING : ALL;
        }
        int start = 0;
        for (int before = FIRST; before < position; before++) {
            start += sizeOf(construct.operandAt(before));
        }
        return wanted >>> start & (1 << sizeOf(construct.operandAt(position))) - 1;
    }

    private static int byShuffle(Instruction shuffle, int position, int wanted) {
        int start = position == FIRST ? 0 : sizeOf(shuffle.operandAt(FIRST));
        int size = sizeOf(shuffle.operandAt(position));
        int needed = NOTHING;
        for (int at = AFTER_TWO; at < shuffle.wordCount(); at++) {
            int picked = shuffle.word(at) - start;
            if (picked >= 0 && picked < size && (wanted & bit(at - AFTER_TWO)) != NOTHING) {
                needed |= bit(picked);
            }
        }
        return needed;
    }

    /** An integer division does not count: an undefined divisor would harm the other components too. */
    private static boolean worksByComponent(Instruction user) {
        if (!(user instanceof Operation) || !isVector(user) || user.effect() != Effect.TOTAL) {
            return false;
        }
        if (user instanceof OpExtInst call) {
            return call.set().equals("GLSL.std.450")
                    && (call.number() <= INVERSE_SQRT || (call.number() >= F_MIN && call.number() <= FMA));
        }
        int opcode = user.opcode();
        return opcode != Op.Bitcast && opcode != Op.VectorTimesMatrix && opcode != Op.MatrixTimesVector;
    }

    private static boolean isVector(Instruction value) {
        return value.type() instanceof OpTypeVector;
    }

    private static int sizeOf(Instruction piece) {
        return piece.typeAt(1).size();
    }
}
