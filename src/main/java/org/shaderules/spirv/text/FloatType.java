package org.shaderules.spirv.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Floating-point formats. Infinities and NaNs are spelled as hexadecimal floats with the top exponent, so
 * {@code 0x1p+128} is a float's infinity. Hexadecimal digits that do not fit are cut off, and so are the bits of a
 * decimal in a format under 32 bits, so that a text means the same module here as in spirv-as.
 */
enum FloatType implements NumberType {
    HALF(5, 10, "half"),
    FLOAT(8, 23, "float"),
    DOUBLE(11, 52, "double"),
    BFLOAT16(8, 7, "bfloat16"),
    E4M3(4, 3, "fp8e4m3"),
    E5M2(5, 2, "fp8e5m2");

    private static final int BFLOAT16_ENCODING = 0;
    private static final int E4M3_ENCODING = 4214;
    private static final int E5M2_ENCODING = 4215;
    /** Far outside every format, and safe to add to. */
    private static final long HUGE_EXPONENT = 1L << 40;

    private final int exponentBits;
    private final int fractionBits;
    private final int bias;
    private final String friendlyName;

    FloatType(int exponentBits, int fractionBits, String friendlyName) {
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
        this.friendlyName = friendlyName;
        bias = (1 << (exponentBits - 1)) - 1;
    }

    static @Nullable FloatType ieee(int width) {
        return switch (width) {
            case 16 -> HALF;
            case 32 -> FLOAT;
            case 64 -> DOUBLE;
            default -> null;
        };
    }

    static @Nullable FloatType encoded(int encoding) {
        return switch (encoding) {
            case BFLOAT16_ENCODING -> BFLOAT16;
            case E4M3_ENCODING -> E4M3;
            case E5M2_ENCODING -> E5M2;
            default -> null;
        };
    }

    @Override
    public int width() {
        return 1 + exponentBits + fractionBits;
    }

    @Override
    public String friendlyName() {
        return friendlyName;
    }

    @Override
    public String description() {
        return "a number that fits the type " + friendlyName;
    }

    @Override
    public OptionalLong parse(String text) {
        String unsigned = text.substring(NumberType.signLength(text));
        long magnitude = NumberType.isHex(text) ? parseHex(unsigned) : parseDecimal(unsigned);
        return magnitude < 0 ? OptionalLong.empty() : OptionalLong.of(magnitude | (text.startsWith("-") ? sign() : 0));
    }

    @Override
    public @Nullable String format(long bits) {
        long magnitude = bits & (sign() - 1);
        if (bits != magnitude && bits != (magnitude | sign())) {
            return null;
        }
        boolean ordinary = magnitude == 0 || (magnitude >>> fractionBits != 0 && magnitude < firstNonFinite());
        String text;
        if (this == FLOAT && ordinary) {
            text = decimal(Float.intBitsToFloat((int) magnitude), 9);
        } else if (this == DOUBLE && ordinary) {
            text = decimal(Double.longBitsToDouble(magnitude), 17);
        } else {
            text = hex(magnitude);
        }
        return bits == magnitude ? text : "-" + text;
    }

    private long sign() {
        return 1L << (width() - 1);
    }

    /** Infinity; in E4M3, which has none, its one NaN. */
    private long firstNonFinite() {
        return this == E4M3 ? sign() - 1 : sign() - (1L << fractionBits);
    }

    /** Negative for a failure. */
    private long parseDecimal(String text) {
        // Java also reads a second sign, NaN, Infinity and a suffix.
        if (text.isEmpty() || !isDecimal(text.charAt(0)) || !isDecimal(text.charAt(text.length() - 1))) {
            return -1;
        }
        double value;
        try {
            value = this == DOUBLE ? Double.parseDouble(text) : Float.parseFloat(text);
        } catch (NumberFormatException e) {
            return -1;
        }
        int exponent = Math.getExponent(value) - DOUBLE.fractionBits;
        long bits = encode((long) Math.scalb(value, -exponent), exponent);
        return Double.isFinite(value) && bits < firstNonFinite() ? bits : -1;
    }

    private static boolean isDecimal(char c) {
        return c == '.' || (c >= '0' && c <= '9');
    }

    /** Negative for a failure. */
    private long parseHex(String text) {
        int end = Math.max(text.indexOf('p'), text.indexOf('P'));
        int point = text.indexOf('.');
        if (end < (point < 0 ? 3 : 4)) {
            return -1;
        }
        long significand = 0;
        long exponent = 0;
        for (int i = 2; i < end; i++) {
            if (i == point) {
                continue;
            }
            int digit = Character.digit(text.charAt(i), 16);
            if (digit < 0) {
                return -1;
            }
            boolean fits = significand >>> 56 == 0;
            significand = fits ? significand << 4 | digit : significand;
            exponent += (fits ? 0 : 4) - (point >= 0 && i > point ? 4 : 0);
        }
        try {
            long written = Long.parseLong(text, end + 1, text.length(), 10);
            return encode(significand, exponent + Math.max(-HUGE_EXPONENT, Math.min(written, HUGE_EXPONENT)));
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** The bits of significand times two to the exponent, rounded towards zero; negative for a failure. */
    private long encode(long significand, long exponent) {
        if (significand == 0) {
            return 0;
        }
        int leadingZeros = Long.numberOfLeadingZeros(significand);
        long biased = exponent + (Long.SIZE - 1 - leadingZeros) + bias;
        if (biased >= 1L << exponentBits) {
            return this == E4M3 ? -1 : firstNonFinite();
        }
        long normal = (significand << leadingZeros) >>> (Long.SIZE - 1 - fractionBits);
        // In the sum, the leading one of the significand makes up the exponent.
        return biased > 0 ? ((biased - 1) << fractionBits) + normal : normal >>> Math.min(1 - biased, Long.SIZE - 1);
    }

    private String hex(long magnitude) {
        if (magnitude == 0) {
            return "0x0p+0";
        }
        int denormalShift = Math.max(0, Long.numberOfLeadingZeros(magnitude) - (Long.SIZE - 1 - fractionBits));
        long exponent = Math.max(magnitude >>> fractionBits, 1) - bias - denormalShift;
        long fraction = (magnitude << denormalShift) & ((1L << fractionBits) - 1);
        String digits = Long.toHexString(((1L << fractionBits) | fraction) << (-fractionBits & 3));
        int end = digits.length();
        while (digits.charAt(end - 1) == '0') {
            end--;
        }
        return "0x1" + (end > 1 ? "." + digits.substring(1, end) : "") + (exponent < 0 ? "p" : "p+") + exponent;
    }

    /** As C's {@code %g}. */
    private static String decimal(double value, int digits) {
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(digits, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent < digits) {
            return rounded.toPlainString();
        }
        int size = Math.abs(exponent);
        return rounded.scaleByPowerOfTen(-exponent).toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (size < 10 ? "0" : "")
                + size;
    }
}
