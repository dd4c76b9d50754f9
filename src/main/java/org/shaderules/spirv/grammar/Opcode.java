package org.shaderules.spirv.grammar;

/** An instruction of the core grammar or of an extended set. */
public final class Opcode extends Entry {
    /** Where an extended instruction's own operands start in its {@code OpExtInst}. */
    static final int EXTENDED_OPERANDS = 5;

    private final boolean hasResultType;
    private final int resultPosition;
    private final boolean specializable;
    private final int minimumWords;
    private final long regularCounts;
    private final long ids;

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
        resultPosition = !result ? 0 : type ? 2 : 1;
        specializable = type && !nests;
        minimumWords = first + required;
        Layout layout = Layout.of(operands(), first, minimumWords);
        regularCounts = layout.regularCounts();
        ids = layout.ids();
    }

    /** Its section of the specification, such as {@code Arithmetic}; empty in extended sets. */
    public String grammarClass() {
        return row.field(4);
    }

    /** If so, it is word 1. */
    public boolean hasResultType() {
        return hasResultType;
    }

    public boolean hasResult() {
        return resultPosition != 0;
    }

    /** The word that holds the result id; 0 if there is none. */
    public int resultPosition() {
        return resultPosition;
    }

    /** Whether the length alone tells where such an instruction has its ids. If not, it takes an {@link OperandDecoder}. */
    public boolean isRegular(int wordCount) {
        return wordCount < Long.SIZE && (regularCounts >>> wordCount & 1) != 0;
    }

    /** For a regular instruction: bit n is set when word n is an id other than the result and its type. */
    public long idWords(int wordCount) {
        return ids & ((1L << wordCount) - 1);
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
