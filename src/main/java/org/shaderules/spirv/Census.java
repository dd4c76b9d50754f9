package org.shaderules.spirv;

/** Counts of what a body holds, kept through edits so that questions about a function need not open it. */
final class Census {
    int instructions;
    int blocks;
    int returns;
    int aborts;
    /** Instructions whose ids the grammar cannot tell from their literals. */
    int unknown;

    /** Whether a return was met off the path that leads from the entry from merge block to merge block. */
    boolean returnMayBeNested;

    /** Whether it holds an instruction, other than a call, that could have a function as its operand. */
    boolean mayNameFunctions;

    long pastedInstructions;

    void count(int opcode, int change) {
        instructions += change;
        if (opcode == Op.Label) {
            blocks += change;
        } else if (opcode == Op.Return || opcode == Op.ReturnValue) {
            returns += change;
            returnMayBeNested = true;
        } else if (Words.aborts(opcode)) {
            aborts += change;
        }
    }

    int size() {
        return (int) Math.min(Integer.MAX_VALUE, instructions + pastedInstructions);
    }

    void paste(Census callee) {
        pastedInstructions += callee.size() - 1;
        aborts += Math.min(1, callee.aborts);
    }
}
