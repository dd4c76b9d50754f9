package org.shaderules.glsl.preprocess;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shaderules.ir.Limits;

/**
 * All that decides how a file is preprocessed, apart from its text.
 *
 * @param defines from a name, with its parameters if it has any, to its replacement
 * @param stageMacro such as {@code GL_FRAGMENT_SHADER}; empty when the stage is unknown
 * @param openGl whether {@code VULKAN} stays undefined in every version
 */
public record Configuration(
        Map<String, String> defines,
        List<String> undefines,
        String stageMacro,
        boolean openGl,
        Includes includes,
        Limits limits) {

    /** The configuration for printed text, which has a {@code #define} for every macro that a shader may define. */
    public Configuration forOutput() {
        Map<String, String> unwritten = new LinkedHashMap<>(defines);
        unwritten.keySet().removeIf(name -> !Predefined.mayDefine(name));
        return new Configuration(unwritten, undefines, stageMacro, openGl, includes, limits);
    }
}
