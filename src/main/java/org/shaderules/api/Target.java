package org.shaderules.api;

/** The API that a GLSL file is written for. It decides whether {@code VULKAN} is defined. */
public enum Target {
    VULKAN,
    OPENGL
}
