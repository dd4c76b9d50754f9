/** Reads a module from bytes or words, and writes it back. It uses {@code spirv}. */
@NullMarked
package org.shaderules.spirv.binary;

import org.jspecify.annotations.NullMarked;
