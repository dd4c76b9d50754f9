/**
 * Compares rule sets on a user's own shaders: start at {@link org.shaderules.compare.Comparison}. It uses {@code api},
 * {@code compare.harness} and {@code compare.timing}.
 */
@NullMarked
package org.shaderules.compare;

import org.jspecify.annotations.NullMarked;
