package org.shaderules.source.edit;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Construct;
import org.shaderules.source.Expression;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Variable;

/**
 * Tells where the constant arguments of a call, or a constant result, can be pasted. A compiler checks a constant even in code
 * that never runs, and a literal has no precision of its own.
 */
final class PastedConstants {
    /** Builtins that reject some constant arguments, as a divisor of zero is rejected. */
    private static final List<String> CHECKED = List.of(
            "clamp",
            "smoothstep",
            "ldexp",
            "extractBits",
            "insertBits",
            "bitfield",
            "texture",
            "texel",
            "subgroup",
            "quad",
            "buffer",
            "mod");

    private final Call call;
    private final BitSet constants = new BitSet();

    PastedConstants(Call call) {
        this.call = call;
        List<Expression> arguments = call.arguments();
        for (int i = 0; i < arguments.size(); i++) {
            constants.set(i, arguments.get(i).constant());
        }
    }

    boolean hasConstantAt(int position) {
        return constants.get(position);
    }

    /** Whether a constant can stand at a place without becoming a divisor, a shift count, an index or part of a constant. */
    boolean takesConstant(Expression place) {
        SourceNode parent = Workshop.parentOf(place);
        if (parent instanceof Binary binary) {
            return !(place == binary.right() && checksRight(binary.operator())) && besideRunTime(place);
        }
        if (parent instanceof Assignment assignment) {
            return assignment.operator() == null || !checksRight(assignment.operator());
        }
        if (parent instanceof BuiltinCall builtin) {
            return CHECKED.stream().noneMatch(builtin.name()::startsWith) && besideRunTime(place);
        }
        if (parent instanceof Construct || parent instanceof Conditional) {
            return besideRunTime(place);
        }
        if (parent instanceof Variable variable) {
            return !variable.has("const");
        }
        return parent instanceof Call || !(parent instanceof Expression || parent instanceof Return);
    }

    /** The same for the place of the call. Whether the caller's own result is constant is asked when that is inlined. */
    boolean takesResult(Expression place) {
        return place.parent() instanceof Return || takesConstant(place);
    }

    private static boolean checksRight(Operator operator) {
        return operator == Operator.DIVIDE
                || operator == Operator.REMAINDER
                || operator == Operator.SHIFT_LEFT
                || operator == Operator.SHIFT_RIGHT;
    }

    private static Stream<Expression> beside(Expression place) {
        return Workshop.parentOf(place).children(Expression.class).stream().filter(other -> other != place);
    }

    private boolean besideRunTime(Expression place) {
        return beside(place).anyMatch(this::dependsOnRunTime);
    }

    /** Whether an expression will still not be constant once the constant arguments are pasted. */
    boolean dependsOnRunTime(Expression expression) {
        return !expression.constantGiven(variable -> variable instanceof Parameter parameter
                && parameter.function() == call.callee()
                && constants.get(parameter.position()));
    }

    static boolean keepsPrecision(Reference use, Parameter parameter, Expression argument) {
        String precision = argument.precision();
        return precision == null ? hasPrecisionOf(use, parameter.precision()) : precision.equals(parameter.precision());
    }

    /** A literal has no precision, and takes that of its neighbours; this tells whether that is the one wanted. */
    static boolean hasPrecisionOf(Expression place, @Nullable String wanted) {
        SourceNode parent = Workshop.parentOf(place);
        if (wanted == null) {
            // A default that we do not know is surely met only by another such, or by highp.
            return beside(place).map(Expression::precision).allMatch(other -> other == null || other.equals("highp"));
        }
        return !(parent instanceof Expression)
                || parent instanceof Call
                || (parent instanceof Assignment assignment && assignment.operator() == null)
                || beside(place)
                        .anyMatch(other -> wanted.equals(other.precision())
                                && (!(other instanceof Reference) || !other.constant()));
    }
}
