package org.shaderules.generator;

/** The languages that programs are written in. */
enum Language {
    GLSL,
    WGSL;

    String either(String glsl, String wgsl) {
        return this == GLSL ? glsl : wgsl;
    }
}
