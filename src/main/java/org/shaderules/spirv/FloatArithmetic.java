package org.shaderules.spirv;

import static org.shaderules.spirv.Lane.truth;

import org.jspecify.annotations.Nullable;

/**
 * Operations that take or give floats. They are done in doubles and rounded once more, which for a single IEEE
 * operation gives the correctly rounded narrower result. Null is undefined, unknown, or up to the device.
 */
final class FloatArithmetic {
    private static final double LEAST_NORMAL_HALF = 0x1p-14;
    private static final long EXACT_IN_A_DOUBLE = 1L << 53;

    private FloatArithmetic() {}

    static Evaluation.Accuracy accuracy(String name) {
        return switch (name) {
            case "OpFAdd",
                    "OpFSub",
                    "OpFMul",
                    "OpVectorTimesScalar",
                    "OpFDiv",
                    "OpFConvert",
                    "OpConvertSToF",
                    "OpConvertUToF",
                    "GLSL.Sqrt",
                    "GLSL.Fract" -> Evaluation.Accuracy.ROUNDED;
            default ->
                Double.isNaN(approximate(name, 0.5, 0.5, 0.5))
                        ? Evaluation.Accuracy.EXACT
                        : Evaluation.Accuracy.APPROXIMATE;
        };
    }

    static @Nullable Long evaluate(String name, Type result, Lane a, Lane b, Lane c) {
        if (!a.type().floating()) {
            return fromInteger(name, result, a);
        } else if (isDenormal(a) || isDenormal(b) || isDenormal(c)) {
            return null;
        } else if (result.bool()) {
            return compare(name, a.real(), b.real());
        } else if (Double.isNaN(a.real()) || Double.isNaN(b.real()) || Double.isNaN(c.real())) {
            return null;
        }
        return result.floating()
                ? round(result, compute(name, a.real(), b.real(), c.real()))
                : toInteger(name, result, a.real());
    }

    private static boolean isDenormal(Lane lane) {
        return lane.type().floating() && isDenormal(lane.real(), lane.width());
    }

    private static boolean isDenormal(double value, int width) {
        return value != 0 && Math.abs(value) < leastNormal(width);
    }

    /** Whether it is zero, or this power of both it and its reciprocal is normal. */
    static boolean hasNormalPowers(double value, int power, int width) {
        double size = StrictMath.pow(Math.abs(value), power);
        return value == 0 || (size >= leastNormal(width) && 1 / size >= leastNormal(width));
    }

    private static double leastNormal(int width) {
        return width == Double.SIZE ? Double.MIN_NORMAL : width == Float.SIZE ? Float.MIN_NORMAL : LEAST_NORMAL_HALF;
    }

    private static @Nullable Long round(Type result, double value) {
        return Double.isNaN(value) || isDenormal(value, result.bits()) ? null : Numbers.encode(result, value);
    }

    private static @Nullable Long fromInteger(String name, Type result, Lane a) {
        boolean signed = name.equals("OpConvertSToF");
        long value = signed ? a.signed() : a.bits();
        boolean fits = value <= EXACT_IN_A_DOUBLE && value >= (signed ? -EXACT_IN_A_DOUBLE : 0);
        return fits && (signed || name.equals("OpConvertUToF")) ? round(result, (double) value) : null;
    }

    private static @Nullable Long toInteger(String name, Type result, double x) {
        double half = Math.scalb(1.0, result.bits() - 1);
        return switch (name) {
            case "OpConvertFToS" -> x >= -half && x < half ? (long) x : null;
            case "OpConvertFToU" -> x >= 0 && x < Math.min(2 * half, 0x1p63) ? (long) x : null;
            default -> null;
        };
    }

