package org.shaderules.spirv.edit;

import org.shaderules.spirv.AccessStep;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Value;

/**
 * The builders of SPIR-V rules. Each only describes a value; the verb that is given it builds it, finds or adds its
 * types and constants, and declares the capabilities and extensions that it needs. Operators choose their opcode by the
 * type of their first operand.
 */
public final class Builders {
    private Builders() {}

    /**
     * Any core instruction, such as {@code op("OpFMul", a, b)}. The result type comes first unless the operands settle
     * it. A literal is a number or a string, an enumerant is its name, a mask is names with bars between, and a list
     * stands for its items.
     */
    public static Value op(String name, Object... operands) {
        return new Recipe(site -> site.op(name, operands));
    }

    /** Any instruction of GLSL.std.450, such as {@code builtin("Sqrt", x)}, with operands as for {@code op}. */
    public static Value builtin(String name, Object... operands) {
        return new Recipe(site -> site.builtin(name, operands));
    }

    /** The type of no value. */
    public static Value voidType() {
        return op("OpTypeVoid");
    }

    /** The type of a truth value. */
    public static Value boolType() {
        return op("OpTypeBool");
    }

    /** The signed 32-bit integer. */
    public static Value intType() {
        return op("OpTypeInt", Integer.SIZE, 1);
    }

    /** The unsigned 32-bit integer. */
    public static Value uintType() {
        return op("OpTypeInt", Integer.SIZE, 0);
    }

    /** The 32-bit float. */
    public static Value floatType() {
        return op("OpTypeFloat", Integer.SIZE);
    }

    /** A vector type. */
    public static Value vectorOf(Value scalar, int size) {
        return op("OpTypeVector", scalar, size);
    }

    /** An array type. */
    public static Value arrayOf(Value element, int length) {
        return op("OpTypeArray", element, constant(uintType(), length));
    }

    /** A pointer type, in a storage class such as {@code Private}. */
    public static Value pointerTo(String storageClass, Value pointee) {
        return op("OpTypePointer", storageClass, pointee);
    }

    /** The type of a value that is still to be built. */
    public static Value typeOf(Value value) {
        return new Recipe(site -> site.typeOf(value));
    }

    /** A scalar or vector, from one number for each component or one for all. True is 1. */
    public static Value constant(Value type, Number... components) {
        return new Recipe(site -> Literals.of(site, site.type(type), components));
    }

    /** A 32-bit float. */
    public static Value constant(double value) {
        return constant(floatType(), value);
    }

    /** A signed 32-bit integer. */
    public static Value constant(int value) {
        return constant(intType(), value);
    }

    /** A truth value. */
    public static Value constant(boolean value) {
        return constant(boolType(), value ? 1 : 0);
    }

    /** A scalar or vector, from the bits of each component or of all. */
    public static Value constantBits(Value type, long... components) {
        return new Recipe(site -> Literals.ofBits(site, site.type(type), components));
    }

    /** The zero of any type. */
    public static Value zero(Value type) {
        return new Recipe(site ->
                site.type(type).numeric() ? Literals.of(site, site.type(type), 0) : site.op("OpConstantNull", type));
    }

    /** An undefined value. */
    public static Value undefined(Value type) {
        return op("OpUndef", type);
    }

    /** {@code a + b}. */
    public static Value add(Value a, Value b) {
        return Overloads.of("OpFAdd OpIAdd OpIAdd", a, b);
    }

    /** {@code a - b}. */
    public static Value sub(Value a, Value b) {
        return Overloads.of("OpFSub OpISub OpISub", a, b);
    }

    /** {@code a * b}, of scalars, vectors and matrices. */
    public static Value mul(Value a, Value b) {
        return new Recipe(site -> Overloads.multiply(site, a, b));
    }

    /** {@code a / b}. */
    public static Value div(Value a, Value b) {
        return Overloads.of("OpFDiv OpSDiv OpUDiv", a, b);
    }

    /** {@code -a}, or {@code !a} for a truth value. */
    public static Value negate(Value a) {
        return Overloads.of("OpFNegate OpSNegate OpSNegate OpLogicalNot", a);
    }

    /** The lesser. */
    public static Value min(Value a, Value b) {
        return Overloads.of("FMin SMin UMin", a, b);
    }

    /** The greater. */
    public static Value max(Value a, Value b) {
        return Overloads.of("FMax SMax UMax", a, b);
    }

