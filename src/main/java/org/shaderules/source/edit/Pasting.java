package org.shaderules.source.edit;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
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
import org.shaderules.source.Function;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Remark;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/** Pastes a callee's body at a call. The callee has at most one return, at its end. */
final class Pasting {
    private final Workshop shop;
    private final Temporaries temporaries;
    private final Globals globals;
    private final Limits limits;
    private long grown;

    Pasting(Workshop shop, Temporaries temporaries, Globals globals, Limits limits) {
        this.shop = shop;
        this.temporaries = temporaries;
        this.globals = globals;
        this.limits = limits;
    }

    /** The call must fit in place, or else its place must be clear and its outputs need no copies. */
    void splice(Call call) {
        Function callee = call.callee();
        Block original = Objects.requireNonNull(callee.body());
        if (grown + callee.nodeCount() > limits.of(Limit.GROWTH)) {
            throw limits.passed(Limit.GROWTH, call.origin());
        }
        globals.makeVisible(callee, Objects.requireNonNull(call.function()));
        Substitution plan = new Substitution(call);
        boolean inPlace = plan.fitsInPlace();
        Statement line = Workshop.line(call);
        Statement above = line.previous();
        Copies copies = new Copies();
        MutableMap<Variable, Expression> pasted = bindArguments(call, plan, inPlace, copies);
        Block body = copies.of(original);
        keepPrecisions(original, body, line);
        spellOutZeros(body, line);
        substitute(body, pasted, copies);
        grown += copies.count();

        Return exit = body.last() instanceof Return last ? last : null;
        List<Remark> closing = closingRemarks(original, exit);
        Expression result = exit == null ? null : shop.take(exit).value();
        result = result == null ? null : shop.take(result);
        if (Substitution.sealed(callee)) {
            result = pasteInBraces(callee, body, result, line);
        } else {
            pasteLines(body, line);
        }
        Statement first = above != null ? above.next() : ((Block) Workshop.parentOf(line)).first();
        remarkOnce(Objects.requireNonNull(first), openingRemarks(callee, original), first != line);
        remarkOnce(line, closing, false);
        finish(call, plan, result, inPlace);
    }

    /** Declares a local for each argument that cannot be pasted, and gives those that can. */
    private MutableMap<Variable, Expression> bindArguments(
            Call call, Substitution plan, boolean inPlace, Copies copies) {
        MutableMap<Variable, Expression> pasted = new UnifiedMap<>();
        BitSet fitting = new BitSet();
        for (int i = 0; i < plan.parameters.size(); i++) {
            fitting.set(i, inPlace || plan.parameters.get(i).mode() != Mode.IN || plan.fits(i));
        }
        for (int i = 0; i < plan.parameters.size(); i++) {
            Parameter parameter = plan.parameters.get(i);
            Expression argument = plan.arguments.get(i);
            if (Substitution.handle(parameter) && !(parameter.type() instanceof PointerType)) {
                temporaries.pin(argument, plan.footprint);
                pasted.put(parameter, argument);
            } else if (fitting.get(i)) {
                pasted.put(parameter, argument);
            } else {
                boolean written = !Substitution.handle(parameter)
                        && call.callee().footprint().writesParameter(i);
                String name = parameter.name().isEmpty() ? "unused" : parameter.name();
                Variable local = temporaries.bindAs(
                        argument,
                        name,
                        written ? Variable.Kind.VAR : Variable.Kind.LET,
                        parameter.type(),
                        parameter.precision());
                shop.inheritQualifiers(parameter, Objects.requireNonNull(local.declare()));
                copies.redirect(parameter, local);
            }
        }
        return pasted;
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
                if (pointee.parenthesized() && pointee.parent() instanceof Access access) {
                    shop.changes.reshape(access);
                }
                shop.changes.replace(pointee, copies.of(address.operand()));
            } else if (argument != null) {
                Expression copy = copies.of(argument);
                shop.changes.replace(use, use.type().scalar() == null ? copy : shop.converted(copy, use.type()));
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
        List<Attribute> filters = callee.attributes().stream()
                .filter(attribute -> attribute.name().equals("diagnostic"))
                .toList();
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

    private List<Remark> openingRemarks(Function callee, Block body) {
        List<Remark> remarks = new FastList<>(0);
        note(remarks, callee.slotFirst(), Remark.Part.ATTACHED);
        if (body.firstToken() != SourceNode.NONE) {
            note(remarks, body.firstToken() + 1, Remark.Part.TRAILING);
        }
        return remarks;
    }

    /** The comments of the callee's return, and those after it. */
    private List<Remark> closingRemarks(Block body, @Nullable Return exit) {
        List<Remark> remarks = new FastList<>(0);
        if (exit != null) {
            note(remarks, exit.slotFirst(), Remark.Part.LEADING);
            remarks.addAll(exit.remarks());
            note(
                    remarks,
                    exit.slotLast() == SourceNode.NONE ? SourceNode.NONE : exit.slotLast() + 1,
                    Remark.Part.TRAILING);
        }
        note(remarks, body.lastToken(), Remark.Part.LEADING);
        return remarks;
    }

    private void note(List<Remark> remarks, int token, Remark.Part part) {
        if (token != SourceNode.NONE && shop.shader.tokens().mayFollowComment(token)) {
            remarks.add(new Remark(token, part));
        }
    }

    private void remarkOnce(Statement line, List<Remark> remarks, boolean first) {
        List<Remark> unseen = remarks.stream()
                .filter(remark -> !line.remarks().contains(remark))
                .toList();
        if (first) {
            shop.changes.remarkFirst(line, unseen);
        } else {
            shop.changes.remark(line, unseen);
        }
    }

    /** Puts the detached result in the call's place. */
    private void finish(Call call, Substitution plan, @Nullable Expression result, boolean inPlace) {
        Function callee = call.callee();
        Statement line = Workshop.line(call);
        if (call.parent() == line && line instanceof Evaluate) {
            if (result != null && matters(result)) {
                shop.before(line, shop.evaluate(result));
            }
            shop.dissolve(line);
            return;
        }
        if (result == null) {
            // It never returns, or it falls off its end.
            shop.changes.replace(call, new Reference(declareResult(callee, line)));
            return;
        }
        if (inPlace || plan.resultFits(result)) {
            shop.changes.replace(call, shop.converted(result, callee.returnType()));
            return;
        }
        shop.changes.replace(call, result);
        Variable kept =
                temporaries.bindAs(result, "result", Variable.Kind.LET, callee.returnType(), callee.precision());
        shop.inheritQualifiers(callee, Objects.requireNonNull(kept.declare()));
    }

    /** In WGSL merely naming a resource makes it part of the pipeline's layout. */
    private boolean matters(Expression unused) {
        return !unused.pure()
                || (shop.wgsl
                        && unused.all(Reference.class).stream()
                                .anyMatch(use ->
                                        use.target().global() && use.target().space() != Space.PRIVATE));
    }
}
