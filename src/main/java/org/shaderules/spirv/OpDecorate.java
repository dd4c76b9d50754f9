package org.shaderules.spirv;

/** Gives an id a decoration. */
public final class OpDecorate extends Decoration {
    OpDecorate() {}

    public Instruction target() {
        return operandAt(1);
    }

    @Override
    int decorationPosition() {
        return 2;
    }

    @Override
    String operandNames() {
        return "target,decoration,value";
    }
}
