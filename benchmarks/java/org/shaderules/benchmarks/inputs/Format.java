package org.shaderules.benchmarks.inputs;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.shaderules.oracle.Shader;

/** The formats that inputs come in. */
public enum Format {
    SPIRV,
    GLSL,
    WGSL;

    public static Format named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The shader in this format: itself, or the SPIR-V binary that it compiles or assembles to. */
    Optional<Shader> of(Shader shader) {
        return switch (this) {
            case GLSL -> Optional.of(shader).filter(Shader::isGlsl);
            case WGSL -> Optional.of(shader).filter(Shader::isWgsl);
            case SPIRV ->
                Optional.of(shader)
                        .filter(each -> each.isGlsl() || each.isSpirv())
                        .map(each -> new Shader(each.name().replaceFirst("(\\.spv)?$", ".spv"), each.module()));
        };
    }

    Shader shader(String name, String stage, Function<Spelling, String> source) {
        Spelling spelling = this == WGSL ? Spelling.WGSL : Spelling.GLSL;
        return of(new Shader(name + "." + spelling.either(stage, "wgsl"), source.apply(spelling)))
                .orElseThrow();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
