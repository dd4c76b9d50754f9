package org.shaderules.glsl.parse;

import java.util.HashSet;
import java.util.Set;
import org.shaderules.glsl.types.BuiltinVariables;
import org.shaderules.glsl.types.Precisions;
import org.shaderules.ir.Limits;

/**
 * What all the text that is parsed for one shader shares: the file itself, and later the text that rules add.
 *
 * @param stage as {@code Function.stage} has it; empty when unknown
 * @param foreignNames the types and functions that the shader uses and we do not know
 */
public record Surroundings(
        String stage, BuiltinVariables builtins, Precisions precisions, Limits limits, Set<String> foreignNames) {
    public Surroundings(String stage, BuiltinVariables builtins, Precisions precisions, Limits limits) {
        this(stage, builtins, precisions, limits, new HashSet<>());
    }
}
