package org.shaderules.source.edit;

import java.util.Collection;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.utility.Iterate;
import org.shaderules.source.Call;
import org.shaderules.source.Expression;

/**
 * An argument must not stand in for its parameter in a pasted body, so it goes through a local.
 *
 * @param whole false if it is enough to evaluate its indices before the body
 */
public record Copied(Argument argument, boolean whole) {
    public Copied(Argument argument) {
        this(argument, true);
    }

    /** The expressions that some of these facts are about now. */
    public static List<Expression> values(Collection<?> copied) {
        return Iterate.collect(copied, each -> ((Copied) each).argument.value(), new FastList<>(copied.size()));
    }

    public Call call() {
        return argument.call();
    }
}
