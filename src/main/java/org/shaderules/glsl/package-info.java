/** Reads and writes GLSL. It uses {@code source} and {@code source.text}, and never {@code wgsl}. */
@NullMarked
package org.shaderules.glsl;

import org.jspecify.annotations.NullMarked;
