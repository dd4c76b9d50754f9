package org.shaderules.spirv.edit;

import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.NearNames;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Entry;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.Operand;
import org.shaderules.spirv.grammar.OperandKind;
import org.shaderules.spirv.grammar.Quantifier;
import org.shaderules.spirv.grammar.Strings;

/** Turns the operands that a rule gives into words, as the grammar lays them out. */
final class Encoder {
    private final Site site;
    private final Entry subject;
    private final @Nullable Type resultType;
    private final List<Object> given;
    private final IntArrayList words;
    private int next;

    Encoder(Site site, Entry subject, @Nullable Type resultType, List<Object> given, IntArrayList words) {
        this.site = site;
        this.subject = subject;
        this.resultType = resultType;
        this.given = given;
        this.words = words;
    }

    /** Adds the words of all the subject's operands but its result and result type. */
    void encode() {
        encodeAll(subject.operands());
        if (next < given.size()) {
            throw site.fault(subject + " takes " + next + " operands here, not " + given.size());
        }
    }

    private void encodeAll(List<Operand> operands) {
        for (Operand operand : operands) {
            Category category = operand.kind().category();
            if (category == Category.RESULT || category == Category.RESULT_TYPE) {
                continue;
            }
            if (operand.quantifier() == Quantifier.ONE || next < given.size()) {
                encodeOne(operand, operand.kind());
            }
            while (operand.quantifier() == Quantifier.ANY && next < given.size()) {
                encodeOne(operand, operand.kind());
            }
        }
    }

    private void encodeOne(Operand operand, OperandKind kind) {
        switch (kind.category()) {
            case PAIR -> kind.bases().forEach(half -> encodeOne(operand, half));
            case STRING -> words.addAll(Strings.encode(take(operand, String.class, "a string")));
            case FLOAT ->
                words.add(Float.floatToRawIntBits(
                        take(operand, Number.class, "a number").floatValue()));
            case INTEGER -> words.add(take(operand, Number.class, "a number").intValue());
            case TYPED_NUMBER -> {
                Number number = take(operand, Number.class, "a number");
                words.addAll(
                        resultType == null ? new int[] {number.intValue()} : Literals.words(site, resultType, number));
            }
            case VALUE_ENUM -> {
                Enumerant chosen = enumerant(
                        site, kind, take(operand, Object.class, "a name").toString());
                site.needs.meet(chosen);
                words.add(chosen.number());
                encodeAll(chosen.operands());
            }
            case BIT_ENUM -> encodeMask(kind, take(operand, Object.class, "a mask"));
            case SPECIALIZED_OPCODE -> {
                String name = take(operand, String.class, "an opcode's name");
                Opcode inner = Grammar.opcode(name);
                if (inner == null) {
                    throw site.fault(
                            NearNames.unknown("opcode", name, Grammar.core().opcodeNames()));
                }
                words.add(inner.number());
                encodeAll(inner.operands());
            }
            case EXTENDED_OPCODE -> {
                words.add(take(operand, Number.class, "a number").intValue());
                while (next < given.size()) {
                    encodeId(operand);
                }
            }
            default -> encodeId(operand);
        }
    }

    private void encodeId(Operand operand) {
        Instruction value = take(operand, Instruction.class, "a value, such as constant(1.0)");
        if (value.id() == 0) {
            throw site.fault(subject + " needs a value, and " + value + " gives none");
        }
        words.add(value.id());
    }

    /** A mask is a number, or names with bars between. */
    private void encodeMask(OperandKind kind, Object mask) {
        MutableList<Enumerant> bits = FastList.newList();
        if (mask instanceof Number number) {
            for (int rest = number.intValue(); rest != 0; rest &= rest - 1) {
                bits.add(enumerant(site, kind, Integer.toString(Integer.lowestOneBit(rest))));
            }
        } else {
            for (String name : mask.toString().split("\\|", -1)) {
                bits.add(enumerant(site, kind, name.trim()));
            }
        }
        words.add(bits.injectIntoInt(0, (all, bit) -> all | bit.number()));
        for (Enumerant bit : bits.sortThisByInt(Enumerant::number)) {
            site.needs.meet(bit);
            encodeAll(bit.operands());
        }
    }

    /** By its name, an alias or its number. */
    static Enumerant enumerant(Site site, OperandKind kind, String name) {
        Enumerant found = kind.enumerant(name);
        if (found == null && name.matches("\\d{1,9}")) {
            found = kind.enumerant(Integer.parseInt(name));
        }
        if (found == null) {
            throw site.fault(NearNames.unknown(kind.name(), name, kind.enumerantNames()));
        }
        return found;
    }

    private <T> T take(Operand operand, Class<T> expected, String noun) {
        String name = operand.name().isEmpty() ? operand.kind().name() : operand.name();
        if (next == given.size()) {
            throw site.fault(subject + " lacks its operand '" + name + "'");
        }
        Object value = given.get(next++);
        if (!expected.isInstance(value)) {
            throw site.fault("the operand '" + name + "' of " + subject + " must be " + noun + ", not " + value);
        }
        return expected.cast(value);
    }
}
