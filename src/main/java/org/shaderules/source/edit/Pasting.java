package org.shaderules.source.edit;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.source.Access;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Call;
import org.shaderules.source.Construct;
import org.shaderules.source.Copies;
import org.shaderules.source.Declare;
import org.shaderules.source.Empty;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Filters;
import org.shaderules.source.Footprint;
import org.shaderules.source.Function;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.source.Word;

/** Pastes a callee's body at a call. The callee has at most one return, at its end. */
final class Pasting {
    private final Workshop shop;
    private final Temporaries temporaries;
    private final Arguments arguments;
    private final Results results;
    private final Globals globals;
    private final Limits limits;
    private long grown;

    Pasting(
            Workshop shop,
            Temporaries temporaries,
            Arguments arguments,
            Results results,
            Globals globals,
            Limits limits) {
        this.shop = shop;
        this.temporaries = temporaries;
        this.arguments = arguments;
        this.results = results;
        this.globals = globals;
        this.limits = limits;
    }

    /** A function's one expression, if returning that is all it does and it needs no braces. */
    static @Nullable Expression formulaOf(Function function) {
        return function.formula() == null || sealed(function) ? null : function.formula();
    }

    /** Whether a body sets something for the rest of its scope, and so must be pasted in braces of its own. */
    private static boolean sealed(Function function) {
        Block body = Objects.requireNonNull(function.body());
        return !Filters.of(function).isEmpty()
                || body.firstChild() instanceof Attribute
                || body.children(Verbatim.class).stream().anyMatch(Verbatim::setsPrecision);
    }

    /** The call must fit in place. */
    void spliceFormula(Call call) {
        Expression formula = Objects.requireNonNull(paste(call, List.of()));
        shop.changes.replace(call, shop.converted(formula, call.type()));
    }

    /**
     * The call's place must be clear, and every argument but those to be copied must be fit for pasting. Gives the result, if
     * that now has a statement of its own.
     */
    @Nullable
    CallResult spliceBody(Call call, Collection<?> copied) {
        Statement line = Workshop.line(call);
        if (call.parent() == line && line instanceof Evaluate) {
            gatherComments(call, line);
            Expression value = paste(call, copied);
            CallResult result = value == null ? null : results.evaluate(value, call, line);
            shop.dissolve(line);
            return result;
        }
        Statement above = line.previous();
        Expression value = paste(call, copied);
        if (value != null) {
            return results.bind(value, call, above);
        }
        // It never returns, or it falls off its end.
        shop.changes.replace(call, new Reference(declareResult(call.callee(), line)));
        return null;
    }

    /** Puts the comments in and after a line that is about to go above it, where its replacement inherits them. */
    private void gatherComments(Call call, Statement line) {
        shop.changes.remark(line, shop.commentsAmongArguments(call));
        if (call.callee().firstToken() != SourceNode.NONE) {
            shop.changes.raiseTrail(line);
        }
    }

    /** Puts the callee's statements and comments before the call's line, and gives its result, detached. */
    private @Nullable Expression paste(Call call, Collection<?> copied) {
        Function callee = call.callee();
        Block original = Objects.requireNonNull(callee.body());
        if (grown + callee.nodeCount() > limits.of(Limit.GROWTH)) {
            throw limits.passed(Limit.GROWTH, call.origin());
        }
        globals.makeVisible(callee, Objects.requireNonNull(call.function()));
        Statement line = Workshop.line(call);
        Statement above = line.previous();
        Copies copies = new Copies();
        MutableMap<Variable, Expression> pasted = bindArguments(call, copied, copies);
        Block body = copies.of(original);
        keepPrecisions(original, body, line);
        spellOutZeros(body, line);
        shop.spellOutConversions(body);
        substitute(body, pasted, copies);
        grown += copies.count();

        Return exit = body.last() instanceof Return last ? last : null;
        CalleeComments comments = new CalleeComments(shop, callee, exit);
        Expression result = exit == null ? null : shop.take(exit).value();
        result = result == null ? null : shop.take(result);
        Statement top =
                Objects.requireNonNull(above != null ? above.next() : ((Block) Workshop.parentOf(line)).first());
        Statement first = body.first();
        if (top != line || first == null || first instanceof Empty) {
            comments.openAt(top);
        } else {
            comments.openBefore(first);
        }
        if (sealed(callee)) {
            result = pasteInBraces(callee, body, result, line);
        } else {
            pasteLines(body, line);
        }
        comments.closeAt(line);
        return result;
    }

