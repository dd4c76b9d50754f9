/** WGSL's uniformity analysis, and what it says of edits not yet made. It uses {@code wgsl.types} and {@code source}. */
@NullMarked
package org.shaderules.wgsl.uniformity;

import org.jspecify.annotations.NullMarked;
