package org.shaderules.spirv;

import static org.shaderules.spirv.Lane.truth;

import org.jspecify.annotations.Nullable;

/** Operations on integers and truth values. A result may have bits beyond its width; null is undefined or unknown. */
final class IntegerArithmetic {
    private IntegerArithmetic() {}

    static @Nullable Long evaluate(String name, Lane a, Lane b, Lane c) {
        long x = a.bits();
        long y = b.bits();
        return switch (name) {
            case "OpIAdd" -> x + y;
            case "OpISub" -> x - y;
            case "OpIMul" -> x * y;
            case "OpSNegate" -> -x;
            case "OpNot", "OpLogicalNot" -> ~x;
            case "OpBitwiseAnd", "OpLogicalAnd" -> x & y;
            case "OpBitwiseOr", "OpLogicalOr" -> x | y;
            case "OpBitwiseXor" -> x ^ y;
            case "OpBitCount" -> (long) Long.bitCount(x);
            case "OpBitReverse" -> Long.reverse(x) >>> (Long.SIZE - a.width());
            case "OpUConvert" -> x;
            case "OpSConvert" -> a.signed();
            case "OpIEqual", "OpLogicalEqual" -> truth(x == y);
            case "OpINotEqual", "OpLogicalNotEqual" -> truth(x != y);
            case "OpSLessThan" -> truth(a.signed() < b.signed());
            case "OpSLessThanEqual" -> truth(a.signed() <= b.signed());
            case "OpSGreaterThan" -> truth(a.signed() > b.signed());
            case "OpSGreaterThanEqual" -> truth(a.signed() >= b.signed());
            case "OpULessThan" -> truth(below(x, y));
            case "OpULessThanEqual" -> truth(!below(y, x));
            case "OpUGreaterThan" -> truth(below(y, x));
            case "OpUGreaterThanEqual" -> truth(!below(x, y));
            case "GLSL.SAbs" -> a.signed() < 0 ? -x : x;
            case "GLSL.SSign" -> (long) Long.signum(a.signed());
            case "GLSL.SMin" -> Math.min(a.signed(), b.signed());
            case "GLSL.SMax" -> Math.max(a.signed(), b.signed());
            case "GLSL.UMin" -> below(x, y) ? x : y;
            case "GLSL.UMax" -> below(x, y) ? y : x;
            default -> whereDefined(name, a, b, c);
        };
    }

    private static @Nullable Long whereDefined(String name, Lane a, Lane b, Lane c) {
        long x = a.bits();
        long y = b.bits();
        boolean shifts = below(y, a.width());
        boolean divides = y != 0 && (b.signed() != -1 || x != 1L << (a.width() - 1));
        // Vulkan leaves the remainder of a negative operand undefined, and devices do differ.
        boolean hasRemainder = a.signed() >= 0 && b.signed() > 0;
        return switch (name) {
            case "OpShiftLeftLogical" -> shifts ? x << y : null;
            case "OpShiftRightLogical" -> shifts ? x >>> y : null;
            case "OpShiftRightArithmetic" -> shifts ? a.signed() >> y : null;
            case "OpUDiv" -> y != 0 ? Long.divideUnsigned(x, y) : null;
            case "OpUMod" -> y != 0 ? Long.remainderUnsigned(x, y) : null;
            case "OpSDiv" -> divides ? a.signed() / b.signed() : null;
            case "OpSRem", "OpSMod" -> hasRemainder ? x % y : null;
            case "GLSL.SClamp" ->
                b.signed() <= c.signed() ? Math.min(Math.max(a.signed(), b.signed()), c.signed()) : null;
            case "GLSL.UClamp" -> below(c.bits(), y) ? null : below(x, y) ? y : below(c.bits(), x) ? c.bits() : x;
            default -> null;
        };
    }

    private static boolean below(long x, long y) {
        return Long.compareUnsigned(x, y) < 0;
    }
}
