package org.shaderules.spirv.text;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.eclipse.collections.api.map.primitive.IntObjectMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.InstructionSet;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.OperandDecoder;
import org.shaderules.spirv.grammar.OperandKind;
import org.shaderules.spirv.grammar.Strings;

/** Turns a module into assembly text. What the grammar cannot spell is written as numbers, so nothing is lost. */
public final class Disassembler {
    private static final String INDENT = " ".repeat(15);
    private static final Set<String> NAMES_UNKNOWN_TO_SPIRV_AS = Set.of("DebugPrintf", "DebugBreak");

    private final int[] words;
    private final IntObjectMap<String> names;
    private final Declarations declarations = new Declarations();
    private final OperandDecoder decoder = new OperandDecoder(declarations);
    /** One char for each byte, since a module's strings need not be valid UTF-8. */
    private final StringBuilder text;

    private boolean mayHideIds;

    private Disassembler(int[] words, IntObjectMap<String> names) {
        this.words = words;
        this.names = names;
        text = new StringBuilder(Header.describe(words));
        for (int at = Header.WORDS; at < words.length; at += words[at] >>> 16) {
            instruction(at);
            declarations.note(words, at);
            text.append('\n');
        }
    }

    /** The text of a module, whose words include the header and are in this machine's order. */
    public static byte[] disassemble(int[] words) {
        return disassemble(words, new IntObjectHashMap<>());
    }

    /**
     * The same, preferring the given names, such as {@link Assembly#names}. Where ids share a name, all but the lowest
     * get a suffix.
     */
    public static byte[] disassemble(int[] words, IntObjectMap<String> names) {
        requireWholeInstructions(words);
        Disassembler written = new Disassembler(words, FriendlyNames.of(words, names));
        if (written.mayHideIds) {
            // Named ids are numbered afresh when the text is read, and ids among raw words would not follow.
            written = new Disassembler(words, new IntObjectHashMap<>());
        }
        return written.text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void requireWholeInstructions(int[] words) {
        if (words.length < Header.WORDS || words[0] != Header.MAGIC) {
            throw new Fault(Origin.described("word 0"), "this is not a SPIR-V module");
        }
        for (int at = Header.WORDS; at < words.length; at += words[at] >>> 16) {
            int length = words[at] >>> 16;
            if (length == 0 || length > words.length - at) {
                throw new Fault(
                        Origin.described("word " + at),
                        "an instruction states " + length + " words, with " + (words.length - at) + " left");
            }
        }
    }

    private void instruction(int at) {
        int lineStart = text.length();
        Opcode opcode = Grammar.opcode(words[at] & 0xFFFF);
        int length = words[at] >>> 16;
        if (opcode == null || length < opcode.minimumWords() || !knownInstruction(opcode, at)) {
            text.setLength(lineStart);
            text.append(INDENT).append("OpUnknown(").append(words[at] & 0xFFFF);
            text.append(", ").append(length).append(')');
            rawWords(" ", at + 1, at + length);
            mayHideIds |= length > 1;
        }
    }

    private boolean knownInstruction(Opcode opcode, int at) {
        OperandDecoder.Outcome outcome = decoder.decode(words, at);
        if (opcode.hasResult()) {
            int id = words[at + opcode.resultPosition()];
            if (id == 0 || words[at + 1] == 0) {
                return false;
            }
            String result = name(id);
            text.append(INDENT, 0, Math.max(0, INDENT.length() - "% = ".length() - result.length()));
            text.append('%').append(result).append(" = ");
        } else {
            text.append(INDENT);
        }
        text.append(opcode.name());
        for (int i = 0; i < decoder.count(); i++) {
            int from = at + decoder.offset(i);
            int before = text.length();
            if (decoder.kind(i).category() != Category.RESULT && !operand(opcode, at, i)) {
                int end = at + (words[at] >>> 16);
                text.setLength(before);
                rawWords(" !", from, end);
                mayHideIds |= from + decoder.length(i) < end;
                return true;
            }
        }
        return outcome == OperandDecoder.Outcome.COMPLETE;
    }

    /** False when the operand has no spelling. */
    private boolean operand(Opcode opcode, int at, int index) {
        OperandKind kind = decoder.kind(index);
        int from = at + decoder.offset(index);
        int length = decoder.length(index);
        Opcode inner = decoder.innerOpcode();
        text.append(' ');
        return switch (kind.category()) {
            case RESULT_TYPE, RESULT, ID -> id(words[from]);
            case INTEGER, PAIR -> unsigned(words[from]);
            case FLOAT -> append(NumberType.spell(FloatType.FLOAT, words, from, length));
            case TYPED_NUMBER ->
                append(NumberType.spell(declarations.literalType(opcode, words[at + 1]), words, from, length));
            case STRING -> string(from, from + length);
            case EXTENDED_OPCODE -> extendedOpcode(declarations.importedSet(words[from - 1]), inner, words[from]);
            case SPECIALIZED_OPCODE -> inner != null && append(inner.name().substring("Op".length()));
            case VALUE_ENUM -> enumerant(kind, words[from]);
            case BIT_ENUM -> mask(kind, words[from]);
        };
    }

    private boolean extendedOpcode(@Nullable InstructionSet set, @Nullable Opcode opcode, int number) {
        if (opcode == null) {
            return (set == null || set.isNonSemantic()) && unsigned(number);
        }
        return NAMES_UNKNOWN_TO_SPIRV_AS.contains(opcode.name()) ? unsigned(number) : append(opcode.name());
    }

    private String name(int id) {
        String name = names.get(id);
        return name == null ? Integer.toUnsignedString(id) : name;
    }

    private boolean id(int id) {
        String name = names.get(id);
        text.append('%');
        return name == null ? id != 0 && unsigned(id) : append(name);
    }

    private boolean string(int from, int end) {
        byte[] bytes = Strings.bytes(words, from, end);
        text.append('"');
        for (byte b : bytes) {
            if (b == '"' || b == '\\') {
                text.append('\\');
            }
            text.append((char) (b & 0xFF));
        }
        text.append('"');
        boolean paddedWithZeros = words[end - 1] >>> (bytes.length % 4 * 8) == 0;
        return paddedWithZeros;
    }

    private boolean mask(OperandKind kind, int mask) {
        if (!enumerant(kind, Integer.lowestOneBit(mask))) {
            return false;
        }
        int rest = mask & (mask - 1);
        return rest == 0 || (append("|") && mask(kind, rest));
    }

    private boolean enumerant(OperandKind kind, int value) {
        Enumerant enumerant = kind.enumerant(value);
        return enumerant != null && append(enumerant.name());
    }

    private void rawWords(String prefix, int from, int end) {
        for (int i = from; i < end; i++) {
            text.append(prefix);
            unsigned(words[i]);
        }
    }

    private boolean unsigned(int word) {
        text.append(Integer.toUnsignedLong(word));
        return true;
    }

    private boolean append(@Nullable String spelling) {
        if (spelling != null) {
            text.append(spelling);
        }
        return spelling != null;
    }
}
