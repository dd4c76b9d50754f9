/**
 * A seeded generator of compute shaders that always end and leave nothing undefined, and the tests that put them and
 * the cases through every rule set. It uses the oracles, and the product through {@code api} alone.
 */
@NullMarked
package org.shaderules.generator;

import org.jspecify.annotations.NullMarked;
