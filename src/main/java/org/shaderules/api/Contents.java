package org.shaderules.api;

import org.shaderules.ir.CallSite;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Node;
import org.shaderules.source.Block;
import org.shaderules.source.Statement;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.binary.SpirvReader;

/**
 * How much code a shader holds.
 *
 * @param instructions all those of a SPIR-V module; in source, the statements and variable declarations, but not blocks
 * @param calls to the shader's own functions
 */
public record Contents(int instructions, int calls) {
    static Contents of(Input input) {
        Document document = Document.read(input);
        Counter counter = new Counter();
        document.editor().begin(counter);
        return new Contents(
                input.format().isSpirv() ? instructionsIn(document.write(Format.SPV)) : counter.statements,
                counter.calls);
    }

    private static int instructionsIn(byte[] module) {
        int[] words = SpirvReader.words(module);
        int count = 0;
        for (int at = SpirvModule.HEADER_WORDS; at < words.length; at += words[at] >>> Short.SIZE) {
            count++;
        }
        return count;
    }

    private static final class Counter implements EditListener {
        int statements;
        int calls;

        @Override
        public boolean wants(Class<? extends Node> type) {
            return CallSite.class.isAssignableFrom(type) || Statement.class.isAssignableFrom(type);
        }

        @Override
        public void added(Node node) {
            if (node instanceof CallSite) {
                calls++;
            } else if (node instanceof Statement && !(node instanceof Block)) {
                statements++;
            }
        }

        @Override
        public void changed(Node node) {}

        @Override
        public void removed(Node node) {}
    }
}
