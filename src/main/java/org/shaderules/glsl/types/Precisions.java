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
import org.shaderules.source.Function;
import org.shaderules.source.Length;
import org.shaderules.source.LongChains;
import org.shaderules.source.Member;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.source.Write;

/** Works out precision as GLSL ES does: an operation has the highest of its operands'. */
public final class Precisions {
    /** The defaults before any {@code precision} statement. */
    public enum Defaults {
        DESKTOP,
        ES_FRAGMENT,
        ES_OTHER,
        /** Only those that all stages share are known. */
        ES_UNKNOWN_STAGE
    }

    /**
     * In rising order. A default that we do not know is kept by writing no qualifier, so only highp outranks it. That of another
     * type, such as a sampler's in a float expression, may well be lower.
     */
    private static final List<String> RANKS = List.of("none", "lowp", "mediump", "other default", "default", "highp");

    private static final int OTHER_DEFAULT = 3;
    private static final int UNKNOWN_DEFAULT = 4;
    private static final int HIGHEST = 5;

    private final Defaults defaults;
    private final boolean versioned;
    private final int doubtEnd;
    private final List<Verbatim> statements = new ArrayList<>();

    /** @param doubtEnd the token after the last {@code precision} statement that the driver decides on; 0 or more if there is one */
    public Precisions(Defaults defaults, boolean versioned, int doubtEnd) {
        this.defaults = defaults;
        this.versioned = versioned;
        this.doubtEnd = doubtEnd;
    }

    /** A file with no version may be for a compiler that has no qualifiers, unless it has shown otherwise. */
    private boolean qualifiersKnown() {
        return versioned || !statements.isEmpty();
    }

    /** Notes a {@code precision} statement, whose children are a qualifier and a type name. */
    public void add(Verbatim statement) {
        statements.add(statement);
    }

    public @Nullable String of(Expression expression) {
        return named(
                expression instanceof Binary link && link.endsLongChain() && rank(link.right()) < HIGHEST
                        ? LongChains.answer(link, LongChains.Question.PRECISION, this::rank, this::rankAfter)
                        : rank(expression));
    }

    private int rankAfter(int left, Binary link) {
        Type governing = governing(link.type());
        if (!hasPrecision(governing) || !governing.equals(governing(link.left().type()))) {
            return rank(link);
        }
        return switch (link.operator()) {
            case SHIFT_LEFT, SHIFT_RIGHT -> left;
            case COMMA -> rank(link.right(), governing);
            default -> Math.max(left, rank(link.right(), governing));
        };
    }

    /** Below, at or above zero as a value's precision is lower than, the same as or higher than a variable's or a result's. */
    public int compare(Expression value, SourceNode declaration, Type type) {
        if (!hasPrecision(type) || Conversions.isUnknown(value.type())) {
            return 0;
        }
        return rank(value, governing(type)) - declared(declaration, type);
    }

    /** Whether a callee leans on a default that we cannot spell out, and that may be another at the call. */
    public boolean defaultIsLost(Call call) {
        if (statements.isEmpty() && doubtEnd < 0) {
            return false;
        }
        Function callee = call.callee();
        boolean doubtBetween = precedesDoubt(callee) || precedesDoubt(call.function());
        for (Type type : List.of(Scalar.F32, Scalar.I32)) {
            if (byDefault(type, callee) == null
                    && (doubtBetween || byDefault(type, call) != null)
                    && leansOnDefault(callee, type)) {
                return true;
            }
        }
        return false;
    }

    private boolean precedesDoubt(@Nullable Function function) {
        return function != null && function.firstToken() != SourceNode.NONE && function.firstToken() < doubtEnd;
    }

