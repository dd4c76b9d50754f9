package org.shaderules.api;

import java.util.List;
import org.shaderules.ir.Editor;

/** A shader that has been read: the adaptor between one format and the engine. Methods throw {@code ir.Fault}. */
interface Document {
    static Document read(Input input) {
        return switch (input.format()) {
            case SPV, SPVASM -> SpirvDocument.read(input);
            case GLSL -> GlslDocument.read(input);
            case WGSL -> WgslDocument.read(input);
        };
    }

    /** A new editor. Each set of a pipeline gets its own, after the one before has settled. */
    Editor editor();

    /** The shader as it stands. It may be called after any {@code settle}, and editing may go on afterwards. */
    byte[] write(Format format);

    /** The shader as text in which only edits make a difference: SPIR-V is disassembled even if it came as assembly. */
    default byte[] asText(Format own) {
        return write(own);
    }

    /** The names of the included files, each once, in the order first read. */
    default List<String> includes() {
        return List.of();
    }

    /** False where the format that was read has comments that the output cannot hold. */
    default boolean keepsComments() {
        return true;
    }

    /** Whether the last output kept every conditional, include and macro of the input. */
    default boolean keepsPreprocessing() {
        return true;
    }
}
