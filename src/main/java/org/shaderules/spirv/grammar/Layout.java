package org.shaderules.spirv.grammar;

import java.util.List;

/**
 * Where an opcode has its ids, for the word counts at which no operand's value has a say in that.
 *
 * @param regularCounts bit n is set when an instruction of n words is well formed and {@code ids} describes it
 * @param ids bit n is set when word n is an id other than the result and its type
 */
record Layout(long regularCounts, long ids) {
    static Layout of(List<Operand> operands, int firstWord, int minimumWords) {
        long counts = 1L << firstWord;
        long ids = 0;
        int word = firstWord;
        for (Operand operand : operands) {
            OperandKind kind = operand.kind();
            List<OperandKind> parts = kind.category() == Category.PAIR ? kind.bases() : List.of(kind);
            if (!isOneWord(parts.get(0))) {
                break;
            }
            for (boolean more = true; more && word + parts.size() < Long.SIZE; ) {
                for (int i = 0; i < parts.size(); i++, word++) {
                    ids |= parts.get(i).category() == Category.ID ? 1L << word : 0;
                }
                counts |= 1L << word;
                more = operand.quantifier() == Quantifier.ANY;
            }
        }
        return new Layout(counts & -(1L << minimumWords), ids);
    }

    private static boolean isOneWord(OperandKind kind) {
        Category category = kind.category();
        return category != Category.STRING
                && category != Category.TYPED_NUMBER
                && category != Category.EXTENDED_OPCODE
                && category != Category.SPECIALIZED_OPCODE
                && !kind.isParameterised();
    }
}
