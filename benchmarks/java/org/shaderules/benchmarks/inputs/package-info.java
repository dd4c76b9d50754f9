/** Seeded generators of the shaders that the benchmarks time. They use the oracles and nothing of the product. */
@NullMarked
package org.shaderules.benchmarks.inputs;

import org.jspecify.annotations.NullMarked;
