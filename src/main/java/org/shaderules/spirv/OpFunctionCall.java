package org.shaderules.spirv;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.shaderules.ir.CallSite;
import org.shaderules.ir.Internal;

/** A call. */
public final class OpFunctionCall extends Instruction implements CallSite {
    public static final int CALLEE = 3;
    public static final int FIRST_ARGUMENT = 4;

    // What a survey of the packed body could not rule out; only then is the body opened to see.
    boolean mayBeInContinueConstruct = true;
    boolean mayBeInLoopHeader = true;

    boolean pasted;

    OpFunctionCall() {}

    @Override
    public OpFunction caller() {
        return Objects.requireNonNull(function);
    }

    @Override
    public OpFunction callee() {
        return operandAt(CALLEE, OpFunction.class, "a function");
    }

    public ListIterable<Instruction> arguments() {
        return operandsFrom(FIRST_ARGUMENT);
    }

    @Override
    public boolean recursive() {
        return callee().recursive;
    }

    public boolean inLoopHeader() {
        Block block = mayBeInLoopHeader || caller().body().reshaped ? block() : null;
        return block != null && block.loopHeader();
    }

    /** A loop of one block does not count: splitting its header puts the call in the loop's body. */
    public boolean inContinueConstruct() {
        Block block = mayBeInContinueConstruct || caller().body().reshaped ? block() : null;
        Nesting nesting = block == null ? null : block.nesting();
        if (block == null || nesting == null) {
            return false;
        }
        return nesting.inContinueConstruct()
                || (block.merge() instanceof OpLoopMerge loop
                        && loop.continueTarget() == block
                        && !block.successors().contains(block));
    }

    /** Whether a parameter is decorated Volatile or Coherent, and the shared memory that it is given is not. */
    public boolean addsMemoryDecoration() {
        Annotations annotations = module().annotations();
        return (annotations.anyVolatile() && adds("Volatile")) || (annotations.anyCoherent() && adds("Coherent"));
    }

    private boolean adds(String decoration) {
        ListIterable<OpFunctionParameter> parameters = callee().parameters();
        for (int index = 0; index < Math.min(parameters.size(), wordCount() - FIRST_ARGUMENT); index++) {
            OpFunctionParameter parameter = parameters.get(index);
            if (parameter.hasDecoration(decoration)
                    && !"Function".equals(parameter.typeAt(1).storageClass())
                    && !Pointers.root(operandAt(FIRST_ARGUMENT + index)).hasDecoration(decoration)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it only marks the place where its callee's code will stand. Such a call is no longer a fact. */
    @Internal
    public boolean pasted() {
        return pasted;
    }

    /** The pairs of its pointer arguments that overlap, or would if the caller's parameters did. */
    public ListIterable<PointerPair> pointerPairs() {
        return module().pointerUses().pairsOf(this);
    }

    @Override
    String operandNames() {
        return ",,callee,arguments";
    }
}
