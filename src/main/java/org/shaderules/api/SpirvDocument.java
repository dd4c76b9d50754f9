package org.shaderules.api;

import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.Places;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.binary.SpirvReader;
import org.shaderules.spirv.binary.SpirvWriter;
import org.shaderules.spirv.edit.SpirvEditor;
import org.shaderules.spirv.text.Assembler;
import org.shaderules.spirv.text.Assembly;
import org.shaderules.spirv.text.Disassembler;

/** Reads and writes SPIR-V, as a binary or as assembly. */
final class SpirvDocument implements Document {
    private final Input input;
    private final SpirvModule module;
    private final ByteOrder order;
    private final @Nullable Assembly assembly;

    private SpirvDocument(Input input, SpirvModule module, ByteOrder order, @Nullable Assembly assembly) {
        this.input = input;
        this.module = module;
        this.order = order;
        this.assembly = assembly;
    }

    static Document read(Input input) {
        byte[] bytes = input.bytes();
        if (input.format() == Format.SPV) {
            SpirvModule module = SpirvReader.read(SpirvReader.words(bytes), Places.BINARY, input.limits());
            return new SpirvDocument(input, module, SpirvReader.byteOrder(bytes), null);
        }
        Assembly assembly = Assembler.assemble(bytes, input.limits());
        Places lines = (word, what) -> word == 0 ? Origin.described(what) : assembly.origin(word);
        SpirvModule module = SpirvReader.read(assembly.words(), lines, input.limits());
        return new SpirvDocument(input, module, ByteOrder.LITTLE_ENDIAN, assembly);
    }

    @Override
    public Editor editor() {
        return new SpirvEditor(module);
    }

    @Override
    public byte[] write(Format format) {
        if (format == input.format() && !module.changed()) {
            return input.bytes().clone();
        }
        return format == Format.SPV ? SpirvWriter.bytes(module, order) : asText(format);
    }

    @Override
    public byte[] asText(Format own) {
        int[] words = SpirvWriter.words(module);
        return assembly == null ? Disassembler.disassemble(words) : Disassembler.disassemble(words, assembly.names());
    }

    @Override
    public boolean keepsComments() {
        return assembly == null
                || !assembly.commented()
                || (input.outputFormat() == Format.SPVASM && !module.changed());
    }
}
