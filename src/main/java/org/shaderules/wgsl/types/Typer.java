package org.shaderules.wgsl.types;

import java.util.List;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.shaderules.source.Access;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Construct;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Index;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Member;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Operator;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;

/** Types an expression whose operands are typed. What WGSL gives no type stays unknown. One typer serves one shader. */
public final class Typer {
    /** The structs that builtins return, which a shader cannot name. */
    private final MutableMap<String, Struct> results = new UnifiedMap<>(0);

    /** For each such struct of abstract numbers, the one that it becomes in a variable. */
    private final MutableMap<Type, Type> concreteResults = new UnifiedMap<>(0);

    /** Whether it is a const-expression. Only then may its type be abstract. */
    static boolean knownWhenCompiled(Expression expression) {
        SourceNode node = expression.firstChild() == null ? expression : expression.firstChild();
        while (node != null) {
            if (node instanceof Call
                    || (node instanceof Reference reference
                            && reference.target().kind() != Variable.Kind.CONST)
                    || (node instanceof BuiltinCall call && !constFunction(call))) {
                return false;
            }
            boolean settled =
                    node instanceof Expression operand && operand.type().isAbstract();
            node = settled ? node.skipping(expression) : node.following(expression);
        }
        return true;
    }

    private static boolean constFunction(BuiltinCall call) {
        Overload overload = BuiltinTable.of(call);
        return overload != null && overload.is(Trait.CONST);
    }

    /** The type that a {@code let} or a {@code var} gets from a value. */
    public Type concrete(Type type) {
        if (!type.isAbstract()) {
            return type;
        }
        if (type instanceof ArrayType array) {
            return new ArrayType(concrete(array.element()), array.length());
        }
        Scalar scalar = type.scalar();
        return scalar == null
                ? concreteResults.getIfAbsentValue(type, type)
                : Conversions.withScalar(type, Conversions.concrete(scalar));
    }

    public void resolve(Unary unary) {
        Type operand = unary.operand().type();
        unary.setType(
                switch (unary.operator()) {
                    case ADDRESS_OF -> addressOf(unary.operand());
                    case DEREFERENCE -> operand instanceof PointerType pointer ? pointer.pointee() : OpaqueType.UNKNOWN;
                    default -> operand;
                });
    }

    private static Type addressOf(Expression place) {
        Expression whole = place;
        while (whole instanceof Access access && !(whole.type() instanceof PointerType)) {
            whole = access.base();
        }
        if (whole instanceof Unary unary && unary.operator() == Operator.DEREFERENCE) {
            whole = unary.operand();
        }
        if (place.type() instanceof PointerType) {
            return OpaqueType.UNKNOWN;
        }
        if (whole.type() instanceof PointerType pointer) {
            return new PointerType(pointer.space(), place.type(), pointer.access());
        }
        return whole instanceof Reference reference
                ? new PointerType(reference.target().space(), place.type(), access(reference.target()))
                : OpaqueType.UNKNOWN;
    }

    /** The access mode of a {@code var}. */
    public static String access(Variable variable) {
        return variable.space() == Space.STORAGE && variable.has("read_write")
                ? "read_write"
                : Predeclared.access(variable.space());
    }

    public void resolve(Binary binary) {
        binary.setType(typeOf(binary));
    }

    private Type typeOf(Binary binary) {
        Operator operator = binary.operator();
        Type left = binary.left().type();
        Type right = binary.right().type();
        if (operator.lazy()) {
            return Scalar.BOOL;
        }
        if (operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT) {
            return selectedBy(left, binary);
        }
        Scalar scalar = Conversions.common(left.scalar(), right.scalar());
        if (scalar == null) {
            return OpaqueType.UNKNOWN;
        }
        if (operator == Operator.MULTIPLY && left instanceof MatrixType matrix && !(right instanceof Scalar)) {
            return right instanceof MatrixType other
                    ? MatrixType.of(scalar, other.columns(), matrix.rows())
                    : VectorType.of(scalar, matrix.rows());
        }
        if (operator == Operator.MULTIPLY && left instanceof VectorType && right instanceof MatrixType matrix) {
            return VectorType.of(scalar, matrix.columns());
        }
        return Conversions.withScalar(
                left instanceof Scalar ? right : left, operator.comparison() ? Scalar.BOOL : scalar);
    }

