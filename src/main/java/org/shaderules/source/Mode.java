package org.shaderules.source;

/** How an argument is passed. A WGSL pointer is a value, so its mode is {@link #IN}. */
public enum Mode {
    IN,
    OUT,
    INOUT
}