    private static @Nullable Long compare(String name, double x, double y) {
        return switch (name) {
            case "OpIsNan" -> truth(Double.isNaN(x));
            case "OpIsInf" -> truth(Double.isInfinite(x));
            default -> {
                Long ordered = compareOrdered(name.replace("OpFUnord", "OpFOrd"), x, y);
                yield ordered != null && (Double.isNaN(x) || Double.isNaN(y))
                        ? (Long) truth(name.startsWith("OpFUnord"))
                        : ordered;
            }
        };
    }

    private static @Nullable Long compareOrdered(String name, double x, double y) {
        return switch (name) {
            case "OpFOrdEqual" -> truth(x == y);
            case "OpFOrdNotEqual" -> truth(x != y);
            case "OpFOrdLessThan" -> truth(x < y);
            case "OpFOrdLessThanEqual" -> truth(x <= y);
            case "OpFOrdGreaterThan" -> truth(x > y);
            case "OpFOrdGreaterThanEqual" -> truth(x >= y);
            default -> null;
        };
    }

    /** NaN where there is no result to rely on. */
    private static double compute(String name, double x, double y, double z) {
        return switch (name) {
            case "OpFAdd" -> x + y;
            case "OpFSub" -> x - y;
            case "OpFMul", "OpVectorTimesScalar" -> x * y;
            case "OpFDiv" -> y == 0 ? Double.NaN : x / y;
            case "OpFNegate" -> -x;
            case "OpFConvert" -> x;
            case "GLSL.FAbs" -> Math.abs(x);
            case "GLSL.Floor" -> Math.floor(x);
            case "GLSL.Ceil" -> Math.ceil(x);
            case "GLSL.Trunc" -> x < 0 ? Math.ceil(x) : Math.floor(x);
            case "GLSL.RoundEven" -> Math.rint(x);
            // Just below a whole number, some devices round up to 1.0 and some stop short of it.
            case "GLSL.Fract" -> x < 0 ? Double.NaN : x - Math.floor(x);
            case "GLSL.Sqrt" -> Math.sqrt(x);
            case "GLSL.Step" -> y < x ? 0 : 1;
            case "GLSL.FMin", "GLSL.NMin" -> least(x, y);
            case "GLSL.FMax", "GLSL.NMax" -> -least(-x, -y);
            case "GLSL.FClamp", "GLSL.NClamp" -> y > z ? Double.NaN : least(-least(-x, -y), z);
            default -> approximate(name, x, y, z);
        };
    }

    /** Of two zeros with different signs, a device may pick either. */
    private static double least(double x, double y) {
        return x == y && Double.compare(x, y) != 0 ? Double.NaN : Math.min(x, y);
    }

    /** StrictMath, so that every machine writes the same bytes. */
    private static double approximate(String name, double x, double y, double z) {
        return switch (name) {
            case "GLSL.Sin" -> StrictMath.sin(x);
            case "GLSL.Cos" -> StrictMath.cos(x);
            case "GLSL.Tan" -> StrictMath.tan(x);
            case "GLSL.Asin" -> StrictMath.asin(x);
            case "GLSL.Acos" -> StrictMath.acos(x);
            case "GLSL.Atan" -> StrictMath.atan(x);
            case "GLSL.Exp" -> StrictMath.exp(x);
            case "GLSL.Exp2" -> StrictMath.pow(2, x);
            case "GLSL.Log" -> x > 0 ? StrictMath.log(x) : Double.NaN;
            case "GLSL.Log2" -> x > 0 ? StrictMath.log(x) / StrictMath.log(2) : Double.NaN;
            case "GLSL.Pow" -> x > 0 ? StrictMath.pow(x, y) : Double.NaN;
            case "GLSL.InverseSqrt" -> x > 0 ? 1 / Math.sqrt(x) : Double.NaN;
            case "GLSL.Radians" -> Math.toRadians(x);
            case "GLSL.Degrees" -> Math.toDegrees(x);
            case "GLSL.FMix" -> x * (1 - z) + y * z;
            case "GLSL.Fma" -> Math.fma(x, y, z);
            default -> Double.NaN;
        };
    }
}
