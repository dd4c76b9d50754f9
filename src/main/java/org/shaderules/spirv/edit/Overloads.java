package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.AccessChain;
import org.shaderules.spirv.AccessStep;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpTypeArray;
import org.shaderules.spirv.OpTypeMatrix;
import org.shaderules.spirv.OpTypeVector;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Value;

/** Chooses instructions by the types of their operands, as the operators of a shading language do. */
final class Overloads {
    private Overloads() {}

    /**
     * A component-wise operation, in which a scalar beside a vector stands for each component.
     *
     * @param names the instruction for floats, signed integers, unsigned integers and, if there is one, truth values;
     *     those that do not start with {@code Op} are of GLSL.std.450
     */
    static Value of(String names, Value... operands) {
        return new Recipe(site -> {
            Type type = site.typeOf(operands[0]);
            String[] choices = names.split(" ", -1);
            int choice = type.floating() ? 0 : type.signed() ? 1 : type.unsigned() ? 2 : 3;
            if (!type.numeric() || choice == choices.length) {
                throw site.fault("nothing like " + choices[0] + " works on " + type);
            }
            String name = choices[choice];
            return name.startsWith("Op")
                    ? site.op(name, widened(site, operands))
                    : site.builtin(name, widened(site, operands));
        });
    }

    static Instruction multiply(Site site, Value left, Value right) {
        Type leftType = site.typeOf(left);
        Type rightType = site.typeOf(right);
        if (!leftType.floating() || (leftType == rightType && !(leftType instanceof OpTypeMatrix))) {
            return site.place(of("OpFMul OpIMul OpIMul", left, right));
        }
        if (shape(leftType).equals("Scalar")) {
            return site.op(
                    shape(rightType).equals("Scalar") ? "OpFMul" : "Op" + shape(rightType) + "TimesScalar",
                    right,
                    left);
        }
        String name = "Op" + shape(leftType) + "Times" + shape(rightType);
        return site.op(name.equals("OpVectorTimesVector") ? "OpFMul" : name, left, right);
    }

    static Instruction select(Site site, Value condition, Value whenTrue, Value whenFalse) {
        return site.op("OpSelect", widened(site, condition, whenTrue, whenFalse));
    }

    static Instruction convert(Site site, Type to, Value value) {
        Type from = site.typeOf(value);
        if (from == to) {
            return site.place(value);
        }
        if (!from.numeric() || !to.numeric() || from.size() != to.size()) {
            throw site.fault(from + " cannot be converted to " + to);
        }
        if (from.bool()) {
            return select(site, value, Literals.of(site, to, 1), Literals.of(site, to, 0));
        }
        if (to.bool()) {
            return site.op(from.floating() ? "OpFUnordNotEqual" : "OpINotEqual", value, Literals.of(site, from, 0));
        }
        if (from.floating() != to.floating()) {
            return site.op("OpConvert" + letter(from) + "To" + letter(to), to, value);
        }
        if (from.bits() == to.bits()) {
            return site.op("OpBitcast", to, value);
        }
        if (from.unsigned() && to.signed()) {
            // OpUConvert can give only an unsigned type.
            Type unsigned = ResultTypes.shaped(site, (Type) site.op("OpTypeInt", to.bits(), 0), to);
            return site.op("OpBitcast", to, site.op("OpUConvert", unsigned, value));
        }
        return site.op("Op" + letter(from) + "Convert", to, value);
    }

    static Instruction swizzle(Site site, Value vector, String letters) {
        int[] components =
                letters.chars().map("xyzwrgba"::indexOf).map(index -> index % 4).toArray();
        int size = site.typeOf(vector).size();
        if (components.length == 0 || Arrays.stream(components).anyMatch(index -> index < 0 || index >= size)) {
            throw site.fault("'" + letters + "' does not name components of " + site.typeOf(vector));
        }
        return components.length == 1
                ? site.op("OpCompositeExtract", vector, components)
                : site.op("OpVectorShuffle", vector, vector, components);
    }

    static Instruction construct(Site site, Type type, Value... parts) {
        Instruction[] placed = Arrays.stream(parts).map(site::place).toArray(Instruction[]::new);
        if (type instanceof OpTypeVector && placed.length == 1 && site.typeOf(placed[0]) == type.scalar()) {
            placed = Collections.nCopies(type.size(), placed[0]).toArray(Instruction[]::new);
        }
        boolean constant = placed.length == type.size() && Arrays.stream(placed).allMatch(Instruction::constant);
        return site.op(constant ? "OpConstantComposite" : "OpCompositeConstruct", type, placed);
    }

    static Value lastIndex(AccessStep step) {
        Value uint = Builders.uintType();
        if (!step.bounded()) {
            throw new Fault(step.chain().origin(), "the length of " + step.container() + " cannot be known");
        }
        if (step.container().size() > 0) {
            return Builders.constant(uint, step.container().size() - 1);
        }
        Value length = step.container() instanceof OpTypeArray array
                ? Builders.convert(uint, array.length())
                : runtimeLength(Objects.requireNonNull(step.outer()));
        return Builders.sub(length, Builders.constant(uint, 1));
    }

    private static Value runtimeLength(AccessStep member) {
        AccessChain chain = member.chain();
        int earlier = member.position() - Pointers.FIRST_INDEX;
        Value block = earlier == 0
                ? chain.base()
                : Builders.op("OpAccessChain", chain.base(), chain.indexes().subList(0, earlier));
        return Builders.op(
                "OpArrayLength",
                Builders.uintType(),
                block,
                Objects.requireNonNull(member.index().constantValue()));
    }

    private static Object[] widened(Site site, Value... operands) {
        Type widest = Arrays.stream(operands)
                .map(site::typeOf)
                .filter(OpTypeVector.class::isInstance)
                .findFirst()
                .orElse(null);
        Object[] widened = new Object[operands.length];
        for (int index = 0; index < operands.length; index++) {
            Type type = site.typeOf(operands[index]);
            widened[index] = widest == null || !Objects.equals(type.scalar(), type)
                    ? operands[index]
                    : construct(site, ResultTypes.shaped(site, type, widest), operands[index]);
        }
        return widened;
    }

    private static String shape(Type type) {
        return type instanceof OpTypeMatrix ? "Matrix" : type instanceof OpTypeVector ? "Vector" : "Scalar";
    }

    private static String letter(Type type) {
        return type.floating() ? "F" : type.signed() ? "S" : "U";
    }
}