    /** Declares a local for each argument that is to be copied, and gives the others. */
    private MutableMap<Variable, Expression> bindArguments(Call call, Collection<?> copied, Copies copies) {
        MutableMap<Variable, Expression> pasted = new UnifiedMap<>();
        List<Parameter> parameters = call.callee().parameters();
        List<Expression> given = call.arguments();
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Expression argument = given.get(i);
            if (!copied.contains(argument)) {
                pasted.put(parameter, argument);
            } else if (shop.wgsl && parameter.uses() == 0) {
                shop.before(Workshop.line(call), shop.evaluate(withdraw(argument)));
            } else if (Arguments.handle(parameter) && !(parameter.type() instanceof PointerType)) {
                // A bindless handle can be the value of any expression, and is then itself replaced by a variable.
                temporaries.pin(argument, Footprint.of(call));
                pasted.put(parameter, Objects.requireNonNull(call.argument(i)));
            } else {
                boolean written = !Arguments.handle(parameter) && parameter.written();
                copies.redirect(
                        parameter,
                        arguments.copyIn(argument, parameter, written ? Variable.Kind.VAR : Variable.Kind.LET));
            }
        }
        return pasted;
    }

    /** Detaches an argument, and leaves the others their positions. */
    private Expression withdraw(Expression argument) {
        shop.changes.replace(argument, new Word(""));
        return argument;
    }

    /** Where the default precision at the call is another, the callee's locals get theirs spelled out. */
    private void keepPrecisions(Block original, Block body, Statement line) {
        if (!shop.language.allows(Feature.PRECISION)) {
            return;
        }
        List<Declare> copies = body.all(Declare.class);
        List<Declare> originals = original.all(Declare.class);
        for (int i = 0; i < copies.size(); i++) {
            Variable variable = originals.get(i).variable();
            String precision = variable == null ? null : variable.precision();
            Declare copy = copies.get(i);
            if (variable != null
                    && precision != null
                    && !precision.equals(shop.language.defaultPrecision(variable.type(), line))
                    && !copy.has(precision)) {
                shop.changes.insert(copy, new Attribute(Attribute.Form.KEYWORD, precision), copy.typeName());
            }
        }
    }

    /** WGSL zeroes a variable each time that it is declared, but some releases of Tint do so only once in a loop. */
    private void spellOutZeros(Block body, Statement line) {
        if (!shop.wgsl || line.loop() == null) {
            return;
        }
        for (Variable variable : body.all(Variable.class)) {
            TypeName type = variable.typeName();
            if (variable.initializer() == null && type != null) {
                Expression zero = variable.type() == Scalar.BOOL
                        ? shop.truth(false)
                        : variable.type() instanceof Scalar ? shop.number(0) : new Construct(Workshop.copy(type));
                shop.changes.insert(variable, zero, null);
            }
        }
    }

    private void substitute(Block body, MutableMap<Variable, Expression> pasted, Copies copies) {
        if (pasted.isEmpty()) {
            return;
        }
        for (Reference use : body.all(Reference.class)) {
            Expression argument = pasted.get(use.target());
            if (argument instanceof Unary address
                    && address.operator() == Operator.ADDRESS_OF
                    && pointee(use) != null) {
                Expression pointee = Objects.requireNonNull(pointee(use));
                shop.dropParentheses(pointee);
                shop.changes.replace(pointee, copies.of(address.operand()));
            } else if (argument != null) {
                Expression copy = copies.of(argument);
                boolean converts = !use.type().equals(copy.type()) && use.type().scalar() != null && !use.written();
                shop.changes.replace(use, converts ? shop.converted(copy, use.type()) : copy);
            }
        }
    }

    /** The expression that stands for what a pointer points at: {@code *p}, or the {@code p} of {@code p.x}. */
    private static @Nullable Expression pointee(Reference pointer) {
        if (pointer.parent() instanceof Unary unary && unary.operator() == Operator.DEREFERENCE) {
            return unary;
        }
        return pointer.parent() instanceof Access access && access.base() == pointer ? pointer : null;
    }

    private void pasteLines(Block body, Statement line) {
        for (Statement statement : body.statements()) {
            if (!(statement instanceof Empty)) {
                shop.before(line, shop.take(statement));
            }
        }
    }

    private @Nullable Expression pasteInBraces(
            Function callee, Block body, @Nullable Expression result, Statement line) {
        Variable kept = result == null ? null : declareResult(callee, line);
        if (kept != null && result != null) {
            shop.append(body, Workshop.assign(kept, result));
        }
        Block outer = body;
        List<Attribute> filters = Filters.of(callee);
        if (!filters.isEmpty()) {
            outer = new Block(true);
            outer.addAll(filters.stream().map(Workshop::copy).toList());
            outer.addAll(
                    body.firstChild() instanceof Attribute
                            ? List.of(body)
                            : body.statements().stream().map(shop::take).toList());
        }
        shop.before(line, outer);
        return kept == null ? null : new Reference(kept);
    }

    private Variable declareResult(Function callee, Statement line) {
        Declare declare = shop.local("result", Variable.Kind.VAR, callee.returnType(), callee.precision(), null, line);
        shop.inheritQualifiers(callee, declare);
        return Workshop.variableOf(shop.before(line, declare));
    }
}
