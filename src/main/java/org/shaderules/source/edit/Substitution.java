package org.shaderules.source.edit;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.Assignment;
import org.shaderules.source.Attribute;
import org.shaderules.source.Binary;
import org.shaderules.source.Block;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Construct;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Function;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Order;
import org.shaderules.source.Parameter;
import org.shaderules.source.Places;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;
import org.shaderules.source.Verbatim;

/** Tells which arguments of a call can stand in for their parameters in the callee's body, with no copy. */
final class Substitution {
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
            "mod");

    /** The most that an expression made by pasting may nest, in the units of {@link Depth#of}. */
    private static final int DEEPEST = 60 * Depth.LEVEL;

    private final Call call;
    private final Function callee;
    final List<Parameter> parameters;
    final List<Expression> arguments;
    final Footprint footprint;
    /** The callee's one expression, if returning that is all it does. */
    final @Nullable Expression formula;

    private final BitSet constants = new BitSet();

    Substitution(Call call) {
        this.call = call;
        callee = call.callee();
        parameters = callee.parameters();
        arguments = call.arguments();
        footprint = Footprint.of(call);
        formula = callee.formula() == null || sealed(callee) ? null : callee.formula();
        for (int i = 0; i < arguments.size(); i++) {
            constants.set(i, arguments.get(i).constant());
        }
    }

    /** Whether a body sets something for the rest of its scope, and so must be pasted in braces of its own. */
    static boolean sealed(Function function) {
        Block body = Objects.requireNonNull(function.body());
        return function.has("diagnostic")
                || body.firstChild() instanceof Attribute
                || body.children(Verbatim.class).stream()
                        .anyMatch(line -> line.words().startsWith("precision"));
    }

    /** Whether a parameter is a handle or a pointer, which no variable needs to or can hold. */
    static boolean handle(Parameter parameter) {
        return parameter.type() instanceof PointerType || !parameter.shader().canStore(parameter.type());
    }

    boolean fits(int position) {
        Parameter parameter = parameters.get(position);
        Expression argument = arguments.get(position);
        if (handle(parameter)) {
            return Places.coordinates(argument).stream().allMatch(index -> Temporaries.steady(index, footprint));
        }
        if (parameter.attributes().stream().anyMatch(Workshop::qualifiesValue)) {
            return false;
        }
        return parameter.mode() == Mode.IN
                ? fitsByValue(parameter, argument, position)
                : fitsByReference(parameter, argument);
    }

    private boolean fitsByValue(Parameter parameter, Expression argument, int position) {
        Footprint own = Footprint.of(argument);
        if (own.writes() || parameter.uses() == 0) {
            return !own.writes();
        }
        boolean sameType = argument.type().equals(parameter.type());
        if (callee.footprint().writesParameter(position)
                || own.conflictsWith(footprint)
                || !(sameType || parameter.type().scalar() != null)) {
            return false;
        }
        boolean once = formula != null
                && parameter.uses() == 1
                && !(own.convergent() && lazy(formula))
                && Depth.of(argument) < DEEPEST / 2;
        if (constants.get(position)) {
            boolean brief = argument instanceof Literal
                    || argument instanceof Reference
                    || (argument instanceof Unary sign && sign.operand() instanceof Literal);
            return (once || brief)
                    && uses(parameter).allMatch(use -> takesConstant(use) && keepsPrecision(use, parameter, argument));
        }
        return (once || (sameType && Temporaries.steady(argument, footprint)))
                && Objects.equals(argument.precision(), parameter.precision());
    }

    private static boolean lazy(Expression formula) {
        return !formula.all(Conditional.class).isEmpty()
                || formula.all(Binary.class).stream()
                        .anyMatch(link -> link.operator().lazy());
    }

    private Stream<Reference> uses(Parameter parameter) {
        return callee.all(Reference.class).stream().filter(use -> use.target() == parameter);
    }

    /** Passing by reference is the same as copying if nothing else in the call can reach the variable. */
    private boolean fitsByReference(Parameter parameter, Expression argument) {
        Variable storage = Places.storage(argument);
        if (storage == null
                || !argument.type().equals(parameter.type())
                || !Objects.equals(argument.precision(), parameter.precision())) {
            return false;
        }
        for (Expression part = argument; part instanceof Access access; part = access.base()) {
            if (part instanceof Member member && member.swizzle() && member.type() instanceof VectorType) {
                return false;
            }
        }
        Footprint own = Footprint.of(argument);
        boolean shared = storage.space() != Space.FUNCTION
                && storage.space() != Space.PRIVATE
                && storage.space() != Space.OUTPUT;
        return !shared
                && !own.sharesGlobalsWith(callee.footprint())
                && Places.coordinates(argument).stream().allMatch(index -> Temporaries.steady(index, footprint))
                && arguments.stream()
                        .noneMatch(other -> other != argument
                                && (!other.pure()
                                        || (call.modeOf(other) != Mode.IN && Places.storage(other) == storage)));
    }

    /** The outputs that must go through locals. */
    List<Expression> outputsToCopy() {
        return IntStream.range(0, parameters.size())
                .filter(i -> parameters.get(i).mode() != Mode.IN && !handle(parameters.get(i)) && !fits(i))
                .mapToObj(arguments::get)
                .toList();
    }

    /** Whether the call can become the callee's one expression where it stands, with nothing declared before it. */
    boolean fitsInPlace() {
        return formula != null
                && call.function() != null
                && !(call.parent() instanceof Evaluate)
                && IntStream.range(0, parameters.size()).allMatch(this::fits)
                && resultFits(formula, !dependsOnRunTime(formula), mayBeStorage(formula) ? footprint : null)
                && Depth.of(formula) + Depth.around(call) < DEEPEST;
    }

    private static boolean mayBeStorage(Expression value) {
        return value instanceof Reference
                || value instanceof Access
                || (value instanceof Unary unary && unary.indirect());
    }

    /** Whether a result, with the arguments pasted into it, can take the call's place with no variable between. */
    boolean resultFits(Expression result) {
        return resultFits(result, result.constant(), mayBeStorage(result) ? Footprint.of(result) : null)
                && (call.alone() || Depth.of(result) + Depth.around(call) < DEEPEST);
    }

    /** @param storage what the result reads, if it names storage, which would be read only when it is used */
    private boolean resultFits(Expression result, boolean constant, @Nullable Footprint storage) {
        boolean stored = call.alone() && !(call.parent() instanceof Variable variable && variable.has("const"));
        boolean convertible =
                result.type().equals(callee.returnType()) || callee.returnType().scalar() != null;
        return convertible
                && callee.attributes().stream().noneMatch(Workshop::qualifiesValue)
                && (!constant || stored || takesConstant(call))
                && (stored
                        || Objects.equals(call.shader().language().precisionOf(result), callee.precision())
                        || (constant && hasPrecisionOf(call, callee.precision())))
                && (storage == null || stored || !Order.disturbed(call, storage));
    }

    /** Whether a constant can stand at a place without becoming a divisor, a shift count, an index or part of a constant. */
    private boolean takesConstant(Expression place) {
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
        return parent instanceof Call
                || (!(parent instanceof Expression) && !(parent instanceof Return && place != call));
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
    private boolean dependsOnRunTime(Expression expression) {
        return !expression.constantGiven(variable -> variable instanceof Parameter parameter
                && parameter.function() == callee
                && constants.get(parameter.position()));
    }

    private static boolean keepsPrecision(Reference use, Parameter parameter, Expression argument) {
        String precision = argument.precision();
        return precision == null ? hasPrecisionOf(use, parameter.precision()) : precision.equals(parameter.precision());
    }

    /** A literal has no precision, and takes that of its neighbours; this tells whether that is the one wanted. */
    private static boolean hasPrecisionOf(Expression place, @Nullable String wanted) {
        SourceNode parent = Workshop.parentOf(place);
        return wanted == null
                || !(parent instanceof Expression)
                || parent instanceof Call
                || (parent instanceof Assignment assignment && assignment.operator() == null)
                || beside(place)
                        .anyMatch(other -> wanted.equals(other.precision())
                                && (!(other instanceof Reference) || !other.constant()));
    }
}