    /** {@code x}, held between two bounds. */
    public static Value clamp(Value x, Value low, Value high) {
        return Overloads.of("FClamp SClamp UClamp", x, low, high);
    }

    /** {@code a == b}, by component. */
    public static Value equal(Value a, Value b) {
        return Overloads.of("OpFOrdEqual OpIEqual OpIEqual OpLogicalEqual", a, b);
    }

    /** {@code a != b}, by component. */
    public static Value notEqual(Value a, Value b) {
        return Overloads.of("OpFUnordNotEqual OpINotEqual OpINotEqual OpLogicalNotEqual", a, b);
    }

    /** {@code a < b}, by component. */
    public static Value less(Value a, Value b) {
        return Overloads.of("OpFOrdLessThan OpSLessThan OpULessThan", a, b);
    }

    /** {@code a <= b}, by component. */
    public static Value lessOrEqual(Value a, Value b) {
        return Overloads.of("OpFOrdLessThanEqual OpSLessThanEqual OpULessThanEqual", a, b);
    }

    /** {@code a > b}, by component. */
    public static Value greater(Value a, Value b) {
        return Overloads.of("OpFOrdGreaterThan OpSGreaterThan OpUGreaterThan", a, b);
    }

    /** {@code a >= b}, by component. */
    public static Value greaterOrEqual(Value a, Value b) {
        return Overloads.of("OpFOrdGreaterThanEqual OpSGreaterThanEqual OpUGreaterThanEqual", a, b);
    }

    /** Both truth values hold. */
    public static Value and(Value a, Value b) {
        return op("OpLogicalAnd", a, b);
    }

    /** Either truth value holds. */
    public static Value or(Value a, Value b) {
        return op("OpLogicalOr", a, b);
    }

    /** {@code condition ? whenTrue : whenFalse}, where both are worked out. */
    public static Value select(Value condition, Value whenTrue, Value whenFalse) {
        return new Recipe(site -> Overloads.select(site, condition, whenTrue, whenFalse));
    }

    /** The same number in another type. */
    public static Value convert(Value type, Value value) {
        return new Recipe(site -> Overloads.convert(site, site.type(type), value));
    }

    /** A composite of its parts, or a vector of one scalar. Constant parts give a constant. */
    public static Value construct(Value type, Value... parts) {
        return new Recipe(site -> Overloads.construct(site, site.type(type), parts));
    }

    /** A part of a composite value. */
    public static Value extract(Value composite, int... indices) {
        return op("OpCompositeExtract", composite, indices);
    }

    /** A composite value with one part exchanged. */
    public static Value withPart(Value composite, Value part, int... indices) {
        return op("OpCompositeInsert", part, composite, indices);
    }

    /** Components of a vector, such as {@code "xy"}. */
    public static Value swizzle(Value vector, String components) {
        return new Recipe(site -> Overloads.swizzle(site, vector, components));
    }

    /** A pointer to a part of what a pointer points to. */
    public static Value index(Value pointer, Value... indices) {
        return op("OpAccessChain", pointer, indices);
    }

    /** A load. */
    public static Value read(Value pointer) {
        return op("OpLoad", pointer);
    }

    /** A store. */
    public static Value assign(Value pointer, Value value) {
        return op("OpStore", pointer, value);
    }

    /** A call. */
    public static Value call(Value function, Value... arguments) {
        return op("OpFunctionCall", function, arguments);
    }

    /** A pointer to the built-in, such as {@code Position}, that a variable is or has as a member. */
    public static Value builtInOf(OpVariable variable, String name) {
        int member = variable.builtInMember(name);
        return member < 0 ? variable : index(variable, constant(member));
    }

    /** A return of a value, to replace another return. */
    public static Value returnOf(Value value) {
        return op("OpReturnValue", value);
    }

    /** A return of an undefined value, or of none, to replace a function's other way out. */
    public static Value returnFrom(OpFunction function) {
        return function.returnType() instanceof OpTypeVoid
                ? op("OpReturn")
                : returnOf(undefined(function.returnType()));
    }

    /** The highest index that a {@code bounded} step of an access chain may have, as an unsigned integer. */
    public static Value lastIndexOf(AccessStep step) {
        return new Recipe(site -> site.place(Overloads.lastIndex(step)));
    }
}