    /** An abstract value that is shifted or indexed at run time is made concrete first. */
    private Type selectedBy(Type type, Expression whole) {
        return type.isAbstract() && !knownWhenCompiled(whole) ? concrete(type) : type;
    }

    public void resolve(Index index) {
        Type base = composite(index);
        Type element = OpaqueType.UNKNOWN;
        if (base instanceof ArrayType array) {
            element = array.element();
        } else if (base instanceof VectorType vector) {
            element = vector.scalar();
        } else if (base instanceof MatrixType matrix) {
            element = matrix.column();
        } else if (base instanceof OpaqueType bindings
                && bindings.name().equals("binding_array")
                && !bindings.arguments().isEmpty()) {
            element = bindings.arguments().get(0);
        }
        index.setType(selectedBy(element, index));
    }

    /** Whether the member may exist: false if its base is known to have none of that name. */
    public boolean resolve(Member member) {
        Type base = composite(member);
        if (base instanceof Struct struct) {
            Field field = struct.field(member.name());
            if (field != null) {
                member.resolve(field);
            }
            return field != null;
        }
        if (base instanceof VectorType vector && swizzle(member.name(), vector.size())) {
            member.setType(Conversions.ofWidth(vector.scalar(), member.name().length()));
            return true;
        }
        return base instanceof OpaqueType;
    }

    private static boolean swizzle(String letters, int size) {
        for (int i = 0; i < letters.length(); i++) {
            int found = "xyzwrgba".indexOf(letters.charAt(i));
            if (found < 0 || found % 4 >= size) {
                return false;
            }
        }
        return letters.length() <= 4;
    }

    private static Type composite(Access access) {
        Type base = access.base().type();
        return base instanceof PointerType pointer ? pointer.pointee() : base;
    }

    /** The type of {@code vec3(..)}, {@code mat2x2(..)} or {@code array(..)}, which comes from the arguments. */
    public static Type inferred(Type shape, Construct construct) {
        List<Expression> arguments = construct.arguments();
        if (shape instanceof ArrayType) {
            Type element =
                    arguments.isEmpty() ? OpaqueType.UNKNOWN : arguments.get(0).type();
            for (Expression argument : arguments) {
                element = Conversions.converts(element, argument.type()) ? argument.type() : element;
            }
            return new ArrayType(element, arguments.size());
        }
        Scalar scalar = shape instanceof MatrixType ? Scalar.ABSTRACT_FLOAT : null;
        for (Expression argument : arguments) {
            Scalar next = argument.type().scalar();
            scalar = scalar == null ? next : Conversions.common(scalar, next);
            if (scalar == null) {
                return OpaqueType.UNKNOWN;
            }
        }
        return Conversions.withScalar(shape, scalar == null ? Scalar.ABSTRACT_INT : scalar);
    }

    /** A call that fits no overload keeps the effects of its function, and has no type. */
    public void resolve(BuiltinCall call) {
        List<Overload> overloads = BuiltinTable.overloads(call.name());
        for (int i = 0; i < overloads.size(); i++) {
            Overload overload = overloads.get(i);
            Bindings bindings = overload.match(call);
            if (bindings != null) {
                call.resolve(overload.builtin(), result(overload, bindings));
                return;
            }
        }
        if (!overloads.isEmpty()) {
            call.resolve(overloads.get(overloads.size() - 1).builtin(), OpaqueType.UNKNOWN);
        }
    }

    private Type result(Overload overload, Bindings bindings) {
        List<Overload.Part> parts = overload.results();
        return parts.size() == 1 ? parts.get(0).type().build(bindings) : resultStruct(overload, bindings);
    }

    private Struct resultStruct(Overload overload, Bindings bindings) {
        String name = "__" + overload.builtin().name() + "_result_"
                + overload.results().get(0).type().build(bindings);
        Struct struct = results.get(name);
        if (struct == null) {
            struct = new Struct(name, Struct.Form.STRUCT);
            for (Overload.Part part : overload.results()) {
                struct.add(new Field(part.label(), Space.FUNCTION, part.type().build(bindings)));
            }
            results.put(name, struct);
            if (bindings.scalar == Scalar.ABSTRACT_FLOAT) {
                bindings.scalar = Scalar.F32;
                concreteResults.put(struct, resultStruct(overload, bindings));
            }
        }
        return struct;
    }
}
