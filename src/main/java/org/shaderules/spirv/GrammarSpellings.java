package org.shaderules.spirv;

import java.util.Collection;
import java.util.List;
import org.shaderules.ir.Spellings;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Entry;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.Operand;
import org.shaderules.spirv.grammar.OperandKind;

/** The names of opcodes and enumerants, as properties give them: an alias would never be equal. */
public final class GrammarSpellings implements Spellings {
    @Override
    public Collection<String> of(Class<?> fact, String member) {
        if (!Instruction.class.isAssignableFrom(fact)) {
            return List.of();
        }
        return switch (member) {
            case "op" -> names(Grammar.core().opcodes());
            case "decoration", "hasDecoration", "decorationValue" ->
                names(Grammar.kind("Decoration").enumerants());
            case "builtIn" -> names(Grammar.kind("BuiltIn").enumerants());
            case "holdsBuiltIn" -> Grammar.kind("BuiltIn").enumerantNames();
            case "storageClass" -> names(Grammar.kind("StorageClass").enumerants());
            default -> ofOperand(fact.getSimpleName(), member);
        };
    }

    private static List<String> ofOperand(String opcodeName, String property) {
        Opcode opcode = Grammar.opcode(opcodeName);
        for (Operand operand : opcode == null ? List.<Operand>of() : opcode.operands()) {
            OperandKind kind = operand.kind();
            String name =
                    operand.name().isEmpty() ? kind.name() : operand.name().replace(" ", "");
            if (kind.category() == Category.VALUE_ENUM && name.equalsIgnoreCase(property)) {
                return names(kind.enumerants());
            }
        }
        return List.of();
    }

    private static List<String> names(List<? extends Entry> entries) {
        return entries.stream().map(Entry::name).toList();
    }
}
