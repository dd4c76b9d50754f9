package org.shaderules.source;

/** Where a variable lives. */
public enum Space {
    /** Locals and parameters. */
    FUNCTION,
    /** Globals of which each invocation has its own, and constants. */
    PRIVATE,
    INPUT,
    OUTPUT,
    UNIFORM,
    PUSH_CONSTANT,
    /** Textures and samplers in WGSL. */
    HANDLE,
    STORAGE,
    WORKGROUP,
    /** Anything else, which may change at any call: ray payloads, volatile inputs. */
    OTHER;

    public boolean readOnly() {
        return this == INPUT || this == UNIFORM || this == PUSH_CONSTANT || this == HANDLE;
    }
}
