package org.shaderules.spirv.edit;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Evaluation;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Numbers;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpSpecConstantOp;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.Type;

/** Turns specialisation constants into constants. Each keeps its id and its place, since types may depend on it. */
final class Specializing {
    private final Edits edits;

    Specializing(Edits edits) {
        this.edits = edits;
    }

    /** See {@link SpirvEditor#fix(Constant, String)}. */
    void fix(Constant constant, String value) {
        Type type = constant.typeAt(1);
        if (!type.numeric() || type.size() != 1) {
            throw new Fault(constant.origin(), constant + " is no scalar, so it cannot be given the value " + value);
        }
        substitute(constant, scalar(type, constant.id(), parse(constant, type, value)));
    }

    /** See {@link SpirvEditor#fix(Constant)}. */
    void fix(Constant constant) {
        int[] words = Arrays.copyOfRange(constant.toWords(), 1, constant.wordCount());
        Instruction fixed = switch (constant.opcode()) {
            case Op.SpecConstantTrue -> edits.make(Op.ConstantTrue, words);
            case Op.SpecConstantFalse -> edits.make(Op.ConstantFalse, words);
            case Op.SpecConstant -> edits.make(Op.Constant, words);
            case Op.SpecConstantComposite -> edits.make(Op.ConstantComposite, words);
            case Op.SpecConstantCompositeReplicateEXT -> edits.make(Op.ConstantCompositeReplicateEXT, words);
            default -> evaluated(constant);
        };
        substitute(constant, fixed);
    }

    private Instruction evaluated(Constant constant) {
        Evaluation result = constant instanceof OpSpecConstantOp ? Evaluation.of(constant) : null;
        if (result == null) {
            throw new Fault(constant.origin(), constant + " has no known value to be fixed at");
        }
        Type type = constant.typeAt(1);
        if (type.size() == 1) {
            return scalar(type, constant.id(), result.bits().get(0));
        }
        IntArrayList words = IntArrayList.newListWith(type.id(), constant.id());
        for (long bits : result.bits().toArray()) {
            Instruction component = scalar(Objects.requireNonNull(type.scalar()), edits.module.newIds(1), bits);
            edits.module.insert(Section.DECLARATIONS, component, constant);
            edits.announcer.added(component);
            words.add(component.id());
        }
        return edits.make(Op.ConstantComposite, words.toArray());
    }

    private Instruction scalar(Type type, int id, long bits) {
        if (type.bool()) {
            return edits.make(bits == 0 ? Op.ConstantFalse : Op.ConstantTrue, type.id(), id);
        }
        IntArrayList words = IntArrayList.newListWith(type.id(), id);
        words.addAll(Literals.words(type, bits));
        return edits.make(Op.Constant, words.toArray());
    }

    private void substitute(Constant constant, Instruction fixed) {
        edits.module.annotations().decorations(constant.id(), "SpecId").each(edits::erase);
        edits.module.insert(Section.DECLARATIONS, fixed, constant);
        edits.module.remove(constant);
        edits.announcer.removed(constant);
        edits.announcer.added(fixed);
        edits.announcer.usersChanged(fixed);
    }

    private static long parse(Constant constant, Type type, String value) {
        String wanted = type.bool()
                ? "true or false"
                : type.floating()
                        ? "a number that fits a float of " + type.bits() + " bits"
                        : "a whole number of " + type.bits() + " bits" + (type.signed() ? "" : " that is not negative");
        try {
            if (type.bool() && List.of("true", "false", "1", "0").contains(value)) {
                return value.equals("true") || value.equals("1") ? 1 : 0;
            } else if (type.floating()) {
                long bits = Numbers.encode(
                        type, type.bits() == Float.SIZE ? Float.parseFloat(value) : Double.parseDouble(value));
                if (!Double.isInfinite(Numbers.decode(type, bits).doubleValue()) || value.endsWith("Infinity")) {
                    return bits;
                }
            } else if (type.integer()) {
                BigInteger whole =
                        value.startsWith("0x") ? new BigInteger(value.substring(2), 16) : new BigInteger(value);
                if (type.signed()
                        ? whole.bitLength() < type.bits()
                        : whole.signum() >= 0 && whole.bitLength() <= type.bits()) {
                    return whole.longValue();
                }
            }
        } catch (NumberFormatException e) {
            throw badValue(constant, wanted, value);
        }
        throw badValue(constant, wanted, value);
    }

    private static Fault badValue(Constant constant, String wanted, String value) {
        String name =
                Objects.requireNonNullElse(constant.module().annotations().name(constant.id()), "%" + constant.id());
        return new Fault(constant.origin(), name + " takes " + wanted + ", not \"" + value + "\"");
    }
}
