package org.shaderules.generator;

/** The types of generated values. */
enum Type {
    INT("int", "i32", "1"),
    BOOL("bool", "bool", "true"),
    /** Always a multiple of a quarter between -64 and 64, so that no operation on it rounds. */
    FLOAT("float", "f32", "1.0"),
    PAIR("ivec2", "vec2i", "%s(1)"),
    TRIPLE("ivec3", "vec3i", "%s(1)"),
    LIST("int[4]", "array<i32, 4>", "%s(1, 2, 3, 4)"),
    ITEM("Item", "Item", "%s(1, %s, 1.0, %s)");

    private final String glsl;
    private final String wgsl;
    private final String simplest;

    Type(String glsl, String wgsl, String simplest) {
        this.glsl = glsl;
        this.wgsl = wgsl;
        this.simplest = simplest;
    }

    String in(Language language) {
        return language.either(glsl, wgsl);
    }

    String simplestValue(Language language) {
        return this == ITEM
                ? simplest.formatted(in(language), TRIPLE.simplestValue(language), LIST.simplestValue(language))
                : simplest.replace("%s", in(language));
    }
}
