package org.shaderules.api;

import java.util.List;
import java.util.Optional;

/** The pipeline stage of a GLSL file. SPIR-V and WGSL name their own. */
public enum Stage {
    VERTEX("vert", "vsh", "vs"),
    TESS_CONTROL("tesc", "tcs"),
    TESS_EVALUATION("tese", "tes"),
    GEOMETRY("geom", "gsh", "gs"),
    FRAGMENT("frag", "fsh", "fs"),
    COMPUTE("comp", "csh"),
    TASK("task"),
    MESH("mesh"),
    RAY_GENERATION("rgen"),
    INTERSECTION("rint"),
    ANY_HIT("rahit"),
    CLOSEST_HIT("rchit"),
    MISS("rmiss"),
    CALLABLE("rcall");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    Stage(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** The file extensions that stand for it, glslang's first. */
    public List<String> extensions() {
        return extensions;
    }

    /** The stage in a name such as {@code sky.frag} or {@code sky.frag.glsl}, in any letter case. */
    public static Optional<Stage> of(String fileName) {
        String extension = FileNames.extension(fileName);
        return ofExtension(
                extension.equals("glsl") ? FileNames.extension(FileNames.withoutExtension(fileName)) : extension);
    }

    static Optional<Stage> ofExtension(String extension) {
        for (Stage stage : values()) {
            if (stage.extensions().contains(extension)) {
                return Optional.of(stage);
            }
        }
        return Optional.empty();
    }
}
