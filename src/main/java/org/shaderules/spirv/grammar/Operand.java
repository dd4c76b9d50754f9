package org.shaderules.spirv.grammar;

/**
 * An operand that an opcode takes, or a parameter that an enumerant takes.
 *
 * @param name as in the specification, such as {@code Pointer}; empty where the kind says it all
 */
public record Operand(OperandKind kind, Quantifier quantifier, String name) {}
