/** GLSL's types, conversions, overloads and builtins. It uses {@code source}. */
@NullMarked
package org.shaderules.glsl.types;

import org.jspecify.annotations.NullMarked;
