package org.shaderules.spirv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** Any instruction that declares a constant, specialisation constants too. Only the others have a known value. */
public abstract class Constant extends Instruction {
    private static final int CONTENT = 3;

    Constant() {}

    /** Its OpName, or else its id. */
    public final String name() {
        return nameOrId();
    }

    @Override
    public final boolean constant() {
        return switch (opcode()) {
            case Op.ConstantTrue,
                    Op.ConstantFalse,
                    Op.Constant,
                    Op.ConstantNull,
                    Op.ConstantComposite,
                    Op.ConstantCompositeReplicateEXT -> true;
            default -> false;
        };
    }

    @Override
    public final @Nullable Number constantValue() {
        long[] bits = componentBits();
        if (bits == null) {
            return null;
        }
        for (long each : bits) {
            if (each != bits[0]) {
                return null;
            }
        }
        return component(0);
    }

    /** One component of a scalar or vector: a Long, a Double, or null if it is not known. True is 1. */
    public final @Nullable Number component(int index) {
        long[] bits = componentBits();
        Type scalar = typeAt(1).scalar();
        return bits == null || scalar == null || index < 0 || index >= bits.length
                ? null
                : Numbers.decode(scalar, bits[index]);
    }

    /** The bits of each component of a scalar or vector, as {@link Numbers} reads them; null if any is not known. */
    @Internal
    public final long @Nullable [] componentBits() {
        Type type = typeAt(1);
        if (!constant() || !type.numeric()) {
            return null;
        }
        long[] bits = new long[type.size()];
        switch (opcode()) {
            case Op.ConstantTrue -> Arrays.fill(bits, 1);
            case Op.Constant -> Arrays.fill(bits, literal(type.bits()));
            case Op.ConstantComposite, Op.ConstantCompositeReplicateEXT -> {
                for (int index = 0; index < bits.length; index++) {
                    long[] part = part(index) instanceof Constant scalar && scalar.typeAt(1) != type
                            ? scalar.componentBits()
                            : null;
                    if (part == null) {
                        return null;
                    }
                    bits[index] = part[0];
                }
            }
            default -> {}
        }
        return bits;
    }

    /** The instruction for one part of a composite; null past the last, and where parts are not listed. */
    public final @Nullable Instruction part(int index) {
        return switch (opcode()) {
            case Op.ConstantComposite, Op.SpecConstantComposite ->
                index >= 0 && index < wordCount() - CONTENT ? operandAt(CONTENT + index) : null;
            case Op.ConstantCompositeReplicateEXT, Op.SpecConstantCompositeReplicateEXT -> operandAt(CONTENT);
            default -> null;
        };
    }

    private long literal(int width) {
        long high = wordCount() > CONTENT + 1 ? (long) word(CONTENT + 1) << Integer.SIZE : 0;
        return Numbers.truncate(high | Integer.toUnsignedLong(word(CONTENT)), width);
    }
}
