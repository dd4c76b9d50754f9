package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;

/** On some call, an output points to memory that another parameter, or with {@code other == output} some other pointer, reaches too. */
public record Overlap(Instruction output, Instruction other) {}
