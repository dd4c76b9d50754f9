package org.shaderules.source.edit;

import java.util.Objects;
import java.util.function.ToIntFunction;
import org.shaderules.source.Arm;
import org.shaderules.source.Binary;
import org.shaderules.source.Call;
import org.shaderules.source.Case;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;

/** Measures nesting, which compilers limit: Tint to 127 levels of statements, where an {@code if} and its body are two. */
final class Depth {
    /** One level of nesting. A link in a chain such as a sum counts one unit, since compilers allow far more of those. */
    static final int LEVEL = 4;

    private Depth() {}

    /** How deep an expression is. */
    static int of(Expression expression) {
        return deepest(
                expression,
                node -> node.parent() instanceof Binary outer
                                && outer.firstChild() == node
                                && node instanceof Binary inner
                                && inner.precedence() >= outer.precedence()
                        ? 1
                        : LEVEL);
    }

    /** How deep it lies in its statement. */
    static int around(Expression expression) {
        int depth = 0;
        for (Expression outer = expression.enclosing(Expression.class);
                outer != null;
                outer = outer.enclosing(Expression.class)) {
            depth += LEVEL;
        }
        return depth;
    }

    /** How many statements deep the callee's would nest if they were pasted at a call; 0 if none of them holds another. */
    static int afterPasting(Call call) {
        boolean wgsl = call.shader().wgsl();
        int own = deepest(Objects.requireNonNull(call.callee().body()), node -> statementLevels(node, wgsl));
        if (own <= 1) {
            return 0;
        }
        int depth = own;
        for (SourceNode outer = call.statement(); outer != null; outer = outer.parent()) {
            depth += statementLevels(outer, wgsl);
        }
        return depth;
    }

    /** To Tint each {@code else if} lies inside the one before. */
    private static int statementLevels(SourceNode node, boolean wgsl) {
        int levels = node instanceof Statement || node instanceof Case ? 1 : 0;
        if (wgsl && node.parent() instanceof If) {
            for (SourceNode arm = node.previousSibling(); arm instanceof Arm; arm = arm.previousSibling()) {
                levels++;
            }
        }
        return levels;
    }

    private static int deepest(SourceNode root, ToIntFunction<SourceNode> weight) {
        int deepest = 0;
        int depth = 0;
        SourceNode node = root;
        while (true) {
            SourceNode next = node.firstChild();
            while (next == null && node != root) {
                depth -= weight.applyAsInt(node);
                next = node.nextSibling();
                node = next == null ? Workshop.parentOf(node) : node;
            }
            if (next == null) {
                return deepest;
            }
            node = next;
            depth += weight.applyAsInt(node);
            deepest = Math.max(deepest, depth);
        }
    }
}
