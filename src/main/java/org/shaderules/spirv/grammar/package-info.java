/**
 * What the Khronos grammar says of opcodes and their operands, and the one decoder of operands. It uses no other
 * package. Every run starts here, so table rows are parsed only when asked for, and with plain JDK collections.
 */
@NullMarked
package org.shaderules.spirv.grammar;

import org.jspecify.annotations.NullMarked;
