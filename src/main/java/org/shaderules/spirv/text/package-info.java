/**
 * SPIR-V assembly, in the syntax of spirv-as and spirv-dis, to and from words. It uses {@code spirv.grammar} and
 * {@code ir}.
 */
@NullMarked
package org.shaderules.spirv.text;

import org.jspecify.annotations.NullMarked;
