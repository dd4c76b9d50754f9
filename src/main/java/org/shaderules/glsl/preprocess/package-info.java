/** Turns GLSL bytes into the text and tokens of one configuration. It uses {@code source} and {@code ir}. */
@NullMarked
package org.shaderules.glsl.preprocess;

import org.jspecify.annotations.NullMarked;
