package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something with a list of arguments, which are its children that are expressions. */
public abstract class Invocation extends Expression {
    public final List<Expression> arguments() {
        return children(Expression.class);
    }

    public final int argumentCount() {
        int count = 0;
        for (SourceNode child = firstChild; child != null; child = child.nextSibling) {
            count += child instanceof Expression ? 1 : 0;
        }
        return count;
    }

    /** The argument at a position from 0; null past the last. */
    public final @Nullable Expression argument(int position) {
        SourceNode argument = child(Expression.class);
        for (int i = 0; i < position && argument != null; i++) {
            argument = argument.nextSibling;
        }
        return (Expression) argument;
    }

    public final int positionOf(Expression argument) {
        int position = 0;
        for (SourceNode before = argument.previousSibling;
                before instanceof Expression;
                before = before.previousSibling) {
            position++;
        }
        return position;
    }

    public final @Nullable Expression first() {
        return argument(0);
    }

    public final @Nullable Expression second() {
        return argument(1);
    }

    public final @Nullable Expression third() {
        return argument(2);
    }

    public final @Nullable Expression fourth() {
        return argument(3);
    }

    public final @Nullable Expression last() {
        return lastChild instanceof Expression argument ? argument : null;
    }

    @Override
    public final boolean effectful() {
        return Footprint.ofNode(this).writes();
    }

    /** How one of its arguments is passed. */
    public abstract Mode modeOf(Expression argument);
}
