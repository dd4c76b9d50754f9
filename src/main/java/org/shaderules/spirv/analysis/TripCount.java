package org.shaderules.spirv.analysis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Evaluation;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpSelectionMerge;
import org.shaderules.spirv.Operation;

/**
 * A test that lets a loop go on {@code trips} times and then ends it. It is found by running the counter: a scalar phi
 * of the header, which starts at a constant and which only constants change.
 */
public record TripCount(OpBranchConditional test, int trips) {
    private static final int MOST_TRIPS = 1024;
    private static final int DEEPEST = 4;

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
            Instruction step = counter.valueFrom(loop.latch());
            Long value = valueOf(counter.valueFrom(entrance), counter, 0, 0);
            for (int trips = 0; value != null && trips <= MOST_TRIPS; trips++) {
                Long truth = valueOf(test.condition(), counter, value, DEEPEST);
                if (truth != null && (truth != 0) == (test.trueLabel() == after)) {
                    return new TripCount(test, trips);
                }
                value = truth == null ? null : valueOf(step, counter, value, DEEPEST);
            }
        }
        return null;
    }

    /** The bits of a scalar while the counter has those of {@code count}; null if it depends on anything else. */
    private static @Nullable Long valueOf(Instruction value, OpPhi counter, long count, int depth) {
        if (value == counter) {
            return count;
        }
        if (value instanceof Constant constant) {
            long[] bits = constant.componentBits();
            return bits == null || bits.length != 1 ? null : bits[0];
        }
        return depth > 0 && value instanceof Operation operation
                ? Evaluation.ofScalars(operation, operand -> valueOf(operand, counter, count, depth - 1))
                : null;
    }
}
