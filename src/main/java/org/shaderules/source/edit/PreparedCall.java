package org.shaderules.source.edit;

import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Call;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;

/** The {@link Argument} and {@link CallResult} facts of one call, and what they all know of it between two edits. */
final class PreparedCall {
    final Call call;
    final MutableList<Argument> arguments;
    private @Nullable Expression formula;
    private @Nullable CallResult result;
    private @Nullable Footprint footprint;
    private @Nullable PastedConstants constants;
    private @Nullable MutableList<Reference> references;

    PreparedCall(Call call) {
        this.call = call;
        List<Parameter> parameters = call.callee().parameters();
        List<Expression> values = call.arguments();
        arguments = new FastList<>(values.size());
        for (int i = 0; i < Math.min(parameters.size(), values.size()); i++) {
            arguments.add(new Argument(this, parameters.get(i), i, values.get(i), false));
        }
    }

    /** Null unless the callee is one expression. */
    @Nullable
    CallResult result() {
        if (call.callee().formula() != formula) {
            formula = call.callee().formula();
            result = Pasting.formulaOf(call.callee()) == null || formula == null ? null : new CallResult(this, formula);
        }
        return result;
    }

    void forget() {
        footprint = null;
        constants = null;
        references = null;
        arguments.each(Argument::forget);
    }

    Footprint footprint() {
        if (footprint == null) {
            footprint = Footprint.of(call);
        }
        return footprint;
    }

    PastedConstants constants() {
        if (constants == null) {
            constants = new PastedConstants(call);
        }
        return constants;
    }

    /** Those in the callee. */
    MutableList<Reference> references() {
        if (references == null) {
            references = ListAdapter.adapt(call.callee().all(Reference.class));
        }
        return references;
    }
}
