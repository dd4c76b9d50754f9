/**
 * Builds the tree from preprocessed tokens, by recursive descent. GLSL declares before use, so names are resolved and
 * expressions typed in the same pass. It uses {@code glsl.preprocess}, {@code glsl.types} and {@code source}.
 */
@NullMarked
package org.shaderules.glsl.parse;

import org.jspecify.annotations.NullMarked;
