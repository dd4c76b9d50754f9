package org.shaderules.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Interruption;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.CallGraph;
import org.shaderules.spirv.InputCheck;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpLine;
import org.shaderules.spirv.Places;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Words;

/** Reads a module. It checks the form that rewriting relies on, and leaves the rest to a validator. */
public final class SpirvReader {
    static final int MAGIC = 0x07230203;

    private SpirvReader() {}

    public static ByteOrder byteOrder(byte[] bytes) {
        return bytes.length > 0 && bytes[0] == MAGIC >>> 24 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    public static int[] words(byte[] bytes) {
        int[] words = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).order(byteOrder(bytes)).asIntBuffer().get(words);
        if (words.length == 0 || words[0] != MAGIC) {
            throw new Fault(Origin.described("word 0"), "this is not SPIR-V: it does not begin with the magic number");
        }
        if (bytes.length % Integer.BYTES != 0) {
            throw new Fault(Origin.described("word " + words.length), "the module ends in the middle of a word");
        }
        return words;
    }

    /** The module takes over {@code words}. */
    public static SpirvModule read(int[] words, Places places, Limits limits) {
        checkHeader(words, places, limits);
        SpirvModule module = new SpirvModule(words, places, limits);
        boolean[] defined = new boolean[module.bound()];
        DeclarationCheck declarations = new DeclarationCheck(module);
        Section section = Section.CAPABILITIES;
        int at = SpirvModule.HEADER_WORDS;
        while (at < words.length) {
            Interruption.check();
            InputCheck.moduleLevel(module, words, at, defined);
            Instruction instruction = Instruction.of(module, words, at);
            at += instruction.wordCount();
            Section earliest =
                    leadsFunction(instruction, words, at) ? Section.FUNCTIONS : Section.of(instruction.opcode());
            section = earliest.compareTo(section) > 0 ? earliest : section;
            declarations.admit(instruction);
            module.load(section, instruction);
            if (instruction instanceof OpFunction function) {
                at = function.body().load(words, at, defined);
            }
        }
        CallGraph.analyse(module);
        return module;
    }

    /** The line of the first function must stay beside it when declarations are added. */
    private static boolean leadsFunction(Instruction instruction, int[] words, int next) {
        return instruction instanceof OpLine && next < words.length && Words.opcode(words[next]) == Op.Function;
    }

    private static void checkHeader(int[] words, Places places, Limits limits) {
        if (words.length < SpirvModule.HEADER_WORDS) {
            throw new Fault(places.origin(words.length, "the header"), "the module ends inside its header");
        }
        int version = words[SpirvModule.VERSION_WORD];
        if (version >>> 16 != 1) {
            throw new Fault(
                    places.origin(SpirvModule.VERSION_WORD, "the header"),
                    "SPIR-V " + (version >>> 16) + "." + (version >> 8 & 0xFF) + " is not supported");
        }
        if (Integer.toUnsignedLong(words[SpirvModule.BOUND_WORD]) > limits.of(Limit.ID_BOUND)) {
            throw limits.passed(Limit.ID_BOUND, places.origin(SpirvModule.BOUND_WORD, "the header"));
        }
    }
}
