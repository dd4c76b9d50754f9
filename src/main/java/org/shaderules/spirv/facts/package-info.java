/** What SPIR-V rules derive or keep while they work. It uses {@code spirv} and {@code facts}. */
@NullMarked
package org.shaderules.spirv.facts;

import org.jspecify.annotations.NullMarked;
