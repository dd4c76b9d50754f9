/**
 * Graph algorithms that hold no policy and change nothing. Rules read their results as findings. It uses {@code spirv}
 * and {@code spirv.facts}.
 */
@NullMarked
package org.shaderules.spirv.analysis;

import org.jspecify.annotations.NullMarked;
