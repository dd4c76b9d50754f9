package org.shaderules.spirv;

/**
 * What a builder takes and a verb puts in place: an {@link Instruction} of the module, or a builder's description of
 * one, which changes nothing until a verb is given it.
 */
public interface Value {}
