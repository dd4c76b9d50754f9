package org.shaderules.benchmarks;

import java.util.List;
import java.util.stream.Stream;
import org.shaderules.api.Shaderules;
import org.shaderules.benchmarks.inputs.Format;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.SpirvOpt;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Shader;
import org.shaderules.oracle.SpirvTools;
import org.shaderules.oracle.Tint;

/** The tools that users would run instead, given the nearest job that they can do. */
final class Peers {
    private Peers() {}

    static String name(Format format, RuleSets rules) {
        return switch (format) {
            case SPIRV -> SpirvOpt.passesLike(rules).isEmpty() ? "spirv-opt, no pass" : "spirv-opt";
            case GLSL -> inlines(rules) ? "glslang, parsing our output" : "glslang, parsing";
            case WGSL -> inlines(rules) ? "Tint, parsing our output" : "Tint, parsing";
        };
    }

    static Runnable pass(Format format, RuleSets rules, Shaderules engine, List<Shader> shaders) {
        if (format == Format.SPIRV) {
            List<String> flags = SpirvOpt.passesLike(rules);
            return () -> shaders.forEach(shader -> SpirvTools.optimize(shader.bytes(), flags));
        }
        Stream<String> texts = inlines(rules)
                ? shaders.stream()
                        .map(shader ->
                                engine.rewrite(shader.name(), shader.bytes()).outputText())
                : shaders.stream().map(Shader::text);
        List<String> sources = texts.toList();
        if (format == Format.WGSL) {
            return Tint.parser(sources);
        }
        return () -> {
            for (int i = 0; i < sources.size(); i++) {
                Glslang.parse(sources.get(i), shaders.get(i).extension());
            }
        };
    }

    /** Inlining writes far more than it reads, so there the output is the measure of the job. */
    private static boolean inlines(RuleSets rules) {
        return rules.sets().stream().anyMatch(set -> set.startsWith("inline"));
    }
}
