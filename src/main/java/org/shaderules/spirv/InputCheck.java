package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;

/** What must hold of each instruction of the input before anything else may look at it. */
public final class InputCheck {
    private InputCheck() {}

    /** As {@link #instruction}, for one outside every function. */
    public static void moduleLevel(SpirvModule module, int[] words, int at, boolean[] defined) {
        int opcode = Words.opcode(words[at]);
        instruction(module, words, at, Grammar.opcode(opcode), defined);
        boolean controlFlow = (opcode >= Op.Phi && opcode <= Op.Label) || Words.endsBlock(opcode);
        if (controlFlow || Body.isLandmark(opcode) || opcode == Op.FunctionEnd) {
            throw fault(module, words, at, "this instruction is outside every function");
        }
    }

    /** Checks the length and the result id of the instruction at {@code at}, and enters that id in {@code defined}. */
    static void instruction(SpirvModule module, int[] words, int at, @Nullable Opcode opcode, boolean[] defined) {
        int count = Words.count(words[at]);
        int least = opcode == null ? 1 : opcode.minimumWords();
        if (count < least || count > words.length - at) {
            throw badLength(module, words, at, least);
        }
        if (opcode != null && opcode.hasResult()) {
            int id = words[at + opcode.resultPosition()];
            if (id <= 0 || id >= defined.length || defined[id]) {
                throw badResult(module, words, at, defined.length);
            }
            defined[id] = true;
        }
    }

    private static Fault badLength(SpirvModule module, int[] words, int at, int least) {
        int count = Words.count(words[at]);
        String why = count < least ? "it needs at least " + least : "the module ends after " + (words.length - at);
        return fault(module, words, at, "the instruction claims " + count + " words, but " + why);
    }

    private static Fault badResult(SpirvModule module, int[] words, int at, int bound) {
        int id = Words.result(words, at);
        String why = id <= 0 || id >= bound ? " is outside the module's id bound, " + bound : " is defined twice";
        return fault(module, words, at, "%" + Integer.toUnsignedString(id) + why);
    }

    static Fault fault(SpirvModule module, int[] words, int at, String message) {
        return new Fault(module.origin(at, Words.name(Words.opcode(words[at]))), message);
    }
}
