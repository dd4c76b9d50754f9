package org.shaderules.spirv;

/**
 * Two pointers that one call passes, of which the callee writes through the first. Where pointers have addresses, an
 * output is also paired with itself: the callee may reach its memory in another way.
 *
 * @param outputRoot what the first argument points into: a variable, a parameter of the caller, or an unknown pointer
 * @param mayOverlap whether they may share memory even if the caller's parameters share none
 */
public record PointerPair(
        OpFunctionParameter output,
        OpFunctionParameter other,
        Instruction outputRoot,
        Instruction otherRoot,
        boolean mayOverlap) {}
