package org.shaderules.source.edit;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;
import org.shaderules.source.Access;
import org.shaderules.source.Binary;
import org.shaderules.source.Call;
import org.shaderules.source.Conditional;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Literal;
import org.shaderules.source.Member;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Parameter;
import org.shaderules.source.Places;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;

/** One argument of the prepared call of the {@link Lift}, beside its parameter. It is a fact only as long as that. */
public final class Argument implements Node {
    private final PreparedCall prepared;
    private final Parameter parameter;
    private final int position;
    private final boolean handle;
    private final boolean throughLocal;
    private Expression value;
    private @Nullable Footprint footprint;

    Argument(PreparedCall prepared, Parameter parameter, int position, Expression value, boolean throughLocal) {
        this.prepared = prepared;
        this.parameter = parameter;
        this.position = position;
        this.value = value;
        this.throughLocal = throughLocal;
        handle = Arguments.handle(parameter);
    }

    void forget() {
        footprint = null;
    }

    /** The fact that takes over from this one, so that all that rules derived from it goes. */
    Argument passedThroughLocal() {
        return new Argument(prepared, parameter, position, value, true);
    }

    private Footprint footprint() {
        if (footprint == null) {
            footprint = Footprint.of(value());
        }
        return footprint;
    }

    public Call call() {
        return prepared.call;
    }

    public Parameter parameter() {
        return parameter;
    }

    public Expression value() {
        if (value.parent() != call()) {
            value = Objects.requireNonNullElse(call().argument(position), value);
        }
        return value;
    }

    /** Whether its parameter is a pointer, a sampler or anything else that no variable can hold. */
    public boolean handle() {
        return handle;
    }

    /** Whether its parameter is {@code out} or {@code inout}. */
    public boolean output() {
        return parameter.mode() != Mode.IN;
    }

    /** Whether the callee gets a copy of it that a variable could hold, and gives nothing back. */
    public boolean byValue() {
        return !handle && !output();
    }

    /** Whether the callee shares it with the caller, as it does a pointer or a sampler. */
    public boolean byReference() {
        return handle
                && (parameter.type() instanceof PointerType
                        || (parameter.type() instanceof OpaqueType type && type.byReference()));
    }

    /** Whether it is an output that has been given a local of its own for this call. */
    public boolean throughLocal() {
        return throughLocal;
    }

    /** Whether the callee names its parameter. */
    public boolean used() {
        return parameter.uses() > 0;
    }

    /** Whether the callee is one expression that names its parameter once. */
    public boolean usedOnceInFormula() {
        return parameter.uses() == 1 && Pasting.formulaOf(call().callee()) != null;
    }

    /** Whether its parameter is {@code precise} or {@code nonuniformEXT}. */
    public boolean qualified() {
        return parameter.requalified() || parameter.attributes().stream().anyMatch(Workshop::qualifiesValue);
    }

    public boolean sameType() {
        return value().type().equals(parameter.type());
    }

    public boolean samePrecision() {
        return call().shader().language().comparePrecision(value(), parameter, parameter.type()) == 0;
    }

    /** Whether it writes nothing. */
    public boolean pure() {
        return !footprint().writes();
    }

    public boolean constant() {
        return prepared.constants().hasConstantAt(position);
    }

    /** Whether it is a name, or a literal with or without a sign. */
    public boolean brief() {
        return value() instanceof Literal
                || value instanceof Reference
                || (value instanceof Unary sign && sign.operand() instanceof Literal);
    }

    /** How many levels it nests. */
    public int depth() {
        return Depth.of(value()) / Depth.LEVEL;
    }

    /** Whether the callee or an argument may change what it reads, or read what it writes. */
    public boolean disturbed() {
        return footprint().conflictsWith(prepared.footprint());
    }

    /** Whether it costs nothing to write twice, and has one value throughout the call. */
    public boolean steady() {
        return Temporaries.steady(value(), prepared.footprint());
    }

    /** Whether all its indices are steady, so that it names one place throughout the call. */
    public boolean pinned() {
        return Temporaries.pinned(value(), prepared.footprint());
    }

    /** Whether it depends on which invocations run it, as a derivative does. */
    public boolean convergent() {
        return footprint().convergent();
    }

    /** Whether the callee holds an {@code &&}, {@code ||} or {@code ?:}. */
    public boolean maySkip() {
        return call().callee().all(Expression.class).stream()
                .anyMatch(part -> part instanceof Conditional
                        || (part instanceof Binary link && link.operator().lazy()));
    }

    /** Whether, as a constant, it would become a divisor, a shift count, an index or part of a constant expression. */
    public boolean checkedIfPasted() {
        return anyUse(use -> !prepared.constants().takesConstant(use));
    }

    /** Whether, as a constant, it would somewhere be worked out in another precision than its parameter's. */
    public boolean losesPrecisionIfPasted() {
        return anyUse(use -> !PastedConstants.keepsPrecision(use, parameter, value()));
    }

    private boolean anyUse(Predicate<Reference> test) {
        return prepared.references().anySatisfy(use -> use.target() == parameter && test.test(use));
    }

    /** Whether it names a WGSL resource, which by that alone is part of the pipeline's layout. */
    public boolean namesResource() {
        return Workshop.namesResource(value());
    }

    /** The variable that it is or is part of; null if there is none, as behind a buffer reference. */
    public @Nullable Variable storage() {
        return Places.storage(value());
    }

    /** Whether it is, or is part of, a swizzle of several components. */
    public boolean swizzled() {
        for (Expression part = value(); part instanceof Access access; part = access.base()) {
            if (part instanceof Member member && member.swizzle() && member.type() instanceof VectorType) {
                return true;
            }
        }
        return false;
    }

    /** Whether the callee may touch a global or memory that it names. */
    public boolean seenByCallee() {
        return footprint().sharesGlobalsWith(call().callee().footprint());
    }

    /** Whether another argument may write what it names, or is an output into the same variable. */
    public boolean seenByAnother() {
        return prepared.arguments.anySatisfy(other -> other != this
                && (other.footprint().conflictsWith(footprint()) || (other.output() && other.storage() == storage())));
    }

    @Override
    public Origin origin() {
        return value().origin();
    }

    @Override
    public String toString() {
        return "argument " + (position + 1) + " of " + call().name();
    }
}
