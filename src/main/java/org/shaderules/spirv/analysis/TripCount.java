package org.shaderules.spirv.analysis;

import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpBitcast;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpLogicalNot;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpSelectionMerge;
import org.shaderules.spirv.OpTypeInt;

/**
 * A test that lets a loop go on {@code trips} times and then ends it. It is found by running the counter: a 32-bit
 * integer phi of the header, which starts at a constant and which only constants change.
 */
public record TripCount(OpBranchConditional test, int trips) {
    private static final int MOST_TRIPS = 1024;
    private static final int DEEPEST = 4;
    private static final int LEFT = 3;
    private static final int RIGHT = 4;

    static @Nullable TripCount of(Loop loop, Block block) {
        Block after = loop.merge().mergeBlock();
        if (!(block.terminator() instanceof OpBranchConditional test)
                || block.merge() instanceof OpSelectionMerge
                || (test.trueLabel() == after) == (test.falseLabel() == after)
                || test.condition().constant()) {
            return null;
        }
        Block entrance = Objects.requireNonNull(loop.header().predecessors().detect(each -> each != loop.latch()));
        for (OpPhi counter : loop.header().phis()) {
            Number start = isWord(counter) ? counter.valueFrom(entrance).constantValue() : null;
            IntUnaryOperator condition = start == null ? null : compile(test.condition(), counter, DEEPEST);
            IntUnaryOperator step =
                    condition == null ? null : compile(counter.valueFrom(loop.latch()), counter, DEEPEST);
            if (start != null && condition != null && step != null) {
                int ending = test.trueLabel() == after ? 1 : 0;
                for (int trips = 0, value = start.intValue(); trips <= MOST_TRIPS; trips++) {
                    if (condition.applyAsInt(value) == ending) {
                        return new TripCount(test, trips);
                    }
                    value = step.applyAsInt(value);
                }
            }
        }
        return null;
    }

    private static boolean isWord(Instruction value) {
        return value.type() instanceof OpTypeInt type && type.width() == Integer.SIZE;
    }

    /** The value as a function of the counter, with 1 for true; null if it depends on anything else. */
    private static @Nullable IntUnaryOperator compile(Instruction value, OpPhi counter, int depth) {
        if (value == counter) {
            return IntUnaryOperator.identity();
        }
        Number constant = isWord(value) ? value.constantValue() : null;
        if (constant != null) {
            return ignored -> constant.intValue();
        }
        if (depth == 0) {
            return null;
        }
        if (value instanceof OpLogicalNot || (value instanceof OpBitcast && isWord(value))) {
            IntUnaryOperator operand = compile(value.operandAt(LEFT), counter, depth - 1);
            return operand == null || value instanceof OpBitcast ? operand : operand.andThen(truth -> 1 - truth);
        }
        IntBinaryOperator operator = operatorOf(value);
        IntUnaryOperator left = operator == null ? null : compile(value.operandAt(LEFT), counter, depth - 1);
        IntUnaryOperator right = left == null ? null : compile(value.operandAt(RIGHT), counter, depth - 1);
        return operator == null || left == null || right == null
                ? null
                : count -> operator.applyAsInt(left.applyAsInt(count), right.applyAsInt(count));
    }

    private static @Nullable IntBinaryOperator operatorOf(Instruction value) {
        return switch (value.opcode()) {
            case Op.IAdd -> (a, b) -> a + b;
            case Op.ISub -> (a, b) -> a - b;
            case Op.IMul -> (a, b) -> a * b;
            case Op.SDiv -> isPositive(value.operandAt(RIGHT)) ? (a, b) -> a / b : null;
            case Op.UDiv -> isPositive(value.operandAt(RIGHT)) ? Integer::divideUnsigned : null;
            case Op.ShiftLeftLogical -> (a, b) -> a << b;
            case Op.ShiftRightLogical -> (a, b) -> a >>> b;
            case Op.ShiftRightArithmetic -> (a, b) -> a >> b;
            case Op.IEqual -> (a, b) -> a == b ? 1 : 0;
            case Op.INotEqual -> (a, b) -> a != b ? 1 : 0;
            case Op.SLessThan -> (a, b) -> a < b ? 1 : 0;
            case Op.SLessThanEqual -> (a, b) -> a <= b ? 1 : 0;
            case Op.SGreaterThan -> (a, b) -> a > b ? 1 : 0;
            case Op.SGreaterThanEqual -> (a, b) -> a >= b ? 1 : 0;
            case Op.ULessThan -> (a, b) -> Integer.compareUnsigned(a, b) < 0 ? 1 : 0;
            case Op.ULessThanEqual -> (a, b) -> Integer.compareUnsigned(a, b) <= 0 ? 1 : 0;
            case Op.UGreaterThan -> (a, b) -> Integer.compareUnsigned(a, b) > 0 ? 1 : 0;
            case Op.UGreaterThanEqual -> (a, b) -> Integer.compareUnsigned(a, b) >= 0 ? 1 : 0;
            default -> null;
        };
    }

    private static boolean isPositive(Instruction divisor) {
        Number value = divisor.constantValue();
        return value != null && value.intValue() > 0;
    }
}
