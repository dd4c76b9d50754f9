package org.shaderules.source.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Call;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Statement;
import org.shaderules.source.Variable;

/** Gives the result of a pasted body a statement of its own, which is always right, and takes that away again for rules. */
final class Results {
    private final Workshop shop;
    private final Temporaries temporaries;

    Results(Workshop shop, Temporaries temporaries) {
        this.shop = shop;
        this.temporaries = temporaries;
    }

    /** For a call that was all of its statement. */
    CallResult evaluate(Expression value, Call call, Statement line) {
        shop.before(line, shop.evaluate(value));
        return new CallResult(call, value, value, true, null);
    }

    /**
     * Null if no variable can hold the value, which then stands in the call's place.
     *
     * @param above the statement before those that were pasted
     */
    @Nullable
    CallResult bind(Expression value, Call call, @Nullable Statement above) {
        Function callee = call.callee();
        if (!callee.resultStorable() || callee.returnType() == Scalar.VOID) {
            shop.changes.replace(call, value);
            return null;
        }
        boolean alone = call.alone();
        Takeover takeover = Takeover.of(shop, call, value, above);
        Reference use = temporaries.bindInstead(call, value, callee.returnType(), callee.precision());
        shop.inheritQualifiers(callee, Objects.requireNonNull(use.target().declare()));
        return new CallResult(call, value, use, alone, takeover);
    }

    /** {@code T kept = e; f(kept)} becomes {@code f(e)}. */
    void unbind(CallResult result) {
        Statement holder = result.holder();
        if (!(result.value().parent() instanceof Variable)) {
            throw new IllegalArgumentException("the " + result + " has no variable");
        }
        shop.changes.handLead(holder, Workshop.line(result.place));
        shop.take(holder);
        shop.changes.replace(
                result.place,
                shop.converted(shop.take(result.value()), result.callee().returnType()));
    }

    void handToHeir(CallResult result) {
        Takeover takeover = result.takeover();
        unbind(result);
        takeover.merge();
    }

    void drop(CallResult result) {
        Statement holder = result.holder();
        if (!result.unused()) {
            throw new IllegalArgumentException("the " + result + " is used");
        }
        shop.dissolve(holder);
    }
}
