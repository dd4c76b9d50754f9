package org.shaderules.source;

import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/** Tells the parts of an expression that name storage from those that are values. Storage is only read when it is used. */
public final class Places {
    private Places() {}

    /** Whether an expression is a pointer or a buffer reference, so that what is reached through it lies elsewhere. */
    public static boolean holdsAddress(Expression expression) {
        Type type = expression.type();
        return type instanceof PointerType || (type instanceof Struct struct && struct.form() == Struct.Form.REFERENCE);
    }

    /** Whether its parent writes it or takes its address. */
    static boolean namedNotRead(Expression operand) {
        SourceNode parent = operand.parent;
        return (parent instanceof Write write && write.target() == operand)
                || (parent instanceof Unary unary && unary.operator() == Operator.ADDRESS_OF)
                || (parent instanceof Invocation call && call.modeOf(operand) != Mode.IN);
    }

    /** The values that evaluating an operand fixes there and then, in order: itself, or if it is storage, its indices. */
    public static List<Expression> valuesIn(Expression operand) {
        boolean base = operand.parent instanceof Access access && access.base() == operand && !holdsAddress(operand);
        return base || isHandle(operand) || namedNotRead(operand) ? coordinates(operand) : List.of(operand);
    }

    static boolean isHandle(Expression operand) {
        Type type = operand.type();
        return type instanceof PointerType || (type.opaque() && !type.equals(OpaqueType.UNKNOWN));
    }

    /** The values that say which storage an expression names, in order: its indices, and any address that it starts from. */
    public static List<Expression> coordinates(Expression place) {
        MutableList<Expression> values = new FastList<>(0);
        Expression part = place;
        while (!(part instanceof Reference)) {
            if (part instanceof Unary unary && unary.indirect()) {
                part = unary.operand();
            } else if (part instanceof Access access) {
                if (access instanceof Index element) {
                    values.add(element.index());
                }
                part = access.base();
                if (holdsAddress(part) && !(part.type() instanceof PointerType)) {
                    values.add(part);
                    break;
                }
            } else if (part instanceof BuiltinCall mark
                    && mark.name().equals("nonuniformEXT")
                    && isHandle(mark)
                    && mark.firstChild instanceof Expression marked) {
                part = marked;
            } else if (part instanceof Construct handle && handle.type().opaque()) {
                for (SourceNode argument = handle.lastChild;
                        argument instanceof Expression each;
                        argument = argument.previousSibling) {
                    values.addAll(FastList.newList(valuesIn(each)).reverseThis());
                }
                break;
            } else {
                values.add(part);
                break;
            }
        }
        return values.reverseThis();
    }

    /** The variable whose storage an expression names or points into; null if that is unknown, as behind a buffer reference. */
    public static @Nullable Variable storage(Expression place) {
        Expression part = place;
        while (true) {
            if (part instanceof Access access
                    && !(holdsAddress(access.base()) && access.base().type() instanceof Struct)) {
                part = access.base();
            } else if (part instanceof Unary unary && unary.indirect()) {
                part = unary.operand();
            } else if (part instanceof Reference reference) {
                Expression pointee = reference.type() instanceof PointerType
                        ? reference.target().initializer()
                        : null;
                if (pointee == null) {
                    return reference.target();
                }
                part = pointee;
            } else {
                return null;
            }
        }
    }
}
