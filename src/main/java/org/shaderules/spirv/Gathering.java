package org.shaderules.spirv;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** An instruction that only puts parts together: OpCompositeConstruct, OpCompositeInsert or OpVectorShuffle. */
public abstract class Gathering extends Instruction {
    private static final int FIRST_OPERAND = 3;

    Gathering() {}

    /** Where each component comes from; null unless it is a vector and all of them can be told. */
    public final @Nullable Components origins() {
        return function == null ? Components.of(this) : function.body().originsOf(this);
    }

    /** For an OpCompositeConstruct of all the parts of one value of its type, in order: that value. */
    public final @Nullable Instruction original() {
        if (!(this instanceof OpCompositeConstruct)
                || wordCount() - FIRST_OPERAND != typeAt(1).size()) {
            return null;
        }
        Instruction whole = null;
        for (int index = 0; index < wordCount() - FIRST_OPERAND; index++) {
            if (!(operandAt(FIRST_OPERAND + index) instanceof OpCompositeExtract part
                    && part.indexes().equals(IntArrayList.newListWith(index))
                    && (whole == null || whole == part.composite()))) {
                return null;
            }
            whole = part.composite();
        }
        return whole != null && whole.type() == type() ? whole : null;
    }

    /** Whether it is an OpCompositeConstruct of nothing but constants. */
    public final boolean ofConstants() {
        return this instanceof OpCompositeConstruct construct
                && typeAt(1).size() > 0
                && construct.constituents().allSatisfy(Instruction::constant);
    }
}
