package org.shaderules.spirv;

/** An instruction of an extended set, such as GLSL.std.450. */
public final class OpExtInst extends Instruction {
    public static final int SET = 3;
    public static final int NUMBER = 4;
    public static final int FIRST_ARGUMENT = 5;

    OpExtInst() {}

    /** The name that the module imports the set by. */
    public String set() {
        return imported().name();
    }

    public int number() {
        return word(NUMBER);
    }

    /** Whether it belongs to one of the sets that describe the source for debuggers. */
    public boolean debug() {
        return imported().debugInfo() != DebugInfo.NONE;
    }

    public OpExtInstImport imported() {
        return operandAt(SET, OpExtInstImport.class, "an imported set");
    }
}