    private boolean leansOnDefault(Function function, Type type) {
        return (governing(function.returnType()) == type && declared(function, type) == UNKNOWN_DEFAULT)
                || function.all(Variable.class).stream()
                        .anyMatch(local -> governing(local.type()) == type && declared(local, type) == UNKNOWN_DEFAULT);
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
        String byDefault = byDefault(value.type(), place);
        if (byDefault == null && (defaults != Defaults.ES_FRAGMENT || doubtEnd >= 0 || !qualifiersKnown())) {
            return consumer == HIGHEST ? named(consumer) : null;
        }
        return named(Math.max(consumer, RANKS.indexOf(Objects.requireNonNullElse(byDefault, "mediump"))));
    }

    private int consumerRank(Expression value) {
        Expression part = value;
        while (part.parent() instanceof Expression outer && !(outer instanceof Call)) {
            int highest = rank(outer);
            for (Expression operand : outer.children(Expression.class)) {
                highest = operand == part ? highest : Math.max(highest, rank(operand));
            }
            // A builtin whose result has a precision of its own, such as floatBitsToUint, may take highp arguments.
            if (outer instanceof BuiltinCall builtin && statesPrecision(builtin)) {
                return HIGHEST;
            }
            if (highest > 0 || !hasPrecision(outer.type())) {
                return highest == OTHER_DEFAULT || highest == UNKNOWN_DEFAULT ? 0 : highest;
            }
            part = outer;
        }
        SourceNode receiver = part.parent() instanceof Call call
                ? call.callee().parameter(call.positionOf(part))
                : part.parent() instanceof Return ? part.function() : part.parent();
        return receiver instanceof Declaration ? declared(receiver, part.type()) : 0;
    }

    private static boolean statesPrecision(BuiltinCall call) {
        Signature signature = Overloads.signatureOf(call);
        return signature != null && signature.precision() != null;
    }

    private static @Nullable String named(int rank) {
        return rank == 0 || rank == OTHER_DEFAULT || rank == UNKNOWN_DEFAULT ? null : RANKS.get(rank);
    }

    private int rank(Expression expression) {
        return rank(expression, governing(expression.type()));
    }

    private int rank(Expression expression, Type governing) {
        int highest = 0;
        Deque<Expression> pending = new ArrayDeque<>();
        if (hasPrecision(expression.type())) {
            pending.push(expression);
        }
        while (!pending.isEmpty() && highest < HIGHEST) {
            Expression part = pending.pop();
            int own = ownRank(part, pending);
            highest = Math.max(
                    highest, own == UNKNOWN_DEFAULT && !governing(part.type()).equals(governing) ? OTHER_DEFAULT : own);
        }
        return highest;
    }

    public @Nullable String byDefault(Type type, SourceNode place) {
        Type governing = governing(type);
        if (!qualifiersKnown() || !hasPrecision(type)) {
            return null;
        }
        for (int i = statements.size() - 1; i >= 0 && statements.get(i).firstToken() >= doubtEnd; i--) {
            Verbatim statement = statements.get(i);
            TypeName name = Objects.requireNonNull(statement.child(TypeName.class));
            if (governing(name.type()).equals(governing) && reaches(statement, place)) {
                return statement.attributes().get(0).name();
            }
        }
        if (doubtEnd >= 0) {
            return null;
        }
        if (defaults == Defaults.DESKTOP) {
            return "highp";
        }
        if (!(governing instanceof Scalar)) {
            return "lowp";
        }
        return defaults == Defaults.ES_OTHER
                ? "highp"
                : defaults == Defaults.ES_FRAGMENT && governing == Scalar.I32 ? "mediump" : null;
    }

    /** The rank that the expression has by itself. The operands that it takes its precision from are left pending. */
    private int ownRank(Expression expression, Deque<Expression> pending) {
        if (!hasPrecision(expression.type()) || expression instanceof Length) {
            return 0;
        }
        if (expression instanceof Reference reference) {
            int declared = declared(reference.target(), reference.type());
            return declared == UNKNOWN_DEFAULT && reference.target().builtIn() ? OTHER_DEFAULT : declared;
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
            return !qualifiersKnown() ? OTHER_DEFAULT : defaults == Defaults.DESKTOP ? HIGHEST : RANKS.indexOf(fixed);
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
