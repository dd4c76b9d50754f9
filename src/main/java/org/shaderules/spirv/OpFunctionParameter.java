package org.shaderules.spirv;

/** A parameter. What its function does with a pointer is worked out once a rule set, from the code as it then stands. */
public final class OpFunctionParameter extends Instruction {
    OpFunctionParameter() {}

    /** Its OpName, or else its id. */
    public String name() {
        return nameOrId();
    }

    /** Whether it points to a function's variable, and its function or a callee writes through it. */
    public boolean output() {
        return module().pointerUses().of(this).written();
    }

    /** Whether it is an output that is not written whole on every path before any read. */
    public boolean inout() {
        PointerUses.Usage usage = module().pointerUses().of(this);
        return usage.written() && !usage.overwritten();
    }

    /** Whether it points to a function's variable, and is stored, returned, selected or given to something unknown. */
    public boolean escapes() {
        return module().pointerUses().of(this).escapes();
    }
}
