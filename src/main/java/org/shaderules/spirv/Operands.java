package org.shaderules.spirv;

import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.ir.Fault;
import org.shaderules.ir.NearNames;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.Operand;
import org.shaderules.spirv.grammar.OperandKind;

/**
 * Finds an instruction's operands by name, in any case. A name is that of the property that reads the operand, of an
 * extended instruction's operand, of a parameter of its mode or decoration, or of a bit of the instruction's mask, such as {@code Lod}, for its first parameter.
 */
public final class Operands {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

    private Operands() {}

    /** The mask, such as ImageOperands, that ends an instruction or would. */
    public record Mask(OperandKind kind, int position, int bits) {
        public boolean has(Enumerant bit) {
            return (bits & bit.number()) != 0;
        }

        /** Where the bit's parameters stand, or would. */
        public int parametersOf(Enumerant bit) {
            int at = position + 1;
            for (int lower = bits & (bit.number() - 1); lower != 0; lower &= lower - 1) {
                Enumerant earlier = kind.enumerant(Integer.lowestOneBit(lower));
                at += earlier == null ? 0 : earlier.operands().size();
            }
            return at;
        }
    }

    /** The position of the operand; 0 if the instruction has none of that name. */
    public static int position(Instruction instruction, String name) {
        int position = fixedPosition(instruction, name);
        if (position == 0) {
            position = parameterNames(instruction).detectIndex(name::equalsIgnoreCase) + 1;
        }
        if (position == 0) {
            for (Mask mask : masks(instruction)) {
                for (Enumerant bit : mask.kind.enumerants()) {
                    if (mask.has(bit) && !bit.operands().isEmpty() && bit.name().equalsIgnoreCase(name)) {
                        position = mask.parametersOf(bit);
                    }
                }
            }
        }
        return position < instruction.wordCount() ? position : 0;
    }

    /** The position that the name has in any instruction of this opcode, be the operand there or not; else 0. */
    public static int fixedPosition(Instruction instruction, String name) {
        int position = fixedNames(instruction).detectIndex(name::equalsIgnoreCase) + 1;
        if (position == 0 && instruction instanceof OpExtInst && ORDINALS.contains(name)) {
            return OpExtInst.FIRST_ARGUMENT + ORDINALS.indexOf(name);
        }
        return position;
    }

    /** The instruction's first mask whose bits take parameters, if its opcode has one. */
    public static List<Mask> masks(Instruction instruction) {
        Opcode opcode = Grammar.opcode(instruction.opcode());
        List<Operand> operands = opcode == null ? List.of() : opcode.operands();
        for (int position = 1; position <= operands.size(); position++) {
            OperandKind kind = operands.get(position - 1).kind();
            if (kind.category() == Category.BIT_ENUM && kind.isParameterised()) {
                int bits = position < instruction.wordCount() ? instruction.word(position) : 0;
                return List.of(new Mask(kind, position, bits));
            }
        }
        return List.of();
    }

    /** The kind of the operand at a position that the opcode fixes, or that the enumerant just before it does. */
    public static OperandKind kindAt(Instruction instruction, int position) {
        Opcode opcode = Grammar.opcode(instruction.opcode());
        List<Operand> operands = opcode == null ? List.of() : opcode.operands();
        if (position <= operands.size()) {
            return operands.get(position - 1).kind();
        }
        OperandKind before = position - 1 == operands.size() && position > 1 ? kindAt(instruction, position - 1) : null;
        Enumerant chosen = before == null || before.category() != Category.VALUE_ENUM
                ? null
                : before.enumerant(instruction.word(position - 1));
        return chosen == null || chosen.operands().isEmpty()
                ? Grammar.kind("LiteralInteger")
                : chosen.operands().get(0).kind();
    }

    public static Fault unknown(Instruction instruction, String name) {
        MutableList<String> known = fixedNames(instruction).reject(String::isEmpty);
        known.addAll(parameterNames(instruction).reject(String::isEmpty));
        masks(instruction).forEach(mask -> known.addAll(mask.kind.enumerantNames()));
        return new Fault(
                instruction.origin(),
                instruction.op() + " has no operand '" + name + "'" + NearNames.hint(name, known));
    }

    /** The names that its last enumerant, such as a mode or a decoration, gives the words after it, from position 1 on. */
    private static MutableList<String> parameterNames(Instruction instruction) {
        Opcode opcode = Grammar.opcode(instruction.opcode());
        int last = opcode == null ? 0 : opcode.operands().size();
        MutableList<String> names = FastList.newWithNValues(last, () -> "");
        OperandKind kind = last == 0 || last >= instruction.wordCount() ? null : kindAt(instruction, last);
        Enumerant chosen =
                kind == null || kind.category() != Category.VALUE_ENUM ? null : kind.enumerant(instruction.word(last));
        if (chosen != null) {
            chosen.operands().forEach(parameter -> names.add(parameter.name().replace(" ", "")));
        }
        return names;
    }

    /** From position 1 on. */
    private static MutableList<String> fixedNames(Instruction instruction) {
        MutableList<String> names =
                FastList.newListWith(instruction.operandNames().split(",", -1));
        Opcode extended = instruction instanceof OpExtInst call ? call.instruction() : null;
        if (extended != null) {
            extended.operands().forEach(operand -> names.add(operand.name().replace(" ", "")));
        }
        return names;
    }
}
