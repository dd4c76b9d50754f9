package org.shaderules.spirv.grammar;

/** An instruction of the core grammar or of an extended set. */
public final class Opcode extends Entry {
    /** Where an extended instruction's own operands start in its {@code OpExtInst}. */
    static final int EXTENDED_OPERANDS = 5;

    private final boolean hasResultType;
    private final boolean hasResult;
    private final boolean specializable;
    private final int minimumWords;
    final Layout layout;

    Opcode(Row row, InstructionSet set) {
        super(row, set);
        int first = set.isExtended() ? EXTENDED_OPERANDS : 1;
        int required = 0;
        boolean type = false;
        boolean result = false;
        boolean nests = false;
        for (Operand operand : operands()) {
            Category category = operand.kind().category();
            type |= category == Category.RESULT_TYPE;
            result |= category == Category.RESULT;
            nests |= category == Category.EXTENDED_OPCODE || category == Category.SPECIALIZED_OPCODE;
            required += operand.quantifier() == Quantifier.ONE ? 1 : 0;
        }
        hasResultType = type;
        hasResult = result;
        specializable = type && !nests;
        minimumWords = first + required;
        layout = Layout.of(operands(), first, minimumWords);
    }

    /** Its section of the specification, such as {@code Arithmetic}; empty in extended sets. */
    public String grammarClass() {
        return row.field(4);
    }

    /** If so, it is word 1. */
    public boolean hasResultType() {
        return hasResultType;
    }

    /** If so, it follows the result type, or is word 1. */
    public boolean hasResult() {
        return hasResult;
    }

    /** Whether it has the shape of an operation in {@code OpSpecConstantOp}: it makes a value, and nests no opcode. */
    public boolean isSpecializable() {
        return specializable;
    }

    /** The smallest word count of the whole instruction. */
    public int minimumWords() {
        return minimumWords;
    }
}
