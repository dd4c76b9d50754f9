package org.shaderules.spirv;

/** Gives an id a decoration. */
public final class OpDecorate extends Instruction {
    private static final int VALUE = 3;

    OpDecorate() {}

    public Instruction target() {
        return operandAt(1);
    }

    /** Its name in the specification, such as {@code Binding}. */
    public String decoration() {
        return enumerantAt("Decoration", 2);
    }

    /** The first word of its parameters, such as a binding's number; -1 if it has none. */
    public int value() {
        return wordCount() > VALUE ? word(VALUE) : -1;
    }

    @Override
    String operandNames() {
        return "target,decoration,value";
    }
}
