package org.shaderules.api;

import java.util.Optional;
import org.shaderules.ir.Dialect;

/** How a shader is stored. */
public enum Format {
    /** Binary SPIR-V. */
    SPV,
    /** SPIR-V assembly. */
    SPVASM,
    GLSL,
    WGSL;

    /** The format that a file name's extension stands for, in any letter case. */
    public static Optional<Format> of(String fileName) {
        String extension = FileNames.extension(fileName);
        return switch (extension) {
            case "spv" -> Optional.of(SPV);
            case "spvasm" -> Optional.of(SPVASM);
            case "glsl" -> Optional.of(GLSL);
            case "wgsl" -> Optional.of(WGSL);
            default -> Stage.ofExtension(extension).map(stage -> GLSL);
        };
    }

    public boolean isSpirv() {
        return this == SPV || this == SPVASM;
    }

    Dialect dialect() {
        return isSpirv() ? Dialect.SPIRV : Dialect.SOURCE;
    }
}
