/** WGSL's lexer, parser, types, builtins and spelling. It uses {@code source.text} and {@code source}, never {@code glsl}. */
@NullMarked
package org.shaderules.wgsl;

import org.jspecify.annotations.NullMarked;
