/** One typed, resolved tree for GLSL and WGSL, and what can be asked of it. It uses only {@code ir}. */
@NullMarked
package org.shaderules.source;

import org.jspecify.annotations.NullMarked;
