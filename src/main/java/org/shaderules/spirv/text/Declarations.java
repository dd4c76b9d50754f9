package org.shaderules.spirv.text;

import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.InstructionSet;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.OperandContext;
import org.shaderules.spirv.grammar.Strings;

/** What the instructions so far say about how later ones are spelled. */
final class Declarations implements OperandContext {
    private final IntObjectHashMap<NumberType> numberTypes = new IntObjectHashMap<>();
    private final IntObjectHashMap<IntegerType> integerValues = new IntObjectHashMap<>();
    private final IntObjectHashMap<InstructionSet> sets = new IntObjectHashMap<>();

    void note(int[] words, int at) {
        int length = words[at] >>> 16;
        Opcode opcode = Grammar.opcode(words[at] & 0xFFFF);
        if (opcode == null || length < opcode.minimumWords()) {
            return;
        }
        if (opcode.hasResultType()) {
            if (numberTypes.get(words[at + 1]) instanceof IntegerType type) {
                integerValues.put(words[at + 2], type);
            }
            return;
        }
        switch (opcode.name()) {
            case "OpExtInstImport" ->
                sets.put(words[at + 1], Grammar.extendedSet(Strings.decode(words, at + 2, at + length)));
            case "OpTypeInt" -> {
                int width = words[at + 2];
                if (width > 0 && width <= Long.SIZE) {
                    numberTypes.put(words[at + 1], new IntegerType(width, words[at + 3] != 0));
                }
            }
            case "OpTypeFloat" ->
                numberTypes.put(
                        words[at + 1], length > 3 ? FloatType.encoded(words[at + 3]) : FloatType.ieee(words[at + 2]));
            default -> {}
        }
    }

    @Nullable
    NumberType numberType(int typeId) {
        return numberTypes.get(typeId);
    }

    /** The type of the numbers in a constant or a switch, whose first operand is a type or a selector. */
    @Nullable
    NumberType literalType(Opcode opcode, int firstOperand) {
        return opcode.hasResultType() ? numberTypes.get(firstOperand) : integerValues.get(firstOperand);
    }

    @Override
    public int selectorWords(int selectorId) {
        IntegerType type = integerValues.get(selectorId);
        return type == null ? 1 : type.words();
    }

    @Override
    public @Nullable InstructionSet importedSet(int importId) {
        return sets.get(importId);
    }
}
