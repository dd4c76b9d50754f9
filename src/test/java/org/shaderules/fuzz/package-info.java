/** Damaged shaders, from Jazzer and from a seeded mutator. They reach the product through {@code api} only. */
@NullMarked
package org.shaderules.fuzz;

import org.jspecify.annotations.NullMarked;
