package org.shaderules.spirv.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.shaderules.ir.Limits;

/** Conversions between the forms that these tests hold a module in. */
final class Texts {
    private Texts() {}

    static Assembly assemble(String text) {
        return Assembler.assemble(text.getBytes(StandardCharsets.UTF_8), Limits.DEFAULT);
    }

    static String disassemble(int[] words) {
        return new String(Disassembler.disassemble(words), StandardCharsets.UTF_8);
    }

    static String withAuthorsNames(Assembly assembly) {
        return new String(Disassembler.disassemble(assembly.words(), assembly.names()), StandardCharsets.UTF_8);
    }

    static int[] body(int[] words) {
        return Arrays.copyOfRange(words, Header.WORDS, words.length);
    }

    static int[] words(byte[] module) {
        int[] words = new int[module.length / Integer.BYTES];
        ByteBuffer.wrap(module).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }

    static byte[] bytes(int[] words) {
        ByteBuffer module = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        module.asIntBuffer().put(words);
        return module.array();
    }
}
