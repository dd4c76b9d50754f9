package org.shaderules.spirv;

/** Gives a member of a struct a decoration. */
public final class OpMemberDecorate extends Decoration {
    OpMemberDecorate() {}

    public Type structureType() {
        return typeAt(1);
    }

    public int member() {
        return word(2);
    }

    @Override
    int decorationPosition() {
        return 3;
    }

    @Override
    String operandNames() {
        return "structureType,member,decoration,value";
    }
}
