package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Binary;
import org.shaderules.source.Block;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Filters;
import org.shaderules.source.Footprint;
import org.shaderules.source.Function;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Order;
import org.shaderules.source.Parameter;
import org.shaderules.source.Places;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Space;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;
import org.shaderules.source.Verbatim;

/** Tells which arguments of a call can stand in for their parameters in the callee's body, with no copy. */
final class Substitution {
    /** The most that an expression made by pasting may nest, in the units of {@link Depth#of}. */
    private static final int DEEPEST = 60 * Depth.LEVEL;

    private final Call call;
    private final Function callee;
    final List<Parameter> parameters;
    final List<Expression> arguments;
    final Footprint footprint;
    /** The callee's one expression, if returning that is all it does. */
    final @Nullable Expression formula;

    private final PastedConstants constants;

    Substitution(Call call) {
        this.call = call;
        callee = call.callee();
        parameters = callee.parameters();
        arguments = call.arguments();
        footprint = Footprint.of(call);
        formula = callee.formula() == null || sealed(callee) ? null : callee.formula();
        constants = new PastedConstants(call, arguments);
    }

    /** Whether a body sets something for the rest of its scope, and so must be pasted in braces of its own. */
    static boolean sealed(Function function) {
        Block body = Objects.requireNonNull(function.body());
        return !Filters.of(function).isEmpty()
                || body.firstChild() instanceof Attribute
                || body.children(Verbatim.class).stream().anyMatch(Verbatim::setsPrecision);
    }

    /** Whether a parameter is a handle or a pointer, which no variable needs to or can hold. */
    static boolean handle(Parameter parameter) {
        return parameter.type() instanceof PointerType || !parameter.shader().canStore(parameter.type());
    }

    /** Whether an argument can be pasted, as it is, wherever its parameter is named. */
    private boolean fits(int position) {
        Parameter parameter = parameters.get(position);
        Expression argument = arguments.get(position);
        if (parameter.uses() == 0
                && parameter.mode() == Mode.IN
                && call.shader().wgsl()
                && namesResource(argument)) {
            return false;
        }
        if (handle(parameter)) {
            return Temporaries.pinned(argument, footprint) && !lacksVariable(position);
        }
        if (parameter.requalified() || parameter.attributes().stream().anyMatch(Workshop::qualifiesValue)) {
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
        if (constants.hasConstantAt(position)) {
            boolean brief = argument instanceof Literal
                    || argument instanceof Reference
                    || (argument instanceof Unary sign && sign.operand() instanceof Literal);
            return (brief || (parameter.uses() == 1 && Depth.of(argument) < DEEPEST / 2))
                    && uses(parameter)
                            .allMatch(use -> constants.takesConstant(use)
                                    && PastedConstants.keepsPrecision(use, parameter, argument));
        }
        return (once || (sameType && Temporaries.steady(argument, footprint)))
                && comparePrecision(argument, parameter) == 0;
    }

    private int comparePrecision(Expression argument, Parameter parameter) {
        return call.shader().language().comparePrecision(argument, parameter, parameter.type());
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
                || !(argument.type().equals(parameter.type()) || parameter.type() instanceof ArrayType)
                || comparePrecision(argument, parameter) != 0) {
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
                && Temporaries.pinned(argument, footprint)
                && arguments.stream()
                        .noneMatch(other -> other != argument
                                && (Footprint.of(other).conflictsWith(own)
                                        || (call.modeOf(other) != Mode.IN && Places.storage(other) == storage)));
    }

    /** In WGSL merely naming a resource makes it part of the pipeline's layout. */
    static boolean namesResource(Expression value) {
        return value.all(Reference.class).stream()
                .anyMatch(use -> use.target().global() && use.target().space() != Space.PRIVATE);
    }

    /** The outputs that must go through locals. */
    List<Expression> outputsToCopy() {
        return misfits(parameter -> parameter.mode() != Mode.IN && !handle(parameter));
    }

    /** The other arguments that must be evaluated before the body. */
    List<Expression> inputsToCopy() {
        return misfits(parameter -> parameter.mode() == Mode.IN);
    }

    private List<Expression> misfits(Predicate<Parameter> among) {
        return IntStream.range(0, parameters.size())
                .filter(i -> among.test(parameters.get(i)) && !fits(i))
                .mapToObj(arguments::get)
                .toList();
    }

    /** Whether some argument needs a copy, and is of a type that no variable can have or that we do not know. */
    boolean lacksVariable() {
        return IntStream.range(0, parameters.size()).anyMatch(i -> handle(parameters.get(i)) && lacksVariable(i));
    }

    private boolean lacksVariable(int position) {
        Parameter parameter = parameters.get(position);
        Expression argument = arguments.get(position);
        if (parameter.type() instanceof PointerType
                || (parameter.type() instanceof OpaqueType type && type.byReference())) {
            return false;
        }
        return parameter.mode() != Mode.IN
                ? !fitsByReference(parameter, argument)
                : parameter.written()
                        || argument.root() == null
                        || Footprint.of(argument).conflictsWith(footprint);
    }

    /** Whether the call can become the callee's one expression where it stands, with nothing declared before it. */
    boolean fitsInPlace() {
        return formula != null
                && call.function() != null
                && !(call.parent() instanceof Evaluate)
                && IntStream.range(0, parameters.size()).allMatch(this::fits)
                && resultFits(formula, !constants.dependsOnRunTime(formula), mayBeStorage(formula) ? footprint : null)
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
                && (!constant || stored || constants.takesConstant(call))
                && (stored
                        || call.shader().language().comparePrecision(result, callee, callee.returnType()) == 0
                        || (constant && PastedConstants.hasPrecisionOf(call, callee.precision())))
                && (storage == null || stored || !Order.disturbed(call, storage));
    }
}
