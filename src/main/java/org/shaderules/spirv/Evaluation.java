package org.shaderules.spirv;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.LongList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.utility.Iterate;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction computes from constants. There is none where SPIR-V leaves the result undefined, and none where
 * a NaN or a denormal takes part in arithmetic, since devices differ on those.
 *
 * @param bits each component of the result, as {@link Numbers} reads them
 */
public record Evaluation(LongList bits, Accuracy accuracy) {
    private static final int FIRST_OPERAND = 3;

    /** How far a device's own result may be from ours. */
    public enum Accuracy {
        EXACT,
        /** One IEEE operation, rounded to the nearest. */
        ROUNDED,
        /** A function or a formula that each device approximates in its own way. */
        APPROXIMATE
    }

    public boolean exact() {
        return accuracy == Accuracy.EXACT;
    }

    public boolean rounded() {
        return accuracy == Accuracy.ROUNDED;
    }

    public boolean approximate() {
        return accuracy == Accuracy.APPROXIMATE;
    }

    /** For an {@link Operation} or an OpSpecConstantOp. */
    public static @Nullable Evaluation of(Instruction instruction) {
        boolean nested = instruction instanceof OpSpecConstantOp;
        int opcode = nested ? instruction.word(3) : instruction.opcode();
        int first = instruction instanceof OpExtInst ? OpExtInst.FIRST_ARGUMENT : FIRST_OPERAND + (nested ? 1 : 0);
        int end = Math.min(instruction.wordCount(), first + mostIds(opcode));
        for (int position = first; position < end; position++) {
            if (!(instruction.module().knownDefinition(instruction.word(position)) instanceof Constant known
                    && known.constant())) {
                return null;
            }
        }
        Type type = instruction.type();
        if (first >= end || type == null || !type.numeric() || type.storageOnly() || convertsInItsOwnWay(instruction)) {
            return null;
        }
        MutableList<Lane[]> operands = FastList.newList(end - first);
        for (int position = first; position < end; position++) {
            Lane[] lanes = lanesOf((Constant) instruction.operandAt(position));
            if (lanes == null) {
                return null;
            }
            operands.add(lanes);
        }
        if (instruction instanceof OpExtInst extended) {
            return extended.set().equals("GLSL.std.450") ? eachLane("GLSL." + extended.name(), type, operands) : null;
        }
        return acrossLanes(opcode, type, operands, instruction.wordsFrom(end).toArray());
    }

    /** The bits of a core operation on scalars, from those of its operands; null unless every device must agree. */
    public static @Nullable Long ofScalars(Operation operation, Function<Instruction, @Nullable Long> bitsOf) {
        Type type = operation.typeAt(1);
        int count = operation.wordCount() - FIRST_OPERAND;
        if (operation instanceof OpExtInst || type.size() != 1 || count < 1 || count > Lane.MOST_OPERANDS) {
            return null;
        }
        Lane[] in = new Lane[count];
        for (int index = 0; index < count; index++) {
            Instruction operand = operation.operandAt(FIRST_OPERAND + index);
            Long bits = bitsOf.apply(operand);
            if (bits == null) {
                return null;
            }
            in[index] = new Lane(operand.typeAt(1), bits);
        }
        if (!type.numeric() || convertsInItsOwnWay(operation) || (type.floating() && roundsToZero(type.module()))) {
            return null;
        }
        Long result = lane(operation.op(), type, in[0], in[Math.min(1, count - 1)], in[count - 1]);
        return result == null ? null : Numbers.truncate(result, type.bits());
    }

    private static boolean convertsInItsOwnWay(Instruction instruction) {
        return instruction.hasDecoration("FPRoundingMode") || instruction.hasDecoration("SaturatedConversion");
    }

    private static boolean roundsToZero(SpirvModule module) {
        return Iterate.anySatisfy(
                module.section(Section.EXECUTION_MODES),
                each -> each instanceof OpExecutionMode chosen && chosen.mode().equals("RoundingModeRTZ"));
    }

    private static int mostIds(int opcode) {
        return switch (opcode) {
            case Op.CompositeExtract -> 1;
            case Op.CompositeInsert, Op.VectorShuffle -> 2;
            default -> Lane.MOST_OPERANDS + 1;
        };
    }

    private static Lane @Nullable [] lanesOf(Constant constant) {
        long[] bits = constant.componentBits();
        Type scalar = constant.typeAt(1).scalar();
        return bits == null || scalar == null
                ? null
                : Arrays.stream(bits).mapToObj(each -> new Lane(scalar, each)).toArray(Lane[]::new);
    }

    private static @Nullable Evaluation acrossLanes(
            int opcode, Type type, MutableList<Lane[]> operands, int[] literals) {
        LongArrayList all = new LongArrayList();
        operands.each(lanes -> Arrays.stream(lanes).forEach(lane -> all.add(lane.bits())));
        if (Arrays.stream(literals).anyMatch(index -> index < 0 || index >= all.size())) {
            return null;
        }
        LongList picked = switch (opcode) {
            case Op.CompositeExtract, Op.VectorShuffle ->
                LongArrayList.newListWith(
                        Arrays.stream(literals).mapToLong(all::get).toArray());
            case Op.CompositeInsert -> {
                Arrays.stream(literals)
                        .filter(index -> index + 1 < all.size())
                        .forEach(index -> all.set(index + 1, all.get(0)));
                all.removeAtIndex(0);
                yield all;
            }
            case Op.Any -> LongArrayList.newListWith(all.max());
            case Op.All -> LongArrayList.newListWith(all.min());
            default -> null;
        };
        if (picked == null) {
            return eachLane(Words.name(opcode), type, operands);
        }
        return picked.size() == type.size() ? new Evaluation(picked, Accuracy.EXACT) : null;
    }

    /** A scalar operand stands for every lane. */
    private static @Nullable Evaluation eachLane(String name, Type type, MutableList<Lane[]> operands) {
        Type scalar = Objects.requireNonNull(type.scalar());
        if (operands.size() > Lane.MOST_OPERANDS
                || operands.anySatisfy(lanes -> lanes.length != 1 && lanes.length != type.size())) {
            return null;
        }
        LongArrayList bits = new LongArrayList(type.size());
        for (int index = 0; index < type.size(); index++) {
            Lane[] in = new Lane[Lane.MOST_OPERANDS];
            for (int operand = 0; operand < in.length; operand++) {
                Lane[] lanes = operands.get(Math.min(operand, operands.size() - 1));
                in[operand] = lanes[index % lanes.length];
            }
            Long result = lane(name, scalar, in[0], in[1], in[2]);
            if (result == null) {
                return null;
            }
            bits.add(Numbers.truncate(result, scalar.bits()));
        }
        return new Evaluation(bits, FloatArithmetic.accuracy(name));
    }

    private static @Nullable Long lane(String name, Type result, Lane a, Lane b, Lane c) {
        if (name.equals("OpSelect")) {
            return a.bits() != 0 ? b.bits() : c.bits();
        } else if (name.equals("OpBitcast")) {
            return a.width() == result.bits() ? a.bits() : null;
        }
        return a.type().floating() || result.floating()
                ? FloatArithmetic.evaluate(name, result, a, b, c)
                : IntegerArithmetic.evaluate(name, a, b, c);
    }
}
