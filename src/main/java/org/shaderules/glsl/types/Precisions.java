package org.shaderules.glsl.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Declaration;
import org.shaderules.source.Expression;
import org.shaderules.source.Length;
import org.shaderules.source.Member;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Verbatim;
import org.shaderules.source.Write;

/** Works out precision as GLSL ES does: an operation has the highest of its operands'. */
public final class Precisions {
    /** The defaults before any {@code precision} statement. */
    public enum Defaults {
        /** They depend on the stage, the driver or a conditional, so only qualifiers that are written count. */
        UNKNOWN,
        DESKTOP,
        ES_FRAGMENT,
        ES_OTHER
    }

    /** In rising order. A default that we do not know is kept by writing no qualifier, so only highp outranks it. */
    private static final List<String> RANKS = List.of("none", "lowp", "mediump", "default", "highp");

    private static final int UNKNOWN_DEFAULT = 3;
    private static final int HIGHEST = 4;

    private final Defaults defaults;
    private final List<Verbatim> statements = new ArrayList<>();

    public Precisions(Defaults defaults) {
        this.defaults = defaults;
    }

    /** Notes a {@code precision} statement, whose children are a qualifier and a type name. */
    public void add(Verbatim statement) {
        statements.add(statement);
    }

    public @Nullable String of(Expression expression) {
        return named(rank(expression));
    }

    /**
     * A value with no precision, such as {@code c ? 1e6 : 0.5}, takes that of what consumes it, which its variable must not
     * fall short of. An ES fragment shader need not have a default for the variable to fall back on.
     */
    public @Nullable String toHold(Expression value, SourceNode place) {
        int own = rank(value);
        if (own > 0 || !hasPrecision(value.type())) {
            return named(own);
        }
        int consumer = consumerRank(value);
        if (defaults == Defaults.UNKNOWN) {
            return consumer == HIGHEST ? named(consumer) : null;
        }
        return named(Math.max(
                consumer, RANKS.indexOf(Objects.requireNonNullElse(byDefault(value.type(), place), "mediump"))));
    }

    private int consumerRank(Expression value) {
        Expression part = value;
        while (part.parent() instanceof Expression outer && !(outer instanceof Call)) {
            for (Expression operand : outer.children(Expression.class)) {
                if (operand != part && rank(operand) == HIGHEST) {
                    return HIGHEST;
                }
            }
            if (rank(outer) > 0 || !hasPrecision(outer.type())) {
                return 0;
            }
            part = outer;
        }
        SourceNode receiver = part.parent() instanceof Call call
                ? call.callee().parameter(call.positionOf(part))
                : part.parent() instanceof Return ? part.function() : part.parent();
        return receiver instanceof Declaration ? declared(receiver, part.type()) : 0;
    }

    private static @Nullable String named(int rank) {
        return rank == 0 || rank == UNKNOWN_DEFAULT ? null : RANKS.get(rank);
    }

    private int rank(Expression expression) {
        int highest = 0;
        Deque<Expression> pending = new ArrayDeque<>();
        if (hasPrecision(expression.type())) {
            pending.push(expression);
        }
        while (!pending.isEmpty() && highest < HIGHEST) {
            highest = Math.max(highest, ownRank(pending.pop(), pending));
        }
        return highest;
    }

    public @Nullable String byDefault(Type type, SourceNode place) {
        Type governing = governing(type);
        if (defaults == Defaults.UNKNOWN || !hasPrecision(type)) {
            return null;
        }
        for (int i = statements.size() - 1; i >= 0; i--) {
            Verbatim statement = statements.get(i);
            TypeName name = Objects.requireNonNull(statement.child(TypeName.class));
            if (governing(name.type()).equals(governing) && reaches(statement, place)) {
                return statement.attributes().get(0).name();
            }
        }
        if (defaults == Defaults.DESKTOP) {
            return "highp";
        }
        if (!(governing instanceof Scalar)) {
            return "lowp";
        }
        return defaults == Defaults.ES_OTHER ? "highp" : governing == Scalar.I32 ? "mediump" : null;
    }

    /** The rank that the expression has by itself. The operands that it takes its precision from are left pending. */
    private int ownRank(Expression expression, Deque<Expression> pending) {
        if (!hasPrecision(expression.type()) || expression instanceof Length) {
            return 0;
        }
        if (expression instanceof Reference reference) {
            return declared(reference.target(), reference.type());
        }
        if (expression instanceof Member member && member.field() != null) {
            return declared(member.field(), member.type());
        }
        if (expression instanceof Call call) {
            return declared(call.callee(), call.type());
        }
        Signature signature = expression instanceof BuiltinCall call ? Overloads.signatureOf(call) : null;
        String fixed = signature == null ? null : signature.precision();
        if (fixed != null) {
            return defaults == Defaults.UNKNOWN
                    ? UNKNOWN_DEFAULT
                    : defaults == Defaults.DESKTOP ? HIGHEST : RANKS.indexOf(fixed);
        }
        List<Expression> operands = expression.children(Expression.class);
        boolean samples = signature != null
                && !operands.isEmpty()
                && Sampler.of(operands.get(0).type()) != null;
        for (Expression operand : samples ? operands.subList(0, 1) : deciding(expression, operands)) {
            pending.push(operand);
        }
        return 0;
    }

    private static List<Expression> deciding(Expression expression, List<Expression> operands) {
        if (expression instanceof Binary binary) {
            return switch (binary.operator()) {
                case SHIFT_LEFT, SHIFT_RIGHT -> operands.subList(0, 1);
                case COMMA -> operands.subList(1, 2);
                default -> operands;
            };
        }
        if (expression instanceof BuiltinCall call
                && (call.name().startsWith("bitfield") || call.name().startsWith("interpolateAt"))) {
            return operands.subList(0, Math.min(operands.size(), call.name().equals("bitfieldInsert") ? 2 : 1));
        }
        if (expression instanceof Conditional) {
            return operands.subList(1, 3);
        }
        return expression instanceof Access || expression instanceof Write ? operands.subList(0, 1) : operands;
    }

    private int declared(SourceNode declaration, Type type) {
        for (Attribute attribute : declaration.attributes()) {
            if (attribute.form() == Attribute.Form.KEYWORD && RANKS.contains(attribute.name())) {
                return RANKS.indexOf(attribute.name());
            }
        }
        String byDefault = byDefault(type, declaration);
        return byDefault == null ? UNKNOWN_DEFAULT : RANKS.indexOf(byDefault);
    }

    private static boolean reaches(Verbatim statement, SourceNode place) {
        SourceNode sibling = place;
        while (sibling != null && !Objects.equals(sibling.parent(), statement.parent())) {
            sibling = sibling.parent();
        }
        // A new node has no tokens, and stands with the next one that does.
        while (sibling != null && sibling.firstToken() == SourceNode.NONE) {
            if (sibling.nextSibling() == null) {
                return true;
            }
            sibling = sibling.nextSibling();
        }
        return sibling != null && sibling.firstToken() > statement.firstToken();
    }

    private static boolean hasPrecision(Type type) {
        Type governing = governing(type);
        return governing == Scalar.F32 || governing == Scalar.I32 || Sampler.of(governing) != null;
    }

    /** The type whose {@code precision} statement covers this one. */
    private static Type governing(Type type) {
        Type element = type;
        while (element instanceof ArrayType array) {
            element = array.element();
        }
        Scalar scalar = element.scalar();
        return scalar == null ? element : scalar == Scalar.U32 ? Scalar.I32 : scalar;
    }
}
