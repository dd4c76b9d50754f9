package org.shaderules.generator;

import java.util.Locale;
import org.shaderules.api.Format;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Shader;
import org.shaderules.oracle.SpirvTools;

/** The forms in which a generated program is given to the product. */
enum Form {
    GLSL(Language.GLSL, Format.GLSL),
    WGSL(Language.WGSL, Format.WGSL),
    /** As glslang leaves it: every variable in memory. */
    SPIRV(Language.GLSL, Format.SPV),
    /** With scopes, lines and variables described. */
    DEBUG(Language.GLSL, Format.SPV),
    /** With variables promoted, so that there are phis, and values that live across blocks. */
    SSA(Language.GLSL, Format.SPV);

    final Language language;
    final Format format;

    Form(Language language, Format format) {
        this.language = language;
        this.format = format;
    }

    Shader of(Code program) {
        String source = program.print();
        return switch (this) {
            case GLSL -> new Shader("program.comp", source);
            case WGSL -> new Shader("program.wgsl", source);
            case SPIRV -> new Shader("program.spv", Glslang.compile(source, "comp"));
            case DEBUG -> new Shader("program.spv", Glslang.compileWithDebugInfo(source, "comp"));
            case SSA ->
                new Shader("program.spv", SpirvTools.optimize(Glslang.compile(source, "comp"), "--ssa-rewrite"));
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
