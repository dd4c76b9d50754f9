package org.shaderules.spirv;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** An instruction that ends a block. */
public abstract class Terminator extends Instruction {
    Terminator() {}

    /** The positions of the labels that it branches to. */
    @Internal
    public final int[] targetPositions() {
        return switch (opcode()) {
            case Op.Branch -> new int[] {1};
            case Op.BranchConditional -> new int[] {2, 3};
            case Op.Switch -> {
                int[] ids = idPositions();
                yield Arrays.copyOfRange(ids, Math.min(1, ids.length), ids.length);
            }
            default -> new int[0];
        };
    }

    /** Each once. */
    public final ListIterable<Block> targets() {
        int[] positions = targetPositions();
        MutableList<Block> targets = FastList.newList(positions.length);
        for (int position : positions) {
            Block target = blockAt(position);
            if (positions.length > 2 || !targets.contains(target)) {
                targets.add(target);
            }
        }
        return positions.length > 2 ? targets.distinct() : targets;
    }

    /** The one target that it can take, if it is a conditional branch or a switch that only seems to have a choice. */
    public final @Nullable Block certainTarget() {
        if (this instanceof OpBranchConditional branch) {
            Number truth = word(2) == word(3) ? 1 : branch.condition().constantValue();
            return truth == null ? null : truth.intValue() != 0 ? branch.trueLabel() : branch.falseLabel();
        }
        return this instanceof OpSwitch choice && wordCount() > 3 ? chosenCase(choice) : null;
    }

    private static @Nullable Block chosenCase(OpSwitch choice) {
        Number selector = choice.selector().constantValue();
        if (selector == null) {
            return null;
        }
        int bits = Objects.requireNonNull(choice.selector().type()).bits();
        int step = bits > Integer.SIZE ? 3 : 2;
        for (int at = 3; at + step <= choice.wordCount(); at += step) {
            long literal = Integer.toUnsignedLong(choice.word(at)) | (step == 3 ? (long) choice.word(at + 1) << 32 : 0);
            if ((literal ^ selector.longValue()) << (Long.SIZE - bits) == 0) {
                return choice.blockAt(at + step - 1);
            }
        }
        return choice.defaultTarget();
    }

    /** The header of the loop whose back edge it holds, if it holds one. */
    public final @Nullable Block closedLoop() {
        return targets().detect(target -> target.merge() instanceof OpLoopMerge loop && loop.latch() == block());
    }

    /** Whether no branch, merge or continue operand leads to its block from the entry. */
    public final boolean dead() {
        return nesting() == null;
    }

    /** Whether it stands in the part of a loop that leads back to the header, which nothing may leave. */
    public final boolean inContinueConstruct() {
        Nesting nesting = nesting();
        return nesting != null && nesting.inContinueConstruct();
    }

    /** The header of the innermost construct around it. */
    public final @Nullable Block construct() {
        Nesting nesting = nesting();
        return nesting == null ? null : nesting.construct();
    }

    /** The header of the innermost loop around it, or else of the innermost switch. */
    public final @Nullable Block breakTarget() {
        Nesting nesting = nesting();
        return nesting == null ? null : nesting.breakTarget();
    }

    @Nullable
    Nesting nesting() {
        Block block = block();
        return block == null ? null : block.nesting();
    }
}
