package org.shaderules.spirv.text;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.InstructionSet;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.Operand;
import org.shaderules.spirv.grammar.OperandKind;
import org.shaderules.spirv.grammar.Quantifier;
import org.shaderules.spirv.grammar.Strings;

/** Turns assembly text into a module. It checks the spelling of instructions, not what they mean. */
public final class Assembler {
    private static final int MOST_WORDS = 0xFFFF;
    private static final IntegerType HALF_WORD = new IntegerType(Short.SIZE, false);

    private final Listing listing;
    private final Tokens tokens;
    private final Ids ids;
    private final Declarations declarations = new Declarations();
    private final IntArrayList standIns = new IntArrayList();
    private final IntArrayList offsets = new IntArrayList();
    private final IntArrayList positions = new IntArrayList();
    private int[] words = new int[256];
    private int size = Header.WORDS;
    /** Whether some words were given as plain numbers, which may define ids. */
    private boolean hasRawWords;

    // Of the instruction being read.
    private int start;
    private int result;
    private boolean leftGrammar;

    private Assembler(Listing listing, Limits limits) {
        this.listing = listing;
        tokens = new Tokens(listing);
        ids = new Ids(listing, limits);
    }

    /** Throws a {@link Fault} at the first mistake. The result keeps {@code text}, to quote lines from it. */
    public static Assembly assemble(byte[] text, Limits limits) {
        limits.require(Limit.INPUT_BYTES, text.length);
        return new Assembler(new Listing(text), limits).module(limits);
    }

    private Assembly module(Limits limits) {
        int commentsEnd = tokens.position();
        do {
            instruction();
        } while (!tokens.atEnd());
        if (!hasRawWords) {
            ids.requireDefinitions();
        }
        ids.numberNames();
        int[] module = Arrays.copyOf(words, size);
        for (int i = 0; i < standIns.size(); i++) {
            module[standIns.get(i)] = ids.resolve(module[standIns.get(i)]);
        }
        Header.fill(module, listing.text(listing.start, commentsEnd), ids.bound(), limits);
        return new Assembly(module, ids.names(), listing, offsets.toArray(), positions.toArray(), tokens.commented());
    }

    private void instruction() {
        start = size;
        offsets.add(start);
        positions.add(tokens.position());
        if (tokens.startsWith('!') && tokens.atOperand()) {
            rawWords();
            return;
        }
        result = 0;
        if (tokens.atAssignment()) {
            result = ids.define(tokens);
            tokens.advance();
            tokens.advance();
        }
        String name = tokens.text();
        if (name.equals("OpUnknown")) {
            unknownInstruction();
        } else {
            knownInstruction(opcode(name));
        }
        declarations.note(words, start);
    }

    private Opcode opcode(String name) {
        Opcode opcode = Grammar.opcode(name);
        if (opcode == null) {
            if (tokens.startsWith('%') && result == 0) {
                throw tokens.fault("expected '=' after " + tokens.quoted());
            }
            String hint = Tokens.hint(name, Grammar.core().opcodeNames());
            throw name.regionMatches(true, 0, "Op", 0, 2) || (result != 0 && !hint.isEmpty())
                    ? tokens.fault("unknown opcode " + tokens.quoted() + hint)
                    : tokens.expected("an instruction");
        }
        if (opcode.hasResult() != (result != 0)) {
            throw tokens.fault(name + (result == 0 ? " needs a result: write %name = " + name : " has no result"));
        }
        return opcode;
    }

    private void knownInstruction(Opcode opcode) {
        tokens.advance();
        emit(opcode.number());
        leftGrammar = false;
        operands(opcode, opcode.operands(), 0);
        if (leftGrammar) {
            rawWords();
        } else if (tokens.atOperand() && !tokens.startsWith('!') && tokens.onPreviousLine()) {
            throw tokens.fault(opcode + " takes no more operands, found " + tokens.quoted());
        }
        if (size - start > MOST_WORDS) {
            throw instructionFault("this instruction has " + (size - start) + " words; SPIR-V allows " + MOST_WORDS);
        }
        words[start] |= (size - start) << 16;
    }

    /** {@code OpUnknown(opcode, word count) word...} */
    private void unknownInstruction() {
        if (result != 0) {
            throw tokens.fault("OpUnknown takes its result as an operand");
        }
        tokens.advance();
        int opcode = halfWordAfter('(');
        int length = halfWordAfter(',');
        skip(')');
        emit(length << 16 | opcode);
        rawWords();
        if (size - start != length) {
            throw instructionFault("OpUnknown states " + length + " words, but has " + (size - start));
        }
    }

    private int halfWordAfter(char punctuation) {
        skip(punctuation);
        return (int) number(HALF_WORD, tokens.text());
    }

    private void skip(char punctuation) {
        if (!tokens.startsWith(punctuation)) {
            throw tokens.expected("'" + punctuation + "'");
        }
        tokens.advance();
    }

    private void operands(Opcode opcode, List<Operand> expected, int first) {
        for (int i = first; i < expected.size(); i++) {
            Operand operand = expected.get(i);
            if (operand.kind().category() == Category.RESULT) {
                emitId(result);
            } else if (operand.quantifier() == Quantifier.ONE || tokens.atOperand()) {
                do {
                    operand(opcode, operand, operand.kind());
                } while (operand.quantifier() == Quantifier.ANY && !leftGrammar && tokens.atOperand());
            }
        }
    }

