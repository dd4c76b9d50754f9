package org.shaderules.spirv.grammar;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Splits instructions into operands, never reading past their end. It reuses its buffers, so it belongs to one thread,
 * and what it reports holds until the next call.
 */
public final class OperandDecoder {
    /** How far an instruction could be decoded. The operands before the trouble are reported in any case. */
    public enum Outcome {
        COMPLETE,
        /** The grammar cannot explain some words: an unknown opcode, enumerant or mask bit, or surplus words. */
        OPAQUE,
        /** The instruction ends before an operand that it needs, or inside one. */
        TRUNCATED
    }

    private static final int EXT_INST = 12;
    private static final int SWITCH = 251;
    private static final int IMPORT_WORD = 3;

    private final OperandContext context;
    private Operand[] operands = new Operand[16];
    private OperandKind[] kinds = new OperandKind[16];
    private int[] ends = new int[16];
    private int count;

    private int[] words = {};
    private int at;
    private int wordCount;
    private int next;
    private Outcome outcome = Outcome.COMPLETE;
    private @Nullable Opcode inner;

    public OperandDecoder(OperandContext context) {
        this.context = context;
    }

    /**
     * Lists where the instruction at {@code at} has ids, other than its result and result type.
     *
     * @param positions receives offsets from {@code at}, ascending; as long as the instruction is always enough
     * @return how many there are, or -1 when {@link #decode} would not be {@link Outcome#COMPLETE}
     */
    public int idOperands(int[] words, int at, int[] positions) {
        int length = words[at] >>> 16;
        Opcode opcode = Grammar.opcode(words[at] & 0xFFFF);
        if (opcode == null || length > words.length - at) {
            return -1;
        }
        if (opcode.isRegular(length)) {
            return list(opcode.idWords(length), positions);
        }
        if (opcode.number() == EXT_INST && length >= Opcode.EXTENDED_OPERANDS) {
            InstructionSet set = context.importedSet(words[at + IMPORT_WORD]);
            Opcode extended = set == null ? null : set.opcode(words[at + IMPORT_WORD + 1]);
            if (extended != null && extended.isRegular(length)) {
                return list(extended.idWords(length) | 1L << IMPORT_WORD, positions);
            }
        }
        return decode(words, at) == Outcome.COMPLETE ? listIds(positions) : -1;
    }

    private static int list(long idWords, int[] positions) {
        int found = 0;
        for (long rest = idWords; rest != 0; rest &= rest - 1) {
            positions[found++] = Long.numberOfTrailingZeros(rest);
        }
        return found;
    }

    /** Decodes the instruction at {@code at}. Each half of a pair and each parameter counts as an operand. */
    public Outcome decode(int[] words, int at) {
        this.words = words;
        this.at = at;
        wordCount = words[at] >>> 16;
        next = 1;
        count = 0;
        inner = null;
        outcome = Outcome.COMPLETE;
        Opcode opcode = Grammar.opcode(words[at] & 0xFFFF);
        if (wordCount == 0 || wordCount > words.length - at) {
            return Outcome.TRUNCATED;
        }
        if (opcode == null) {
            return Outcome.OPAQUE;
        }
        readAll(opcode.operands(), 0);
        return outcome == Outcome.COMPLETE && next < wordCount ? Outcome.OPAQUE : outcome;
    }

    public int count() {
        return count;
    }

    /** What the grammar calls operand {@code index}. Both halves of a pair have the pair's. */
    public Operand operand(int index) {
        return operands[Objects.checkIndex(index, count)];
    }

    /** Never a pair. */
    public OperandKind kind(int index) {
        return kinds[Objects.checkIndex(index, count)];
    }

    /** Its first word, from the start of the instruction. {@code offset(count())} is the first word not decoded. */
    public int offset(int index) {
        return index == 0 ? 1 : ends[index - 1];
    }

    /** In words. */
    public int length(int index) {
        return ends[index] - offset(index);
    }

    /** The extended instruction, or the operation of an {@code OpSpecConstantOp}, if the grammar knows it. */
    public @Nullable Opcode innerOpcode() {
        return inner;
    }

    private int listIds(int[] positions) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (kinds[i].category() == Category.ID) {
                positions[found++] = offset(i);
            }
        }
        return found;
    }

    private void readAll(List<Operand> expected, int first) {
        for (int i = first; i < expected.size(); i++) {
            Operand operand = expected.get(i);
            Quantifier quantifier = operand.quantifier();
            if (quantifier == Quantifier.ONE || next < wordCount) {
                do {
                    read(operand, operand.kind());
                } while (quantifier == Quantifier.ANY && next < wordCount && outcome == Outcome.COMPLETE);
            }
        }
    }

    private void read(Operand operand, OperandKind kind) {
        if (outcome != Outcome.COMPLETE) {
            return;
        }
        if (kind.category() == Category.PAIR) {
            read(operand, kind.bases().get(0));
            read(operand, kind.bases().get(1));
            return;
        }
        int length = next < wordCount ? lengthOfNext(kind.category()) : -1;
        if (length < 1 || length > wordCount - next) {
            stop(Outcome.TRUNCATED);
            return;
        }
        int word = words[at + next];
        add(operand, kind, length);
        if (kind.category() == Category.EXTENDED_OPCODE) {
            readExtended(word);
        } else if (kind.category() == Category.SPECIALIZED_OPCODE) {
            readSpecialized(word);
        } else if (kind.isParameterised() && kind.category() == Category.VALUE_ENUM) {
            readParameters(kind.enumerant(word));
        } else if (kind.isParameterised()) {
            for (int bits = word; bits != 0; bits &= bits - 1) {
                readParameters(kind.enumerant(Integer.lowestOneBit(bits)));
            }
        }
    }

    private int lengthOfNext(Category category) {
        if (category == Category.STRING) {
            return Strings.length(words, at + next, at + wordCount);
        }
        if (category == Category.TYPED_NUMBER) {
            return (words[at] & 0xFFFF) == SWITCH ? context.selectorWords(words[at + 1]) : wordCount - next;
        }
        return 1;
    }

    private void readParameters(@Nullable Entry entry) {
        if (entry != null) {
            readAll(entry.operands(), 0);
        } else if (next < wordCount) {
            stop(Outcome.OPAQUE);
        }
    }

    /** Unless this stops, the core grammar goes on to take what is left as ids. */
    private void readExtended(int number) {
        InstructionSet set = context.importedSet(words[at + IMPORT_WORD]);
        if (set == null) {
            return;
        }
        inner = set.opcode(number);
        if (inner != null || !set.isNonSemantic()) {
            readParameters(inner);
        }
        if (!set.isNonSemantic() && next < wordCount) {
            stop(Outcome.OPAQUE);
        }
    }

    private void readSpecialized(int number) {
        Opcode operation = Grammar.opcode(number);
        if (operation != null && operation.isSpecializable()) {
            inner = operation;
            readAll(operation.operands(), 2);
        } else {
            readParameters(null);
        }
    }

    private void stop(Outcome why) {
        if (outcome == Outcome.COMPLETE) {
            outcome = why;
        }
    }

    private void add(Operand operand, OperandKind kind, int length) {
        if (count == ends.length) {
            operands = Arrays.copyOf(operands, count * 2);
            kinds = Arrays.copyOf(kinds, count * 2);
            ends = Arrays.copyOf(ends, count * 2);
        }
        next += length;
        operands[count] = operand;
        kinds[count] = kind;
        ends[count++] = next;
    }
}
