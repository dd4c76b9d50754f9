package org.shaderules.source.facts;

import java.util.ArrayList;
import java.util.List;
import org.shaderules.source.Expression;
import org.shaderules.source.Invocation;
import org.shaderules.source.Mode;
import org.shaderules.source.SourceNode;

/** A call passes a region to an {@code out} or {@code inout} parameter. */
public record OutputArgument(Invocation call, Expression argument, Mode mode, Region region) {
    /** Those of one call, in the order of its parameters. */
    public static List<OutputArgument> of(Invocation call) {
        List<OutputArgument> outputs = new ArrayList<>(2);
        for (Expression argument : call.arguments()) {
            Mode mode = call.modeOf(argument);
            Region region = mode == Mode.IN ? null : Region.of(argument);
            if (region != null) {
                outputs.add(new OutputArgument(call, argument, mode, region));
            }
        }
        return outputs;
    }

    public Region.Storage storage() {
        return region.storage();
    }

    /** Every expression in the arguments that follow it. */
    public List<Expression> evaluatedLater() {
        List<Expression> later = new ArrayList<>();
        for (SourceNode next = argument.nextSibling(); next != null; next = next.nextSibling()) {
            later.addAll(next.all(Expression.class));
        }
        return later;
    }
}
