package org.shaderules.spirv.edit;

import java.util.Arrays;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Numbers;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.Type;

/** Finds or declares constant scalars and vectors. */
final class Literals {
    private Literals() {}

    static Instruction of(Site site, Type type, Number... values) {
        Type scalar = scalarOf(site, type);
        return ofBits(
                site,
                type,
                Arrays.stream(values)
                        .mapToLong(value -> bits(site, scalar, value))
                        .toArray());
    }

    /** One value stands for every component. */
    static Instruction ofBits(Site site, Type type, long... bits) {
        Type scalar = scalarOf(site, type);
        if (bits.length != 1 && bits.length != type.size()) {
            throw site.fault(type + " has " + type.size() + " components, not " + bits.length);
        }
        if (scalar == type) {
            return scalar(site, scalar, bits[0]);
        }
        int[] words = new int[1 + type.size()];
        words[0] = type.id();
        for (int index = 0; index < type.size(); index++) {
            words[1 + index] = scalar(site, scalar, bits[index % bits.length]).id();
        }
        return site.find(Op.ConstantComposite, words);
    }

    /** The literal of an OpConstant or OpSpecConstant. */
    static int[] words(Site site, Type scalar, Number value) {
        return words(scalar, bits(site, scalarOf(site, scalar), value));
    }

    private static long bits(Site site, Type scalar, Number value) {
        if (scalar.integer() && value.doubleValue() != Math.rint(value.doubleValue())) {
            throw site.fault(value + " is not a whole number, as a constant of " + scalar + " must be");
        }
        return Numbers.encode(scalar, value);
    }

    private static Instruction scalar(Site site, Type scalar, long bits) {
        if (scalar.bool()) {
            return site.find(bits == 0 ? Op.ConstantFalse : Op.ConstantTrue, scalar.id());
        }
        int[] literal = words(scalar, bits);
        return literal.length == 1
                ? site.find(Op.Constant, scalar.id(), literal[0])
                : site.find(Op.Constant, scalar.id(), literal[0], literal[1]);
    }

    static int[] words(Type scalar, long bits) {
        long filled = scalar.signed() ? Numbers.signExtend(bits, scalar.bits()) : Numbers.truncate(bits, scalar.bits());
        return scalar.bits() > Integer.SIZE
                ? new int[] {(int) filled, (int) (filled >>> Integer.SIZE)}
                : new int[] {(int) filled};
    }

    private static Type scalarOf(Site site, Type type) {
        Type scalar = type.scalar();
        if (scalar == null || !type.numeric()) {
            throw site.fault("a constant from numbers must be a scalar or a vector, and " + type + " is neither");
        }
        return scalar;
    }
}
