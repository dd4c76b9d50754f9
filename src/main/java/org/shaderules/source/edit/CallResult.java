package org.shaderules.source.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;
import org.shaderules.source.Access;
import org.shaderules.source.Call;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Function;
import org.shaderules.source.Order;
import org.shaderules.source.Reference;
import org.shaderules.source.Statement;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/**
 * What a callee returns, beside the place of the call. It is a fact while a call of a one-expression function is prepared, and
 * from {@code spliceBody} to the next edit.
 */
public final class CallResult implements Node {
    private final Call call;
    private final Function callee;
    private final Expression value;
    private final boolean wasAlone;
    private final @Nullable PreparedCall prepared;
    private final @Nullable Takeover takeover;

    /** The call, or what has been put in its place. */
    final Expression place;

    /** Of a call that is still there. */
    CallResult(PreparedCall prepared, Expression formula) {
        this(prepared.call, formula, prepared.call, false, prepared, null);
    }

    /** Of a body that has been pasted. */
    CallResult(Call call, Expression value, Expression place, boolean wasAlone, @Nullable Takeover takeover) {
        this(call, value, place, wasAlone, null, takeover);
    }

    private CallResult(
            Call call,
            Expression value,
            Expression place,
            boolean wasAlone,
            @Nullable PreparedCall prepared,
            @Nullable Takeover takeover) {
        this.call = call;
        this.value = value;
        this.place = place;
        this.wasAlone = wasAlone;
        this.prepared = prepared;
        this.takeover = takeover;
        callee = call.callee();
    }

    public Call call() {
        return call;
    }

    public Function callee() {
        return callee;
    }

    public Expression value() {
        return value;
    }

    /** Whether the body has been pasted. The value then has a variable, or if it is unused a statement, of its own. */
    public boolean pasted() {
        return prepared == null;
    }

    /** Whether the call is all of its statement. */
    public boolean unused() {
        return place.parent() instanceof Evaluate;
    }

    /** Whether the call is all that its statement assigns, declares or returns. */
    public boolean alone() {
        return pasted() ? wasAlone : call.alone();
    }

    /** Whether the call is alone, and does not initialise a {@code const}. */
    public boolean stored() {
        return alone() && !(place.parent() instanceof Variable variable && variable.has("const"));
    }

    /** Whether the callee is {@code precise} or {@code nonuniformEXT}. */
    public boolean qualified() {
        return callee.attributes().stream().anyMatch(Workshop::qualifiesValue);
    }

    public boolean sameType() {
        return value.type().equals(callee.returnType());
    }

    public boolean samePrecision() {
        return place.shader().language().comparePrecision(value, callee, callee.returnType()) == 0;
    }

    /** Whether it is constant once the arguments are pasted. */
    public boolean constant() {
        return prepared == null ? value.constant() : !prepared.constants().dependsOnRunTime(value);
    }

    /** Whether, as a constant, it would become a divisor, a shift count, an index or part of a constant expression. */
    public boolean checkedIfPasted() {
        return !(prepared == null ? new PastedConstants(call) : prepared.constants()).takesResult(place);
    }

    /** Whether, as a constant, it would be worked out in another precision than the callee returns. */
    public boolean losesPrecisionIfPasted() {
        return !PastedConstants.hasPrecisionOf(place, callee.precision());
    }

    /** Whether it may name storage, which the rest of the call's statement may write. */
    public boolean disturbed() {
        boolean storage = value instanceof Reference
                || value instanceof Access
                || (value instanceof Unary unary && unary.indirect());
        return storage && Order.disturbed(place, prepared == null ? Footprint.of(value) : prepared.footprint());
    }

    /** How many levels it would nest in the call's place. */
    public int depth() {
        return (Depth.of(value) + Depth.around(place)) / Depth.LEVEL;
    }

    /** Whether it names a WGSL resource, which by that alone is part of the pipeline's layout. */
    public boolean namesResource() {
        return Workshop.namesResource(value);
    }

    /** The variable that the call initialised, if the value is a local that an edit made and that came with the pasted body. */
    public @Nullable Variable heir() {
        return takeover == null ? null : takeover.heir;
    }

    /** Whether that local and the heir are each declared alone, with one type and precision and no other qualifier. */
    public boolean heirIsAlike() {
        return takeover != null && takeover.alike();
    }

    /** Whether the pasted statements mean something else by the heir's name. */
    public boolean heirWouldCapture() {
        return takeover != null && takeover.captures();
    }

    Takeover takeover() {
        return Objects.requireNonNull(takeover, "this result has no heir");
    }

    /** The statement that pasting made for the value. */
    Statement holder() {
        if (!pasted()) {
            throw new IllegalArgumentException("the body of " + callee.name() + " has not been pasted");
        }
        return Workshop.line(value);
    }

    @Override
    public Origin origin() {
        return place.origin();
    }

    @Override
    public String toString() {
        return "result of " + callee.name();
    }
}