    private void operand(Opcode opcode, Operand operand, OperandKind kind) {
        if (leftGrammar) {
            return;
        }
        if (!tokens.atOperand()) {
            String name = operand.name().isEmpty() ? kind.name() : operand.name() + " (" + kind + ")";
            throw tokens.missing(opcode + " needs another operand: " + name);
        }
        if (tokens.startsWith('!')) {
            leftGrammar = true;
            rawWord();
            return;
        }
        switch (kind.category()) {
            case RESULT_TYPE, RESULT, ID -> id();
            case INTEGER -> literal(IntegerType.WORD);
            case FLOAT -> literal(FloatType.FLOAT);
            case TYPED_NUMBER -> literal(literalType(opcode));
            case STRING -> string();
            case EXTENDED_OPCODE -> extendedInstruction(opcode);
            case SPECIALIZED_OPCODE -> specializedOperation();
            case PAIR -> kind.bases().forEach(half -> operand(opcode, operand, half));
            case VALUE_ENUM -> {
                Enumerant enumerant = enumerant(kind, tokens.text());
                emitAndAdvance(enumerant.number());
                operands(opcode, enumerant.operands(), 0);
            }
            case BIT_ENUM -> mask(opcode, kind);
        }
    }

    private NumberType literalType(Opcode opcode) {
        NumberType type = declarations.literalType(opcode, words[start + 1]);
        if (type == null) {
            throw tokens.fault(
                    opcode.hasResultType()
                            ? "the type of " + opcode + " must be an integer or float type defined above"
                            : "the selector of " + opcode + " must be an integer defined above");
        }
        return type;
    }

    private void extendedInstruction(Opcode opcode) {
        InstructionSet set = declarations.importedSet(words[size - 1]);
        String name = tokens.text();
        Opcode extended = set == null ? null : set.opcode(name);
        if (set != null && extended != null) {
            emitAndAdvance(extended.number());
            operands(extended, extended.operands(), 0);
            if (!set.isNonSemantic() && !leftGrammar && tokens.atOperand()) {
                throw tokens.fault(extended + " takes no more operands, found " + tokens.quoted());
            }
        } else if ((set == null || set.isNonSemantic())
                && IntegerType.WORD.parse(name).isPresent()) {
            literal(IntegerType.WORD);
        } else if (set == null) {
            throw tokens.fault(opcode + " needs a number here: its set is not imported above, or not a known one");
        } else {
            throw unknown("extended instruction", Tokens.hint(name, set.opcodeNames()));
        }
    }

    private void specializedOperation() {
        Opcode operation = Grammar.opcode("Op" + tokens.text());
        if (operation == null || !operation.isSpecializable()) {
            List<String> names = Grammar.core().opcodes().stream()
                    .filter(Opcode::isSpecializable)
                    .map(each -> each.name().substring(2))
                    .toList();
            throw unknown("operation", Tokens.hint(tokens.text(), names));
        }
        emitAndAdvance(operation.number());
        operands(operation, operation.operands(), 2);
    }

    private void mask(Opcode opcode, OperandKind kind) {
        int mask = 0;
        for (String name : tokens.text().split("\\|", -1)) {
            mask |= enumerant(kind, name).number();
        }
        emitAndAdvance(mask);
        for (int bits = mask; bits != 0; bits &= bits - 1) {
            Enumerant bit = kind.enumerant(Integer.lowestOneBit(bits));
            if (bit != null) {
                operands(opcode, bit.operands(), 0);
            }
        }
    }

    private Enumerant enumerant(OperandKind kind, String name) {
        Enumerant enumerant = kind.enumerant(name);
        if (enumerant == null) {
            boolean numeric = IntegerType.WORD.parse(name).isPresent();
            throw unknown(
                    kind.name(),
                    numeric ? "; to give a number, put a ! before it" : Tokens.hint(name, kind.enumerantNames()));
        }
        return enumerant;
    }

    private void rawWords() {
        hasRawWords = true;
        while (tokens.atOperand()) {
            rawWord();
        }
    }

    /** An operand that no grammar describes: its spelling says what it is. */
    private void rawWord() {
        if (tokens.startsWith('!')) {
            emit((int) number(IntegerType.WORD, tokens.textAfterSigil()));
        } else if (tokens.startsWith('%')) {
            id();
        } else if (tokens.startsWith('"')) {
            string();
        } else if (tokens.text().contains(".")) {
            literal(FloatType.FLOAT);
        } else {
            literal(tokens.startsWith('-') ? IntegerType.SIGNED_WORD : IntegerType.WORD);
        }
    }

    private void id() {
        emitId(ids.use(tokens));
        tokens.advance();
    }

    private void string() {
        if (!tokens.startsWith('"')) {
            throw tokens.expected("a string in double quotes");
        }
        for (int word : Strings.encode(tokens.unquoted())) {
            emit(word);
        }
        tokens.advance();
    }

    private void literal(NumberType type) {
        long bits = number(type, tokens.text());
        emit((int) bits);
        if (type.words() == 2) {
            emit((int) (bits >>> Integer.SIZE));
        }
    }

    private long number(NumberType type, String text) {
        OptionalLong bits = type.parse(text);
        if (bits.isEmpty()) {
            throw tokens.expected(type.description());
        }
        tokens.advance();
        return bits.getAsLong();
    }

    private void emitId(int id) {
        if (id < 0) {
            standIns.add(size);
        }
        emit(id);
    }

    private void emitAndAdvance(int word) {
        emit(word);
        tokens.advance();
    }

    private void emit(int word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size * 2);
        }
        words[size++] = word;
    }

    private Fault unknown(String what, String hint) {
        return tokens.fault("unknown " + what + " " + tokens.quoted() + hint);
    }

    private Fault instructionFault(String message) {
        return new Fault(listing.origin(positions.getLast()), message);
    }
}
