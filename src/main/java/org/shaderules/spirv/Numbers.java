package org.shaderules.spirv;

/** Turns the bits of a scalar into the number they stand for, and back. Bits beyond the scalar's width are zero. */
public final class Numbers {
    private static final int HALF_FRACTION = 10;
    private static final int HALF_LEAST_EXPONENT = -14;
    private static final int HALF_INFINITY = 0x7C00;
    private static final int HALF_NAN = 0x7E00;
    private static final int HALF_SIGN = 0x8000;

    private Numbers() {}

    /** A Double for a float; otherwise a Long, which wraps for the upper half of the unsigned 64-bit numbers. */
    public static Number decode(Type scalar, long bits) {
        if (!scalar.floating()) {
            return scalar.signed() ? signExtend(bits, scalar.bits()) : bits;
        }
        return switch (scalar.bits()) {
            case Double.SIZE -> Double.longBitsToDouble(bits);
            case Float.SIZE -> (double) Float.intBitsToFloat((int) bits);
            default -> decodeHalf((int) bits);
        };
    }

    /** A float is rounded to the nearest, and an integer wraps. */
    public static long encode(Type scalar, Number value) {
        if (scalar.bool()) {
            return value.doubleValue() == 0 ? 0 : 1;
        }
        if (!scalar.floating()) {
            return truncate(value.longValue(), scalar.bits());
        }
        return switch (scalar.bits()) {
            case Double.SIZE -> Double.doubleToRawLongBits(value.doubleValue());
            case Float.SIZE -> Integer.toUnsignedLong(Float.floatToRawIntBits(value.floatValue()));
            default -> encodeHalf(value.doubleValue());
        };
    }

    public static long signExtend(long bits, int width) {
        return bits << (Long.SIZE - width) >> (Long.SIZE - width);
    }

    public static long truncate(long bits, int width) {
        return bits & -1L >>> (Long.SIZE - width);
    }

    private static double decodeHalf(int bits) {
        int magnitude = bits & ~HALF_SIGN;
        double value;
        if (magnitude >= HALF_INFINITY) {
            value = magnitude == HALF_INFINITY ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            int steps = Math.max(magnitude >> HALF_FRACTION, 1) - 1;
            value = Math.scalb(
                    (double) (magnitude - (steps << HALF_FRACTION)), steps + HALF_LEAST_EXPONENT - HALF_FRACTION);
        }
        return bits == magnitude ? value : -value;
    }

    private static long encodeHalf(double value) {
        if (Double.isNaN(value)) {
            return HALF_NAN;
        }
        int exponent = Math.max(Math.getExponent(value), HALF_LEAST_EXPONENT);
        // In the sum, the leading one of the significand makes up the exponent.
        double magnitude = ((exponent - HALF_LEAST_EXPONENT) << HALF_FRACTION)
                + Math.rint(Math.scalb(Math.abs(value), HALF_FRACTION - exponent));
        return (long) Math.min(magnitude, HALF_INFINITY) | (Math.copySign(1, value) < 0 ? HALF_SIGN : 0);
    }
}
