package org.shaderules.ir;

/** A bound on what one shader may cost. */
public enum Limit {
    INPUT_BYTES("input-bytes", 64 << 20, "bytes in one input"),
    SOURCE_BYTES("source-bytes", 8 << 20, "bytes of GLSL or WGSL in one input"),
    OUTPUT_BYTES("output-bytes", 32 << 20, "bytes of GLSL or WGSL in one output"),
    NESTING("nesting", 256, "levels of nesting"),
    INCLUDE_DEPTH("include-depth", 64, "levels of #include"),
    MACRO_TOKENS("macro-tokens", 1_000_000, "tokens from macros and includes"),
    ID_BOUND("id-bound", 4_194_303, "SPIR-V ids"),
    FIRINGS("firings", 2_000_000, "rule firings in one set"),
    GROWTH("growth", 2_000_000, "instructions or nodes added by inlining or unrolling");

    private final String key;
    private final int byDefault;
    private final String unit;

    Limit(String key, int byDefault, String unit) {
        this.key = key;
        this.byDefault = byDefault;
        this.unit = unit;
    }

    /** Its name in {@code --limit NAME=VALUE}. */
    public String key() {
        return key;
    }

    public int byDefault() {
        return byDefault;
    }

    public String unit() {
        return unit;
    }
}
