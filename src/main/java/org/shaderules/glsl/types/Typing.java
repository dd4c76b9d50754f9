package org.shaderules.glsl.types;

import org.shaderules.source.ArrayType;
import org.shaderules.source.Binary;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Conditional;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Index;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Member;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Operator;
import org.shaderules.source.Scalar;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.Unary;
import org.shaderules.source.VectorType;

/** The type of an expression, from those of its operands. Where they do not fit together it is unknown. */
public final class Typing {
    private static final String[] COMPONENT_NAMES = {"xyzw", "rgba", "stpq"};

    private Typing() {}

    public static void resolve(Expression expression) {
        if (expression instanceof Binary binary) {
            binary.setType(binary(
                    binary.operator(), binary.left().type(), binary.right().type()));
        } else if (expression instanceof Member member) {
            member(member);
        } else if (expression instanceof BuiltinCall call && !call.builtin().equals(Builtin.SUBROUTINE)) {
            Overloads.resolve(call);
        } else if (expression instanceof Index index) {
            index.setType(element(index.base().type()));
        } else if (expression instanceof Unary unary) {
            unary.setType(unary.operand().type());
        } else if (expression instanceof Conditional choice) {
            choice.setType(either(choice.whenTrue().type(), choice.whenFalse().type()));
        }
    }

    /** What indexing gives. */
    public static Type element(Type type) {
        if (type instanceof ArrayType array) {
            return array.element();
        }
        if (type instanceof VectorType vector) {
            return vector.scalar();
        }
        if (type instanceof MatrixType matrix) {
            return matrix.column();
        }
        if (type instanceof OpaqueType opaque && !opaque.arguments().isEmpty()) {
            return opaque.arguments().get(0);
        }
        return isAddress(type) ? type : OpaqueType.UNKNOWN;
    }

    /** The components that a swizzle names, a bit for each; 0 if it is no swizzle of a vector so wide. */
    public static int components(String swizzle, int width) {
        for (String names : COMPONENT_NAMES) {
            if (names.indexOf(swizzle.charAt(0)) >= 0) {
                int mask = 0;
                for (int i = 0; i < swizzle.length(); i++) {
                    int component = names.indexOf(swizzle.charAt(i));
                    if (component < 0 || component >= width) {
                        return 0;
                    }
                    mask |= 1 << component;
                }
                return mask;
            }
        }
        return 0;
    }

    private static void member(Member member) {
        Type base = member.base().type();
        if (base instanceof Struct struct) {
            Field field = struct.field(member.name());
            if (field != null) {
                member.resolve(field);
            }
            return;
        }
        Type component = base instanceof Scalar ? base : element(base);
        int width = base instanceof VectorType vector ? vector.size() : base instanceof Scalar ? 1 : 4;
        if (component instanceof Scalar scalar && components(member.name(), width) != 0) {
            member.setType(Conversions.ofWidth(scalar, member.name().length()));
        }
    }

    private static Type binary(Operator operator, Type left, Type right) {
        return switch (operator) {
            case COMMA -> right;
            case OR, XOR, AND, EQUAL, NOT_EQUAL, LESS, GREATER, LESS_EQUAL, GREATER_EQUAL -> Scalar.BOOL;
            case SHIFT_LEFT, SHIFT_RIGHT -> left;
            default -> arithmetic(operator, left, right);
        };
    }

    private static Type arithmetic(Operator operator, Type left, Type right) {
        Scalar one = left.scalar();
        Scalar other = right.scalar();
        if (one == null || other == null) {
            return ofExtensionTypes(left, right);
        }
        Scalar scalar = one == other ? one : Conversions.common(one, other);
        if (left instanceof Scalar || right instanceof Scalar) {
            return Conversions.withScalar(left instanceof Scalar ? right : left, scalar);
        }
        if (operator == Operator.MULTIPLY && (left instanceof MatrixType || right instanceof MatrixType)) {
            return product(left, right, scalar);
        }
        return either(left, right);
    }

    private static Type product(Type left, Type right, Scalar scalar) {
        int leftColumns = left instanceof MatrixType matrix ? matrix.columns() : ((VectorType) left).size();
        int rightRows = right instanceof MatrixType matrix ? matrix.rows() : ((VectorType) right).size();
        if (leftColumns != rightRows) {
            return OpaqueType.UNKNOWN;
        }
        if (!(left instanceof MatrixType a)) {
            return VectorType.of(scalar, ((MatrixType) right).columns());
        }
        return right instanceof MatrixType b
                ? MatrixType.of(scalar, b.columns(), a.rows())
                : VectorType.of(scalar, a.rows());
    }

    private static Type ofExtensionTypes(Type left, Type right) {
        if (isAddress(left) || isAddress(right)) {
            return !isAddress(left) ? right : isAddress(right) ? Scalar.I64 : left;
        }
        Type composite = left instanceof Scalar ? right : left;
        boolean fits = left instanceof Scalar || right instanceof Scalar || left.equals(right);
        return fits && composite instanceof OpaqueType ? composite : OpaqueType.UNKNOWN;
    }

    private static Type either(Type left, Type right) {
        Scalar one = left.scalar();
        Scalar other = right.scalar();
        if (one == null || other == null) {
            return Conversions.same(left, right) ? left : OpaqueType.UNKNOWN;
        }
        Scalar scalar = one == other ? one : Conversions.common(one, other);
        Type result = Conversions.withScalar(left, scalar);
        return result.equals(Conversions.withScalar(right, scalar)) ? result : OpaqueType.UNKNOWN;
    }

    private static boolean isAddress(Type type) {
        return type instanceof Struct struct && struct.form() == Struct.Form.REFERENCE;
    }
}
