package org.shaderules.spirv.edit;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpTypeMatrix;
import org.shaderules.spirv.OpTypeStruct;
import org.shaderules.spirv.OpTypeVector;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;

/** Works out the type of a new instruction from its operands, where they settle it. */
final class ResultTypes {
    private final Site site;
    private final List<Object> operands;

    private ResultTypes(Site site, List<Object> operands) {
        this.site = site;
        this.operands = operands;
    }

    static Type of(Site site, Opcode opcode, List<Object> operands) {
        ResultTypes types = new ResultTypes(site, operands);
        Type type = null;
        if (!operands.isEmpty() && operands.get(0) instanceof Instruction) {
            type = Grammar.opcode(opcode.number()) == opcode ? types.ofCore(opcode) : types.ofBuiltin(opcode.name());
        }
        if (type == null) {
            throw site.fault("the operands of " + opcode + " do not tell its result type: give that type first");
        }
        return type;
    }

    /** A scalar, or a vector of it with as many components as {@code shape}. */
    static Type shaped(Site site, Type scalar, Type shape) {
        return shape instanceof OpTypeVector ? (Type) site.find(Op.TypeVector, scalar.id(), shape.size()) : scalar;
    }

    private @Nullable Type ofCore(Opcode opcode) {
        return switch (opcode.number()) {
            case Op.Load -> type(0).pointee();
            case Op.FunctionCall -> operands.get(0) instanceof OpFunction callee ? callee.returnType() : null;
            case Op.Select, Op.CompositeInsert, Op.VectorTimesMatrix, Op.MatrixTimesMatrix -> ofPair(opcode.number());
            case Op.Dot, Op.VectorExtractDynamic, Op.MatrixTimesVector -> type(0).part(0);
            case Op.Any, Op.All -> bool();
            case Op.CompositeExtract -> partAtIndices(type(0));
            case Op.AccessChain, Op.InBoundsAccessChain -> pointerToPart();
            case Op.VectorShuffle -> vector(type(0).scalar(), operands.size() - 2);
            case Op.CopyObject, Op.VectorInsertDynamic, Op.QuantizeToF16 -> type(0);
            case Op.OuterProduct, Op.IAddCarry, Op.ISubBorrow, Op.UMulExtended, Op.SMulExtended -> null;
            default ->
                switch (opcode.grammarClass()) {
                    case "Arithmetic", "Bit", "Derivative" -> opcode.number() < Op.Phi ? type(0) : null;
                    case "Relational_and_Logical" -> shaped(site, bool(), type(0));
                    default -> null;
                };
        };
    }

    private @Nullable Type ofPair(int opcode) {
        Type second = type(1);
        if (opcode == Op.VectorTimesMatrix) {
            return vector(second.scalar(), second.size());
        }
        if (opcode == Op.MatrixTimesMatrix) {
            return type(0) instanceof OpTypeMatrix left
                    ? (Type) site.find(Op.TypeMatrix, left.columnType().id(), second.size())
                    : null;
        }
        return second;
    }

    private @Nullable Type ofBuiltin(String name) {
        if (name.contains("ack") || name.endsWith("Struct")) {
            return null;
        }
        if (name.startsWith("Interpolate")) {
            return type(0).pointee();
        }
        return List.of("Length", "Distance", "Determinant").contains(name) ? type(0).scalar() : type(0);
    }

    private @Nullable Type pointerToPart() {
        Type base = type(0);
        Type pointee = base.pointee();
        return pointee == null
                ? null
                : (Type) site.find(
                        Op.TypePointer, base.word(2), partAtIndices(pointee).id());
    }

    private Type partAtIndices(Type whole) {
        Type type = whole;
        for (Object operand : operands.subList(1, operands.size())) {
            Object index = operand instanceof Instruction value ? value.constantValue() : operand;
            int unknown = type instanceof OpTypeStruct ? -1 : 0;
            Type part = type.part(index instanceof Number number ? number.intValue() : unknown);
            if (part == null) {
                throw site.fault(type + " has no part " + Objects.requireNonNullElse(index, operand));
            }
            type = part;
        }
        return type;
    }

    private @Nullable Type vector(@Nullable Type scalar, int size) {
        return scalar == null ? null : (Type) site.find(Op.TypeVector, scalar.id(), size);
    }

    private Type bool() {
        return (Type) site.find(Op.TypeBool);
    }

    private Type type(int index) {
        if (index < operands.size() && operands.get(index) instanceof Instruction value) {
            return site.typeOf(value);
        }
        throw site.fault("operand " + (index + 1) + " must be a value");
    }
}
